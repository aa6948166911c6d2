//! `Seat`: the index of a player in a game.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A player's index in a game. It is displayed from 1 and indexed from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// The seats of a game with `count` players.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::from_index)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Parses a seat's number, if a game with `count` players has that seat.
    pub fn parse(text: &str, count: usize) -> Option<Self> {
        let number: usize = text.parse().ok()?;
        (1..=count).contains(&number).then(|| Self::from_index(number - 1))
    }

    /// The owner of a piece letter in a two-player game: upper case is seat 1, and lower case seat 2.
    pub const fn of_letter(letter: char) -> Self {
        Self(letter.is_ascii_lowercase() as u8)
    }

    pub const fn case(self, letter: char) -> char {
        if self.0 == 0 { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    }

    pub const fn digit(self) -> char {
        (b'1' + self.0) as char
    }

    /// The opponent in a two-player game.
    pub const fn rival(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

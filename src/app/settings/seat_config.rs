//! A seat's name, colour and player.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Player,
    app::look::{self, colour::Colour},
    i18n::Phrase,
    online::LONGEST_NAME,
    rules::{GameRules, Seat},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatConfig {
    /// The player's name. If it is empty, the name of the side or the colour is shown.
    pub name: String,
    pub colour: Colour,
    pub player: Player,
    /// What the game calls this seat, if anything.
    #[serde(skip)]
    pub side: Option<&'static str>,
}

impl SeatConfig {
    pub fn unnamed(seat: Seat, player: Player) -> Self {
        Self { name: String::new(), colour: Colour::CHOICES[seat.index() % Colour::CHOICES.len()], player, side: None }
    }

    pub fn is_person(&self) -> bool {
        self.player == Player::Human
    }

    pub fn display_name(&self) -> Phrase {
        // A record can hold a name of any length.
        let name = self.name.trim();
        let end = name.char_indices().nth(LONGEST_NAME).map_or(name.len(), |(end, _)| end);
        if name.is_empty() { self.default_name() } else { Phrase::verbatim(&name[..end]) }
    }

    pub fn default_name(&self) -> Phrase {
        self.player.character().map_or_else(|| self.side_name(), |character| character.name())
    }

    /// The name of the side, or else of the colour.
    pub fn side_name(&self) -> Phrase {
        translated(self.english_name())
    }

    /// The default name in English, as a record stores it.
    fn english_name(&self) -> &'static str {
        self.side.unwrap_or(self.colour.name())
    }

    /// Applies the side's name and colour that `game` gives the seat, if it gives any.
    pub fn with_side_of(self, game: &dyn GameRules, seat: Seat) -> Self {
        match look::of(game).sides.get(seat.index()) {
            Some((side, colour)) => Self { side: Some(side), colour: *colour, ..self },
            None => self,
        }
    }

    /// The name that a record gives the seat.
    pub fn recorded_name(&self) -> String {
        match self.name.trim() {
            "" if self.is_person() => self.english_name().to_owned(),
            "" => self.player.description(),
            name => name.to_owned(),
        }
    }
}

/// The record's tags for `seats`, as names and values.
pub fn tags(seats: &[SeatConfig]) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    for (number, seat) in (1..).zip(seats) {
        tags.push((format!("Seat{number}"), seat.recorded_name()));
        tags.push((format!("Player{number}"), seat.player.to_string()));
        tags.push((format!("Colour{number}"), seat.colour.name().to_lowercase()));
    }
    tags
}

pub fn first_computer(seats: &[SeatConfig]) -> Option<Player> {
    seats.iter().find(|seat| !seat.is_person()).map(|seat| seat.player)
}

/// Translates a colour's or a side's name from the English that records store.
pub fn translated(name: &str) -> Phrase {
    Phrase::new(format!("name-{}", name.to_lowercase()))
}

/// Names are compared without their case or the spaces round them.
pub fn is_same_name(first: &str, second: &str) -> bool {
    first.trim().to_lowercase() == second.trim().to_lowercase()
}

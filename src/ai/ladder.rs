//! Each game's ladder: the characters who play it, how well each plays, and their ratings.

use std::{fmt, str::FromStr, sync::LazyLock};

use super::character::Character;
use crate::{
    game_files::GameFiles,
    rules::{GameRules, catalogue},
};

/// A line for each rung. `folkboard-training ladder` fits the ratings.
const LADDERS: GameFiles = game_list!("ladder.txt");

static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| lines().filter_map(|line| line.parse().ok()).collect());

fn lines() -> impl Iterator<Item = &'static str> {
    LADDERS.iter().flat_map(|(_, text)| text.lines())
}

/// A character's place on one game's ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    /// The game's id.
    pub game: &'static str,
    pub character: Character,
    /// A level from 1 to 5. At 2.25, a quarter of the moves are level 3's, and the rest level 2's.
    pub skill: f32,
    /// On the Elo scale.
    pub rating: u32,
}

/// The game's rungs, from the weakest up. A solitaire has none.
pub fn of(game: &dyn GameRules) -> impl DoubleEndedIterator<Item = &'static Rung> + use<> {
    let id = game.info().id;
    RUNGS.iter().filter(move |rung| rung.game == id)
}

/// How a character plays a game. One who is not on its ladder plays as well as the next one down.
pub fn rung(game: &dyn GameRules, character: Character) -> Option<&'static Rung> {
    of(game).rfind(|rung| rung.character <= character)
}

pub fn above(game: &dyn GameRules, character: Character) -> Option<Character> {
    of(game).map(|rung| rung.character).find(|&other| other > character)
}

pub fn below(game: &dyn GameRules, character: Character) -> Option<Character> {
    let own = rung(game, character)?.character;
    of(game).map(|rung| rung.character).rfind(|&other| other < own)
}

/// A level's rating, interpolated between the rungs on either side of it.
pub fn rating_at(game: &dyn GameRules, skill: f32) -> Option<f32> {
    let lower = of(game).rfind(|rung| rung.skill <= skill)?;
    let upper = of(game).find(|rung| rung.skill > skill);
    let slope = upper.map_or(0.0, |upper| (upper.rating as f32 - lower.rating as f32) / (upper.skill - lower.skill));
    Some(lower.rating as f32 + slope * (skill - lower.skill))
}

impl FromStr for Rung {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [game, character, skill, rating] = line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
            Some(Self {
                game: catalogue::find(game).ok()?.info().id,
                character: Character::find(character)?,
                skill: skill.parse().ok().filter(|skill| (1.0..=5.0).contains(skill))?,
                rating: rating.parse().ok()?,
            })
        };
        read().ok_or_else(|| format!("{line:?} is not a game, a character, a skill from 1 to 5 and a rating"))
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<17} {:<16} {:.2} {:>5}", self.game, self.character.id(), self.skill, self.rating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Match, Options, catalogue::GAMES};

    #[test]
    fn every_game_for_two_has_a_ladder_that_rises_from_the_weakest_character() {
        assert_eq!(RUNGS.len(), lines().count());
        for &game in GAMES {
            let rungs: Vec<&Rung> = of(game).collect();
            let is_solitaire = Match::dealt(game, &Options::default(), 0).unwrap().seats() == 1;
            assert_eq!(rungs.is_empty(), is_solitaire, "{}", game.info().id);
            assert!(rungs.first().is_none_or(|first| (first.character, first.skill) == (Character::WEAKEST, 1.0)));
            for pair in rungs.windows(2) {
                assert!(pair[0].character < pair[1].character && pair[0].rating < pair[1].rating, "{pair:?}");
                assert!(pair[0].skill < pair[1].skill, "{pair:?}");
                assert_eq!(above(game, pair[0].character), Some(pair[1].character));
                assert_eq!(below(game, pair[1].character), Some(pair[0].character));
                let between = rating_at(game, pair[0].skill.midpoint(pair[1].skill)).unwrap();
                assert!((between - (pair[0].rating + pair[1].rating) as f32 / 2.0).abs() < 0.5);
            }
        }
        assert_eq!(of(GAMES[0]).count(), Character::COUNT);
    }
}

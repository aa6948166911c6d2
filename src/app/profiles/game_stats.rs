//! What a profile has done in one game: its rating, its medal, its bests and its place on the ladder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use crate::{
    ai::{Character, ladder},
    rules::GameRules,
};

/// A newcomer is taken to be a little better than the weakest character.
pub const FIRST_RATING: Rating = Rating { value: 600.0, deviation: 250.0, volatility: 0.06 };
/// A computer's rating is well known, and does not move.
const COMPUTER_DEVIATION: f64 = 50.0;
const LOWEST_RATING: f64 = 100.0;
/// How many past ratings are kept for the graph.
const LONGEST_HISTORY: usize = 100;
const LOSSES_BEFORE_EASIER: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameStats {
    pub finished: u32,
    pub won: u32,
    /// `None` before the first rated game.
    pub rating: Option<Rating>,
    /// The rating after each of the latest rated games.
    pub history: Vec<u32>,
    pub medal: Option<Medal>,
    /// The strongest character beaten in a rated game.
    pub beaten: Option<Character>,
    pub next_opponent: Character,
    /// Losses in a row against characters.
    pub losses: u32,
    /// The best solitaire results, keyed by the text of the game's options.
    pub bests: BTreeMap<String, PersonalBest>,
}

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// A solitaire result. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonalBest {
    /// The number of pieces left, in a game whose aim is to remove them.
    pub left: Option<usize>,
    pub moves: usize,
}

/// The results against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn of(outcome: Outcomes) -> Self {
        let count = |wanted: Outcomes| u32::from(outcome == wanted);
        Self { won: count(Outcomes::WIN), drawn: count(Outcomes::DRAW), lost: count(Outcomes::LOSS) }
    }

    pub fn add(&mut self, other: Self) {
        self.won = self.won.saturating_add(other.won);
        self.drawn = self.drawn.saturating_add(other.drawn);
        self.lost = self.lost.saturating_add(other.lost);
    }
}

impl Rating {
    pub fn of_computer(value: f32) -> Self {
        Self { value: value.into(), deviation: COMPUTER_DEVIATION, ..FIRST_RATING }
    }

    pub fn rounded(self) -> u32 {
        self.value.round() as u32
    }

    /// The rating after these results against opponents.
    pub fn after(self, results: &[(Self, Outcomes)]) -> Self {
        let results: Vec<_> = results.iter().map(|&(opponent, outcome)| (opponent.as_glicko(), outcome)).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.as_glicko(), &results, &Glicko2Config::new());
        // Rounded, so that it is read back from JSON exactly.
        let short = |number: f64| (number * 1e6).round() / 1e6;
        Self { value: short(rating.max(LOWEST_RATING)), deviation: short(deviation), volatility: short(volatility) }
    }

    /// A stored rating can be any number, and Glicko-2's iteration need not end for one that is far out of range.
    fn as_glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.value.clamp(LOWEST_RATING, 5_000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        }
    }
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Whom to beat for it. Gold is the rung below the top, since the top plays some games perfectly.
    pub fn opponent(self, game: &dyn GameRules) -> Option<Character> {
        let gold = ladder::of(game).count().checked_sub(2)?;
        let index = match self {
            Self::Bronze => gold / 5,
            Self::Silver => gold * 3 / 5,
            Self::Gold => gold,
        };
        ladder::of(game).nth(index).map(|rung| rung.character)
    }

    /// How many times its par a puzzle may take for it, with no help. `None` if any solution will do.
    pub fn most_pars(self) -> Option<usize> {
        [None, Some(2), Some(1)][self as usize]
    }

    /// The most pegs that a solitaire may leave for it.
    pub fn most_left(self) -> usize {
        3 - self as usize
    }
}

impl Default for GameStats {
    fn default() -> Self {
        Self::UNPLAYED
    }
}

impl GameStats {
    pub const UNPLAYED: Self = Self {
        finished: 0,
        won: 0,
        rating: None,
        history: Vec::new(),
        medal: None,
        beaten: None,
        next_opponent: Character::WEAKEST,
        losses: 0,
        bests: BTreeMap::new(),
    };

    /// Rates one game, as a result against each opponent.
    pub fn rate(&mut self, results: &[(Rating, Outcomes)]) {
        let new = self.rating.unwrap_or(FIRST_RATING).after(results);
        self.rating = Some(new);
        self.history.push(new.rounded());
        self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
    }

    /// Moves the next opponent up after a win, and down after three losses in a row.
    pub fn climb(&mut self, game: &dyn GameRules, opponent: Character, outcome: Outcomes) {
        self.losses = if outcome == Outcomes::LOSS { self.losses.saturating_add(1) } else { 0 };
        let next = match outcome {
            // Beating a weaker character is no step down.
            Outcomes::WIN => ladder::above(game, opponent).unwrap_or(opponent).max(self.next_opponent),
            _ if self.losses >= LOSSES_BEFORE_EASIER => ladder::below(game, opponent).unwrap_or(opponent),
            _ => opponent,
        };
        self.losses %= LOSSES_BEFORE_EASIER;
        self.next_opponent = next;
    }

    pub fn record_win_over(&mut self, game: &dyn GameRules, opponent: Character) {
        self.beaten = self.beaten.max(Some(opponent));
        let is_earned = |medal: &Medal| medal.opponent(game).is_some_and(|needed| opponent >= needed);
        self.medal = self.medal.max(Medal::ALL.into_iter().rfind(is_earned));
    }
}

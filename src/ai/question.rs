//! All that the window asks of the computer, as one type, so that any of it can be worked out elsewhere.

use serde::{Deserialize, Serialize};

use super::{
    Coaching, Decision, Limits, Strategy,
    advice::{self, Advice},
    decide, draw, peg_solitaire,
    puzzle::{Grade, Puzzle, Sequel},
    review::{self, Appraisal, Line},
};
use crate::rules::{Knowledge, Move, Seat};

/// Each is asked about some [`Knowledge`]. Those about puzzles take only its game from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// With a seed.
    Move(Strategy, u64),
    /// Whether this seat accepts a draw.
    Draw(Seat),
    Advice,
    Appraisal(Move),
    Lines,
    Coaching,
    /// With a seed.
    Puzzle(Grade, u64),
    Sequel(Puzzle, Vec<Move>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Decision),
    Draw(bool),
    Advice(Advice),
    Appraisal(Appraisal),
    Lines(Vec<Line>),
    Coaching(Coaching),
    Puzzle(Puzzle),
    Sequel(Sequel),
    /// There is nothing to say, as when the game is over.
    None,
}

impl Question {
    pub fn answer(&self, knowledge: &Knowledge, limits: &Limits) -> Answer {
        let answer = match self {
            Self::Move(strategy, seed) => decide(knowledge, *strategy, limits, *seed).map(Answer::Move),
            Self::Draw(seat) => Some(Answer::Draw(draw::is_accepted(knowledge, *seat, limits))),
            Self::Advice => advice::advise(knowledge, limits).map(Answer::Advice),
            Self::Appraisal(played) => Some(Answer::Appraisal(review::appraise(knowledge, played, limits))),
            Self::Lines => Some(Answer::Lines(review::lines(knowledge, limits))),
            Self::Coaching => peg_solitaire::coach(knowledge, limits).map(Answer::Coaching),
            Self::Puzzle(grade, seed) => Puzzle::new(knowledge.game, *grade, *seed, limits).map(Answer::Puzzle),
            Self::Sequel(puzzle, moves) => puzzle.follow(knowledge.game, moves, limits).map(Answer::Sequel),
        };
        answer.unwrap_or(Answer::None)
    }
}

//! The app's requests to the AI and their responses, serialisable so that a task or a web worker can run them.

use serde::{Deserialize, Serialize};

use super::{
    Coaching, Decision, Grade, Limits, Strategy,
    analysis::{
        advice::{self, Advice},
        draw,
        evaluation::Evaluation,
        puzzle::{Puzzle, PuzzleReply},
        review::{self, MoveReview, PrincipalVariation},
    },
    decide,
    games::peg_solitaire,
};
use crate::rules::{InformationSet, Move, Seat};

/// A request about an [`InformationSet`]. Puzzle requests use only its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AiRequest {
    /// A move, chosen with this strategy and seed.
    Move(Strategy, u64),
    /// Whether this seat accepts a draw.
    Draw(Seat),
    Advice,
    MoveReview(Move),
    /// Whether this move is a blunder. If it is not, there is no answer.
    BlunderCheck(Move),
    Lines,
    /// The evaluations of the position's moves.
    Evaluations,
    Coaching,
    /// A new puzzle of this grade, generated from this seed.
    Puzzle(Grade, u64),
    PuzzleReply(Puzzle, Vec<Move>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AiResponse {
    Move(Decision),
    Draw(bool),
    Advice(Advice),
    MoveReview(MoveReview),
    /// The move is a blunder. Holds the reply that punishes it, if there is one.
    Blunder(Option<Advice>),
    Lines(Vec<PrincipalVariation>),
    Evaluations(Vec<(Move, Evaluation)>),
    Coaching(Coaching),
    Puzzle(Puzzle),
    PuzzleReply(PuzzleReply),
    /// The request has no answer, as when the game is over.
    None,
}

impl AiRequest {
    pub fn answer(&self, info_set: &InformationSet, limits: &Limits) -> AiResponse {
        let answer = match self {
            Self::Move(strategy, seed) => decide(info_set, *strategy, limits, *seed).map(AiResponse::Move),
            Self::Draw(seat) => Some(AiResponse::Draw(draw::is_accepted(info_set, *seat, limits))),
            Self::Advice => advice::advise(info_set, limits).map(AiResponse::Advice),
            Self::MoveReview(played) => Some(AiResponse::MoveReview(review::review_move(info_set, played, limits))),
            Self::BlunderCheck(played) => review::check_for_blunder(info_set, played, limits).map(AiResponse::Blunder),
            Self::Evaluations => Some(AiResponse::Evaluations(review::evaluate_moves(info_set, limits))),
            Self::Lines => Some(AiResponse::Lines(review::lines(info_set, limits))),
            Self::Coaching => peg_solitaire::coach(info_set, limits).map(AiResponse::Coaching),
            Self::Puzzle(grade, seed) => Puzzle::new(info_set.game, *grade, *seed, limits).map(AiResponse::Puzzle),
            Self::PuzzleReply(puzzle, moves) => {
                puzzle.follow(info_set.game, moves, limits).map(AiResponse::PuzzleReply)
            }
        };
        answer.unwrap_or(AiResponse::None)
    }
}

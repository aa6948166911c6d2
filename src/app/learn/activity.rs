//! The trait that lessons, puzzles, reviews and analysis implement.

use bevy::prelude::*;

use super::annotations::Annotations;
use crate::{
    app::{
        model::{animation::AnimationCue, requests::StudyInput, session::SessionPurpose},
        settings::{progress::Progress, seat_config::SeatConfig},
    },
    rules::{Match, Move, Seat, View},
};

/// Seconds for which a move is looked at before it is answered or taken back.
pub const BEAT: f32 = 0.6;

/// What an activity wants on the board.
pub struct StudyBoard<'a> {
    /// Only its start counts.
    pub game: &'a Match,
    pub moves: Vec<Move>,
    /// A person may try a move.
    pub is_open: bool,
    pub purpose: SessionPurpose,
    /// If there are none, the seats are nameless.
    pub seats: &'a [SeatConfig],
    pub draft: Option<&'a View>,
}

impl<'a> StudyBoard<'a> {
    pub fn new(game: &'a Match, moves: Vec<Move>, is_open: bool, seat: Seat) -> Self {
        Self {
            game,
            moves,
            is_open,
            purpose: SessionPurpose::Study { seat, hides_secrets: false },
            seats: &[],
            draft: None,
        }
    }
}

/// What an activity is told, and can bring about, in a frame.
pub struct TickContext<'a> {
    /// For which the board has been still and watched.
    pub seconds: f32,
    pub progress: &'a mut Progress,
    pub cues: Vec<AnimationCue>,
}

pub trait StudyActivity {
    fn exhibit(&self) -> StudyBoard<'_>;

    /// Until it is, the board stays as it was.
    fn is_ready(&self) -> bool {
        true
    }

    fn hear(&mut self, attempt: &StudyInput);

    /// Whether it has more to do by itself.
    fn tick(&mut self, moment: &mut TickContext) -> bool;

    fn annotations(&self) -> Annotations;
}

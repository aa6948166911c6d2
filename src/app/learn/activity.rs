//! The trait that every study activity implements.

use bevy::prelude::*;

use super::annotations::Annotations;
use crate::{
    app::{
        model::{animation::AnimationCue, requests::StudyInput, session::SessionPurpose},
        profiles::progress::Progress,
        settings::seat_config::SeatConfig,
    },
    rules::{Match, Move, Seat, View},
};

/// The seconds for which a move stays on the board before it is answered or taken back.
pub const MOVE_DELAY: f32 = 0.6;

/// The board that an activity wants shown.
pub struct StudyBoard<'a> {
    /// The match whose start position is used. Its moves are ignored.
    pub game: &'a Match,
    pub moves: Vec<Move>,
    /// A person may try a move.
    pub accepts_move: bool,
    pub purpose: SessionPurpose,
    /// The seats' names and colours. If this is empty, the seats are unnamed.
    pub seats: &'a [SeatConfig],
    pub draft: Option<&'a View>,
}

impl<'a> StudyBoard<'a> {
    pub fn new(game: &'a Match, moves: Vec<Move>, accepts_move: bool, seat: Seat) -> Self {
        Self {
            game,
            moves,
            accepts_move,
            purpose: SessionPurpose::Study { seat, hides_secrets: false },
            seats: &[],
            draft: None,
        }
    }
}

/// An activity's inputs and outputs for one frame.
pub struct TickContext<'a> {
    /// The frame's time step, or zero while the board is animating or the game is paused.
    pub seconds: f32,
    pub progress: &'a mut Progress,
    pub cues: Vec<AnimationCue>,
}

pub trait StudyActivity {
    fn board(&self) -> StudyBoard<'_>;

    /// Whether the activity has a board to show. Until then, the board stays as it was.
    fn is_ready(&self) -> bool {
        true
    }

    fn handle_input(&mut self, input: &StudyInput);

    /// Advances the activity by one frame. Returns whether it needs more frames without further input.
    fn tick(&mut self, context: &mut TickContext) -> bool;

    fn annotations(&self) -> Annotations;
}

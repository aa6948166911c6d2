//! Plays a line of moves on the board, one at a time.

use super::activity::MOVE_DELAY;
use crate::rules::Move;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playback {
    line: Vec<Move>,
    shown: usize,
    /// Seconds for which the board has been still.
    waited: f32,
}

impl Playback {
    /// The first `shown` moves are on the board already.
    pub fn new(line: Vec<Move>, shown: usize) -> Self {
        Self { shown: shown.min(line.len()), line, waited: 0.0 }
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The moves that are on the board.
    pub fn shown(&self) -> &[Move] {
        &self.line[..self.shown]
    }

    pub fn is_playing(&self) -> bool {
        self.shown < self.line.len()
    }

    /// Whether the last move has been on the board long enough to be taken in.
    pub fn is_finished(&self) -> bool {
        !self.is_playing() && self.waited >= 3.0 * MOVE_DELAY
    }

    pub fn advance(&mut self, seconds: f32) {
        self.waited += seconds;
        if self.is_playing() && self.waited >= MOVE_DELAY {
            self.shown += 1;
            self.waited = 0.0;
        }
    }
}

//! Tank-Mule-Lion chess. `assets/games/tank-mule-lion/rules.en.md` states the rules in words.

mod moves;
mod pieces;
mod position;
#[cfg(test)]
mod tests;

use self::pieces::KINDS;
pub use self::{
    pieces::{Chessman, GRID, PieceType},
    position::Position,
};
use crate::rules::{GameInfo, GameRules, GameState, Handicap, Options, SetupError, board_state::BoardState};

pub const ID: &str = "tank-mule-lion";

pub struct TankMuleLion;

impl GameRules for TankMuleLion {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: KINDS }
    }

    fn handicap(&self) -> Option<Handicap> {
        Some(Handicap::KindsOff(['V', 'T', 'L']))
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(position)?)))
    }
}

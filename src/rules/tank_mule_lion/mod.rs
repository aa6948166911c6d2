//! Tank-Mule-Lion chess. `docs/rules/tank-mule-lion.md` states the rules in words.

mod moves;
mod position;
#[cfg(test)]
mod tests;

pub use self::position::{Chessman, GRID, PieceType, Position};
use super::{GameInfo, GameRules, GameState, Options, PieceKind, SetupError, bout::BoardState};

pub const ID: &str = "tank-mule-lion";

/// In the order of [`PieceType`].
const KINDS: &[PieceKind] = &[
    PieceKind { letter: 'P', id: "pawn", chinese_names: ["勇", "丁"], rank: None },
    PieceKind { letter: 'L', id: "lion", chinese_names: ["狮"; 2], rank: None },
    PieceKind { letter: 'M', id: "mule", chinese_names: ["骡"; 2], rank: None },
    PieceKind { letter: 'T', id: "tank", chinese_names: ["坦"; 2], rank: None },
    PieceKind { letter: 'V', id: "vehicle", chinese_names: ["车"; 2], rank: None },
    PieceKind { letter: 'G', id: "guard", chinese_names: ["卫"; 2], rank: None },
    PieceKind { letter: 'K', id: "king", chinese_names: ["君", "郡"], rank: None },
];

pub struct TankMuleLion;

impl GameRules for TankMuleLion {
    fn about(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: KINDS }
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(position)?)))
    }
}

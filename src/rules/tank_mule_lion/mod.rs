//! Tank-Mule-Lion chess. `docs/rules/tank-mule-lion.md` states the rules in words.

mod moves;
mod position;
#[cfg(test)]
mod tests;

pub use self::position::{GRID, Man, Position, Role};
use super::{About, Game, Kind, Options, SetupError, State, bout::Bout};

pub const ID: &str = "tank-mule-lion";

/// In the order of [`Role`].
const KINDS: &[Kind] = &[
    Kind { letter: 'P', id: "pawn", chinese_names: ["勇", "丁"], rank: None },
    Kind { letter: 'L', id: "lion", chinese_names: ["狮"; 2], rank: None },
    Kind { letter: 'M', id: "mule", chinese_names: ["骡"; 2], rank: None },
    Kind { letter: 'T', id: "tank", chinese_names: ["坦"; 2], rank: None },
    Kind { letter: 'V', id: "vehicle", chinese_names: ["车"; 2], rank: None },
    Kind { letter: 'G', id: "guard", chinese_names: ["卫"; 2], rank: None },
    Kind { letter: 'K', id: "king", chinese_names: ["君", "郡"], rank: None },
];

pub struct TankMuleLion;

impl Game for TankMuleLion {
    fn about(&self) -> &'static About {
        &About { id: ID, kinds: KINDS }
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn State>, SetupError> {
        Ok(Box::new(Bout::new(Position::read(position)?)))
    }
}

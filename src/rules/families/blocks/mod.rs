//! The `blocks` family: one player slides rectangles in a tray, to bring one of them to a goal.

mod position;
#[cfg(test)]
mod tests;
mod text;
mod tray;
mod variant;

use self::variant::Variant;
#[cfg(any(feature = "training", test))]
pub use self::{position::Block, tray::points};
pub use self::{
    position::Position,
    tray::{Arrangement, Tray},
};
use super::variants::Family;
use crate::rules::{GameInfo, GameRules, GameState, OptionSpec, Options, SetupError};

static FAMILY: Family<Variant> = Family::new(|_, table| Variant::compile(table));

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct BlocksGame(pub &'static GameInfo);

/// The variant of a game of this family. A missing option has its default.
pub fn variant(game: &dyn GameRules, chosen: &Options) -> &'static Variant {
    FAMILY.variant(game, chosen)
}

impl GameRules for BlocksGame {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        FAMILY.options(self)
    }

    fn counts_pieces(&self) -> bool {
        false
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(Position::read(variant(self, options), position)?))
    }
}

//! The `sowing` family: games for two in which seeds are lifted from a hole and dropped one by one round a ring.

mod position;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod variant;

pub use self::{position::Position, variant::Variant};
use super::variants::Family;
use crate::rules::{GameInfo, GameRules, GameState, OptionSpec, Options, SetupError, board_state::BoardState};

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct SowingGame(pub &'static GameInfo);

static FAMILY: Family<Variant> = Family::new(|_, table| Variant::new(table));

/// The variant of a game of this family. A missing option has its default.
pub fn variant(game: &dyn GameRules, chosen: &Options) -> &'static Variant {
    FAMILY.variant(game, chosen)
}

#[cfg(test)]
pub fn includes(game: &dyn GameRules) -> bool {
    super::variants::is_of_family(game, "sowing")
}

impl GameRules for SowingGame {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        FAMILY.options(self)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        let variant = variant(self, options);
        let position = position.map_or(Ok(Position::start(variant)), |text| Position::read(variant, text))?;
        Ok(Box::new(BoardState::new(position)))
    }
}

//! Chinese Checkers. `assets/games/chinese-checkers/rules.en.md` states the rules in words.

pub mod capture;
mod holes;
mod opening;
mod options;
mod race;
mod route;
pub mod star;
mod state;
#[cfg(test)]
mod tests;
mod variant;

pub use self::{
    capture::Capture,
    holes::Holes,
    options::is_capture,
    race::Race,
    variant::{Armies, GoalRule, MAX_SEATS, Variant},
};
use crate::rules::{GameInfo, GameRules, GameState, Handicap, OptionSpec, Options, Preset, SetupError};

pub struct ChineseCheckers;

pub const ID: &str = "chinese-checkers";

impl GameRules for ChineseCheckers {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &[] }
    }

    fn options(&self, chosen: &Options) -> Vec<OptionSpec> {
        options::describe(chosen)
    }

    fn worth_id(&self, options: &Options) -> &'static str {
        if is_capture(options) { "chinese-checkers-capture" } else { ID }
    }

    fn presets(&self) -> &'static [Preset] {
        &[
            Preset { id: "quick", pairs: &["marbles=6"] },
            Preset { id: "long-hops", pairs: &["hops=long"] },
            Preset { id: "strict", pairs: &["corners=closed", "finish=all"] },
        ]
    }

    fn handicap(&self) -> Option<Handicap> {
        Some(Handicap::PiecesAhead(2))
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        if is_capture(options) {
            Ok(Box::new(Capture::new(options, position)?))
        } else {
            Ok(Box::new(Race::new(options, position)?))
        }
    }
}

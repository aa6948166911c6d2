//! Chinese Checkers. `docs/rules/chinese-checkers.md` states the rules in words.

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

pub use holes::Holes;
pub use race::Race;
pub use variant::{Armies, GoalRule, MAX_SEATS, Variant};

use super::{About, Game, OptionSpec, Options, SetupError, State};

pub struct ChineseCheckers;

pub const ID: &str = "chinese-checkers";

impl Game for ChineseCheckers {
    fn about(&self) -> &'static About {
        &About { id: ID, kinds: &[] }
    }

    fn options(&self, chosen: &Options) -> Vec<OptionSpec> {
        options::describe(chosen)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn State>, SetupError> {
        Ok(Box::new(Race::new(options, position)?))
    }
}

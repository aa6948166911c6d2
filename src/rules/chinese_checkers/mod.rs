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
pub use variant::{Armies, MAX_SEATS, Variant};

use super::{About, Game, OptionSpec, Options, SetupError, State};

pub struct ChineseCheckers;

pub const ID: &str = "chinese-checkers";

impl Game for ChineseCheckers {
    fn about(&self) -> &'static About {
        &About {
            id: ID,
            name: "Chinese Checkers",
            chinese_name: "跳棋",
            aim: "Race all your pieces across the star to the opposite corner.",
            players: "1 to 6 players",
            length: "20 minutes",
            kinds: &[],
            primer: &[
                ("Step", "Move one piece to an empty hole next to it, in any direction."),
                (
                    "Hop",
                    "Or hop over a neighbour of any colour into the empty hole straight behind. Nothing is captured.",
                ),
                ("Chain", "Keep hopping in the same turn, turning as you like, and stop when it suits you."),
                ("Win", "Fill the opposite corner first. Pieces that a rival leaves there count as filling it."),
            ],
        }
    }

    fn options(&self, chosen: &Options) -> Vec<OptionSpec> {
        options::describe(chosen)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn State>, SetupError> {
        Ok(Box::new(Race::new(options, position)?))
    }
}

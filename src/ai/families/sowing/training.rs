//! Fits a sowing game's weights with the families' shared training.

use super::{evaluation::SowingPosition, features::Feature};
use crate::{
    ai::{
        alpha_beta::evaluator::Evaluator,
        families::training::{self, Trainable},
    },
    rules::{GameRules, Match, Options, Seat, board::Action},
};

/// New text for the game's `weights.toml`, with the features that it has now. The game must be of the family.
pub fn fit(game: &'static dyn GameRules, games: usize) -> Option<String> {
    let start = Match::new(game, &Options::default(), None).ok()?;
    Some(training::fit(SowingPosition::read(game, start.options(), &start.position()).ok()?, games, true))
}

impl Trainable for SowingPosition {
    type Feature = Feature;

    fn weights(&self) -> &[(Feature, [i32; 2])] {
        self.settings.weights
    }

    fn set_weights(&mut self, weights: Vec<(Feature, [i32; 2])>) {
        self.settings.weights = weights.leak();
    }

    fn count(&self, feature: Feature, seat: Seat) -> i32 {
        feature.count(&self.position, seat)
    }

    fn win_bonus(&self) -> i32 {
        self.span()
    }

    /// Few positions have no capture at all, and those are nearly all endings.
    fn is_quiet(&self, best: Action) -> bool {
        self.gain(best) == 0
    }
}

//! Fits a graph game's weights with the families' shared training.

use super::{GraphPosition, evaluation::PIECE, features::Feature, settings::Settings};
use crate::{
    ai::{
        alpha_beta::evaluator::Evaluator,
        families::training::{self, Trainable},
    },
    rules::{
        GameRules, Match, Options, Seat,
        families::graph::{LARGE, SMALL},
    },
};

/// New text for the game's `weights.toml`, with the features that it has now. The game must be of the family.
pub fn fit(game: &'static dyn GameRules, games: usize) -> Option<String> {
    let start = Match::new(game, &Options::default(), None).ok()?;
    let (options, position) = (start.options(), start.position());
    // Sides with the same pieces get the same weights.
    let is_even = game.info().kinds.is_empty();
    Some(match GraphPosition::<SMALL>::read(game, options, &position) {
        Ok(small) => training::fit(small, games, is_even),
        Err(_) => training::fit(GraphPosition::<LARGE>::read(game, options, &position).ok()?, games, is_even),
    })
}

impl<const N: usize> Trainable for GraphPosition<N> {
    type Feature = Feature;

    fn weights(&self) -> &[(Feature, [i32; 2])] {
        &self.settings.weights
    }

    fn set_weights(&mut self, weights: Vec<(Feature, [i32; 2])>) {
        self.settings = Box::leak(Box::new(Settings { weights, ..self.settings.clone() }));
    }

    fn count(&self, feature: Feature, seat: Seat) -> i32 {
        feature.count(&self.position, seat)
    }

    fn win_bonus(&self) -> i32 {
        4 * PIECE
    }
}

//! The seeded random number generator behind every random choice, so that one seed reproduces them all.

use bevy::prelude::*;
use rand::{Rng, SeedableRng};

use crate::ai::SeededRng;

#[derive(Resource)]
pub struct Seeds(SeededRng);

impl Default for Seeds {
    fn default() -> Self {
        Self::from(0)
    }
}

impl From<u64> for Seeds {
    fn from(seed: u64) -> Self {
        Self(SeededRng::seed_from_u64(seed))
    }
}

impl Seeds {
    pub fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}

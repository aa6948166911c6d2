//! Legal games, worked out beforehand so that choosing moves costs the load generator nothing.

use folkboard::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::Result;

/// The moves in each script.
pub const LENGTH: usize = 100;

const SCRIPTS: usize = 50;

/// Seeded games of random moves, in which two seats take turns and the game does not end.
pub fn generate(id: &str) -> Result<Vec<Vec<String>>> {
    let (mut rng, mut scripts) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    while scripts.len() < SCRIPTS {
        let mut game = Game::new(id, "", 0)?;
        let script: Option<Vec<String>> = (0..LENGTH).map(|_| play_on(&mut game, &mut rng)).collect();
        scripts.extend(script);
    }
    Ok(scripts)
}

/// Plays any move after which the other seat has a choice to make.
fn play_on(game: &mut Game, rng: &mut Xoshiro256PlusPlus) -> Option<String> {
    let (mut legal, mover) = (game.legal_moves(), game.to_move());
    legal.shuffle(rng);
    for candidate in legal {
        game.play(&candidate).ok()?;
        if game.to_move() != mover && game.legal_moves().iter().any(|reply| reply != "pass") {
            return Some(candidate);
        }
        game.undo();
    }
    None
}

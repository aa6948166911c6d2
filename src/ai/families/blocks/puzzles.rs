//! Short puzzles: positions near the goal of the game's usual starts, to be solved in the fewest moves.

use rand::seq::IndexedRandom;

use super::{read, score, table_of};
use crate::{
    ai::{
        Grade, Limits, SeededRng,
        engine::PuzzleSpec,
        search::{budget::Budget, score::WIN},
    },
    rules::{
        GameState, Match, Move, Options,
        families::blocks::{self, Position},
    },
};

/// The length of a puzzle of each grade.
const MOVES: [u32; 3] = [4, 8, 14];

pub(super) fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, _: &mut Budget) -> Option<PuzzleSpec> {
    // Each start has its own mix of shapes, and so its own endings.
    let mut options = Options::default();
    for spec in start.game().options(start.options()) {
        options.set(spec.key, spec.choices.choose(rng)?.value);
    }
    let usual = Position::read(blocks::variant(start.game(), &options), None).ok()?;
    let table = table_of(&usual, &Limits::default())?;
    let plies = MOVES[grade as usize];
    let mut candidates = table.at_distance(plies);
    candidates.retain(|&it| table.best_moves(it).len() <= grade.max_solutions() && table.moves(it).len() > 2);
    let position = usual.rearranged(*candidates.choose(rng)?).position();
    Some(PuzzleSpec { position, plies, target: WIN - plies as i32, steps: None })
}

pub(super) fn best_move(game: &Match, _: u32, _: &mut Budget) -> Option<(Move, i32)> {
    let position = read(game.game(), game.options(), &game.position())?;
    let table = table_of(&position, &Limits::default())?;
    let (best, after) = table.best_moves(position.arrangement()).into_iter().next()?;
    Some((best, score(&table, after)))
}

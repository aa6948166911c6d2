//! Puzzles of leaving one peg, made by playing backwards from it.

use rand::seq::IteratorRandom;

use super::coach::{can_win, jump_as_move};
use crate::{
    ai::{
        Grade, Limits, SeededRng,
        engine::PuzzleSpec,
        search::{budget::Budget, score::WIN},
    },
    rules::{GameState, Match, Move, Options, board::Board, board_state::BoardState, games::peg_solitaire::Pegs},
};

/// By grade.
const JUMPS: [u32; 3] = [4, 7, 11];

fn wins(pegs: Pegs) -> bool {
    can_win(pegs, &Limits::default()) == Some(true)
}

pub(super) fn pose(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    budget.visit().ok()?;
    let (full, plies) = (Pegs::read(start.options(), None).ok()?, JUMPS[grade as usize]);
    let mut pegs = Pegs { bits: 1 << full.layout().points().choose(rng)?.index(), ..full };
    for _ in 0..plies {
        // A jump played backwards is a jump of the holes.
        let holes = Pegs { bits: !pegs.bits, ..pegs };
        pegs = pegs.after(holes.jumps().choose(rng)?);
    }
    let (all, safe) = (pegs.jumps().count(), pegs.jumps().filter(|&jump| wins(pegs.after(jump))).count());
    let position = BoardState::new(pegs).position();
    (all >= (2 + usize::from(grade != Grade::Easy)) * safe).then_some(PuzzleSpec {
        position,
        plies,
        target: WIN - plies as i32,
        steps: None,
    })
}

pub(super) fn best(options: &Options, position: &str, plies: u32, _: &mut Budget) -> Option<(Move, i32)> {
    let pegs = Pegs::read(options, Some(position)).ok()?;
    let safe = pegs.jumps().find(|&jump| wins(pegs.after(jump)));
    Some((jump_as_move(&safe.or(pegs.jumps().next())?), if safe.is_some() { WIN - plies as i32 } else { 0 }))
}

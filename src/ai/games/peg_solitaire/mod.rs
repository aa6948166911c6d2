//! The peg solitaire player and solver.

mod bytes;
#[cfg(not(target_family = "wasm"))]
mod census;
pub mod coach;
mod pagodas;
mod problem;
mod puzzles;
mod search;
mod shortest;
#[cfg(test)]
mod tests;
mod visited;

use rand::{Rng, seq::SliceRandom};

#[cfg(not(target_family = "wasm"))]
pub use self::census::Census;
pub use self::coach::{Coaching, coach, has_coach};
use self::{
    coach::{current, jump_as_move},
    problem::PegProblem,
};
use crate::{
    ai::{
        Decision, Limits, SeededRng, Solution, SolveGoal, Strategy, Verdict,
        alpha_beta::choose_without_search,
        engine::{Engine, PuzzleGenerator},
        search::{budget::Budget, multi_pv::ScoreScale},
    },
    rules::{InformationSet, board::Board},
};

/// By level, the positions kept at each jump, and the most that are looked at to be sure of a win.
const SKILLS: [(usize, u64); 5] = [(2, 0), (20, 0), (200, 0), (2_000, 300_000), (10_000, 1_500_000)];
/// What `solve` may look at on a board too large to be sure of.
const LARGE_BOARD_NODES: u64 = 10_000_000;

pub const ENGINE: Engine = Engine {
    decide,
    solve,
    score_moves: coach::score_moves,
    scale: ScoreScale { unit: 100, blunder: 340, span: 500, is_race: false },
    nodes: 1_000_000,
    generator: Some(PuzzleGenerator { pose: puzzles::pose, best: puzzles::best, patience: 600 }),
};

fn decide(info_set: &InformationSet, strategy: Strategy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let pegs = current(info_set)?;
    let mut actions = pegs.actions();
    actions.shuffle(rng);
    let Strategy::Level(level) = strategy else { return choose_without_search(strategy, &actions, |_| 0) };
    let (width, sure_nodes) = SKILLS[usize::from(level.number()) - 1];
    let open = PegProblem::open(pegs);
    let mut budget = Budget::new(limits, sure_nodes + 44 * width as u64);
    // The centre is the best finish of all.
    let centre = pegs.layout().points().find(|&hole| pegs.layout().place(hole) == [0.0, 0.0]);
    let aims = [centre, None].into_iter().filter(|_| sure_nodes > 0).filter_map(|finish| PegProblem::new(pegs, finish));
    let mut wins = aims.filter_map(|puzzle| budget.half(|half| search::solve(&puzzle, half)).ok()?);
    let line = wins.next().unwrap_or_else(|| search::beam(&open, width, rng.next_u64(), &mut budget).line);
    let jumps = open.jumps_along(&line);
    let chosen = jumps.first().map_or((*actions.first()?).into(), jump_as_move);
    let (depth, left) = (jumps.len() as u32, pegs.bits.count_ones() as i32 - jumps.len() as i32);
    Some(Decision { chosen, score: 100 * (1 - left), depth, nodes: budget.spent() })
}

fn solve(info_set: &InformationSet, aim: SolveGoal, limits: &Limits) -> Option<Solution> {
    let pegs = current(info_set)?;
    let mut budget = Budget::new(limits, if pegs.shape.is_english() { u64::MAX } else { LARGE_BOARD_NODES });
    let Some(puzzle) = PegProblem::new(pegs, aim.finish) else { return Some(Solution::of(Verdict::Loss, Vec::new())) };
    let Some(line) = search::solve(&puzzle, &mut budget).ok()? else {
        return Some(Solution::of(Verdict::Loss, Vec::new()));
    };
    let mut jumps = puzzle.jumps_along(&line);
    let is_shortest = aim.shortest && shortest::shorten(&puzzle, &mut jumps, &mut budget);
    Some(Solution { verdict: Verdict::Win, line: jumps.iter().map(jump_as_move).collect(), is_shortest })
}

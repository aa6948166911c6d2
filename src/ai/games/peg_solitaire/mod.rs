//! The peg solitaire engine and solver.

mod bytes;
#[cfg(not(target_family = "wasm"))]
mod census;
pub mod coach;
mod dead_end;
#[cfg(not(target_family = "wasm"))]
mod key_set;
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
pub use self::{
    coach::{Coaching, coach, has_coach},
    dead_end::DeadEnd,
};
use self::{
    coach::{current, jump_as_move},
    problem::PegProblem,
};
use crate::{
    ai::{
        Decision, Limits, SeededRng, Solution, SolveGoal, Verdict,
        alpha_beta::choose_without_search,
        decision::MovePolicy,
        engine::{Engine, PuzzleGenerator},
        search::{budget::Budget, multi_pv::ScoreScale},
    },
    rules::{InformationSet, board::Board},
};

/// For each level, the beam width and the node budget for proving a win.
const LEVEL_SETTINGS: [(usize, u64); 5] = [(2, 0), (20, 0), (200, 0), (2_000, 300_000), (10_000, 1_500_000)];
/// The node budget of `solve` on a board that is too large to search exhaustively.
const LARGE_BOARD_NODES: u64 = 10_000_000;

pub const ENGINE: Engine = Engine {
    decide,
    solve,
    score_moves: coach::score_moves,
    scale: ScoreScale { unit: 100, blunder: 340, span: 500, is_race: false },
    nodes: 1_000_000,
    generator: Some(PuzzleGenerator {
        generate: puzzles::generate,
        best_move: puzzles::best_move,
        nodes_per_grade: 600,
    }),
};

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let pegs = current(info_set)?;
    let mut actions = pegs.actions();
    actions.shuffle(rng);
    let MovePolicy::Search(level, _) = policy else { return choose_without_search(policy, &actions, |_| 0) };
    let (width, solver_nodes) = LEVEL_SETTINGS[usize::from(level.number()) - 1];
    let unconstrained = PegProblem::unconstrained(pegs);
    let mut budget = Budget::new(limits, solver_nodes + 44 * width as u64);
    // Try to finish in the centre first, which is the best result.
    let centre = pegs.layout().points().find(|&hole| pegs.layout().place(hole) == [0.0, 0.0]);
    let problems =
        [centre, None].into_iter().filter(|_| solver_nodes > 0).filter_map(|finish| PegProblem::new(pegs, finish));
    let mut wins = problems.filter_map(|problem| budget.half(|half| search::solve(&problem, half)).ok()?);
    let line = wins.next().unwrap_or_else(|| search::beam(&unconstrained, width, rng.next_u64(), &mut budget).line);
    let jumps = unconstrained.jumps_along(&line);
    let chosen = jumps.first().map_or((*actions.first()?).into(), jump_as_move);
    let depth = jumps.len() as u32;
    let pegs_left = pegs.bits.count_ones() as i32 - jumps.len() as i32;
    Some(Decision { chosen, score: 100 * (1 - pegs_left), depth, nodes: budget.spent() })
}

fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    let pegs = current(info_set)?;
    let mut budget = Budget::new(limits, if pegs.shape.is_english() { u64::MAX } else { LARGE_BOARD_NODES });
    let Some(problem) = PegProblem::new(pegs, goal.finish) else {
        return Some(Solution::of(Verdict::Loss, Vec::new()));
    };
    let Some(line) = search::solve(&problem, &mut budget).ok()? else {
        return Some(Solution::of(Verdict::Loss, Vec::new()));
    };
    let mut jumps = problem.jumps_along(&line);
    let is_shortest = goal.shortest && shortest::shorten(&problem, &mut jumps, &mut budget);
    Some(Solution { verdict: Verdict::Win, line: jumps.iter().map(jump_as_move).collect(), is_shortest })
}

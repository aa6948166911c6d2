//! The alpha-beta engine shared by the two-player capture games. A game supplies only its [`Evaluator`].

pub mod evaluator;
pub mod perfect;
mod proof;
pub(super) mod puzzles;
mod search;
pub mod style;

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use self::evaluator::{Evaluator, replay};
#[cfg(test)]
pub(super) use self::search::MAX_QUIESCENCE_DEPTH;
pub(super) use self::{
    proof::solve,
    search::{AlphaBeta, SearchMode},
};
use super::{
    Decision, Level, Limits, SeededRng, Style,
    decision::{MovePolicy, prefer},
    engine::{Engine, PuzzleGenerator},
    search::{
        budget::{Budget, thread_depths},
        multi_pv::{self, MultiPv, RootMove},
        score::{MAX_DEPTH, WIN, is_decided},
        transposition::TranspositionTable,
    },
    style::with_bonuses,
};
use crate::rules::{GameState, InformationSet, Move, board::Action};

/// What a style adds to the root move that suits it best, at the levels with little noise.
const STYLE_BONUS: i32 = 4;

pub(super) struct SearchSettings {
    pub depth: u32,
    pub nodes: u64,
    pub mode: SearchMode,
    /// The largest random bonus added to a root move's score, which makes games differ.
    pub noise: i32,
    pub style: Style,
}

impl SearchSettings {
    pub fn of<B: Evaluator>(level: Level, style: Style) -> Self {
        let expert = Self { depth: MAX_DEPTH, nodes: B::NODES, mode: SearchMode::Selective, noise: 1, style };
        match level.number() {
            1 => Self { depth: 1, nodes: 1_000, mode: SearchMode::FixedDepth, noise: 40, style },
            2 => Self { depth: 2, nodes: 6_000, mode: SearchMode::Quiescence, noise: 20, style },
            3 => Self { nodes: B::NODES / 100, noise: 4, ..expert },
            4 => Self { nodes: B::NODES / 10, noise: 3, ..expert },
            _ => expert,
        }
    }

    /// Gives each action its bonus for noise and for style.
    pub fn root_moves<B: Evaluator>(&self, board: &B, actions: &[Action], rng: &mut SeededRng) -> Vec<(Action, i32)> {
        with_bonuses(actions, self.noise, STYLE_BONUS, rng, |action| style::measure(self.style, board, action))
    }
}

pub(super) const fn engine<B: Evaluator>() -> Engine {
    Engine {
        decide: decide::<B>,
        solve: solve::<B>,
        score_moves: score_moves::<B>,
        scale: B::SCALE,
        nodes: B::NODES / 3,
        generator: match B::PUZZLES {
            Some(_) => Some(PuzzleGenerator {
                generate: puzzles::generate::<B>,
                best_move: puzzles::best_move::<B>,
                nodes_per_grade: 2 * B::NODES,
            }),
            None => None,
        },
    }
}

pub(super) fn decide<B: Evaluator>(
    info_set: &InformationSet,
    policy: MovePolicy,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Decision> {
    let board_state = replay::<B>(info_set)?;
    let board = board_state.board();
    let mut actions = board.actions();
    actions.shuffle(rng);
    let MovePolicy::Search(level, style) = policy else {
        return choose_without_search(policy, &actions, |action| board.gain(action));
    };
    // The search cannot see losses that depend on the game's history, such as perpetual check.
    let loses = |action: Action| {
        let mut next = board_state.clone();
        next.play(&action.into()).is_ok()
            && next.outcome().is_some_and(|outcome| outcome.winners == [board.to_move().rival()])
    };
    prefer(&mut actions, |action| !loses(action));
    let settings = SearchSettings::of::<B>(level, style);
    let mut budget = Budget::new(limits, settings.nodes);
    search_root(board, actions, &board_state.past_keys(), &settings, &mut budget, rng)
}

/// Searches for the best of `actions` in a perfect-information position.
/// `past` holds the keys of earlier positions, for detecting repetition.
pub(super) fn search_root<B: Evaluator>(
    board: &B,
    actions: Vec<Action>,
    past: &[u64],
    settings: &SearchSettings,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<Decision> {
    let root_moves = settings.root_moves(board, &actions, rng);
    let depth = if actions.len() == 1 { 1 } else { settings.depth };
    let table = TranspositionTable::for_nodes(budget.left());
    let results = budget.in_parallel(|thread, budget| {
        AlphaBeta::new(budget, &table, past, settings.mode).iterative_deepening(
            board,
            &root_moves,
            thread_depths(thread, 1..=depth),
        )
    });
    drop(table);
    let mut found = results.into_iter().flatten().min_by_key(|found| Reverse(found.depth))?;
    // A selective search may have missed a quicker win.
    if settings.mode == SearchMode::Selective && is_decided(found.score) && found.score > 0 {
        let quicker = proof::prove(board, &actions, past, (WIN - found.score - 1) as u32, budget);
        found = quicker.filter(|quicker| quicker.score > found.score).unwrap_or(found);
    }
    Some(Decision { chosen: found.action.into(), score: found.score, depth: found.depth, nodes: budget.spent() })
}

pub(super) fn score_moves<B: Evaluator>(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let board_state = replay::<B>(info_set)?;
    let mut budget = Budget::new(limits, B::NODES);
    let table = TranspositionTable::for_nodes(budget.left());
    let mut search = AlphaBeta::new(&mut budget, &table, &board_state.past_keys(), SearchMode::Selective);
    let score = |action: Action, depth: u32, alpha: i32| {
        let mut next = board_state.clone();
        // The search cannot see endings that depend on the game's history.
        match next.play(&action.into()).ok().and_then(|_| next.outcome()) {
            Some(end) => {
                Ok(end.winners.first().map_or(0, |&seat| if seat == board_state.to_move() { WIN - 1 } else { 1 - WIN }))
            }
            None => search.score_root_move(board_state.board(), action, depth, alpha),
        }
    };
    let also = wanted.also.as_ref().and_then(Action::of);
    let scored =
        multi_pv::iterative_deepening(board_state.board().actions(), (wanted.best, also), 1..=MAX_DEPTH, score);
    Some(scored.into_iter().map(|(action, score)| (action.into(), score)).collect())
}

/// The move of the `random` or `greedy` strategy. `actions` must already be shuffled.
pub(super) fn choose_without_search(
    policy: MovePolicy,
    actions: &[Action],
    gain: impl Fn(Action) -> i32,
) -> Option<Decision> {
    let action = actions.iter().max_by_key(|&&action| if policy == MovePolicy::Greedy { gain(action) } else { 0 })?;
    Some(Decision { chosen: Move::from(*action), score: 0, depth: 0, nodes: 0 })
}

//! One player for all the two-sided games of capture. A game supplies only its [`Evaluator`].

pub mod evaluator;
mod proof;
mod puzzles;
mod search;

use std::cmp::Reverse;

use rand::{RngExt, seq::SliceRandom};

use self::evaluator::{Evaluator, replay};
#[cfg(test)]
pub(super) use self::search::LONGEST_EXCHANGE;
pub(super) use self::{
    proof::solve,
    search::{AlphaBeta, SearchMode},
};
use super::{
    Decision, Level, Limits, SeededRng, Strategy,
    decision::prefer,
    engine::{Engine, PuzzleGenerator},
    search::{
        budget::{Budget, depths},
        multi_pv::{self, MultiPv, RootMove},
        score::{DEEPEST, WIN, is_decided},
        transposition::TranspositionTable,
    },
};
use crate::rules::{GameState, InformationSet, Move, board::Action};

pub(super) struct SearchSettings {
    pub depth: u32,
    pub nodes: u64,
    pub mode: SearchMode,
    /// The largest random liking for a move, which makes games differ.
    pub noise: i32,
}

impl SearchSettings {
    pub fn of<B: Evaluator>(level: Level) -> Self {
        let expert = Self { depth: DEEPEST, nodes: B::NODES, mode: SearchMode::Selective, noise: 1 };
        match level.number() {
            1 => Self { depth: 1, nodes: 1_000, mode: SearchMode::FixedDepth, noise: 40 },
            2 => Self { depth: 2, nodes: 6_000, mode: SearchMode::Quiescence, noise: 20 },
            3 => Self { nodes: B::NODES / 100, noise: 4, ..expert },
            4 => Self { nodes: B::NODES / 10, noise: 3, ..expert },
            _ => expert,
        }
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
            Some(_) => {
                Some(PuzzleGenerator { pose: puzzles::pose::<B>, best: puzzles::best::<B>, patience: 2 * B::NODES })
            }
            None => None,
        },
    }
}

pub(super) fn decide<B: Evaluator>(
    info_set: &InformationSet,
    strategy: Strategy,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Decision> {
    let board_state = replay::<B>(info_set)?;
    let board = board_state.board();
    let mut actions = board.actions();
    actions.shuffle(rng);
    let Strategy::Level(level) = strategy else {
        return choose_without_search(strategy, &actions, |action| board.gain(action));
    };
    // Only the match knows of losses by its history, such as perpetual check.
    let loses = |action: Action| {
        let mut next = board_state.clone();
        next.play(&action.into()).is_ok()
            && next.outcome().is_some_and(|outcome| outcome.winners == [board.to_move().rival()])
    };
    prefer(&mut actions, |action| !loses(action));
    let skill = SearchSettings::of::<B>(level);
    let mut budget = Budget::new(limits, skill.nodes);
    look_ahead(board, actions, &board_state.past_keys(), &skill, &mut budget, rng)
}

/// The best of `actions` in a position with nothing unknown. `past` are the keys of earlier ones.
pub(super) fn look_ahead<B: Evaluator>(
    board: &B,
    actions: Vec<Action>,
    past: &[u64],
    skill: &SearchSettings,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<Decision> {
    let liked: Vec<_> = actions.iter().map(|&action| (action, rng.random_range(0..=skill.noise))).collect();
    let depth = if actions.len() == 1 { 1 } else { skill.depth };
    let table = TranspositionTable::for_nodes(budget.left());
    let choices = budget.share(|thread, budget| {
        AlphaBeta::new(budget, &table, past, skill.mode).best(board, &liked, depths(thread, 1..=depth))
    });
    drop(table);
    let mut found = choices.into_iter().flatten().min_by_key(|found| Reverse(found.depth))?;
    // A selective search may have passed over a quicker win.
    if skill.mode == SearchMode::Selective && is_decided(found.score) && found.score > 0 {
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
    let score = |action: Action, depth: u32, floor: i32| {
        let mut next = board_state.clone();
        // Only the match knows of endings by its history.
        match next.play(&action.into()).ok().and_then(|_| next.outcome()) {
            Some(end) => {
                Ok(end.winners.first().map_or(0, |&seat| if seat == board_state.to_move() { WIN - 1 } else { 1 - WIN }))
            }
            None => search.score_above(board_state.board(), action, depth, floor),
        }
    };
    let also = wanted.also.as_ref().and_then(Action::of);
    let scored = multi_pv::deepen(board_state.board().actions(), (wanted.best, also), 1..=DEEPEST, score);
    Some(scored.into_iter().map(|(action, score)| (action.into(), score)).collect())
}

/// The choice of `random` or `greedy` among shuffled actions.
pub(super) fn choose_without_search(
    strategy: Strategy,
    actions: &[Action],
    gain: impl Fn(Action) -> i32,
) -> Option<Decision> {
    let action = actions.iter().max_by_key(|&&action| if strategy == Strategy::Greedy { gain(action) } else { 0 })?;
    Some(Decision { chosen: Move::from(*action), score: 0, depth: 0, nodes: 0 })
}

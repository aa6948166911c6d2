//! Perfect play from a tablebase, with the ordinary search wherever there is none.

use super::{
    SearchSettings,
    evaluator::{Evaluator, replay},
};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal, Verdict,
        decision::MovePolicy,
        engine::Engine,
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove},
            score::{WIN, is_decided, plies_to_end, shifted},
        },
    },
    rules::{GameState, InformationSet, Move, board::Action, board_state::BoardState},
};

/// The level of the short search that picks, among equally perfect moves, the one that is hardest to answer.
const TIE_BREAK_LEVEL: Level = Level::nearest(3);

/// A game in which some positions' results are known.
pub trait Solved: Evaluator {
    /// Whether a tablebase covers this position, and can be built within the limits.
    fn is_covered(&self, limits: &Limits) -> bool;

    /// A covered position's score with perfect play: a win or a loss with its distance, or 0 for a draw.
    fn exact_score(&self) -> i32;

    /// A perfect move, where scores come from a proof and not a full table, so that distances are not the shortest.
    fn proved_move(&self) -> Option<Action>;
}

pub const fn engine<B: Solved>() -> Engine {
    Engine { decide: decide::<B>, solve: solve::<B>, score_moves: score_moves::<B>, ..super::engine::<B>() }
}

/// Every action with its exact score. A move that draws because of the game's history scores as a draw.
fn exact_scores<B: Solved>(board_state: &BoardState<B>) -> Vec<(Action, i32)> {
    let score = |action: Action| {
        let mut next = board_state.clone();
        let draws = next.play(&action.into()).is_ok() && next.outcome().is_some_and(|end| end.winners.is_empty());
        let sign = if next.to_move() == board_state.to_move() { 1 } else { -1 };
        if draws { 0 } else { shifted(sign * next.board().exact_score(), -1) }
    };
    board_state.board().actions().into_iter().map(|action| (action, score(action))).collect()
}

/// The actions among which a perfect one is to be found, with their exact scores.
fn candidates<B: Solved>(board_state: &BoardState<B>) -> Vec<(Action, i32)> {
    match board_state.board().proved_move() {
        Some(action) => vec![(action, board_state.board().exact_score())],
        None => exact_scores(board_state),
    }
}

fn decide<B: Solved>(
    info_set: &InformationSet,
    policy: MovePolicy,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Decision> {
    let board_state = replay::<B>(info_set)?;
    let style = match policy {
        MovePolicy::Search(level, style) if level == Level::nearest(5) && board_state.board().is_covered(limits) => {
            style
        }
        _ => return super::decide::<B>(info_set, policy, limits, rng),
    };
    let settings = SearchSettings::of::<B>(TIE_BREAK_LEVEL, style);
    let mut budget = Budget::new(limits, settings.nodes);
    let scored = candidates(&board_state);
    let score = scored.iter().map(|&(_, score)| score).max()?;
    let best = scored.into_iter().filter(|&(_, other)| other == score).map(|(action, _)| action).collect();
    let decision =
        super::search_root(board_state.board(), best, &board_state.past_keys(), &settings, &mut budget, rng)?;
    Some(Decision {
        score,
        depth: if is_decided(score) { (WIN - score.abs()) as u32 } else { decision.depth },
        ..decision
    })
}

/// Scores root moves exactly. A short search, scaled down, ranks the drawing moves.
fn score_moves<B: Solved>(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let board_state = replay::<B>(info_set)?;
    if !board_state.board().is_covered(&Limits::default()) {
        return super::score_moves::<B>(info_set, wanted, limits, rng);
    }
    let all_moves = MultiPv { best: usize::MAX, also: None };
    let short_limits = Limits { nodes: Some(4_000), ..limits.clone() };
    let mut root_moves = super::score_moves::<B>(info_set, &all_moves, &short_limits, rng)?;
    let scored = exact_scores(&board_state);
    for (candidate, score) in &mut root_moves {
        let exact = scored.iter().find(|&&(action, _)| Move::from(action) == *candidate)?.1;
        *score = if exact == 0 { (*score).clamp(-200, 200) / 4 } else { exact };
    }
    multi_pv::shortlist(&mut root_moves, wanted.best, wanted.also.as_ref());
    Some(root_moves)
}

fn solve<B: Solved>(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board_state = replay::<B>(info_set)?;
    if !board_state.board().is_covered(&Limits::default()) {
        return super::solve::<B>(info_set, goal, limits);
    }
    let best = |board_state: &BoardState<B>| candidates(board_state).into_iter().max_by_key(|&(_, score)| score);
    let score = board_state.board().exact_score();
    let Some(distance) = plies_to_end(score) else {
        return Some(Solution::of(Verdict::Draw, vec![best(&board_state)?.0.into()]));
    };
    // The tablebase ignores the game's history, which may let the loser escape into a draw.
    if board_state.may_be_drawn_within(distance as usize) {
        return super::solve::<B>(info_set, goal, limits);
    }
    let is_shortest = board_state.board().proved_move().is_none();
    let mut line = Vec::new();
    while board_state.outcome().is_none() {
        line.push(best(&board_state)?.0.into());
        board_state.play(line.last()?).ok()?;
    }
    Some(Solution { verdict: if score > 0 { Verdict::Win } else { Verdict::Loss }, line, is_shortest })
}

//! The Two Eats One engine. On the 4×4 board, level 5 plays perfectly from a tablebase.

mod bits;
mod evaluation;
mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::{sync::OnceLock, time::Duration};

use self::{bits::Sides, index::MAX_PEBBLES, retrograde::Tablebase};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal, Verdict,
        alpha_beta::{self, SearchSettings, evaluator},
        decision::MovePolicy,
        engine::Engine,
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove},
            score::{WIN, is_decided},
        },
    },
    rules::{
        GameState, InformationSet, Move, Seat,
        board::{Action, Board},
        board_state::BoardState,
        games::two_eats_one::Position,
    },
};

/// The time needed to build the tablebase, for each pebble of the larger side beyond its third.
/// Under a shorter time limit the tablebase is not used.
const BUILD_TIME_PER_PEBBLE: Duration = Duration::from_millis(600);
/// The level of the short search that picks, among equally perfect moves, the one that is hardest to answer.
const TIE_BREAK_LEVEL: Level = Level::nearest(3);

pub const ENGINE: Engine = Engine { decide, solve, score_moves, ..alpha_beta::engine::<Position>() };

/// The tablebase that covers `board` and every position after it. It is built on first use and cached.
fn tablebase(board: &Position) -> &'static Tablebase {
    static TABLEBASES: [[OnceLock<Tablebase>; MAX_PEBBLES as usize + 1]; 2] =
        [const { [const { OnceLock::new() }; _] }; _];
    let tables = &TABLEBASES[usize::from(board.too_few)];
    let pebble_count = larger_side(board);
    let cached = tables[pebble_count as usize..].iter().find_map(OnceLock::get);
    cached.unwrap_or_else(|| {
        tables[pebble_count as usize].get_or_init(|| Tablebase::new(pebble_count, board.too_few.into()))
    })
}

fn larger_side(board: &Position) -> u32 {
    Seat::all(2).map(|seat| board.pebbles(seat).count() as u32).fold(0, u32::max)
}

fn sides(board: &Position) -> Sides {
    let bits = |seat: Seat| board.pebbles(seat).map(|point| 1 << point.index()).sum();
    Sides { ours: bits(board.to_move()), theirs: bits(board.to_move().rival()) }
}

/// Every action with its exact score. A move that draws because of the game's history scores as a draw.
fn exact_scores(board_state: &BoardState<Position>) -> Vec<(Action, i32)> {
    let tablebase = tablebase(board_state.board());
    let score = |action: Action| {
        let mut next = board_state.clone();
        let draws = next.play(&action.into()).is_ok() && next.outcome().is_some_and(|end| end.winners.is_empty());
        match tablebase.distance(sides(next.board())).filter(|_| !draws).map(i32::from) {
            Some(distance) if distance % 2 == 0 => WIN - distance - 1,
            Some(distance) => distance + 1 - WIN,
            None => 0,
        }
    };
    board_state.board().actions().into_iter().map(|action| (action, score(action))).collect()
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let board_state = evaluator::replay::<Position>(info_set)?;
    let needed =
        BUILD_TIME_PER_PEBBLE * larger_side(board_state.board()).saturating_sub(3) + BUILD_TIME_PER_PEBBLE / 10;
    let can_solve = board_state.board().grid.files == 4 && limits.time.is_none_or(|time| time >= needed);
    let style = match policy {
        MovePolicy::Search(level, style) if level == Level::nearest(5) && can_solve => style,
        _ => return alpha_beta::decide::<Position>(info_set, policy, limits, rng),
    };
    let settings = SearchSettings::of::<Position>(TIE_BREAK_LEVEL, style);
    let mut budget = Budget::new(limits, settings.nodes);
    let scored = exact_scores(&board_state);
    let score = scored.iter().map(|&(_, score)| score).max()?;
    let best = scored.into_iter().filter(|&(_, other)| other == score).map(|(action, _)| action).collect();
    let decision =
        alpha_beta::search_root(board_state.board(), best, &board_state.past_keys(), &settings, &mut budget, rng)?;
    Some(Decision {
        score,
        depth: if is_decided(score) { (WIN - score.abs()) as u32 } else { decision.depth },
        ..decision
    })
}

/// Scores root moves, exactly on the 4×4 board. A short search, scaled down, ranks the drawing moves.
fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let board_state = evaluator::replay::<Position>(info_set)?;
    if board_state.board().grid.files != 4 {
        return alpha_beta::score_moves::<Position>(info_set, wanted, limits, rng);
    }
    let all_moves = MultiPv { best: usize::MAX, also: None };
    let short_limits = Limits { nodes: Some(4_000), ..limits.clone() };
    let mut root_moves = alpha_beta::score_moves::<Position>(info_set, &all_moves, &short_limits, rng)?;
    let scored = exact_scores(&board_state);
    for (candidate, score) in &mut root_moves {
        let exact = scored.iter().find(|&&(action, _)| Move::from(action) == *candidate)?.1;
        *score = if exact == 0 { (*score).clamp(-200, 200) / 4 } else { exact };
    }
    multi_pv::shortlist(&mut root_moves, wanted.best, wanted.also.as_ref());
    Some(root_moves)
}

fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board_state = evaluator::replay::<Position>(info_set)?;
    if board_state.board().grid.files != 4 {
        return alpha_beta::solve::<Position>(info_set, goal, limits);
    }
    let best =
        |board_state: &BoardState<Position>| exact_scores(board_state).into_iter().max_by_key(|&(_, score)| score);
    let Some(distance) = tablebase(board_state.board()).distance(sides(board_state.board())) else {
        return Some(Solution::of(Verdict::Draw, vec![best(&board_state)?.0.into()]));
    };
    // The tablebase ignores the game's history, which may let the loser escape into a draw.
    if board_state.may_be_drawn_within(distance.into()) {
        return alpha_beta::solve::<Position>(info_set, goal, limits);
    }
    let mut line = Vec::new();
    while board_state.outcome().is_none() {
        line.push(best(&board_state)?.0.into());
        board_state.play(line.last()?).ok()?;
    }
    Some(Solution { verdict: if distance % 2 == 1 { Verdict::Win } else { Verdict::Loss }, line, is_shortest: true })
}

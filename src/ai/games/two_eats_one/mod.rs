//! The Two Eats One player. On the 4×4 board, level 5 knows the result of every position.

mod bits;
mod evaluation;
mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::{sync::OnceLock, time::Duration};

use self::{bits::Sides, index::MOST_PEBBLES, retrograde::Tablebase};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal, Strategy, Verdict,
        alpha_beta::{self, SearchSettings, evaluator},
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

/// A time limit has to allow this for each pebble of the larger side beyond its third, or the results go unused.
const TIME_TO_SOLVE: Duration = Duration::from_millis(600);
/// Among moves that are all perfect, a short search picks the one that is hardest to meet.
const TRAPPER: Level = Level::nearest(3);

pub const ENGINE: Engine = Engine { decide, solve, score_moves, ..alpha_beta::engine::<Position>() };

/// The results that cover `board` and all that can follow, which are worked out once and kept.
fn results(board: &Position) -> &'static Tablebase {
    static RESULTS: [[OnceLock<Tablebase>; MOST_PEBBLES as usize + 1]; 2] =
        [const { [const { OnceLock::new() }; _] }; _];
    let (tables, most) = (&RESULTS[usize::from(board.too_few)], most_pebbles(board));
    let kept = tables[most as usize..].iter().find_map(OnceLock::get);
    kept.unwrap_or_else(|| tables[most as usize].get_or_init(|| Tablebase::new(most, board.too_few.into())))
}

fn most_pebbles(board: &Position) -> u32 {
    Seat::all(2).map(|seat| board.pebbles(seat).count() as u32).fold(0, u32::max)
}

fn sides(board: &Position) -> Sides {
    let bits = |seat: Seat| board.pebbles(seat).map(|point| 1 << point.index()).sum();
    Sides { ours: bits(board.to_move()), theirs: bits(board.to_move().rival()) }
}

/// Every action with its true score. One that ends the game by its history counts as the draw that it is.
fn scored(board_state: &BoardState<Position>) -> Vec<(Action, i32)> {
    let results = results(board_state.board());
    let score = |action: Action| {
        let mut next = board_state.clone();
        let draws = next.play(&action.into()).is_ok() && next.outcome().is_some_and(|end| end.winners.is_empty());
        match results.distance(sides(next.board())).filter(|_| !draws).map(i32::from) {
            Some(distance) if distance % 2 == 0 => WIN - distance - 1,
            Some(distance) => distance + 1 - WIN,
            None => 0,
        }
    };
    board_state.board().actions().into_iter().map(|action| (action, score(action))).collect()
}

fn decide(info_set: &InformationSet, strategy: Strategy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let board_state = evaluator::replay::<Position>(info_set)?;
    let needed = TIME_TO_SOLVE * most_pebbles(board_state.board()).saturating_sub(3) + TIME_TO_SOLVE / 10;
    let can_solve = board_state.board().grid.files == 4 && limits.time.is_none_or(|time| time >= needed);
    if strategy != Strategy::Level(Level::nearest(5)) || !can_solve {
        return alpha_beta::decide::<Position>(info_set, strategy, limits, rng);
    }
    let skill = SearchSettings::of::<Position>(TRAPPER);
    let mut budget = Budget::new(limits, skill.nodes);
    let scored = scored(&board_state);
    let score = scored.iter().map(|&(_, score)| score).max()?;
    let best = scored.into_iter().filter(|&(_, other)| other == score).map(|(action, _)| action).collect();
    let decision =
        alpha_beta::look_ahead(board_state.board(), best, &board_state.past_keys(), &skill, &mut budget, rng)?;
    Some(Decision {
        score,
        depth: if is_decided(score) { (WIN - score.abs()) as u32 } else { decision.depth },
        ..decision
    })
}

/// On the 4×4 board the true scores. A search tells the draws apart, gently.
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
    let (all, brief) = (MultiPv { best: usize::MAX, also: None }, Limits { nodes: Some(4_000), ..limits.clone() });
    let (mut weighed, scored) =
        (alpha_beta::score_moves::<Position>(info_set, &all, &brief, rng)?, scored(&board_state));
    for (candidate, score) in &mut weighed {
        let exact = scored.iter().find(|&&(action, _)| Move::from(action) == *candidate)?.1;
        *score = if exact == 0 { (*score).clamp(-200, 200) / 4 } else { exact };
    }
    multi_pv::shortlist(&mut weighed, wanted.best, wanted.also.as_ref());
    Some(weighed)
}

fn solve(info_set: &InformationSet, aim: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board_state = evaluator::replay::<Position>(info_set)?;
    if board_state.board().grid.files != 4 {
        return alpha_beta::solve::<Position>(info_set, aim, limits);
    }
    let best = |board_state: &BoardState<Position>| scored(board_state).into_iter().max_by_key(|&(_, score)| score);
    let Some(distance) = results(board_state.board()).distance(sides(board_state.board())) else {
        return Some(Solution::of(Verdict::Draw, vec![best(&board_state)?.0.into()]));
    };
    // The results know nothing of the moves so far, which may let the loser escape into a draw.
    if board_state.may_be_drawn_within(distance.into()) {
        return alpha_beta::solve::<Position>(info_set, aim, limits);
    }
    let mut line = Vec::new();
    while board_state.outcome().is_none() {
        line.push(best(&board_state)?.0.into());
        board_state.play(line.last()?).ok()?;
    }
    Some(Solution { verdict: if distance % 2 == 1 { Verdict::Win } else { Verdict::Loss }, line, is_shortest: true })
}

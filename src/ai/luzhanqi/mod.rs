//! The Luzhanqi player. With ranks unknown, it averages over armies that fit all that it has seen.

mod beliefs;
mod judge;

use rand::{RngExt, seq::SliceRandom};

use self::beliefs::Beliefs;
use super::{
    Aim, Decision, Dice, Limits, Solution, Strategy,
    budget::Budget,
    duel::{self, Judge, Search, Skill},
    score::WIN,
    table::Table,
};
use crate::rules::{
    Knowledge,
    board::{Action, Board},
    luzhanqi::{Field, Mode},
};

/// One imagined win or loss must not outweigh every other guess.
const MOST_A_GUESS_COUNTS: i32 = 2_500;
const MOST_GUESSES: i64 = 400;

pub(super) fn decide(knowledge: &Knowledge, strategy: Strategy, limits: &Limits, dice: &mut Dice) -> Option<Decision> {
    if Mode::of(&knowledge.options) == Mode::Open {
        return duel::decide::<Field>(knowledge, strategy, limits, dice);
    }
    let beliefs = Beliefs::new(knowledge);
    // A seat's own moves do not depend on what it cannot see, so any guess lists them.
    let guess = beliefs.guess(dice);
    let mut actions = guess.actions();
    actions.shuffle(dice);
    let Strategy::Level(level) = strategy else {
        return duel::unthinking(strategy, &actions, |action| guess.gain(action));
    };
    let skill = Skill::of::<Field>(level);
    let mut budget = Budget::new(limits, (3 * skill.nodes).min(Field::NODES));
    if knowledge.now.pieces.iter().all(|piece| piece.face.is_known() || piece.point().is_none()) {
        return duel::look_ahead(&guess, actions, &[], &skill, &mut budget, dice);
    }
    let depth = if level.number() < 4 { 1 } else { 2 };
    let most_guesses = if level.number() < 3 { i64::from(level.number()) } else { MOST_GUESSES };
    let (mut totals, mut guesses) = (vec![0; actions.len()], 0);
    let table = Table::for_nodes(budget.left() / 16);
    while guesses < most_guesses {
        let guess = beliefs.guess(dice);
        let mut search = Search::new(&mut budget, &table, &[], skill.manner);
        let scores: Result<Vec<i32>, _> = actions.iter().map(|&action| search.score(&guess, action, depth)).collect();
        let Ok(scores) = scores else { break };
        let now = guess.evaluate();
        for (total, score) in totals.iter_mut().zip(scores) {
            // A win on the spot is still better than one to come.
            *total += i64::from(
                (score - now).clamp(-MOST_A_GUESS_COUNTS, MOST_A_GUESS_COUNTS) + if score == WIN - 1 { 500 } else { 0 },
            );
        }
        guesses += 1;
    }
    let boldness = boldness(knowledge);
    let mut value = |(action, total): (Action, i64)| {
        let is_bold = action.ends().is_none_or(|(_, to)| guess.unit(to).is_some());
        (
            (total / guesses.max(1)) as i32 + if is_bold { boldness } else { 0 } + dice.random_range(0..=skill.whim),
            action,
        )
    };
    let (score, action) = actions.into_iter().zip(totals).map(&mut value).max_by_key(|&(score, _)| score)?;
    Some(Decision { chosen: action.into(), score, depth, nodes: budget.spent() })
}

/// Nothing is proved where ranks are unknown.
pub(super) fn solve(knowledge: &Knowledge, aim: Aim, limits: &Limits) -> Option<Solution> {
    if Mode::of(&knowledge.options) == Mode::Open { duel::solve::<Field>(knowledge, aim, limits) } else { None }
}

/// What an attack or a turn is worth for what it teaches. It grows as a quiet game drags on.
fn boldness(knowledge: &Knowledge) -> i32 {
    let quiet =
        knowledge.plies.iter().rev().take_while(|ply| ply.events.len() == 1 && ply.played.ends().is_some()).count()
            as i32;
    20 + quiet * quiet / 4
}

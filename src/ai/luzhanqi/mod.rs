//! The Luzhanqi player. With ranks unknown, it averages over armies that fit all that it has seen.

mod beliefs;
mod habits;
mod judge;
mod sampling;

use rand::{RngExt, seq::SliceRandom};

use self::{beliefs::Beliefs, habits::Habits};
use super::{
    Aim, Decision, Dice, Level, Limits, Solution, Strategy,
    budget::Budget,
    duel::{self, Judge, Manner, Skill},
    engine::Engine,
    weighing::{self, Wanted, Weighed},
};
use crate::rules::{
    Knowledge,
    board::{Action, Board},
    luzhanqi::{Field, Mode},
};

pub(super) const ENGINE: Engine = Engine { decide, solve, weigh, ..duel::engine::<Field>() };

fn is_open(knowledge: &Knowledge) -> bool {
    Mode::of(&knowledge.options) == Mode::Open
}

fn decide(knowledge: &Knowledge, strategy: Strategy, limits: &Limits, dice: &mut Dice) -> Option<Decision> {
    if is_open(knowledge) {
        return duel::decide::<Field>(knowledge, strategy, limits, dice);
    }
    let habits = Habits::of(if let Strategy::Level(level) = strategy { level } else { Level::nearest(3) });
    let beliefs = Beliefs::new(knowledge, &habits);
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
    let boldness = boldness(knowledge);
    let liking = |action: Action| {
        let is_bold = action.ends().is_none_or(|(_, to)| guess.unit(to).is_some());
        (action, if is_bold { boldness } else { 0 } + dice.random_range(0..=skill.whim))
    };
    let liked = actions.into_iter().map(liking).collect();
    let (action, score) = *sampling::rank(&beliefs, liked, None, (&habits, skill.manner), &mut budget, dice).first()?;
    Some(Decision { chosen: action.into(), score, depth: habits.stages.last()?.depth, nodes: budget.spent() })
}

fn weigh(knowledge: &Knowledge, wanted: &Wanted, limits: &Limits, dice: &mut Dice) -> Option<Vec<Weighed>> {
    if is_open(knowledge) {
        return duel::weigh::<Field>(knowledge, wanted, limits, dice);
    }
    let (habits, mut budget) = (Habits::of(Level::nearest(5)), Budget::new(limits, Field::NODES));
    let beliefs = Beliefs::new(knowledge, &habits);
    let unliked = beliefs.guess(dice).actions().into_iter().map(|action| (action, 0)).collect();
    let (also, plan) = (wanted.also.as_ref().and_then(Action::of), (&habits, Manner::Selective));
    let mut ranked = sampling::rank(&beliefs, unliked, also, plan, &mut budget, dice);
    weighing::shortlist(&mut ranked, wanted.best, also.as_ref());
    Some(ranked.into_iter().map(|(action, score)| (action.into(), score)).collect())
}

/// Nothing is proved where ranks are unknown.
fn solve(knowledge: &Knowledge, aim: Aim, limits: &Limits) -> Option<Solution> {
    if is_open(knowledge) { duel::solve::<Field>(knowledge, aim, limits) } else { None }
}

/// What an attack or a turn is worth for what it teaches. It grows as a quiet game drags on.
fn boldness(knowledge: &Knowledge) -> i32 {
    let quiet =
        knowledge.plies.iter().rev().take_while(|ply| ply.events.len() == 1 && ply.played.ends().is_some()).count()
            as i32;
    20 + quiet * quiet / 4
}

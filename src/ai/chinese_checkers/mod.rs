//! The Chinese Checkers player: which way of thinking suits the level and the position.

mod homing;
mod search;
mod sprint;
#[cfg(test)]
mod tests;
mod values;

use rand::{RngExt, seq::SliceRandom};

use self::values::{STEP, Values};
use super::{Decision, Dice, Level, Limits, Strategy, budget::Budget, prefer};
use crate::rules::{
    Knowledge, Move, Point, State,
    chinese_checkers::{Race, Variant},
};

/// A move as its start and its end.
type Ends = (Point, Point);

/// Moves without progress after which a seat stops being clever and heads for home.
const PATIENCE: usize = 4;
/// With this few holes left to fill, which marble takes which hole matters most.
const LAST_HOLES: usize = 3;

struct Skill {
    /// The chance of noticing each further hop of a chain.
    sight: f64,
    /// The largest random liking for a move, which makes games differ.
    whim: i32,
    depth: u32,
    nodes: u64,
    /// Positions kept at each move of a sprint. 0 never plans one.
    beam: usize,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level.number() {
            1 => Self { sight: 0.1, whim: 3 * STEP / 2, depth: 1, nodes: 1_000, beam: 0 },
            2 => Self { sight: 1.0, whim: STEP / 2, depth: 1, nodes: 1_000, beam: 0 },
            3 => Self { sight: 1.0, whim: STEP / 4, depth: 3, nodes: 10_000, beam: 30 },
            4 => Self { sight: 1.0, whim: STEP / 6, depth: 5, nodes: 60_000, beam: 200 },
            _ => Self { sight: 1.0, whim: STEP / 8, depth: 31, nodes: 500_000, beam: 2_000 },
        }
    }
}

/// What one way of thinking came up with.
struct Plan {
    first: Ends,
    score: i32,
    depth: u32,
}

pub(super) fn decide(knowledge: &Knowledge, strategy: Strategy, limits: &Limits, dice: &mut Dice) -> Option<Decision> {
    let race = knowledge.replay(|start| Race::new(&knowledge.options, Some(start)))?;
    let legal = race.legal_moves();
    let mut moves: Vec<Ends> = legal.iter().filter_map(Move::ends).collect();
    moves.shuffle(dice);
    let at_once = |chosen: Move| Decision { chosen, score: 0, depth: 0, nodes: 0 };
    let Some(&any) = moves.first() else { return legal.into_iter().next().map(at_once) };
    let (from, to) = match strategy {
        Strategy::Random => any,
        Strategy::Greedy => moves.into_iter().max_by_key(|&ends| steps_gained(&race, ends))?,
        Strategy::Level(level) => {
            let skill = Skill::of(level);
            let mut budget = Budget::new(limits, skill.nodes);
            let Plan { first: (from, to), score, depth } = think(&race, moves, &skill, &mut budget, dice)?;
            return Some(Decision { chosen: Move::go(from, to), score, depth, nodes: budget.spent() });
        }
    };
    Some(at_once(Move::go(from, to)))
}

fn think(race: &Race, mut moves: Vec<Ends>, skill: &Skill, budget: &mut Budget, dice: &mut Dice) -> Option<Plan> {
    let values = Values::new(race);
    if let Some(&first) = moves.iter().find(|&&ends| wins(race, ends) == Some(true)) {
        return Some(Plan { first, score: values::win_in(1), depth: 1 });
    }
    prefer(&mut moves, |ends| wins(race, ends).is_none());
    let army = race.moving_army();
    let nearly_home = (race.variant().camp(army).goal - Variant::occupied(race.armies())).len() <= LAST_HOLES
        && !(race.armies()[army.index()] & race.variant().camp(army).goal).is_empty();
    let impatient = race.idle(army) >= PATIENCE;
    if !impatient && skill.beam > 0 && (nearly_home || sprint::has_clear_run(race)) {
        let plan = sprint::plan(race, &values, &moves, skill.beam, budget);
        if plan.is_some() {
            return plan;
        }
    }
    if impatient || nearly_home {
        return homing::plan(race, &values, &moves);
    }
    prefer(&mut moves, |ends| {
        let further_hops = (steps_gained(race, ends) - 1).max(0) / 2;
        dice.random_bool(skill.sight.powi(further_hops))
    });
    if skill.depth == 1 {
        prefer(&mut moves, |ends| steps_gained(race, ends) > 0);
    }
    let liked = moves.into_iter().map(|ends| (ends, dice.random_range(0..=skill.whim))).collect();
    search::plan(race, &values, liked, skill.depth, budget)
}

fn steps_gained(race: &Race, (from, to): Ends) -> i32 {
    let [before, after] = [from, to].map(|hole| race.variant().steps_to_go(race.moving_army(), hole) as i32);
    before - after
}

/// If the move ends the game, whether the mover wins it.
fn wins(race: &Race, (from, to): Ends) -> Option<bool> {
    let mut next = race.clone();
    next.play(&Move::go(from, to)).ok()?;
    let mover = race.to_move();
    next.outcome().map(|outcome| outcome.winners.contains(&mover) || next.is_placed(mover))
}

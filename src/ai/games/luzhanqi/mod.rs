//! The Luzhanqi player. With ranks unknown, it averages over armies that fit all that it has seen.

mod beliefs;
mod evaluation;
mod levels;
mod sampling;

use rand::{RngExt, seq::SliceRandom};

use self::{beliefs::Beliefs, levels::SamplingSettings};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal, Strategy,
        alpha_beta::{self, SearchMode, SearchSettings, evaluator::Evaluator},
        engine::Engine,
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove},
        },
    },
    rules::{
        InformationSet,
        board::{Action, Board},
        games::luzhanqi::{Mode, Position},
    },
};

pub const ENGINE: Engine = Engine { decide, solve, score_moves, ..alpha_beta::engine::<Position>() };

fn is_open(info_set: &InformationSet) -> bool {
    Mode::of(&info_set.options) == Mode::Open
}

fn decide(info_set: &InformationSet, strategy: Strategy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    if is_open(info_set) {
        return alpha_beta::decide::<Position>(info_set, strategy, limits, rng);
    }
    let habits = SamplingSettings::of(if let Strategy::Level(level) = strategy { level } else { Level::nearest(3) });
    let beliefs = Beliefs::new(info_set, &habits);
    // A seat's own moves do not depend on what it cannot see, so any guess lists them.
    let guess = beliefs.guess(rng);
    let mut actions = guess.actions();
    actions.shuffle(rng);
    let Strategy::Level(level) = strategy else {
        return alpha_beta::choose_without_search(strategy, &actions, |action| guess.gain(action));
    };
    let skill = SearchSettings::of::<Position>(level);
    let mut budget = Budget::new(limits, (3 * skill.nodes).min(Position::NODES));
    if info_set.now.pieces.iter().all(|piece| piece.face.is_known() || piece.point().is_none()) {
        return alpha_beta::look_ahead(&guess, actions, &[], &skill, &mut budget, rng);
    }
    let boldness = boldness(info_set);
    let bonus = |action: Action| {
        let is_bold = action.ends().is_none_or(|(_, to)| guess.unit(to).is_some());
        (action, if is_bold { boldness } else { 0 } + rng.random_range(0..=skill.noise))
    };
    let liked = actions.into_iter().map(bonus).collect();
    let (action, score) = *sampling::rank(&beliefs, liked, None, (&habits, skill.mode), &mut budget, rng).first()?;
    Some(Decision { chosen: action.into(), score, depth: habits.stages.last()?.depth, nodes: budget.spent() })
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    if is_open(info_set) {
        return alpha_beta::score_moves::<Position>(info_set, wanted, limits, rng);
    }
    let (habits, mut budget) = (SamplingSettings::of(Level::nearest(5)), Budget::new(limits, Position::NODES));
    let beliefs = Beliefs::new(info_set, &habits);
    let unliked = beliefs.guess(rng).actions().into_iter().map(|action| (action, 0)).collect();
    let (also, plan) = (wanted.also.as_ref().and_then(Action::of), (&habits, SearchMode::Selective));
    let mut ranked = sampling::rank(&beliefs, unliked, also, plan, &mut budget, rng);
    multi_pv::shortlist(&mut ranked, wanted.best, also.as_ref());
    Some(ranked.into_iter().map(|(action, score)| (action.into(), score)).collect())
}

/// Nothing is proved where ranks are unknown.
fn solve(info_set: &InformationSet, aim: SolveGoal, limits: &Limits) -> Option<Solution> {
    if is_open(info_set) { alpha_beta::solve::<Position>(info_set, aim, limits) } else { None }
}

/// What an attack or a turn is worth for what it teaches. It grows as a quiet game drags on.
fn boldness(info_set: &InformationSet) -> i32 {
    let quiet =
        info_set.plies.iter().rev().take_while(|ply| ply.events.len() == 1 && ply.played.ends().is_some()).count()
            as i32;
    20 + quiet * quiet / 4
}

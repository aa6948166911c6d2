//! The Luzhanqi engine. With hidden ranks it uses determinization: it averages scores over sampled positions.

mod beliefs;
mod evaluation;
mod levels;
mod sampling;

use rand::seq::SliceRandom;

use self::{beliefs::Beliefs, levels::SamplingSettings};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal,
        alpha_beta::{self, SearchMode, SearchSettings, evaluator::Evaluator},
        decision::MovePolicy,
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

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    if is_open(info_set) {
        return alpha_beta::decide::<Position>(info_set, policy, limits, rng);
    }
    let sampling_settings =
        SamplingSettings::of(if let MovePolicy::Search(level, _) = policy { level } else { Level::nearest(3) });
    let beliefs = Beliefs::new(info_set, &sampling_settings);
    // A seat's legal moves do not depend on hidden ranks, so any determinization lists them.
    let sample = beliefs.determinize(rng);
    let mut actions = sample.actions();
    actions.shuffle(rng);
    let MovePolicy::Search(level, style) = policy else {
        return alpha_beta::choose_without_search(policy, &actions, |action| sample.gain(action));
    };
    let search_settings = SearchSettings::of::<Position>(level, style);
    let mut budget = Budget::new(limits, (3 * search_settings.nodes).min(Position::NODES));
    if info_set.now.pieces.iter().all(|piece| piece.face.is_known() || piece.point().is_none()) {
        return alpha_beta::search_root(&sample, actions, &[], &search_settings, &mut budget, rng);
    }
    let information_bonus = information_bonus(info_set);
    let mut root_moves = search_settings.root_moves(&sample, &actions, rng);
    for (action, bonus) in &mut root_moves {
        if action.ends().is_none_or(|(_, to)| sample.unit(to).is_some()) {
            *bonus += information_bonus;
        }
    }
    let (action, score) =
        *sampling::rank_moves(&beliefs, root_moves, None, (&sampling_settings, search_settings.mode), &mut budget, rng)
            .first()?;
    Some(Decision {
        chosen: action.into(),
        score,
        depth: sampling_settings.rounds.last()?.depth,
        nodes: budget.spent(),
    })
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
    let sampling_settings = SamplingSettings::of(Level::nearest(5));
    let mut budget = Budget::new(limits, Position::NODES);
    let beliefs = Beliefs::new(info_set, &sampling_settings);
    let root_moves = beliefs.determinize(rng).actions().into_iter().map(|action| (action, 0)).collect();
    let also = wanted.also.as_ref().and_then(Action::of);
    let mut ranked =
        sampling::rank_moves(&beliefs, root_moves, also, (&sampling_settings, SearchMode::Selective), &mut budget, rng);
    multi_pv::shortlist(&mut ranked, wanted.best, also.as_ref());
    Some(ranked.into_iter().map(|(action, score)| (action.into(), score)).collect())
}

/// Solves open games only: nothing is proved with hidden ranks.
fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    if is_open(info_set) { alpha_beta::solve::<Position>(info_set, goal, limits) } else { None }
}

/// The exploration bonus for an attack or a flip, which reveals information. It grows with each quiet move.
fn information_bonus(info_set: &InformationSet) -> i32 {
    let quiet =
        info_set.plies.iter().rev().take_while(|ply| ply.events.len() == 1 && ply.played.ends().is_some()).count()
            as i32;
    20 + quiet * quiet / 4
}

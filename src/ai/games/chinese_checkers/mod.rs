//! The Chinese Checkers engine, which picks a search to suit the level and the position.

mod beam;
pub mod book;
pub(in crate::ai) mod capture;
mod crossing;
mod endgame;
mod moves;
mod network;
mod position;
mod proof;
mod puzzles;
mod rollouts;
mod search;
pub(in crate::ai) mod style;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use rand::{RngExt, seq::SliceRandom};

use self::{
    moves::{BestMove, FromTo, race_of, steps_gained},
    network::{MOVE, Network, STEP},
    position::SearchPosition,
    rollouts::RolloutLimits,
};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Solution, SolveGoal, Style,
        decision::{MovePolicy, prefer},
        engine::{Engine, PuzzleGenerator},
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
            score::{MAX_DEPTH, WIN},
        },
        style::with_bonuses,
    },
    rules::{
        GameState, InformationSet, Move, Seat,
        games::chinese_checkers::{Race, Variant, is_capture},
    },
};

/// The number of moves without progress after which a seat switches to the endgame planner.
const MAX_IDLE_MOVES: usize = 4;
/// The number of empty goal holes at which the endgame begins, where matching marbles to holes matters most.
const ENDGAME_HOLES: usize = 3;

/// What a style adds to the root move that suits it best, at the levels with little noise.
const STYLE_BONUS: i32 = STEP / 12;

/// The number of moves that a review searches, taken in order of static evaluation.
const MAX_REVIEWED_MOVES: usize = 16;
/// The moves that a fair amateur needs for the Crossing, which scores as even in a single-player game.
const PAR: i32 = 40;

pub const ENGINE: Engine = Engine {
    decide,
    solve,
    score_moves,
    scale: ScoreScale { unit: MOVE, blunder: 2 * MOVE, span: 5 * MOVE, is_race: true },
    nodes: 60_000,
    generator: Some(PuzzleGenerator {
        generate: puzzles::generate,
        best_move: puzzles::best_move,
        nodes_per_grade: 700_000,
    }),
};

struct LevelSettings {
    /// The probability of noticing each further hop of a chain.
    hop_probability: f64,
    /// The largest random bonus added to a root move's score, which makes games differ.
    noise: i32,
    /// Whether to use the opening book, and the trained network instead of counting steps.
    is_trained: bool,
    /// The maximum alpha-beta depth in a duel, in plies.
    depth: u32,
    /// The rollout limits, for races that are not duels.
    rollout: RolloutLimits,
    nodes: u64,
}

impl LevelSettings {
    fn of(level: Level, variant: &Variant) -> Self {
        // A node takes longer with long hops, or with more armies.
        let max_nodes = match (variant.long_hops, variant.armies().count()) {
            (false, 1) => 800_000,
            (false, 2) => 400_000,
            (true, 1 | 2) => 150_000,
            _ => 100_000 / variant.sets() as u64,
        };
        let rollout = |candidates: usize, rounds: usize, width: usize| RolloutLimits { candidates, rounds, width };
        let novice = Self {
            hop_probability: 1.0,
            noise: STEP / 2,
            is_trained: false,
            depth: 1,
            rollout: rollout(1, 0, 0),
            nodes: 1_000,
        };
        match level.number() {
            1 => Self { hop_probability: 0.1, noise: 2 * STEP, ..novice },
            2 => novice,
            3 => Self { noise: STEP / 4, depth: 3, rollout: rollout(6, 1, 1), nodes: 2_000, ..novice },
            4 => Self { noise: STEP / 8, depth: MAX_DEPTH, rollout: rollout(16, 2, 3), nodes: 4_000, ..novice },
            _ => Self {
                noise: STEP / 25,
                is_trained: true,
                depth: MAX_DEPTH,
                rollout: rollout(24, 4, 8),
                nodes: max_nodes,
                ..novice
            },
        }
    }
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    if is_capture(&info_set.options) {
        return capture::decide(info_set, policy, limits, rng);
    }
    let race = race_of(info_set)?;
    let legal = race.legal_moves();
    let mut moves: Vec<FromTo> = legal.iter().filter_map(Move::ends).collect();
    moves.shuffle(rng);
    let without_search = |chosen: Move| Decision { chosen, score: 0, depth: 0, nodes: 0 };
    let Some(&any) = moves.first() else { return legal.into_iter().next().map(without_search) };
    let (from, to) = match policy {
        MovePolicy::Random => any,
        MovePolicy::Greedy => moves.into_iter().max_by_key(|&ends| steps_gained(&race, ends))?,
        MovePolicy::Search(level, style) => {
            let settings = LevelSettings::of(level, race.variant());
            let mut budget = Budget::new(limits, settings.nodes);
            let network = if settings.is_trained {
                Network::trained(race.variant(), race.armies())
            } else {
                Network::step_counting()
            };
            let BestMove { first: (from, to), score, depth } =
                choose_move(&race, network, moves, &settings, style, &mut budget, rng)?;
            return Some(Decision { chosen: Move::go(from, to), score, depth, nodes: budget.spent() });
        }
    };
    Some(without_search(Move::go(from, to)))
}

fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    if is_capture(&info_set.options) { capture::solve(info_set, limits) } else { proof::solve(info_set, goal, limits) }
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    if is_capture(&info_set.options) {
        return capture::score_moves(info_set, wanted, limits, rng);
    }
    let race = race_of(info_set)?;
    let variant = race.variant();
    let mut budget = Budget::new(limits, ENGINE.nodes);
    let position = SearchPosition::new(variant, race.armies(), Network::trained(variant, race.armies()));
    let with_static_eval = |ends: FromTo| (ends, position.evaluate_move(race.army_moved(ends.0), ends));
    let mut moves: Vec<(FromTo, i32)> = race.moves().map(with_static_eval).collect();
    let also = wanted.also.as_ref().and_then(Move::ends);
    multi_pv::shortlist(&mut moves, MAX_REVIEWED_MOVES, also.as_ref());
    let moves = moves.into_iter().map(|(ends, _)| ends);
    let mut scored = if variant.is_duel() {
        search::score_moves(&position, race.moves_for(), moves, (wanted.best, also), &mut budget)
    } else {
        rollouts::score_moves(&race, &position, moves, &mut budget, rng)
    };
    let par = if variant.players() == 1 { MOVE * (PAR - info_set.plies.len().min(100) as i32) } else { 0 };
    for (ends, score) in &mut scored {
        *score = wins(&race, *ends).map_or(*score + par, |is_won| if is_won { WIN - 1 } else { 1 - WIN });
    }
    multi_pv::shortlist(&mut scored, wanted.best, also.as_ref());
    Some(scored.into_iter().map(|((from, to), score)| (Move::go(from, to), score)).collect())
}

fn choose_move(
    race: &Race,
    network: &Network,
    mut moves: Vec<FromTo>,
    settings: &LevelSettings,
    style: Style,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<BestMove> {
    let endings: Vec<(FromTo, bool)> = moves.iter().filter_map(|&ends| Some((ends, wins(race, ends)?))).collect();
    if let Some(&(first, _)) = endings.iter().find(|(_, is_won)| *is_won) {
        return Some(BestMove { first, score: WIN - 1, depth: 1 });
    }
    prefer(&mut moves, |ends| !endings.contains(&(ends, false)));
    prefer(&mut moves, |ends| !endgame::enters_too_soon(race, ends));
    let variant = race.variant();
    let position = SearchPosition::new(variant, race.armies(), network);
    let in_book = if settings.is_trained { book::moves(race) } else { Vec::new() };
    if let Some(&first) = moves.iter().find(|ends| in_book.contains(ends)) {
        return Some(BestMove { first, score: position.lead_after(race.moves_for(), first), depth: 1 });
    }
    if settings.is_trained
        && crossing::applies(&position)
        && !is_nearly_home(race, Seat::FIRST)
        && let Some(best) = crossing::best_move(&position, &moves, budget)
    {
        return Some(best);
    }
    if let Some(army) = choose_sets(race, &mut moves) {
        let (is_stalled, nearly_home) = (is_stalled(race, army), is_nearly_home(race, army));
        if !is_stalled && settings.depth > 1 && (nearly_home || beam::has_clear_run(race, army)) {
            let best = beam::best_move(&position, army, &moves, budget);
            if best.is_some() {
                return best;
            }
        }
        if is_stalled || nearly_home {
            return endgame::best_move(race, &position, army, &moves);
        }
    }
    prefer(&mut moves, |ends| {
        let further_hops = (steps_gained(race, ends) - 1).max(0) / 2;
        rng.random_bool(settings.hop_probability.powi(further_hops))
    });
    prefer(&mut moves, |ends| steps_gained(race, ends) >= i32::from(settings.depth == 1));
    let root_moves = with_bonuses(&moves, settings.noise, STYLE_BONUS, rng, |ends| style::measure(style, race, ends));
    if variant.is_duel() {
        search::best_move(&position, race.moves_for(), &root_moves, settings.depth, budget)
    } else {
        rollouts::best_move(race, &position, root_moves, settings.rollout, budget, rng)
    }
}

fn is_stalled(race: &Race, army: Seat) -> bool {
    race.idle(army) >= MAX_IDLE_MOVES
}

fn is_nearly_home(race: &Race, army: Seat) -> bool {
    let goal = race.variant().camp(army).goal;
    (goal - Variant::occupied(race.armies())).len() <= ENDGAME_HOLES && !(race.armies()[army.index()] & goal).is_empty()
}

/// Narrows `moves` to the sets that are worth moving, and returns the army if only one is left.
///
/// Sets that are still crossing are searched together, with the forward moves of those that are nearly home.
/// After that each is planned alone, and they take turns while none gets on, since one may be in another's way.
fn choose_sets(race: &Race, moves: &mut Vec<FromTo>) -> Option<Seat> {
    let army_of = |ends: FromTo| race.army_moved(ends.0);
    prefer(moves, |ends| !race.variant().has_finished(race.armies(), army_of(ends)));
    let is_crossing = |army: Seat| !is_stalled(race, army) && !is_nearly_home(race, army);
    if moves.iter().any(|&ends| is_crossing(army_of(ends))) {
        moves.retain(|&ends| {
            is_crossing(army_of(ends)) || !is_stalled(race, army_of(ends)) && steps_gained(race, ends) > 0
        });
    } else {
        let least_idle = moves.iter().map(|&ends| army_of(ends)).min_by_key(|&army| (race.idle(army), army))?;
        moves.retain(|&ends| army_of(ends) == least_idle);
    }
    let army = army_of(*moves.first()?);
    moves.iter().all(|&ends| army_of(ends) == army).then_some(army)
}

/// If the move ends the game, whether the mover wins it.
fn wins(race: &Race, ends: FromTo) -> Option<bool> {
    let mut next = race.clone();
    next.advance(Some(ends));
    let mover = race.to_move();
    next.outcome().map(|outcome| outcome.winners.contains(&mover) || next.is_placed(mover))
}

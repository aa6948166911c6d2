//! The engine for the capturing game, which has no use for the race's networks or its book.

mod chains;
mod proof;
mod rollouts;
mod search;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use self::{chains::Chain, search::Search};
pub use self::{chains::longest, proof::solve};
use super::network::MOVE;
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Style,
        decision::{MovePolicy, prefer},
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove},
            score::{MAX_DEPTH, WIN},
        },
        style::with_bonuses,
    },
    rules::{
        GameState, InformationSet,
        games::chinese_checkers::{Capture, capture::chains::has_hop},
    },
};

/// The score of a marble. It is the unit of the game's score scale, as a move is in a race.
const MARBLE: i32 = MOVE;
/// The largest random bonus for a root move, which only breaks ties.
const NOISE: i32 = MARBLE / 20;

/// With more than two seats, the number of chains that a review rolls out, taken in order of net gain.
const MAX_REVIEWED_CHAINS: usize = 8;

struct LevelSettings {
    /// The probability of noticing each further hop of a chain.
    hop_probability: f64,
    /// The maximum alpha-beta depth, in plies.
    depth: u32,
    /// With more than two seats, the number of chains to roll out. With none, the next seat is taken for the only rival.
    candidates: usize,
    nodes: u64,
}

impl LevelSettings {
    fn of(level: Level) -> Self {
        let (hop_probability, depth, candidates, nodes) = match level.number() {
            1 => (0.3, 1, 0, 1_000),
            2 => (1.0, 1, 0, 1_000),
            3 => (1.0, 2, 0, 2_000),
            4 => (1.0, 3, 6, 10_000),
            _ => (1.0, MAX_DEPTH, 12, 120_000),
        };
        Self { hop_probability, depth, candidates, nodes }
    }
}

fn game_of(info_set: &InformationSet) -> Option<Capture> {
    info_set.replay(|start| Capture::new(&info_set.options, Some(start)))
}

pub fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let game = game_of(info_set)?;
    let (mut listed, _) = chains::list(game.marbles());
    listed.shuffle(rng);
    let chosen = match policy {
        MovePolicy::Random => game.legal_moves().choose(rng)?.clone(),
        MovePolicy::Greedy => chains::to_move(&game, listed.into_iter().max_by_key(|chain| chain.taken)?)?,
        MovePolicy::Search(level, style) => {
            return choose(&game, listed, &LevelSettings::of(level), style, limits, rng);
        }
    };
    Some(Decision { chosen, score: 0, depth: 0, nodes: 0 })
}

fn choose(
    game: &Capture,
    mut listed: Vec<Chain>,
    settings: &LevelSettings,
    style: Style,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Decision> {
    prefer(&mut listed, |chain| final_score(game, chain) == Some(WIN - 1));
    prefer(&mut listed, |chain| final_score(game, chain) != Some(1 - WIN));
    prefer(&mut listed, |chain| rng.random_bool(settings.hop_probability.powi(chain.taken - 1)));
    let mut root = with_bonuses(&listed, NOISE, MARBLE / 4, rng, |chain| measure(style, chain));
    root.sort_by_key(|&(chain, bonus)| Reverse(MARBLE * chain.taken + bonus));
    let mut budget = Budget::new(limits, settings.nodes);
    let scores = scores(game);
    let (best, score, depth) = if scores.len() > 2 && settings.candidates > 0 {
        root.sort_by_cached_key(|&(chain, bonus)| Reverse(rollouts::net_gain(chain) + bonus));
        let candidates: Vec<Chain> = root.iter().take(settings.candidates).map(|&(chain, _)| chain).collect();
        let (best, score) = *rollouts::score(&scores, &candidates, &mut budget, rng).first()?;
        (best, score, (rollouts::ROUNDS * scores.len()) as u32)
    } else {
        let (gain, depth) = Search::new(&mut budget).deepen(&mut root, settings.depth);
        (root.first()?.0, lead(&scores) + gain, depth)
    };
    let score = final_score(game, best).unwrap_or(score);
    Some(Decision { chosen: chains::to_move(game, best)?, score, depth, nodes: budget.spent() })
}

pub fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let game = game_of(info_set)?;
    let scores = scores(&game);
    let also = wanted.also.as_ref().and_then(|played| chains::of_move(&game, played));
    let (mut listed, _) = chains::list(game.marbles());
    listed.extend(also.filter(|chain| !listed.contains(chain)));
    let mut budget = Budget::new(limits, super::ENGINE.nodes);
    let mut scored: Vec<(Chain, i32)>;
    if scores.len() > 2 {
        let with_gain = |chain: Chain| (chain, final_score(&game, chain).unwrap_or_else(|| rollouts::net_gain(chain)));
        scored = listed.into_iter().map(with_gain).collect();
        multi_pv::shortlist(&mut scored, MAX_REVIEWED_CHAINS, also.as_ref());
        let candidates: Vec<Chain> = scored.iter().map(|&(chain, _)| chain).collect();
        scored = rollouts::score(&scores, &candidates, &mut budget, rng);
        for (chain, score) in &mut scored {
            *score = final_score(&game, *chain).unwrap_or(*score);
        }
        multi_pv::shortlist(&mut scored, wanted.best, also.as_ref());
    } else {
        let (mut search, lead) = (Search::new(&mut budget), lead(&scores));
        // Every move takes a marble, so no game lasts longer.
        let depths = 1..=game.marbles().len() as u32;
        scored =
            multi_pv::iterative_deepening(
                listed,
                (wanted.best, also),
                depths,
                |chain, depth, alpha| match final_score(&game, chain) {
                    Some(score) => Ok(score),
                    None => Ok(lead + search.score(chain, depth, alpha - lead)?),
                },
            );
    }
    let as_move = |chain: Chain| if Some(chain) == also { wanted.also.clone() } else { chains::to_move(&game, chain) };
    scored.into_iter().map(|(chain, score)| Some((as_move(chain)?, score))).collect()
}

/// The marbles that each seat still in has taken, in the order of turns from the mover.
fn scores(game: &Capture) -> Vec<i32> {
    game.round().map(|seat| game.score(seat) as i32).collect()
}

/// The lead of the first of `scores` over the best of the others.
fn lead(scores: &[i32]) -> i32 {
    MARBLE * (scores[0] - scores[1..].iter().max().unwrap_or(&0))
}

/// The score of a chain that ends the game.
fn final_score(game: &Capture, chain: Chain) -> Option<i32> {
    (!has_hop(chain.left)).then(|| (lead(&scores(game)) + MARBLE * chain.taken).signum() * (WIN - 1))
}

/// How well a chain suits a style. Higher suits it better.
fn measure(style: Style, chain: Chain) -> i32 {
    match style {
        Style::Balanced => 0,
        Style::Rusher | Style::Trader => chain.taken,
        Style::Builder => chains::list(chain.left).0.len() as i32,
        Style::Blocker => -chains::longest(chain.left),
    }
}

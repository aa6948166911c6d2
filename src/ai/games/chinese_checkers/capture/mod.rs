//! The engine for the capturing game, which has no use for the race's networks or its book.

mod chains;
mod proof;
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
            score::{INFINITY, MAX_DEPTH, WIN},
        },
        style::{add_bonuses, largest_bonus},
    },
    rules::{
        GameState, InformationSet, Seat,
        games::chinese_checkers::{Capture, capture::chains::has_hop},
    },
};

/// The score of a marble. It is the unit of the game's score scale, as a move is in a race.
const MARBLE: i32 = MOVE;
/// The largest random bonus for a root move, which only breaks ties.
const NOISE: i32 = MARBLE / 20;

struct LevelSettings {
    /// The probability of noticing each further hop of a chain.
    hop_probability: f64,
    depth: u32,
    nodes: u64,
}

impl LevelSettings {
    fn of(level: Level) -> Self {
        let (hop_probability, depth, nodes) = match level.number() {
            1 => (0.3, 1, 1_000),
            2 => (1.0, 1, 1_000),
            3 => (1.0, 2, 2_000),
            4 => (1.0, 3, 10_000),
            _ => (1.0, MAX_DEPTH, 150_000),
        };
        Self { hop_probability, depth, nodes }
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
    let mut root: Vec<(Chain, i32)> = listed.into_iter().map(|chain| (chain, rng.random_range(0..=NOISE))).collect();
    add_bonuses(&mut root, largest_bonus(NOISE, MARBLE / 4), |chain| measure(style, chain));
    root.sort_by_key(|&(chain, bonus)| Reverse(MARBLE * chain.taken + bonus));
    let mut budget = Budget::new(limits, settings.nodes);
    let (score, depth) = deepen(&mut Search::new(&mut budget, game.round().count()), &mut root, settings.depth);
    let (best, _) = *root.first()?;
    let score = final_score(game, best).unwrap_or(lead(game) + score);
    Some(Decision { chosen: chains::to_move(game, best)?, score, depth, nodes: budget.spent() })
}

/// Iterative deepening, which keeps the best of the `root` moves first. Returns its score and the depth reached.
fn deepen(search: &mut Search, root: &mut [(Chain, i32)], max_depth: u32) -> (i32, u32) {
    let mut result = (root.first().map_or(0, |(chain, _)| MARBLE * chain.taken), 1);
    for depth in 2..=max_depth {
        let mut best = -INFINITY;
        search.has_met_horizon = false;
        for index in 0..root.len() {
            let (chain, bonus) = root[index];
            let Ok(score) = search.score(chain, depth, best - bonus) else { return result };
            if score + bonus > best {
                best = score + bonus;
                result = (score, depth);
                root[..=index].rotate_right(1);
            }
        }
        if !search.has_met_horizon {
            break;
        }
    }
    result
}

pub fn score_moves(info_set: &InformationSet, wanted: &MultiPv, limits: &Limits) -> Option<Vec<RootMove>> {
    let game = game_of(info_set)?;
    let also = wanted.also.as_ref().and_then(|played| chains::of_move(&game, played));
    let (mut listed, _) = chains::list(game.marbles());
    listed.extend(also.filter(|chain| !listed.contains(chain)));
    let mut budget = Budget::new(limits, super::ENGINE.nodes);
    let mut search = Search::new(&mut budget, game.round().count());
    // Every move takes a marble, so no game lasts longer.
    let depths = 1..=game.marbles().len() as u32;
    let scored = multi_pv::iterative_deepening(listed, (wanted.best, also), depths, |chain, depth, alpha| {
        match final_score(&game, chain) {
            Some(score) => Ok(score),
            None => Ok(lead(&game) + search.score(chain, depth, alpha - lead(&game))?),
        }
    });
    let as_move = |chain: Chain| if Some(chain) == also { wanted.also.clone() } else { chains::to_move(&game, chain) };
    scored.into_iter().map(|(chain, score)| Some((as_move(chain)?, score))).collect()
}

fn rivals_scores(game: &Capture) -> impl Iterator<Item = i32> {
    game.round().skip(1).map(|rival: Seat| game.score(rival) as i32)
}

/// The mover's lead over the mean of its rivals.
fn lead(game: &Capture) -> i32 {
    let rivals = rivals_scores(game).count().max(1) as i32;
    MARBLE * game.score(game.to_move()) as i32 - MARBLE * rivals_scores(game).sum::<i32>() / rivals
}

/// The score of a chain that ends the game.
fn final_score(game: &Capture, chain: Chain) -> Option<i32> {
    let margin = game.score(game.to_move()) as i32 + chain.taken - rivals_scores(game).max()?;
    (!has_hop(chain.left)).then_some(margin.signum() * (WIN - 1))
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

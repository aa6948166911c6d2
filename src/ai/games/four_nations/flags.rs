//! How near a seat's flag is to falling.

use super::{
    board::BeliefBoard,
    odds::{ByRank, ZEROS, by_rank, expected, largest, product, scaled},
};
use crate::rules::{
    Point, Seat,
    games::luzhanqi::{
        Rank, are_allies,
        map::{MAX_POINTS, Points},
    },
};

/// The weight of an enemy that is one move from the flag, two moves, and so on.
const URGENCY: [f32; 4] = [0.8, 0.37, 0.12, 0.045];
/// The weight of every attacker but the most dangerous.
const OTHER_ATTACKERS: f32 = 0.2;
/// A piece that is less likely to be the flag is not worth the search.
const UNLIKELY: f32 = 0.1;

/// The expected loss of `seat`'s flag, over the pieces that may be it.
pub(super) fn danger(board: &BeliefBoard, seat: Seat) -> f32 {
    let candidates = board.soldiers().filter(|(_, it)| it.owner == seat && it.chance_of(Rank::Flag) > UNLIKELY);
    candidates.map(|(point, it)| it.chance_of(Rank::Flag) * it.flag_value * exposure(board, seat, point)).sum()
}

/// Searches outwards from `flag`, a move at a time, for enemies that could fight their way to it.
fn exposure(board: &BeliefBoard, seat: Seat, flag: Point) -> f32 {
    // By rank, the probability that a piece which moves to a point gets from there to the flag.
    let mut onward: [ByRank; MAX_POINTS] = [ZEROS; MAX_POINTS];
    onward[flag.index()] = by_rank(|_| 1.0);
    let mut attackers = [0.0_f32; MAX_POINTS];
    let mut frontier = vec![(flag, onward[flag.index()])];
    for urgency in URGENCY {
        let mut improved = Points::EMPTY;
        for (point, chances) in frontier {
            for before in board.near(point).iter().filter(|&before| !board.is_headquarters(before)) {
                let chances = match board.at(before) {
                    None => chances,
                    Some(enemy) if !are_allies(enemy.owner, seat) => {
                        let threat = expected(&enemy.mobile_odds(), &scaled(&chances, urgency));
                        attackers[before.index()] = attackers[before.index()].max(threat);
                        continue;
                    }
                    Some(_) if board.is_camp(before) => continue,
                    Some(guard) => product(&chances, &guard.attack_success),
                };
                let best = largest(&onward[before.index()], &chances);
                if best != onward[before.index()] {
                    onward[before.index()] = best;
                    improved |= Points::of(before);
                }
            }
        }
        frontier = improved.iter().map(|point| (point, onward[point.index()])).collect();
    }
    let worst = attackers.iter().copied().fold(0.0, f32::max);
    worst + OTHER_ATTACKERS * (attackers.iter().sum::<f32>() - worst)
}

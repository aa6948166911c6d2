//! What each seat stands to win by attacking next, after the best recapture: a static exchange evaluation on odds.

use std::sync::LazyLock;

use super::{
    board::{BeliefBoard, Soldier, value},
    odds::{ByRank, ZEROS, by_rank, expected, largest},
};
use crate::rules::{
    Point, Seat,
    games::luzhanqi::{BattleLoser, MAX_SEATS, Rank, are_allies},
};

/// The weight of a seat's second-best attack, which it may still have a turn later.
const SECOND_THREAT: f32 = 0.25;
/// How often an enemy makes a winning attack on a piece that it knows nothing about.
const BLIND_ATTACK_RATE: f32 = 0.55;

/// The value of each seat's attacks. Flags are left to `flags`. `mover` is the seat whose beliefs these are.
pub(super) fn of_each_seat(board: &BeliefBoard, mover: Seat, counts_recaptures: bool) -> [f32; MAX_SEATS] {
    let mut best = [[0.0_f32; 2]; MAX_SEATS];
    for (from, attacker) in board.soldiers().filter(|&(from, _)| !board.is_headquarters(from)) {
        let odds = attacker.mobile_odds();
        for to in board.contacts(from, attacker).iter().filter(|&to| !board.is_camp(to) && !board.is_headquarters(to)) {
            let Some(defender) = board.at(to).filter(|it| !are_allies(it.owner, attacker.owner)) else { continue };
            let recapture = if counts_recaptures { recapture(board, from, to, defender) } else { ZEROS };
            // An attacker knows its own rank, and holds back if that would lose.
            let gains = by_rank(|rank| {
                let index = rank as usize;
                (defender.attack_gain[index] - defender.attack_success[index] * recapture[index]).max(0.0)
            });
            let is_blind = are_allies(defender.owner, mover) && !defender.is_exposed;
            let threat = expected(&odds, &gains) * if is_blind { BLIND_ATTACK_RATE } else { 1.0 };
            let [first, second] = &mut best[attacker.owner.index()];
            *second = second.max(threat.min(*first));
            *first = first.max(threat);
        }
    }
    best.map(|[first, second]| first + SECOND_THREAT * second)
}

/// By the rank of a piece that has come from `from` and taken `defender` on `to`, what the defender's team wins back.
fn recapture(board: &BeliefBoard, from: Point, to: Point, defender: &Soldier) -> ByRank {
    let posts = board.near(to).iter().filter(|&post| post != from && !board.is_headquarters(post));
    let guards = posts.filter_map(|post| board.at(post)).filter(|guard| are_allies(guard.owner, defender.owner));
    guards.fold(ZEROS, |most, guard| {
        let odds = guard.mobile_odds();
        largest(&most, &by_rank(|intruder| expected(&odds, &PROFITS[intruder as usize])))
    })
}

/// By the defender's rank and then the attacker's, what an attack wins, or 0 if it is better not made.
static PROFITS: LazyLock<[ByRank; Rank::ALL.len()]> = LazyLock::new(|| {
    Rank::ALL.map(|defender| {
        by_rank(|attacker| match attacker.attack(defender, false) {
            BattleLoser::Defender => value(defender),
            BattleLoser::Both => (value(defender) - value(attacker)).max(0.0),
            BattleLoser::Attacker => 0.0,
        })
    })
});

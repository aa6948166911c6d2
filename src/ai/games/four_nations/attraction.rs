//! An influence map, which draws each rank towards the enemies that it does well against.

use super::{
    board::{BeliefBoard, Soldier, value},
    flags,
    odds::{ByRank, ZEROS, by_rank, largest, product, scaled},
};
use crate::rules::{
    Point, Seat,
    games::luzhanqi::{Rank, are_allies},
};

/// The share of a target's worth that is left one move further from it.
const DECAY: f32 = 0.8;
/// The share that passes through a friend, who must first step aside.
const THROUGH_FRIEND: f32 = 0.6;
const SWEEPS: usize = 10;
/// The share of a flag's worth that draws pieces towards it.
const FLAG_PULL: f32 = 0.27;

/// By point and by rank, the worth of standing there for a piece of `seat`.
/// `probe_bonus` is added to every attack, and `defended` lists the seats whose flags it helps.
pub(super) fn map(board: &BeliefBoard, seat: Seat, probe_bonus: f32, defended: &[Seat]) -> Vec<ByRank> {
    let points: Vec<Point> = board.map.layout.points().collect();
    let danger = |board: &BeliefBoard| defended.iter().map(|&friend| flags::danger(board, friend)).sum::<f32>();
    let danger_now = danger(board);
    let prize = |point: Point, enemy: &Soldier| {
        let mut without = board.clone();
        without.set(point, None);
        // What removing it would take off the danger to the team's flags.
        let rescue = (danger_now - danger(&without)).max(0.0);
        let flag = FLAG_PULL * enemy.chance_of(Rank::Flag) * enemy.flag_value;
        by_rank(|rank| {
            let stranded = if board.is_headquarters(point) { value(rank) } else { 0.0 };
            let (gain, success) = (enemy.attack_gain[rank as usize], enemy.attack_success[rank as usize]);
            gain + flag + probe_bonus + success * (rescue - stranded)
        })
    };
    let is_target = |point: Point, soldier: &Soldier| !are_allies(soldier.owner, seat) && !board.is_camp(point);
    let prize_on =
        |&point: &Point| board.at(point).filter(|it| is_target(point, it)).map_or(ZEROS, |it| prize(point, it));
    let prizes: Vec<ByRank> = points.iter().map(prize_on).collect();
    let mut worth = vec![ZEROS; points.len()];
    for _ in 0..SWEEPS {
        let entering = |&point: &Point| match board.at(point) {
            _ if board.is_headquarters(point) => prizes[point.index()],
            None => worth[point.index()],
            Some(enemy) if is_target(point, enemy) => {
                largest(&prizes[point.index()], &product(&enemy.attack_success, &worth[point.index()]))
            }
            Some(other) => scaled(&worth[point.index()], THROUGH_FRIEND * other.mobile_odds().iter().sum::<f32>()),
        };
        let entries: Vec<ByRank> = points.iter().map(entering).collect();
        for &point in &points {
            let best = board.near(point).iter().fold(ZEROS, |best, next| largest(&best, &entries[next.index()]));
            worth[point.index()] = scaled(&best, DECAY);
        }
    }
    worth
}

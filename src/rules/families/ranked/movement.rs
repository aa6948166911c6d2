//! The compiled moves of one piece from one point: leaps and rays, as bitboards.

use super::{
    bit,
    board::RankedBoard,
    definition::{Diagonals, MoveRule, PieceRules, Way},
};
use crate::rules::{Point, Seat, grid::Offset};

/// The points that a piece reaches in one bound while `legs` are empty.
pub(super) struct Leap {
    pub legs: u128,
    pub moves: u128,
    pub takes: u128,
}

/// A straight line of points, along which a piece slides up to the first other piece.
pub(super) struct Ray {
    pub points: u128,
    pub takes: u128,
    pub moves: bool,
    pub needs_screen: bool,
    /// Whether the points' indices rise away from the piece.
    is_ascending: bool,
}

impl Ray {
    /// The part of `points` up to and including the nearest occupied one.
    fn up_to_blocker(&self, points: u128, occupied: u128) -> u128 {
        let blockers = points & occupied;
        if self.is_ascending {
            points & (blockers ^ blockers.wrapping_sub(1))
        } else {
            points & u128::MAX << (blockers | 1).ilog2()
        }
    }
}

#[derive(Default)]
pub struct Movement {
    pub(super) leaps: Vec<Leap>,
    pub(super) rays: Vec<Ray>,
    /// Every point on which it could take, given the right pieces between.
    pub range: u128,
}

/// Where a piece can go, whatever the ranks and the safety of its king.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    /// The empty points that it can move to.
    pub moves: u128,
    /// The points on which it could take an enemy, whatever is there now.
    pub attacks: u128,
}

impl Movement {
    #[inline]
    pub fn targets(&self, occupied: u128) -> Targets {
        let mut targets = Targets::default();
        for leap in &self.leaps {
            let open = if leap.legs & occupied == 0 { u128::MAX } else { 0 };
            targets.moves |= leap.moves & open;
            targets.attacks |= leap.takes & open;
        }
        for ray in &self.rays {
            let near = ray.up_to_blocker(ray.points, occupied);
            if ray.moves {
                targets.moves |= near;
            }
            let struck = if ray.needs_screen { ray.up_to_blocker(ray.points & !near, occupied) } else { near };
            targets.attacks |= struck & ray.takes;
        }
        targets.moves &= !occupied;
        targets
    }

    /// The points whose filling or emptying could change whether it attacks `target`.
    pub fn lines_to(&self, target: u128) -> u128 {
        let legs = self.leaps.iter().filter(|leap| leap.takes & target != 0).map(|leap| leap.legs);
        let rays = self.rays.iter().filter(|ray| ray.takes & target != 0);
        legs.chain(rays.map(|ray| ray.up_to_blocker(ray.points, target))).fold(0, |all, points| all | points)
    }

    pub(super) fn new(board: &RankedBoard, rules: &PieceRules, owner: Seat, from: Point) -> Result<Self, String> {
        let mut movement = Self::default();
        let barred = board.dens[owner.index()] | if rules.swims { 0 } else { board.water };
        for rule in &rules.moves {
            if rule.step == (0, 0) || rule.reach == 0 || rule.takes_from == 0 {
                return Err("`step`, `reach` and `takes_from` cannot be zero".to_owned());
            }
            let zone = |name: &Option<String>| name.as_ref().map_or(Ok(u128::MAX), |name| board.zone(name, owner));
            let allowed = zone(&rule.within)? & !barred;
            if zone(&rule.from)? & bit(from) != 0 {
                for (step, leg) in orientations(rule, owner) {
                    movement.add(board, rule, from, step, leg, allowed);
                }
            }
        }
        let takes = movement.leaps.iter().map(|leap| leap.takes).chain(movement.rays.iter().map(|ray| ray.takes));
        movement.range = takes.fold(0, |all, points| all | points);
        Ok(movement)
    }

    /// Adds one direction of a rule.
    fn add(&mut self, board: &RankedBoard, rule: &MoveRule, from: Point, step: Offset, leg: Offset, allowed: u128) {
        let union = |points: &[Point]| points.iter().fold(0, |all, &point| all | bit(point));
        let mut line: Vec<Point> = board.grid.ray(from, step).collect();
        let mut legs = union(board.grid.offset(from, leg).filter(|&leg| leg != from).as_slice());
        if rule.over_water {
            let width = line.iter().take_while(|&&point| board.water & bit(point) != 0).count();
            if width == 0 {
                return;
            }
            legs = union(&line[..width]);
            line.drain(..width);
        }
        let starts = [from].into_iter().chain(line.iter().copied());
        let is_open = |&(start, &end): &(Point, &Point)| {
            allowed & bit(end) != 0 && rule.diagonals.is_none_or(|lie| lies(board, lie, start, step))
        };
        let line: Vec<Point> = starts.zip(&line).take_while(is_open).take(rule.reach).map(|(_, &end)| end).collect();
        let Some(&nearest) = line.first() else { return };
        let points = union(&line);
        let takes = if rule.takes { union(line.get(rule.takes_from - 1..).unwrap_or_default()) } else { 0 };
        if rule.reach > 1 || rule.screen {
            let is_ascending = nearest > from;
            self.rays.push(Ray { points, takes, moves: rule.moves, needs_screen: rule.screen, is_ascending });
            return;
        }
        let moves = if rule.moves { points } else { 0 };
        match self.leaps.iter_mut().find(|leap| leap.legs == legs) {
            Some(leap) => {
                leap.moves |= moves;
                leap.takes |= takes;
            }
            None => self.leaps.push(Leap { legs, moves, takes }),
        }
    }
}

/// The rule's step and leg in each of their distinct rotations and reflections.
fn orientations(rule: &MoveRule, owner: Seat) -> Vec<(Offset, Offset)> {
    let images = |(x, y): Offset| [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
    let forward = if owner == Seat::FIRST { 1 } else { -1 };
    let mut all: Vec<_> = images(rule.step).into_iter().zip(images(rule.leg.unwrap_or_default())).collect();
    all.retain(|&((_, up), _)| match rule.way {
        Some(Way::Forward) => up * forward > 0,
        Some(Way::Sideways) => up == 0,
        None => true,
    });
    all.sort_unstable();
    all.dedup();
    all
}

/// Whether the diagonal step from `start` follows a drawn diagonal or crosses one, as `lie` asks.
fn lies(board: &RankedBoard, lie: Diagonals, start: Point, (right, up): Offset) -> bool {
    let ends = match lie {
        Diagonals::Along => [(0, 0), (right, up)],
        Diagonals::Across => [(right, 0), (0, up)],
    };
    let [first, second] = ends.map(|end| board.grid.offset(start, end));
    first.zip(second).is_some_and(|(first, second)| board.has_diagonal(first, second))
}

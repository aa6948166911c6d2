//! The board cursor for keyboards and gamepads, and its directional and next/previous navigation.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_4};

use bevy::prelude::*;

use super::{intents::Intent, move_entry::CursorTargets};
use crate::{
    app::{
        look::geometry::BoardGeometry,
        model::{camera_view::CameraView, match_view::MatchView, session::SessionPurpose},
    },
    rules::{Point, Seat},
};

/// The half-angles of the cones searched for a step's target, in radians: first its own quadrant, then a little wider.
const CONES: [f32; 2] = [FRAC_PI_4 + 0.02, 1.15];
/// An angle added to every direction, so that on a board seen corner on no two directions choose the same neighbour.
const ANGLE_BIAS: f32 = 0.01;
/// The cost of straying from the line of the last steps, relative to distance. It is only enough to break ties.
const DRIFT_COST: f32 = 0.03;

#[derive(Resource, Default)]
pub(super) struct BoardCursor {
    geometry: BoardGeometry,
    /// The cursor's point for each seat, remembered between turns.
    points: BTreeMap<Seat, Point>,
    seat: Seat,
    /// Whether no move had been played in the last frame, so that the cursor is reset only once for a new game.
    was_fresh: bool,
    /// A spot on the line that the last steps followed, and its direction. It keeps a zigzag straight.
    line: Option<(Vec2, Vec2)>,
}

impl BoardCursor {
    pub fn point(&self) -> Option<Point> {
        self.points.get(&self.seat).copied()
    }

    /// Puts the cursor on a useful point when the board or the player changes.
    pub fn sync(&mut self, match_view: &MatchView, camera_view: &CameraView) {
        let is_fresh = match_view.purpose.takes_moves() && match_view.plies.is_empty();
        if self.geometry != match_view.geometry || is_fresh && !self.was_fresh {
            *self = Self { geometry: match_view.geometry, ..default() };
        }
        self.was_fresh = is_fresh;
        match match_view.purpose {
            SessionPurpose::Arrange(seat) => self.seat = seat,
            SessionPurpose::Play | SessionPurpose::Study { .. } if match_view.move_options.is_none() => return,
            _ => self.seat = match_view.view.to_move,
        }
        if self.point().is_none() {
            let starts = CursorTargets::with_nothing_held(match_view).cycled;
            // A row is begun in the middle of the board.
            let middle = starts.iter().copied().min_by_key(|&point| self.geometry.spot(point).length().to_bits());
            let first = reading_order(&starts, self.geometry, camera_view).first().copied();
            let first = middle.filter(|_| match_view.game.shows_threats()).or(first);
            if let Some(point) = first {
                self.points.insert(self.seat, point);
            }
        }
    }

    /// Moves the cursor to `pointed`, so that the keys carry on from where the mouse or a finger last was.
    pub fn move_to(&mut self, pointed: Option<Point>) {
        if let Some(point) = pointed.filter(|&point| Some(point) != self.point()) {
            self.points.insert(self.seat, point);
            self.line = None;
        }
    }

    pub fn navigate(&mut self, intent: &Intent, camera_view: &CameraView, choices: &CursorTargets) {
        while let Some(from) = self.point() {
            self.navigate_once(intent, camera_view, choices);
            // A step goes on until it has left the piece that it began on.
            let is_on_same_piece = |to: Point| to != from && choices.anchor(to) == choices.anchor(from);
            if !matches!(intent, Intent::Step(_)) || !self.point().is_some_and(is_on_same_piece) {
                break;
            }
        }
    }

    fn navigate_once(&mut self, intent: &Intent, camera_view: &CameraView, choices: &CursorTargets) {
        let Some(from) = self.point() else { return };
        match *intent {
            Intent::Step(toward) => {
                let spot = self.geometry.spot(from);
                let toward_on_board = camera_view.on_board(toward);
                let line = self.line.filter(|(_, along)| along.dot(toward_on_board).abs() > 0.95);
                let (anchor, _) = *self.line.insert(line.unwrap_or((spot, toward_on_board)));
                let is_aimed = toward.x != 0.0 && toward.y != 0.0;
                let cost = |point: Point, cone: f32| {
                    let offset = self.geometry.spot(point) - spot;
                    let angle = (offset.angle_to(toward_on_board) + ANGLE_BIAS).abs();
                    // Four directions must favour near points to reach them all. A stick can aim.
                    let error = if is_aimed { angle * angle } else { 0.1 * angle };
                    let drift = (self.geometry.spot(point) - anchor).perp_dot(toward_on_board).abs().min(1.0);
                    (point != from && angle < cone)
                        .then(|| (point, offset.length() * (1.0 + error) + DRIFT_COST * drift))
                };
                let best = |cone: f32| {
                    let costs = choices.stepped.iter().filter_map(|&point| cost(point, cone));
                    costs.min_by(|a, b| a.1.total_cmp(&b.1))
                };
                if let Some((to, _)) = CONES.into_iter().find_map(best) {
                    self.points.insert(self.seat, to);
                }
            }
            Intent::Cycle { forward } => {
                let mut order = reading_order(&choices.cycled, self.geometry, camera_view);
                if !forward {
                    order.reverse();
                }
                let next = order.iter().position(|&point| point == choices.anchor(from)).map_or(0, |index| index + 1);
                self.move_to(order.get(next).or(order.first()).copied());
            }
            _ => {}
        }
    }
}

/// Sorts points from far to near and from left to right, which puts the longest forward moves first.
fn reading_order(points: &[Point], geometry: BoardGeometry, camera_view: &CameraView) -> Vec<Point> {
    let sort_key = |&point: &Point| {
        [Vec2::Y, Vec2::X]
            .map(|axis| (geometry.spot(point).dot(camera_view.on_board(axis)) * 8.0 + 0.37).floor() as i32)
    };
    let mut order = points.to_vec();
    order.sort_by_cached_key(sort_key);
    order.dedup();
    order
}

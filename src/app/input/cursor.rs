//! The point that keys and pads are on, and where a direction or a bumper takes it.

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

/// How far, in radians, a step may be from its direction: first in its own quarter, then a little wider.
const CONES: [f32; 2] = [FRAC_PI_4 + 0.02, 1.15];
/// Every direction leans the same way, so that on a board seen corner on no two choose the same neighbour.
const LEAN: f32 = 0.01;
/// What straying from the line of the last steps costs, against distance. Only enough to settle ties.
const DRIFT_COST: f32 = 0.03;

#[derive(Resource, Default)]
pub(super) struct BoardCursor {
    geometry: BoardGeometry,
    /// Each seat finds the cursor where it left it.
    points: BTreeMap<Seat, Point>,
    seat: Seat,
    /// No move has been played, so the cursor was reset when the game began.
    was_fresh: bool,
    /// A spot on the line that the last steps followed, and its direction. It keeps a zigzag straight.
    line: Option<(Vec2, Vec2)>,
}

impl BoardCursor {
    pub fn point(&self) -> Option<Point> {
        self.points.get(&self.seat).copied()
    }

    /// Puts the cursor somewhere useful when the board or the person changes.
    pub fn keep_on(&mut self, match_view: &MatchView, camera_view: &CameraView) {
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
            let starts = CursorTargets::at_rest(match_view).cycled;
            let first = reading_order(&starts, self.geometry, camera_view).first().copied();
            self.points.extend(first.map(|point| (self.seat, point)));
        }
    }

    /// So that the keys carry on from where the mouse or a finger last was.
    pub fn keep_up_with(&mut self, pointed: Option<Point>) {
        if let Some(point) = pointed.filter(|&point| Some(point) != self.point()) {
            self.points.insert(self.seat, point);
            self.line = None;
        }
    }

    pub fn follow(&mut self, intent: &Intent, camera_view: &CameraView, choices: &CursorTargets) {
        let Some(from) = self.point() else { return };
        match *intent {
            Intent::Step(toward) => {
                let (spot, toward_on_board) = (self.geometry.spot(from), camera_view.on_board(toward));
                let line = self.line.filter(|(_, along)| along.dot(toward_on_board).abs() > 0.95);
                let (anchor, _) = *self.line.insert(line.unwrap_or((spot, toward_on_board)));
                let is_aimed = toward.x != 0.0 && toward.y != 0.0;
                let cost = |point: Point, cone: f32| {
                    let offset = self.geometry.spot(point) - spot;
                    let angle = (offset.angle_to(toward_on_board) + LEAN).abs();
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
                let next = order.iter().position(|&point| point == from).map_or(0, |place| place + 1);
                self.keep_up_with(order.get(next).or(order.first()).copied());
            }
            _ => {}
        }
    }
}

/// From far to near and from left to right, which puts the longest moves forward first.
fn reading_order(points: &[Point], geometry: BoardGeometry, camera_view: &CameraView) -> Vec<Point> {
    let place = |&point: &Point| {
        [Vec2::Y, Vec2::X]
            .map(|axis| (geometry.spot(point).dot(camera_view.on_board(axis)) * 8.0 + 0.37).floor() as i32)
    };
    let mut order = points.to_vec();
    order.sort_by_cached_key(place);
    order.dedup();
    order
}

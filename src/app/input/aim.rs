//! What a mouse or a finger is over, and what it can bring about.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::intents::{Intent, Intents};
use crate::{
    app::{
        camera::Lens,
        devices::Devices,
        floor::LAYER_HEIGHT,
        flow::{Hurry, Shield, Steer},
        settings::Settings,
        table::Table,
    },
    rules::Point,
};

/// How near a hole, in holes, the pointer must be. Just enough to leave no gaps between them.
const REACH: f32 = 0.6;
/// Pixels that a pressed pointer travels before a click becomes a drag.
pub(super) const DRAG_PIXELS: f32 = 14.0;
const RADIANS_A_PIXEL: f32 = 0.005;

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    pub table: Res<'w, Table>,
    pub lens: Res<'w, Lens>,
    pub shield: Res<'w, Shield>,
    pub settings: Res<'w, Settings>,
}

#[derive(SystemParam)]
pub(super) struct Effects<'w> {
    pub devices: ResMut<'w, Devices>,
    intents: ResMut<'w, Intents>,
    steer: MessageWriter<'w, Steer>,
    hurry: MessageWriter<'w, Hurry>,
}

impl Effects<'_> {
    /// In the name of the device used last.
    pub fn intend(&mut self, intent: Intent) {
        self.intents.push(self.devices.last, intent);
    }

    pub fn steer(&mut self, command: Steer) {
        self.steer.write(command);
    }

    pub fn drag_table(&mut self, travel: Vec2) {
        self.steer(Steer::Orbit(travel * Vec2::new(-1.0, 1.0) * RADIANS_A_PIXEL));
    }

    pub fn click_table(&mut self) {
        self.hurry.write(Hurry);
        self.intend(Intent::Back);
    }
}

impl Scene<'_> {
    pub fn is_free(&self, pixel: Vec2) -> bool {
        !self.shield.modal && !self.shield.panels.iter().any(|panel| panel.contains(pixel))
    }

    /// `snap` is in pixels.
    pub fn pointing(&self, pixel: Vec2, is_drag: bool, snap: f32) -> Intent {
        Intent::Point { point: self.point_at(pixel, is_drag), spot: self.spot(pixel), snap: snap * self.lens.scale }
    }

    pub fn spot(&self, pixel: Vec2) -> Vec2 {
        self.lens.spot_under(pixel, 0.0).unwrap_or_default()
    }

    /// The point of the piece whose head is at `pixel`, or else the nearest one.
    /// A dragged piece is aimed at the board, so heads do not count then.
    pub fn point_at(&self, pixel: Vec2, is_drag: bool) -> Option<Point> {
        let (table, build) = (&self.table, self.settings.of(self.table.game).pieces.build());
        let miss = |point: Point, height: f32| {
            Some((point, table.floor.distance(point, self.lens.spot_under(pixel, height)?)))
        };
        let heads = table.view.pieces.iter().filter(|_| !is_drag);
        let heads =
            heads.filter_map(|piece| miss(piece.point()?, build.height + f32::from(piece.layer) * LAYER_HEIGHT));
        let ground = table.floor.layout.points().filter_map(|point| miss(point, 0.0));
        nearest(heads, build.radius * 1.15).or_else(|| nearest(ground, REACH)).filter(|_| self.is_free(pixel))
    }
}

fn nearest(distances: impl Iterator<Item = (Point, f32)>, reach: f32) -> Option<Point> {
    distances.filter(|&(_, distance)| distance < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

/// Of `choices`, the one that is `exact`, or else the nearest within `snap` holes of `spot`.
pub(super) fn snapped(table: &Table, choices: &[Point], exact: Option<Point>, spot: Vec2, snap: f32) -> Option<Point> {
    let distances = choices.iter().map(|&point| (point, table.floor.spot(point).distance(spot)));
    exact.filter(|point| choices.contains(point)).or_else(|| nearest(distances, snap))
}

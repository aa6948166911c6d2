//! What a mouse or a finger is over, and what it can bring about.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::intents::{Intent, IntentQueue};
use crate::{
    app::{
        look::geometry::LAYER_HEIGHT,
        model::{
            animation::SkipAnimation, camera_view::CameraView, devices::Devices, input::CameraCommand,
            match_view::MatchView, ui_input::UiInputCapture,
        },
        settings::Settings,
    },
    rules::Point,
};

/// How near a hole, in holes, the pointer must be. Just enough to leave no gaps between them.
const REACH: f32 = 0.6;
/// Pixels that a pressed pointer travels before a click becomes a drag.
pub(super) const DRAG_PIXELS: f32 = 14.0;
const RADIANS_A_PIXEL: f32 = 0.005;

#[derive(SystemParam)]
pub(super) struct BoardPicker<'w> {
    pub match_view: Res<'w, MatchView>,
    pub camera_view: Res<'w, CameraView>,
    pub capture: Res<'w, UiInputCapture>,
    pub settings: Res<'w, Settings>,
}

#[derive(SystemParam)]
pub(super) struct PointerOutput<'w> {
    pub devices: ResMut<'w, Devices>,
    intents: ResMut<'w, IntentQueue>,
    camera_commands: MessageWriter<'w, CameraCommand>,
    skip: MessageWriter<'w, SkipAnimation>,
}

impl PointerOutput<'_> {
    /// In the name of the device used last.
    pub fn intend(&mut self, intent: Intent) {
        self.intents.push(self.devices.last, intent);
    }

    pub fn move_camera(&mut self, command: CameraCommand) {
        self.camera_commands.write(command);
    }

    pub fn drag_table(&mut self, travel: Vec2) {
        self.move_camera(CameraCommand::Orbit(travel * Vec2::new(-1.0, 1.0) * RADIANS_A_PIXEL));
    }

    pub fn click_table(&mut self) {
        self.skip.write(SkipAnimation);
        self.intend(Intent::Back);
    }
}

impl BoardPicker<'_> {
    pub fn is_free(&self, pixel: Vec2) -> bool {
        !self.capture.modal && !self.capture.panels.iter().any(|panel| panel.contains(pixel))
    }

    /// `snap` is in pixels.
    pub fn pointing(&self, pixel: Vec2, is_drag: bool, snap: f32) -> Intent {
        Intent::Point {
            point: self.point_at(pixel, is_drag),
            spot: self.spot(pixel),
            snap: snap * self.camera_view.scale,
        }
    }

    pub fn spot(&self, pixel: Vec2) -> Vec2 {
        self.camera_view.spot_under(pixel, 0.0).unwrap_or_default()
    }

    /// The point of the piece whose head is at `pixel`, or else the nearest one.
    /// A dragged piece is aimed at the board, so heads do not count then.
    pub fn point_at(&self, pixel: Vec2, is_drag: bool) -> Option<Point> {
        let (match_view, build) = (&self.match_view, self.settings.of(self.match_view.game).pieces.build());
        let miss = |point: Point, height: f32| {
            Some((point, match_view.geometry.distance(point, self.camera_view.spot_under(pixel, height)?)))
        };
        let heads = match_view.view.pieces.iter().filter(|_| !is_drag);
        let heads =
            heads.filter_map(|piece| miss(piece.point()?, build.height + f32::from(piece.layer) * LAYER_HEIGHT));
        let ground = match_view.geometry.layout.points().filter_map(|point| miss(point, 0.0));
        nearest(heads, build.radius * 1.15).or_else(|| nearest(ground, REACH)).filter(|_| self.is_free(pixel))
    }
}

fn nearest(distances: impl Iterator<Item = (Point, f32)>, reach: f32) -> Option<Point> {
    distances.filter(|&(_, distance)| distance < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

/// Of `choices`, the one that is `exact`, or else the nearest within `snap` holes of `spot`.
pub(super) fn snapped(
    match_view: &MatchView,
    choices: &[Point],
    exact: Option<Point>,
    spot: Vec2,
    snap: f32,
) -> Option<Point> {
    let distances = choices.iter().map(|&point| (point, match_view.geometry.spot(point).distance(spot)));
    exact.filter(|point| choices.contains(point)).or_else(|| nearest(distances, snap))
}

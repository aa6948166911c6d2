//! Picking for the mouse and touch: finding the point under a pixel, and sending the resulting intents.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::intents::{Intent, IntentQueue};
use crate::{
    app::{
        model::{
            animation::SkipAnimation,
            camera_view::CameraView,
            devices::{Device, Devices},
            input::CameraCommand,
            match_view::MatchView,
            ui_input::UiInputCapture,
        },
        settings::Settings,
    },
    rules::Point,
};

/// The pick radius round a hole, in hole spacings. It is just enough to leave no gaps between holes.
const PICK_RADIUS: f32 = 0.6;
/// How far from its middle a cell of a tray can be picked, which takes in the wall beside it.
const CELL_REACH: f32 = 0.8;
/// Pixels that a pressed pointer travels before a click becomes a drag.
pub(super) const DRAG_PIXELS: f32 = 14.0;
const RADIANS_PER_PIXEL: f32 = 0.005;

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
    match_view: Res<'w, MatchView>,
}

impl PointerOutput<'_> {
    /// Queues an intent from the device used last.
    pub fn push_intent(&mut self, intent: Intent) {
        self.intents.push(self.devices.last, intent);
    }

    pub fn move_camera(&mut self, command: CameraCommand) {
        self.camera_commands.write(command);
    }

    pub fn orbit_camera(&mut self, travel: Vec2) {
        // A finger that pushes at a wedged block must not spin the tray.
        if self.devices.last == Device::Touch && self.match_view.is_tray() {
            return;
        }
        self.move_camera(CameraCommand::Orbit(travel * Vec2::new(-1.0, 1.0) * RADIANS_PER_PIXEL));
    }

    pub fn click_background(&mut self) {
        self.skip.write(SkipAnimation);
        self.push_intent(Intent::Back);
    }
}

impl BoardPicker<'_> {
    pub fn is_over_board(&self, pixel: Vec2) -> bool {
        !self.capture.modal && !self.capture.panels.iter().any(|panel| panel.contains(pixel))
    }

    /// Returns the intent for a pointer at `pixel`. `snap` is in pixels.
    pub fn point_intent(&self, pixel: Vec2, is_drag: bool, snap: f32) -> Intent {
        Intent::Point {
            point: self.point_at(pixel, is_drag),
            spot: self.spot(pixel),
            snap: snap * self.camera_view.scale,
        }
    }

    pub fn spot(&self, pixel: Vec2) -> Vec2 {
        self.camera_view.spot_under(pixel, 0.0).unwrap_or_default()
    }

    /// Returns the point of the piece whose top is at `pixel`, or else the nearest point. A dragged piece is aimed at
    /// the board's surface, so other pieces are ignored during a drag.
    pub fn point_at(&self, pixel: Vec2, is_drag: bool) -> Option<Point> {
        let match_view = &self.match_view;
        let properties = self.settings.of(match_view.game).pieces.properties();
        let distance_at = |point: Point, height: f32| {
            Some((point, match_view.geometry.distance(point, self.camera_view.spot_under(pixel, height)?)))
        };
        if match_view.is_tray() {
            return self.cell_at(pixel, properties.height).filter(|_| self.is_over_board(pixel));
        }
        let piece_tops = match_view.view.pieces.iter().filter(|_| !is_drag);
        let piece_tops = piece_tops.filter_map(|piece| distance_at(piece.point()?, properties.height));
        let surface = match_view.geometry.layout.points().filter_map(|point| distance_at(point, 0.0));
        nearest(piece_tops, properties.radius * 1.15)
            .or_else(|| nearest(surface, PICK_RADIUS))
            .filter(|_| self.is_over_board(pixel))
    }

    /// In a tray: the anchor of the block that is at `pixel`, or else the empty cell. `height` is that of the blocks.
    fn cell_at(&self, pixel: Vec2, height: f32) -> Option<Point> {
        let geometry = self.match_view.geometry;
        let spot = self.camera_view.spot_under(pixel, height)?;
        let distances = geometry.layout.points().map(|cell| (cell, (geometry.spot(cell) - spot).abs().max_element()));
        let cell = nearest(distances, CELL_REACH)?;
        // The editor needs the cell itself.
        Some(if self.match_view.purpose.takes_moves() { self.match_view.anchor(cell) } else { cell })
    }
}

fn nearest(distances: impl Iterator<Item = (Point, f32)>, radius: f32) -> Option<Point> {
    distances.filter(|&(_, distance)| distance < radius).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

/// Returns `exact` if it is one of `choices`, or else the nearest choice within `snap` holes of `spot`.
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

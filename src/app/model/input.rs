//! Messages and resources from the `input` plugin to the board and the camera.

use bevy::prelude::*;

use crate::rules::Point;

/// A point was clicked on a board where no game is being played, such as one being set up.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PointPicked(pub Point);

/// The point that is selected on a set-up screen. Written by `ui`.
#[derive(Resource, Default, PartialEq)]
pub struct SelectedPoint(pub Option<Point>);

/// A request to move the camera or to change its mode.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CameraCommand {
    /// Orbits by this yaw and pitch, in radians.
    Orbit(Vec2),
    Zoom(f32),
    /// Toggles between the close-up and the normal zoom.
    SwitchZoom,
    /// Pans a zoomed-in board by this many pixels.
    Pan(Vec2),
    SwitchView,
    Reset,
}

/// The move that a person is entering. Written by `input`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct MoveDraft {
    pub pointed: Option<Point>,
    /// The keyboard and pad cursor, while the board has the focus.
    pub cursor: Option<Point>,
    /// The move to the pointed-at point waits for a second tap.
    pub is_unconfirmed: bool,
    pub held: Option<Point>,
    /// The path from the held piece to the pointed-at target, or as much of it as has been entered.
    pub route: Vec<Point>,
    /// Where a chain of captures that is being entered has got to. It may stop there or go on.
    pub paused_at: Option<Point>,
    /// The landings by which it may go on.
    pub onward: Vec<Point>,
    /// The position on the board to which the held piece has been dragged.
    pub carried_to: Option<Vec2>,
    /// The move being typed, while its box is open.
    pub typed: Option<String>,
}

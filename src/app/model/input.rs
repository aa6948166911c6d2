//! What the `input` plugin tells the board and the camera.

use bevy::prelude::*;

use crate::rules::Point;

/// A point was clicked on a board where no game is being played, such as one being set up.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PointPicked(pub Point);

/// The point that a set-up screen has singled out. Written by `ui`.
#[derive(Resource, Default, PartialEq)]
pub struct SelectedPoint(pub Option<Point>);

/// What is asked of the camera.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CameraCommand {
    /// Radians round the board, and up from the table.
    Orbit(Vec2),
    Zoom(f32),
    /// All the way in, or back again.
    SwitchZoom,
    /// Pixels by which to slide a board that is zoomed in.
    Pan(Vec2),
    SwitchView,
    Reset,
}

/// The move that a person is putting together. Written by `input`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct MoveDraft {
    pub pointed: Option<Point>,
    /// Where keys and pads are on the board, while it has the focus.
    pub cursor: Option<Point>,
    /// The move to the pointed-at point waits for a second tap.
    pub is_unconfirmed: bool,
    pub held: Option<Point>,
    /// From the held piece to the pointed-at target, or as far as it has been spelt out.
    pub route: Vec<Point>,
    /// Where on the board the held piece is being dragged.
    pub carried_to: Option<Vec2>,
    /// The move being typed, while its box is open.
    pub typed: Option<String>,
}

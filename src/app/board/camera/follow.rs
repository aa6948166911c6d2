//! Zooms in on a large board in a small window, and keeps the moves in sight.

use bevy::prelude::*;

use super::{CLOSE_UP_ZOOM, CameraRig, ZOOM_RANGE};
use crate::app::{
    look::geometry::above,
    model::{
        camera_view::CameraView, match_view::MatchView, session::SessionPurpose, ui_input::UiInputCapture,
        updates::MatchUpdate,
    },
};

/// The fewest pixels between neighbouring points at which a whole board is still easy to play on.
const SMALLEST_UNIT: f32 = 26.0;
/// The room that is kept between a followed move and the edge of the frame, in the board's units.
const FOLLOW_MARGIN: f32 = 0.7;
/// How much larger than its frame a board may be and still count as fitting, since its edge holds no pieces.
const FITTING_SLACK: f32 = 1.05;

/// Starts closer to a board whose pieces would be too small for a finger: on the player's own arm while they arrange it,
/// and then with the board filling the height of its frame.
pub(super) fn zoom_on_small_screens(
    match_view: Res<MatchView>,
    capture: Res<UiInputCapture>,
    mut rig: ResMut<CameraRig>,
    mut zoomed_for: Local<Option<(SessionPurpose, Vec2)>>,
) {
    let Some(frame) = capture.free.map(|free| free.size()) else { return };
    let is_small = frame.min_element() < SMALLEST_UNIT * 2.0 * match_view.geometry.half_size().x;
    let is_playing = match_view.is_under_way() || matches!(match_view.purpose, SessionPurpose::Arrange(_));
    let wanted = (match_view.look().zooms_in && is_small && is_playing).then_some((match_view.purpose, rig.home));
    if wanted == *zoomed_for {
        return;
    }
    *zoomed_for = wanted;
    (rig.zoom, rig.focus) = match wanted {
        Some((SessionPurpose::Arrange(_), _)) => (*ZOOM_RANGE.end(), Vec2::Y),
        Some(_) => ((frame.max_element() / frame.min_element()).min(CLOSE_UP_ZOOM), Vec2::ZERO),
        None => (1.0, Vec2::ZERO),
    };
}

/// When zoomed in, pans just far enough to bring a new move into sight.
pub(super) fn follow_moves(
    mut updates: MessageReader<MatchUpdate>,
    match_view: Res<MatchView>,
    camera_view: Res<CameraView>,
    capture: Res<UiInputCapture>,
    mut rig: ResMut<CameraRig>,
) {
    let has_moved = updates.read().filter(|update| matches!(update, MatchUpdate::Played { .. })).count() > 0;
    let Some((last, frame)) = match_view.plies.last().zip(capture.free).filter(|_| has_moved && rig.zoom > 1.0) else {
        return;
    };
    // The move's end comes last, so that it is the one in sight if both cannot be.
    let mut travel = Vec2::ZERO;
    for point in last.played.path() {
        let pixel = camera_view.pixel_of(above(match_view.geometry.spot(point), 0.0)) + travel;
        let inner = frame.inflate(-(FOLLOW_MARGIN / camera_view.scale).min(frame.size().min_element() / 4.0));
        travel += pixel.clamp(inner.min, inner.max) - pixel;
    }
    // Along an axis on which the whole board is in the frame, a pan would only push some of it out.
    let overflows = camera_view.bounds(&match_view.geometry.outline()).size().cmpgt(frame.size() * FITTING_SLACK);
    rig.pan(Vec2::select(overflows, travel, Vec2::ZERO), frame.size());
}

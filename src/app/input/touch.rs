//! Touch input: taps, dragging a piece, dragging the background to orbit the camera, and pinches.
//!
//! Nothing is pressed until a finger lifts or travels, since until then it may be half of a pinch.
//!
//! Where pieces are placed on points too close for a finger, a touch only aims, and a tap on the aimed point plays.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{
    intents::{Intent, PressKind},
    move_entry::CursorTargets,
    picking::{BoardPicker, DRAG_PIXELS, PointerOutput, snapped},
};
use crate::{
    app::{
        look::geometry::above,
        model::{
            devices::Device,
            input::{CameraCommand, MoveDraft},
            session::SessionPurpose,
        },
    },
    rules::{Place, Point},
};

/// The radius within which a touch snaps to a target, in pixels.
const FINGERTIP_PIXELS: f32 = 24.0;
/// Points that are fewer pixels apart than this, which is a button's least size, are too close for a finger.
const CROWDED_PIXELS: f32 = 44.0;
/// A tap this near to the aimed point confirms it, in spacings of the points. Any further, and it aims anew.
const CONFIRM_RADIUS: f32 = 0.65;

#[derive(Default)]
pub(super) struct Fingers {
    /// The id and position of each touch that began on the board rather than on a panel.
    down: Vec<(u64, Vec2)>,
    gesture: Gesture,
    /// The pixel of the point that was aimed at when the gesture began.
    aimed: Option<Vec2>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    Tap(Vec2),
    DragPiece,
    /// Slides the aim, which keeps this offset from the finger, so that the finger need not hide it.
    Aim(Vec2),
    Orbit,
    /// A pinch, or the remainder of one until every finger has lifted.
    #[default]
    Pinch,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<Fingers>,
    picker: BoardPicker,
    move_draft: Res<MoveDraft>,
    mut output: PointerOutput,
) {
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else { continue };
        output.devices.last = Device::Touch;
        let index = fingers.down.iter().position(|&(id, _)| id == touch.id);
        match (touch.phase, index) {
            (TouchPhase::Started, None) if picker.is_over_board(touch.position) => {
                fingers.cancel_gesture(&mut output);
                fingers.down.push((touch.id, touch.position));
                if fingers.down.len() == 1 {
                    fingers.gesture = Gesture::Tap(touch.position);
                    let aimed = move_draft.pointed.filter(|_| move_draft.is_unconfirmed);
                    let spot = aimed.map(|point| picker.match_view.geometry.spot(point));
                    fingers.aimed = spot.map(|spot| picker.camera_view.pixel_of(above(spot, 0.0)));
                    // A finger cannot hover, so one that rests on a hole shows where its seeds would go.
                    if picker.match_view.view.heaps.is_some() {
                        output.push_intent(picker.point_intent(touch.position, false, FINGERTIP_PIXELS));
                    }
                }
            }
            (TouchPhase::Moved, Some(finger)) => fingers.move_to(finger, touch.position, &picker, &mut output),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                match fingers.gesture {
                    _ if touch.phase == TouchPhase::Canceled => fingers.cancel_gesture(&mut output),
                    Gesture::Tap(at) if needs_aiming(&picker) => {
                        let is_near = |aimed: &Vec2| aimed.distance(at) * picker.camera_view.scale < CONFIRM_RADIUS;
                        aim(fingers.aimed.filter(is_near).unwrap_or(at), &picker, &mut output);
                        output.push_intent(Intent::Press(PressKind::Tentative));
                    }
                    Gesture::Aim(_) => output.push_intent(Intent::Press(PressKind::Tentative)),
                    Gesture::Tap(at) => tap(at, &picker, &mut output),
                    Gesture::DragPiece => output.push_intent(Intent::Release),
                    Gesture::Orbit | Gesture::Pinch => {}
                }
                fingers.down.remove(finger);
                fingers.gesture = Gesture::Pinch;
            }
            _ => {}
        }
    }
}

/// Whether the next move places a piece, on a board whose points are too close for a finger.
fn needs_aiming(picker: &BoardPicker) -> bool {
    let match_view = &picker.match_view;
    let places = match &match_view.move_options {
        Some(move_options) => move_options.placements().next().is_some(),
        // A tap that comes before the person's turn waits for it.
        None => match_view.is_under_way() && match_view.view.pieces.iter().any(|it| matches!(it.at, Place::Hand(_))),
    };
    places && CROWDED_PIXELS * picker.camera_view.scale > 1.0
}

/// Points at the nearest free point on the board's surface, whatever pieces stand in front of it.
fn aim(at: Vec2, picker: &BoardPicker, output: &mut PointerOutput) {
    output.push_intent(picker.point_intent(at, true, FINGERTIP_PIXELS));
}

fn tap(at: Vec2, picker: &BoardPicker, output: &mut PointerOutput) {
    output.push_intent(picker.point_intent(at, false, FINGERTIP_PIXELS));
    output.push_intent(Intent::Press(if picker.settings.confirm_taps {
        PressKind::Tentative
    } else {
        PressKind::Play
    }));
    output.push_intent(Intent::Release);
}

/// Returns the point of the piece that a touch beginning `at` can drag.
fn draggable_piece(at: Vec2, picker: &BoardPicker) -> Option<Point> {
    let match_view = &picker.match_view;
    let mut pieces = CursorTargets::with_nothing_held(match_view).cycled;
    pieces.retain(|&point| match_view.can_pick(point) || matches!(match_view.purpose, SessionPurpose::Arrange(_)));
    snapped(
        match_view,
        &pieces,
        picker.point_at(at, false),
        picker.spot(at),
        FINGERTIP_PIXELS * picker.camera_view.scale,
    )
}

impl Fingers {
    fn cancel_gesture(&mut self, output: &mut PointerOutput) {
        let gesture = std::mem::take(&mut self.gesture);
        match gesture {
            Gesture::DragPiece => output.push_intent(Intent::Back),
            Gesture::Aim(_) => output.push_intent(Intent::Point { point: None, spot: Vec2::ZERO, snap: 0.0 }),
            _ => {}
        }
    }

    fn move_to(&mut self, finger: usize, at: Vec2, picker: &BoardPicker, output: &mut PointerOutput) {
        let before = std::mem::replace(&mut self.down[finger].1, at);
        if let Gesture::Tap(began_at) = self.gesture
            && began_at.distance(at) > DRAG_PIXELS
        {
            self.gesture = Gesture::Orbit;
            if let point @ Some(_) = draggable_piece(began_at, picker) {
                output.push_intent(Intent::Point { point, spot: picker.spot(began_at), snap: 0.0 });
                output.push_intent(Intent::Press(PressKind::Play));
                self.gesture = Gesture::DragPiece;
            } else if needs_aiming(picker) && picker.point_at(began_at, true).is_some() {
                // The end of a drag must not confirm the old aim, even if it comes back to it.
                output.push_intent(Intent::Back);
                self.gesture = Gesture::Aim(self.aimed.map_or(Vec2::ZERO, |aimed| aimed - began_at));
            }
        }
        match (self.gesture, self.down.as_slice()) {
            (Gesture::DragPiece, _) => output.push_intent(picker.point_intent(at, true, FINGERTIP_PIXELS)),
            (Gesture::Aim(offset), _) => aim(at + offset, picker, output),
            (Gesture::Orbit, _) => output.orbit_camera(at - before),
            (Gesture::Pinch, &[(_, first), (_, second)]) => {
                let other = if finger == 0 { second } else { first };
                let span = |end: Vec2| end.distance(other).max(FINGERTIP_PIXELS);
                output.move_camera(CameraCommand::Zoom(span(at) / span(before)));
                output.move_camera(CameraCommand::Pan((at - before) / 2.0));
            }
            _ => {}
        }
    }
}

//! Touch input: taps, dragging a piece, dragging the background to orbit the camera, and pinches.
//!
//! Nothing is pressed until a finger lifts or travels, since until then it may be half of a pinch.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{
    intents::{Intent, PressKind},
    move_entry::CursorTargets,
    picking::{BoardPicker, DRAG_PIXELS, PointerOutput, snapped},
};
use crate::{
    app::model::{devices::Device, input::CameraCommand, session::SessionPurpose},
    rules::Point,
};

/// The radius within which a touch snaps to a target, in pixels.
const FINGERTIP_PIXELS: f32 = 24.0;

#[derive(Default)]
pub(super) struct Fingers {
    /// The id and position of each touch that began on the board rather than on a panel.
    down: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    Tap(Vec2),
    DragPiece,
    Orbit,
    /// A pinch, or the remainder of one until every finger has lifted.
    #[default]
    Pinch,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<Fingers>,
    picker: BoardPicker,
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
        if gesture == Gesture::DragPiece {
            output.push_intent(Intent::Back);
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
            }
        }
        match (self.gesture, self.down.as_slice()) {
            (Gesture::DragPiece, _) => output.push_intent(picker.point_intent(at, true, FINGERTIP_PIXELS)),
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

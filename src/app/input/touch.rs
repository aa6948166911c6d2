//! Fingers: a tap, a drag of a piece or of the table, and a pinch.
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

/// How far from the middle of a touch the thing that was meant may be, in pixels.
const FINGERTIP: f32 = 24.0;

#[derive(Default)]
pub(super) struct Fingers {
    /// Those that came down on the table rather than on a panel, and where they are.
    down: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    Tap(Vec2),
    Carry,
    Turn,
    /// Also what is left of one, until every finger has lifted.
    #[default]
    Pinch,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<Fingers>,
    scene: BoardPicker,
    mut effects: PointerOutput,
) {
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else { continue };
        effects.devices.last = Device::Touch;
        let known = fingers.down.iter().position(|&(id, _)| id == touch.id);
        match (touch.phase, known) {
            (TouchPhase::Started, None) if scene.is_free(touch.position) => {
                fingers.abandon(&mut effects);
                fingers.down.push((touch.id, touch.position));
                if fingers.down.len() == 1 {
                    fingers.gesture = Gesture::Tap(touch.position);
                }
            }
            (TouchPhase::Moved, Some(finger)) => fingers.move_to(finger, touch.position, &scene, &mut effects),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                match fingers.gesture {
                    _ if touch.phase == TouchPhase::Canceled => fingers.abandon(&mut effects),
                    Gesture::Tap(at) => tap(at, &scene, &mut effects),
                    Gesture::Carry => effects.intend(Intent::Release),
                    Gesture::Turn | Gesture::Pinch => {}
                }
                fingers.down.remove(finger);
                fingers.gesture = Gesture::Pinch;
            }
            _ => {}
        }
    }
}

fn tap(at: Vec2, scene: &BoardPicker, effects: &mut PointerOutput) {
    effects.intend(scene.pointing(at, false, FINGERTIP));
    effects.intend(Intent::Press(if scene.settings.confirm_taps { PressKind::Tentative } else { PressKind::Play }));
    effects.intend(Intent::Release);
}

/// The piece that a finger which came down `at` can carry.
fn carried_from(at: Vec2, scene: &BoardPicker) -> Option<Point> {
    let match_view = &scene.match_view;
    let mut pieces = CursorTargets::at_rest(match_view).cycled;
    pieces.retain(|&point| match_view.can_pick(point) || matches!(match_view.purpose, SessionPurpose::Arrange(_)));
    snapped(match_view, &pieces, scene.point_at(at, false), scene.spot(at), FINGERTIP * scene.camera_view.scale)
}

impl Fingers {
    fn abandon(&mut self, effects: &mut PointerOutput) {
        if std::mem::take(&mut self.gesture) == Gesture::Carry {
            effects.intend(Intent::Back);
        }
    }

    fn move_to(&mut self, finger: usize, at: Vec2, scene: &BoardPicker, effects: &mut PointerOutput) {
        let before = std::mem::replace(&mut self.down[finger].1, at);
        if let Gesture::Tap(began_at) = self.gesture
            && began_at.distance(at) > DRAG_PIXELS
        {
            self.gesture = Gesture::Turn;
            if let point @ Some(_) = carried_from(began_at, scene) {
                effects.intend(Intent::Point { point, spot: scene.spot(began_at), snap: 0.0 });
                effects.intend(Intent::Press(PressKind::Play));
                self.gesture = Gesture::Carry;
            }
        }
        match (self.gesture, self.down.as_slice()) {
            (Gesture::Carry, _) => effects.intend(scene.pointing(at, true, FINGERTIP)),
            (Gesture::Turn, _) => effects.drag_table(at - before),
            (Gesture::Pinch, &[(_, first), (_, second)]) => {
                let other = if finger == 0 { second } else { first };
                let span = |end: Vec2| end.distance(other).max(FINGERTIP);
                effects.move_camera(CameraCommand::Zoom(span(at) / span(before)));
                effects.move_camera(CameraCommand::Pan((at - before) / 2.0));
            }
            _ => {}
        }
    }
}

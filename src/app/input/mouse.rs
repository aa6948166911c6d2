//! The mouse: pointing at holes, pressing on them, and dragging the table round.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{
    intents::{Intent, PressKind},
    keys::Modifiers,
    picking::{BoardPicker, DRAG_PIXELS, PointerOutput},
};
use crate::app::model::{devices::Device, input::CameraCommand};

const ZOOM_A_LINE: f32 = 1.08;
const PIXELS_A_LINE: f32 = 40.0;
/// A mouse that is nudged by less than this does not take over from the keys or the pad.
const NUDGE_PIXELS: f32 = 3.0;

#[derive(Default)]
pub(super) struct MouseState {
    at: Option<Vec2>,
    modifiers: Modifiers,
    press: Option<MousePress>,
}

struct MousePress {
    button: MouseButton,
    began_at: Vec2,
    on: PressTarget,
}

#[derive(PartialEq)]
enum PressTarget {
    Piece,
    /// An empty hole or the table, which a drag turns and a click does not.
    Bare {
        hole: bool,
    },
    TableInMotion,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<MouseState>,
    scene: BoardPicker,
    mut effects: PointerOutput,
) {
    for event in events.read() {
        mouse.modifiers.follow(event, &scene.settings.keys);
        match event {
            WindowEvent::CursorMoved(moved) => mouse.move_to(moved.position, &scene, &mut effects),
            WindowEvent::CursorLeft(_) if mouse.press.is_none() => {
                mouse.at = None;
                if effects.devices.last == Device::Mouse {
                    effects.intend(Intent::Point { point: None, spot: Vec2::ZERO, snap: 0.0 });
                }
            }
            WindowEvent::MouseButtonInput(input) => {
                effects.devices.last = Device::Mouse;
                if input.state.is_pressed() {
                    mouse.press(input.button, &scene, &mut effects);
                } else {
                    mouse.release(input.button, &scene, &mut effects);
                }
            }
            WindowEvent::MouseWheel(wheel) if mouse.at.is_some_and(|at| scene.is_free(at)) => {
                let lines = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_LINE };
                effects.move_camera(CameraCommand::Zoom(ZOOM_A_LINE.powf(lines)));
            }
            WindowEvent::PinchGesture(pinch) if !scene.capture.modal => {
                effects.move_camera(CameraCommand::Zoom(pinch.0.exp()))
            }
            _ => {}
        }
    }
}

impl MouseState {
    fn move_to(&mut self, at: Vec2, scene: &BoardPicker, effects: &mut PointerOutput) {
        let travel = at - self.at.replace(at).unwrap_or(at);
        if effects.devices.last != Device::Mouse && travel.length() < NUDGE_PIXELS {
            return;
        }
        effects.devices.last = Device::Mouse;
        let is_drag = self.press.as_ref().is_some_and(|press| press.began_at.distance(at) > DRAG_PIXELS);
        match self.press.as_mut().filter(|press| press.on != PressTarget::Piece) {
            None => effects.intend(scene.pointing(at, is_drag, 0.0)),
            Some(press) if is_drag || press.on == PressTarget::TableInMotion => {
                press.on = PressTarget::TableInMotion;
                effects.drag_table(travel);
            }
            Some(_) => {}
        }
    }

    fn press(&mut self, button: MouseButton, scene: &BoardPicker, effects: &mut PointerOutput) {
        let Some(began_at) = self.at.filter(|&at| scene.is_free(at)) else { return };
        // A second button cancels what the first began.
        if self.press.take().is_some() {
            return effects.intend(Intent::Back);
        }
        let point = scene.point_at(began_at, false).filter(|_| button == MouseButton::Left);
        let on_piece = point.is_some_and(|point| scene.match_view.view.piece_at(point).is_some());
        if on_piece {
            self.press_on_board(began_at, scene, effects);
        }
        let on = if on_piece { PressTarget::Piece } else { PressTarget::Bare { hole: point.is_some() } };
        self.press = Some(MousePress { button, began_at, on });
    }

    fn release(&mut self, button: MouseButton, scene: &BoardPicker, effects: &mut PointerOutput) {
        let Some(press) = self.press.take_if(|press| press.button == button) else { return };
        match press.on {
            PressTarget::Piece => effects.intend(Intent::Release),
            PressTarget::Bare { hole: true } => self.press_on_board(press.began_at, scene, effects),
            PressTarget::Bare { .. } if button == MouseButton::Middle => effects.move_camera(CameraCommand::Reset),
            PressTarget::Bare { .. } => effects.click_table(),
            PressTarget::TableInMotion => {}
        }
    }

    fn press_on_board(&self, at: Vec2, scene: &BoardPicker, effects: &mut PointerOutput) {
        effects.intend(scene.pointing(at, false, 0.0));
        effects.intend(Intent::Press(if self.modifiers.waypoint { PressKind::Waypoint } else { PressKind::Play }));
    }
}

//! Mouse input: hovering, clicking and dragging pieces, and dragging the background to orbit the camera.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{
    intents::{Intent, PressKind},
    keys::Modifiers,
    picking::{BoardPicker, DRAG_PIXELS, PointerOutput},
};
use crate::app::model::{devices::Device, input::CameraCommand};

const ZOOM_PER_LINE: f32 = 1.08;
const PIXELS_PER_LINE: f32 = 40.0;
/// The mouse must move this far to take over from the keyboard or a gamepad.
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
    target: PressTarget,
}

#[derive(PartialEq)]
enum PressTarget {
    Piece,
    /// An empty hole or the background. A drag from here orbits the camera, and a click does not.
    Background {
        hole: bool,
    },
    Orbiting,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<MouseState>,
    picker: BoardPicker,
    mut output: PointerOutput,
) {
    for event in events.read() {
        mouse.modifiers.update(event, &picker.settings.keys);
        match event {
            WindowEvent::CursorMoved(moved) => mouse.move_to(moved.position, &picker, &mut output),
            WindowEvent::CursorLeft(_) if mouse.press.is_none() => {
                mouse.at = None;
                if output.devices.last == Device::Mouse {
                    output.push_intent(Intent::Point { point: None, spot: Vec2::ZERO, snap: 0.0 });
                }
            }
            WindowEvent::MouseButtonInput(input) => {
                output.devices.last = Device::Mouse;
                if input.state.is_pressed() {
                    mouse.press(input.button, &picker, &mut output);
                } else {
                    mouse.release(input.button, &picker, &mut output);
                }
            }
            WindowEvent::MouseWheel(wheel) if mouse.at.is_some_and(|at| picker.is_over_board(at)) => {
                let lines = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_LINE };
                output.move_camera(CameraCommand::Zoom(ZOOM_PER_LINE.powf(lines)));
            }
            WindowEvent::PinchGesture(pinch) if !picker.capture.modal => {
                output.move_camera(CameraCommand::Zoom(pinch.0.exp()))
            }
            _ => {}
        }
    }
}

impl MouseState {
    fn move_to(&mut self, at: Vec2, picker: &BoardPicker, output: &mut PointerOutput) {
        let previous = self.at.replace(at).unwrap_or(at);
        let travel = at - previous;
        if output.devices.last != Device::Mouse && travel.length() < NUDGE_PIXELS {
            return;
        }
        output.devices.last = Device::Mouse;
        let is_drag = self.press.as_ref().is_some_and(|press| press.began_at.distance(at) > DRAG_PIXELS);
        match self.press.as_mut().filter(|press| press.target != PressTarget::Piece) {
            None => output.push_intent(picker.point_intent(at, is_drag, 0.0)),
            Some(press) if is_drag || press.target == PressTarget::Orbiting => {
                press.target = PressTarget::Orbiting;
                output.orbit_camera(travel);
            }
            Some(_) => {}
        }
    }

    fn press(&mut self, button: MouseButton, picker: &BoardPicker, output: &mut PointerOutput) {
        let Some(began_at) = self.at.filter(|&at| picker.is_over_board(at)) else { return };
        // A second button cancels what the first began.
        if self.press.take().is_some() {
            output.push_intent(Intent::Back);
            return;
        }
        let point = picker.point_at(began_at, false).filter(|_| button == MouseButton::Left);
        let on_piece = point.is_some_and(|point| picker.match_view.view.is_occupied(point));
        if on_piece {
            self.press_on_board(began_at, picker, output);
        }
        let target = if on_piece { PressTarget::Piece } else { PressTarget::Background { hole: point.is_some() } };
        self.press = Some(MousePress { button, began_at, target });
    }

    fn release(&mut self, button: MouseButton, picker: &BoardPicker, output: &mut PointerOutput) {
        let Some(press) = self.press.take_if(|press| press.button == button) else { return };
        match press.target {
            PressTarget::Piece => output.push_intent(Intent::Release),
            PressTarget::Background { hole: true } => self.press_on_board(press.began_at, picker, output),
            PressTarget::Background { .. } if button == MouseButton::Middle => output.move_camera(CameraCommand::Reset),
            PressTarget::Background { .. } => output.click_background(),
            PressTarget::Orbiting => {}
        }
    }

    fn press_on_board(&self, at: Vec2, picker: &BoardPicker, output: &mut PointerOutput) {
        output.push_intent(picker.point_intent(at, false, 0.0));
        output.push_intent(Intent::Press(if self.modifiers.waypoint { PressKind::Waypoint } else { PressKind::Play }));
    }
}

//! The mouse: pointing at holes, pressing on them, and dragging the table round.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{
    aim::{DRAG_PIXELS, Effects, Scene},
    intents::{Force, Intent},
    keys::Modifiers,
};
use crate::app::{devices::Device, flow::Steer};

const ZOOM_A_LINE: f32 = 1.08;
const PIXELS_A_LINE: f32 = 40.0;
/// A mouse that is nudged by less than this does not take over from the keys or the pad.
const NUDGE_PIXELS: f32 = 3.0;

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Vec2>,
    modifiers: Modifiers,
    press: Option<Press>,
}

struct Press {
    button: MouseButton,
    began_at: Vec2,
    on: Pressed,
}

#[derive(PartialEq)]
enum Pressed {
    Piece,
    /// An empty hole or the table, which a drag turns and a click does not.
    Bare {
        hole: bool,
    },
    TableInMotion,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Mouse>,
    scene: Scene,
    mut effects: Effects,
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
                effects.steer(Steer::Zoom(ZOOM_A_LINE.powf(lines)));
            }
            WindowEvent::PinchGesture(pinch) if !scene.shield.modal => effects.steer(Steer::Zoom(pinch.0.exp())),
            _ => {}
        }
    }
}

impl Mouse {
    fn move_to(&mut self, at: Vec2, scene: &Scene, effects: &mut Effects) {
        let travel = at - self.at.replace(at).unwrap_or(at);
        if effects.devices.last != Device::Mouse && travel.length() < NUDGE_PIXELS {
            return;
        }
        effects.devices.last = Device::Mouse;
        let is_drag = self.press.as_ref().is_some_and(|press| press.began_at.distance(at) > DRAG_PIXELS);
        match self.press.as_mut().filter(|press| press.on != Pressed::Piece) {
            None => effects.intend(scene.pointing(at, is_drag, 0.0)),
            Some(press) if is_drag || press.on == Pressed::TableInMotion => {
                press.on = Pressed::TableInMotion;
                effects.drag_table(travel);
            }
            Some(_) => {}
        }
    }

    fn press(&mut self, button: MouseButton, scene: &Scene, effects: &mut Effects) {
        let Some(began_at) = self.at.filter(|&at| scene.is_free(at)) else { return };
        // A second button cancels what the first began.
        if self.press.take().is_some() {
            return effects.intend(Intent::Back);
        }
        let point = scene.point_at(began_at, false).filter(|_| button == MouseButton::Left);
        let on_piece = point.is_some_and(|point| scene.table.view.piece_at(point).is_some());
        if on_piece {
            self.press_on_board(began_at, scene, effects);
        }
        let on = if on_piece { Pressed::Piece } else { Pressed::Bare { hole: point.is_some() } };
        self.press = Some(Press { button, began_at, on });
    }

    fn release(&mut self, button: MouseButton, scene: &Scene, effects: &mut Effects) {
        let Some(press) = self.press.take_if(|press| press.button == button) else { return };
        match press.on {
            Pressed::Piece => effects.intend(Intent::Release),
            Pressed::Bare { hole: true } => self.press_on_board(press.began_at, scene, effects),
            Pressed::Bare { .. } if button == MouseButton::Middle => effects.steer(Steer::Reset),
            Pressed::Bare { .. } => effects.click_table(),
            Pressed::TableInMotion => {}
        }
    }

    fn press_on_board(&self, at: Vec2, scene: &Scene, effects: &mut Effects) {
        effects.intend(scene.pointing(at, false, 0.0));
        effects.intend(Intent::Press(if self.modifiers.waypoint { Force::Waypoint } else { Force::Play }));
    }
}

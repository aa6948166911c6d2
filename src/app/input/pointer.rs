//! The mouse: pointing at holes, pressing on them, and dragging the table round.

use bevy::{
    ecs::system::SystemParam,
    input::{keyboard::Key, mouse::MouseScrollUnit},
    prelude::*,
    window::WindowEvent,
};

use super::{Intent, Intents};
use crate::{
    app::{
        camera::Lens,
        floor::LAYER_HEIGHT,
        flow::{Hurry, Shield, Steer},
        settings::Settings,
        table::Table,
    },
    rules::Point,
};

/// How near a hole, in holes, the pointer must be. Just enough to leave no gaps between them.
const REACH: f32 = 0.6;
/// Pixels that a pressed pointer travels before a click becomes a drag.
const DRAG_PIXELS: f32 = 14.0;
const RADIANS_A_PIXEL: f32 = 0.005;
const ZOOM_A_LINE: f32 = 1.08;
const PIXELS_A_LINE: f32 = 40.0;

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Vec2>,
    shift: bool,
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

/// What the pointer can be over.
#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    table: Res<'w, Table>,
    lens: Res<'w, Lens>,
    shield: Res<'w, Shield>,
    settings: Res<'w, Settings>,
}

#[derive(SystemParam)]
pub(super) struct Effects<'w> {
    intents: ResMut<'w, Intents>,
    steer: MessageWriter<'w, Steer>,
    hurry: MessageWriter<'w, Hurry>,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Mouse>,
    scene: Scene,
    mut effects: Effects,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => mouse.move_to(moved.position, &scene, &mut effects),
            WindowEvent::CursorLeft(_) if mouse.press.is_none() => {
                mouse.at = None;
                effects.intents.push(Intent::Point { point: None, spot: Vec2::ZERO });
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                mouse.press(input.button, &scene, &mut effects)
            }
            WindowEvent::MouseButtonInput(input) => mouse.release(input.button, &scene, &mut effects),
            WindowEvent::MouseWheel(wheel) if mouse.at.is_some_and(|at| scene.is_free(at)) => {
                let lines = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_LINE };
                effects.steer.write(Steer::Zoom(ZOOM_A_LINE.powf(lines)));
            }
            WindowEvent::PinchGesture(pinch) if !scene.shield.modal => {
                effects.steer.write(Steer::Zoom(pinch.0.exp()));
            }
            WindowEvent::KeyboardInput(key) if key.logical_key == Key::Shift => mouse.shift = key.state.is_pressed(),
            WindowEvent::KeyboardFocusLost(_) => mouse.shift = false,
            _ => {}
        }
    }
}

impl Mouse {
    fn move_to(&mut self, at: Vec2, scene: &Scene, effects: &mut Effects) {
        let travel = at - self.at.replace(at).unwrap_or(at);
        let is_drag = self.press.as_ref().is_some_and(|press| press.began_at.distance(at) > DRAG_PIXELS);
        match self.press.as_mut().filter(|press| press.on != Pressed::Piece) {
            None => effects.intents.push(scene.pointing(at, is_drag)),
            Some(press) if is_drag || press.on == Pressed::TableInMotion => {
                press.on = Pressed::TableInMotion;
                effects.steer.write(Steer::Orbit(travel * Vec2::new(-1.0, 1.0) * RADIANS_A_PIXEL));
            }
            Some(_) => {}
        }
    }

    fn press(&mut self, button: MouseButton, scene: &Scene, effects: &mut Effects) {
        let Some(began_at) = self.at.filter(|&at| scene.is_free(at)) else { return };
        // A second button cancels what the first began.
        if self.press.take().is_some() {
            return effects.intents.push(Intent::Back);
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
            Pressed::Piece => effects.intents.push(Intent::Release),
            Pressed::Bare { hole: true } => self.press_on_board(press.began_at, scene, effects),
            Pressed::Bare { .. } if button == MouseButton::Middle => {
                effects.steer.write(Steer::Reset);
            }
            Pressed::Bare { .. } => {
                effects.hurry.write(Hurry);
                effects.intents.push(Intent::Back);
            }
            Pressed::TableInMotion => {}
        }
    }

    fn press_on_board(&self, at: Vec2, scene: &Scene, effects: &mut Effects) {
        effects.intents.push(scene.pointing(at, false));
        effects.intents.push(Intent::Press { waypoint: self.shift });
    }
}

impl Scene<'_> {
    fn is_free(&self, pixel: Vec2) -> bool {
        !self.shield.modal && !self.shield.panels.iter().any(|panel| panel.contains(pixel))
    }

    fn pointing(&self, pixel: Vec2, is_drag: bool) -> Intent {
        Intent::Point {
            point: self.point_at(pixel, is_drag),
            spot: self.lens.spot_under(pixel, 0.0).unwrap_or_default(),
        }
    }

    /// The point of the piece whose head is at `pixel`, or else the nearest one.
    /// A dragged piece is aimed at the board, so heads do not count then.
    fn point_at(&self, pixel: Vec2, is_drag: bool) -> Option<Point> {
        let (table, build) = (&self.table, self.settings.of(self.table.game).pieces.build());
        let miss = |point: Point, height: f32| {
            Some((point, table.floor.distance(point, self.lens.spot_under(pixel, height)?)))
        };
        let heads = table.view.pieces.iter().filter(|_| !is_drag);
        let heads =
            heads.filter_map(|piece| miss(piece.point()?, build.height + f32::from(piece.layer) * LAYER_HEIGHT));
        let ground = table.floor.layout.points().filter_map(|point| miss(point, 0.0));
        nearest(heads, build.radius * 1.15).or_else(|| nearest(ground, REACH)).filter(|_| self.is_free(pixel))
    }
}

fn nearest(distances: impl Iterator<Item = (Point, f32)>, reach: f32) -> Option<Point> {
    distances.filter(|&(_, distance)| distance < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

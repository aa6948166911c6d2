//! The mouse: pointing at holes, pressing on them, and dragging the table round.

use bevy::{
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
        look::Build,
        settings::Settings,
        table::Table,
    },
    rules::{Piece, Point},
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

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Mouse>,
    (table, lens, shield, settings): (Res<Table>, Res<Lens>, Res<Shield>, Res<Settings>),
    mut intents: ResMut<Intents>,
    mut steer: MessageWriter<Steer>,
    mut hurry: MessageWriter<Hurry>,
) {
    let is_free = |at: &Vec2| !shield.modal && !shield.panels.iter().any(|panel| panel.contains(*at));
    let point_at = |mouse: &Mouse| {
        let dragging = mouse.press.as_ref().is_some_and(|press| {
            press.on == Pressed::Piece && mouse.at.is_some_and(|at| at.distance(press.began_at) > DRAG_PIXELS)
        });
        let heads = (!dragging).then(|| settings.of(table.game).pieces.build());
        mouse.at.filter(is_free).and_then(|at| point_under(at, &lens, &table, heads))
    };
    let pointing = |mouse: &Mouse| Intent::Point {
        point: point_at(mouse),
        spot: mouse.at.and_then(|at| lens.spot_under(at, 0.0)).unwrap_or_default(),
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let travel = moved.position - mouse.at.replace(moved.position).unwrap_or(moved.position);
                if let Some(press) = mouse.press.as_mut().filter(|press| press.on != Pressed::Piece) {
                    if press.began_at.distance(moved.position) > DRAG_PIXELS {
                        press.on = Pressed::TableInMotion;
                    }
                    if press.on == Pressed::TableInMotion {
                        steer.write(Steer::Orbit(travel * Vec2::new(-1.0, 1.0) * RADIANS_A_PIXEL));
                    }
                } else {
                    intents.push(pointing(&mouse));
                }
            }
            WindowEvent::CursorLeft(_) if mouse.press.is_none() => {
                mouse.at = None;
                intents.push(pointing(&mouse));
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let Some(began_at) = mouse.at.filter(is_free) else { continue };
                if mouse.press.take().is_some() {
                    intents.push(Intent::Back);
                    continue;
                }
                let point = point_at(&mouse).filter(|_| input.button == MouseButton::Left);
                let on_piece = point.is_some_and(|point| table.view.piece_at(point).is_some());
                if on_piece {
                    intents.push(pointing(&mouse));
                    intents.push(Intent::Press { waypoint: mouse.shift });
                }
                let on = if on_piece { Pressed::Piece } else { Pressed::Bare { hole: point.is_some() } };
                mouse.press = Some(Press { button: input.button, began_at, on });
            }
            WindowEvent::MouseButtonInput(input) => match mouse.press.take_if(|press| press.button == input.button) {
                Some(Press { on: Pressed::Piece, .. }) => intents.push(Intent::Release),
                Some(Press { on: Pressed::Bare { hole: true }, began_at, .. }) => {
                    intents.push(pointing(&Mouse { at: Some(began_at), ..default() }));
                    intents.push(Intent::Press { waypoint: mouse.shift });
                }
                Some(Press { button: MouseButton::Middle, on: Pressed::Bare { .. }, .. }) => {
                    steer.write(Steer::Reset);
                }
                Some(Press { on: Pressed::Bare { .. }, .. }) => {
                    hurry.write(Hurry);
                    intents.push(Intent::Back);
                }
                _ => {}
            },
            WindowEvent::MouseWheel(wheel) if mouse.at.as_ref().is_some_and(is_free) => {
                let lines = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_LINE };
                steer.write(Steer::Zoom(ZOOM_A_LINE.powf(lines)));
            }
            WindowEvent::PinchGesture(pinch) if !shield.modal => {
                steer.write(Steer::Zoom(pinch.0.exp()));
            }
            WindowEvent::KeyboardInput(key) if key.logical_key == Key::Shift => mouse.shift = key.state.is_pressed(),
            WindowEvent::KeyboardFocusLost(_) => mouse.shift = false,
            _ => {}
        }
    }
}

/// The point under a pixel: that of the piece whose head is there, or else the nearest one.
fn point_under(pixel: Vec2, lens: &Lens, table: &Table, heads: Option<Build>) -> Option<Point> {
    let miss = |point: Point, height: f32| Some(table.floor.distance(point, lens.spot_under(pixel, height)?));
    let on_head = heads.and_then(|build| {
        let hit = |piece: &Piece| {
            Some((piece.point()?, miss(piece.point()?, build.height + f32::from(piece.layer) * LAYER_HEIGHT)?))
        };
        nearest(table.view.pieces.iter().filter_map(hit), build.radius * 1.15)
    });
    on_head.or_else(|| nearest(table.floor.layout.points().filter_map(|point| Some((point, miss(point, 0.0)?))), REACH))
}

fn nearest(distances: impl Iterator<Item = (Point, f32)>, reach: f32) -> Option<Point> {
    distances.filter(|&(_, distance)| distance < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

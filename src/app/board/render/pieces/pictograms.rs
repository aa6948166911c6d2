//! Pictures for the pieces of the chess games, within a radius of about 0.3.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::emblems::Emblem;
use crate::{
    app::board::render::painter::{TexturePainter, VectorShape},
    rules::PieceKind,
};

pub(super) fn draw(painter: &mut TexturePainter, kind: &PieceKind, colour: LinearRgba) {
    match Emblem::of(kind.id) {
        Some(emblem) => emblem.draw(painter, colour),
        None => draw_tank_mule_lion(painter, kind.letter, colour),
    }
}

fn draw_tank_mule_lion(painter: &mut TexturePainter, letter: char, colour: LinearRgba) {
    // Coordinates are in hundredths.
    let scaled =
        |corners: &[(i8, i8)]| corners.iter().map(|&(x, y)| Vec2::new(x.into(), y.into()) / 100.0).collect::<Vec<_>>();
    let shape = |corners: &[(i8, i8)]| VectorShape::polygon(scaled(corners));
    let line = |corners: &[(i8, i8)]| VectorShape::line(scaled(corners));
    let dot = |x: f32, y: f32, radius: f32| VectorShape::circle([x / 100.0, y / 100.0], radius / 100.0);
    let (filled, outlined) = match letter {
        'P' => (
            vec![
                dot(0.0, -14.0, 9.5),
                shape(&[(-5, -6), (5, -6), (8, 10), (16, 17), (16, 22), (-16, 22), (-16, 17), (-8, 10)]),
            ],
            vec![line(&[(-10, -3), (10, -3)])],
        ),
        'L' => {
            let mane_tuft = |index: u8| {
                let corners = [(-0.62, 0.17), (0.0, 0.3), (0.62, 0.17)];
                VectorShape::polygon(
                    corners.map(|(turn, radius)| Vec2::from_angle((f32::from(index) + turn) / 12.0 * TAU) * radius),
                )
            };
            let face = [dot(-6.5, -5.0, 2.4), dot(6.5, -5.0, 2.4), shape(&[(-4, 2), (4, 2), (0, 6)])];
            (
                (0..12).map(mane_tuft).chain(face).collect(),
                vec![dot(0.0, 0.0, 18.0), line(&[(-6, 10), (0, 7), (6, 10)])],
            )
        }
        'M' => {
            let head = [
                (-8, 24),
                (-3, 6),
                (-10, 7),
                (-18, 12),
                (-24, 9),
                (-24, 3),
                (-9, -10),
                (-9, -28),
                (-3, -22),
                (0, -12),
                (4, -29),
                (9, -21),
                (7, -9),
                (15, 0),
                (19, 12),
                (19, 24),
            ];
            (vec![shape(&head)], vec![])
        }
        'T' => {
            let wheels = [-16.0, -5.3, 5.3, 16.0].map(|x| dot(x, 12.0, 2.6));
            let hull =
                [shape(&[(-22, 4), (-17, -3), (19, -3), (23, 4)]), shape(&[(-5, -4), (-3, -15), (12, -15), (15, -4)])];
            (
                wheels.into_iter().chain(hull).collect(),
                vec![VectorShape::rounded([0.0, 0.12], [0.25, 0.07], 0.07), line(&[(-27, -11), (-3, -10)])],
            )
        }
        'V' => {
            let hull = shape(&[(-28, -5), (25, -5), (25, 5), (-20, 5)]);
            let waves = line(&[(-18, 22), (-12, 19), (-6, 22), (0, 19), (6, 22), (12, 19), (18, 22)]);
            (
                vec![hull, dot(-11.0, 8.0, 6.0), dot(14.0, 8.0, 6.0)],
                vec![line(&[(-12, -5), (-6, -17), (12, -17), (12, -5)]), line(&[(2, -17), (2, -5)]), waves],
            )
        }
        'G' => {
            let shield = [(0, -25), (19, -18), (19, 2), (13, 15), (0, 26), (-13, 15), (-19, 2), (-19, -18)];
            (vec![shape(&shield[..5])], vec![shape(&shield)])
        }
        _ => {
            let crown = shape(&[(-18, 10), (-23, -12), (-10, -1), (0, -19), (10, -1), (23, -12), (18, 10)]);
            (
                vec![
                    crown,
                    dot(-23.0, -13.0, 3.5),
                    dot(0.0, -21.0, 4.0),
                    dot(23.0, -13.0, 3.5),
                    shape(&[(-18, 14), (18, 14), (18, 19), (-18, 19)]),
                ],
                vec![],
            )
        }
    };
    for path in &filled {
        painter.fill(path, colour);
    }
    for path in &outlined {
        painter.stroke(path, 0.034, colour);
    }
}

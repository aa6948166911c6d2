//! Brass tigers and ivory-coloured sheep, modelled from ellipsoids. Both face +z.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::assets::{PartBehaviour, PieceAssets, PiecePart, footprint};
use crate::app::{
    board::render::{billboard::Billboard, meshes::MeshBuilder},
    look::colour::Colour,
};

const SIZE: f32 = 1.15;
const BRASS: Vec3 = Vec3::new(0.95, 0.55, 0.13);
const BRIGHT: Vec3 = Vec3::new(1.0, 0.88, 0.6);
const TARNISH: Vec3 = Vec3::new(0.035, 0.018, 0.008);
const WOOL: Vec3 = Vec3::new(0.9, 0.85, 0.72);
const SOOT: Vec3 = Vec3::new(0.11, 0.095, 0.095);

pub(super) fn animal(assets: &mut PieceAssets, colour: Colour, variant: usize) -> Vec<PiecePart> {
    let (shape, material) = match colour {
        Colour::Brass => (tiger(), StandardMaterial { metallic: 0.55, perceptual_roughness: 0.33, ..default() }),
        // Alternate sheep face the other way, so that those in a huddle stand apart.
        _ => {
            (sheep(if variant == 0 { 1.0 } else { -1.0 }), StandardMaterial { perceptual_roughness: 0.55, ..default() })
        }
    };
    vec![
        assets.solid(shape, material, PartBehaviour::Faces(Billboard::Camera)),
        assets.overlay(footprint(0.3), PartBehaviour::Grounded),
    ]
}

/// Adds ellipsoids to a mesh, in the local space of `frame`.
struct EllipsoidBuilder<'a> {
    shape: &'a mut MeshBuilder,
    frame: Transform,
}

impl EllipsoidBuilder<'_> {
    fn patterned(&mut self, centre: [f32; 3], size: [f32; 3], detail: usize, colour: impl FnMut(Vec3) -> Vec3) {
        let frame = self.frame;
        self.shape.deformed_sphere(
            detail,
            |ball| frame.transform_point(Vec3::from(centre) + ball * Vec3::from(size)) * SIZE,
            colour,
        );
    }

    fn ellipsoid(&mut self, centre: [f32; 3], size: [f32; 3], colour: Vec3) {
        self.patterned(centre, size, 14, |_| colour);
    }

    fn ball(&mut self, centre: [f32; 3], radius: f32, colour: Vec3) {
        self.ellipsoid(centre, [radius; 3], colour);
    }
}

/// Returns the tiger's colour: brass, with a dark stripe where `wave` is above `level`.
fn striped(wave: f32, level: f32) -> Vec3 {
    BRASS.lerp(TARNISH, ((wave - level) * 5.0).clamp(0.0, 1.0))
}

fn tiger() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut body = EllipsoidBuilder { shape: &mut shape, frame: Transform::from_rotation(Quat::from_rotation_y(0.4)) };
    body.patterned([0.05, 0.23, 0.0], [0.29, 0.135, 0.135], 96, |ball| {
        striped((ball.x * 15.0 + 2.0 * ball.z.abs()).sin(), 0.3 + 0.7 * (-ball.y).max(0.0))
    });
    for (x, z) in [(-0.13, 0.085), (-0.13, -0.085), (0.23, 0.095), (0.23, -0.095)] {
        body.patterned([x, 0.13, z], [0.068, 0.13, 0.058], 32, |ball| striped((ball.y * 8.0).sin(), 0.5));
        body.ellipsoid([x - 0.035, 0.035, z], [0.08, 0.04, 0.06], BRIGHT);
    }
    for step in 0..18 {
        let (sin, cos) = (step as f32 * 0.19).sin_cos();
        body.ball(
            [0.32 + 0.1 * sin, 0.37 - 0.11 * cos, -0.008 * step as f32],
            0.032,
            if step / 2 % 2 == 0 { BRASS } else { TARNISH },
        );
    }
    // The face is tipped up, to be seen from above.
    let mut head = EllipsoidBuilder {
        shape: &mut shape,
        frame: Transform::from_xyz(-0.17, 0.37, 0.13).with_rotation(Quat::from_rotation_x(-0.75)),
    };
    head.patterned([0.0; 3], [0.18, 0.155, 0.14], 96, |ball| {
        let cheek = (ball.y * 13.0 + 3.0 * ball.x.abs()).sin() * f32::from(ball.x.abs() > 0.66 && ball.y < 0.35);
        let brow = (ball.y * 26.0 - 4.6).sin().max(1.0 - ball.x.abs() * 14.0)
            * f32::from(ball.x.abs() < 0.3 && (0.42..0.97).contains(&ball.y));
        striped(cheek.max(brow), 0.2)
    });
    for side in [-1.0, 1.0] {
        head.ellipsoid([side * 0.13, 0.135, 0.0], [0.058, 0.058, 0.03], BRASS);
        head.ellipsoid([side * 0.13, 0.14, 0.018], [0.034, 0.034, 0.02], TARNISH);
        head.ellipsoid([side * 0.042, -0.06, 0.118], [0.058, 0.045, 0.045], BRIGHT);
        head.ellipsoid([side * 0.07, 0.032, 0.115], [0.036, 0.028, 0.018], BRIGHT);
        head.ball([side * 0.067, 0.03, 0.127], 0.019, TARNISH);
    }
    head.ellipsoid([0.0, -0.022, 0.15], [0.03, 0.02, 0.02], TARNISH);
    head.ellipsoid([0.0, -0.105, 0.1], [0.04, 0.028, 0.035], BRIGHT);
    shape
}

/// Builds a sheep lying down, with its head to the left when `side` is 1 and to the right when it is -1.
fn sheep(side: f32) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut body =
        EllipsoidBuilder { shape: &mut shape, frame: Transform::from_rotation(Quat::from_rotation_y(0.35 * side)) };
    body.ellipsoid([0.02 * side, 0.1, 0.0], [0.21, 0.09, 0.15], WOOL);
    for (count, size, height, radius) in [(12, 1.0, 0.085, 0.066), (7, 0.52, 0.145, 0.062)] {
        for curl in (0..count).map(|curl| Vec2::from_angle(curl as f32 / count as f32 * TAU) * size) {
            body.patterned([0.02 * side + 0.19 * curl.x, height, 0.135 * curl.y], [radius; 3], 14, |ball| {
                WOOL * (0.84 + 0.16 * ball.y)
            });
        }
    }
    body.ball([0.29 * side, 0.1, 0.0], 0.04, WOOL);
    let tilt = Quat::from_rotation_y(-0.45 * side) * Quat::from_rotation_x(-0.9);
    let mut head = EllipsoidBuilder {
        shape: &mut shape,
        frame: Transform::from_xyz(-0.22 * side, 0.16, 0.12).with_rotation(tilt),
    };
    head.ellipsoid([0.0, -0.015, 0.0], [0.068, 0.098, 0.06], SOOT);
    for across in [-1.0, 1.0] {
        head.ellipsoid([across * 0.095, 0.035, 0.0], [0.055, 0.024, 0.018], SOOT);
        head.ball([across * 0.03, 0.008, 0.048], 0.016, WOOL);
        head.ball([across * 0.03, 0.005, 0.06], 0.008, TARNISH);
        head.ball([across * 0.026, 0.075, 0.025], 0.038, WOOL);
    }
    shape
}

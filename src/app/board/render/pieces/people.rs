//! Clay figurines of people, who face +z.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::sculptor::Sculptor;
use crate::app::board::render::meshes::MeshBuilder;

const SKIN: Vec3 = Vec3::new(0.88, 0.56, 0.38);
const HAIR: Vec3 = Vec3::new(0.015, 0.012, 0.012);
const GOLD: Vec3 = Vec3::new(0.95, 0.58, 0.1);
const RED: Vec3 = Vec3::new(0.55, 0.025, 0.02);
const WOOD: Vec3 = Vec3::new(0.16, 0.07, 0.025);
const LINEN: Vec3 = Vec3::new(0.84, 0.82, 0.76);

/// Adds a robed body with its sleeves and hands, and returns a sculptor in its space.
fn body(shape: &mut MeshBuilder, robe: Vec3, hand: [f32; 3]) -> Sculptor<'_> {
    let mut body = Sculptor { shape, frame: Transform::IDENTITY };
    body.patterned([0.0, 0.07, 0.06], [0.19, 0.09, 0.17], 24, |_| robe * 0.85);
    body.patterned([0.0, 0.17, 0.02], [0.145, 0.17, 0.135], 24, |_| robe);
    for side in [-1.0, 1.0] {
        let hand = [side * hand[0], hand[1], hand[2]];
        let cuff = [side * (hand[0].abs() + 0.025), hand[1] - 0.015, hand[2] - 0.035];
        body.limb(&[([side * 0.11, 0.26, 0.0], 0.05), ([side * 0.17, 0.18, 0.06], 0.052), (cuff, 0.042)], robe);
        body.ball(hand, 0.032, SKIN);
    }
    body
}

/// Adds a bare head with a face, and returns a sculptor in its space.
fn head(shape: &mut MeshBuilder) -> Sculptor<'_> {
    let mut head = Sculptor::head(shape, [0.0, 0.39, -0.04], 0.0);
    head.patterned([0.0; 3], [0.12, 0.118, 0.112], 24, |_| SKIN);
    head.ball([0.0, -0.02, 0.108], 0.016, SKIN * 0.9);
    head.ellipsoid([0.0, -0.058, 0.094], [0.022, 0.008, 0.008], RED);
    head.eyes([0.045, 0.008, 0.097], 0.014);
    for side in [-1.0, 1.0] {
        head.ellipsoid([side * 0.12, -0.015, 0.0], [0.02, 0.04, 0.02], SKIN);
    }
    head
}

/// Adds a conical hat that sits on the back of the head.
fn hat(head: &mut Sculptor, radius: f32, colour: Vec3) {
    let frame = head.frame * Transform::from_xyz(0.0, 0.07, -0.02).with_rotation(Quat::from_rotation_x(-0.25));
    let position = |ball: Vec3| {
        let rise = if ball.y > 0.0 { 0.11 * (1.0 - ball.xz().length()) } else { 0.0 };
        frame.transform_point(Vec3::new(ball.x * radius, rise + 0.012 * ball.y, ball.z * radius))
    };
    head.deformed(28, position, |ball| colour * (0.9 + 0.1 * (24.0 * ball.xz().length()).sin()));
}

pub(super) fn monk() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut robe = body(&mut shape, Vec3::new(0.95, 0.42, 0.03), [0.018, 0.23, 0.19]);
    robe.patterned([0.0, 0.02, 0.04], [0.27, 0.035, 0.25], 24, |_| RED);
    for bead in (0..16).map(|bead| Vec2::from_angle(bead as f32 / 16.0 * TAU)) {
        robe.ball([0.115 * bead.x, 0.275 - 0.035 * bead.y, 0.03 + 0.115 * bead.y], 0.023, WOOD);
    }
    for side in [-1.0, 1.0] {
        robe.ellipsoid([side * 0.12, 0.075, 0.17], [0.11, 0.055, 0.07], Vec3::new(0.85, 0.33, 0.025));
    }
    let mut head = head(&mut shape);
    // The marks of ordination.
    for (x, angle) in [-0.028, 0.0, 0.028].into_iter().flat_map(|x| [(x, 0.65), (x, 0.9)]) {
        head.ball([x, 0.11 * f32::sin(angle), 0.108 * f32::cos(angle)], 0.009, WOOD);
    }
    shape
}

/// A general as the opera dresses him, with four flags on his back.
pub(super) fn general() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut armour = body(&mut shape, RED, [0.17, 0.15, 0.16]);
    armour.ellipsoid([0.0, 0.17, 0.14], [0.065, 0.06, 0.03], GOLD);
    armour.limb(&[([0.18, 0.1, 0.22], 0.014), ([0.3, 0.4, 0.02], 0.022), ([0.33, 0.47, -0.02], 0.004)], LINEN);
    for side in [-1.0, 1.0] {
        armour.ellipsoid([side * 0.14, 0.28, 0.02], [0.075, 0.04, 0.07], GOLD);
    }
    let mut head = head(&mut shape);
    for (angle, colour) in [(0.17, RED), (0.37, GOLD), (0.63, GOLD), (0.83, RED)] {
        let out = Vec2::from_angle(angle * PI);
        let at = |distance: f32, radius: f32| ([out.x * distance, out.y * distance - 0.03, -0.09], radius);
        head.limb(&[at(0.0, 0.01), at(0.17, 0.012), at(0.22, 0.052), at(0.34, 0.004)], colour);
    }
    head.patterned([0.0, 0.055, -0.015], [0.13, 0.095, 0.118], 24, |_| GOLD);
    head.limb(&[([0.0, 0.14, 0.0], 0.014), ([0.0, 0.19, 0.01], 0.036), ([0.0, 0.25, 0.0], 0.008)], RED);
    head.limb(&[([0.0, -0.085, 0.06], 0.055), ([0.0, -0.18, 0.11], 0.012)], HAIR);
    shape
}

pub(super) fn soldier() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut tunic = body(&mut shape, LINEN, [0.16, 0.17, 0.14]);
    tunic.limb(&[([0.17, 0.02, 0.22], 0.012), ([0.2, 0.5, -0.08], 0.012)], WOOD);
    tunic.limb(&[([0.2, 0.5, -0.08], 0.028), ([0.207, 0.61, -0.15], 0.003)], Vec3::splat(0.7));
    tunic.ball([0.198, 0.47, -0.062], 0.027, RED);
    let mut shield = Sculptor::head(&mut shape, [-0.1, 0.19, 0.18], -0.2);
    shield.patterned([0.0; 3], [0.105, 0.105, 0.025], 24, |_| Vec3::new(0.08, 0.2, 0.42));
    shield.ball([0.0, 0.0, 0.012], 0.03, LINEN);
    let mut head = head(&mut shape);
    head.patterned([0.0, 0.055, -0.015], [0.13, 0.09, 0.118], 24, |_| Vec3::new(0.62, 0.66, 0.7));
    head.limb(&[([0.0, 0.13, 0.0], 0.025), ([0.0, 0.19, 0.0], 0.005)], LINEN);
    shape
}

pub(super) fn herder() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut smock = body(&mut shape, LINEN, [0.17, 0.17, 0.14]);
    smock.patterned([0.0, 0.15, 0.03], [0.156, 0.03, 0.146], 24, |_| Vec3::new(0.05, 0.16, 0.36));
    let crook = [[0.17, 0.02, 0.22], [0.25, 0.48, -0.06], [0.28, 0.53, -0.1], [0.32, 0.5, -0.08], [0.32, 0.45, -0.04]];
    smock.limb(&crook.map(|at| (at, 0.014)), WOOD);
    hat(&mut head(&mut shape), 0.2, Vec3::new(0.8, 0.56, 0.18));
    shape
}

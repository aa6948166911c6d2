//! Animals, modelled from ellipsoids. Each stands side on, and turns its face up and towards +z.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::sculptor::Sculptor;
use crate::app::board::render::meshes::MeshBuilder;

const BRASS: Vec3 = Vec3::new(0.95, 0.55, 0.13);
const BRIGHT: Vec3 = Vec3::new(1.0, 0.88, 0.6);
const TARNISH: Vec3 = Vec3::new(0.035, 0.018, 0.008);
const WOOL: Vec3 = Vec3::new(0.9, 0.85, 0.72);
const PINK: Vec3 = Vec3::new(0.85, 0.36, 0.36);
const SOOT: Vec3 = Vec3::new(0.11, 0.095, 0.095);

/// Returns the tiger's colour: brass, with a dark stripe where `wave` is above `level`.
fn striped(wave: f32, level: f32) -> Vec3 {
    BRASS.lerp(TARNISH, ((wave - level) * 5.0).clamp(0.0, 1.0))
}

pub(super) fn tiger() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut body = Sculptor { shape: &mut shape, frame: Transform::from_rotation(Quat::from_rotation_y(0.4)) };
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
    let mut head = Sculptor {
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
pub(super) fn sheep(side: f32) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let mut body = Sculptor { shape: &mut shape, frame: Transform::from_rotation(Quat::from_rotation_y(0.35 * side)) };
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
    let mut head =
        Sculptor { shape: &mut shape, frame: Transform::from_xyz(-0.22 * side, 0.16, 0.12).with_rotation(tilt) };
    head.ellipsoid([0.0, -0.015, 0.0], [0.068, 0.098, 0.06], SOOT);
    for across in [-1.0, 1.0] {
        head.ellipsoid([across * 0.095, 0.035, 0.0], [0.055, 0.024, 0.018], SOOT);
        head.ball([across * 0.03, 0.008, 0.048], 0.016, WOOL);
        head.ball([across * 0.03, 0.005, 0.06], 0.008, TARNISH);
        head.ball([across * 0.026, 0.075, 0.025], 0.038, WOOL);
    }
    shape
}

/// Adds a body on four legs, with its head end to the left, and returns a sculptor in its space. `size` is the
/// trunk's, and `back` the height of its middle.
fn quadruped(shape: &mut MeshBuilder, size: [f32; 3], back: f32, leg: f32, [coat, feet]: [Vec3; 2]) -> Sculptor<'_> {
    let mut body = Sculptor { shape, frame: Transform::from_rotation(Quat::from_rotation_y(0.25)) };
    body.patterned([0.04, back, 0.0], size, 24, |ball| coat * (0.92 - 0.22 * ball.y));
    for (x, z) in [(-0.6, 0.6), (-0.6, -0.6), (0.62, 0.6), (0.62, -0.6)] {
        let (x, z) = (0.04 + x * size[0], z * size[2]);
        body.limb(&[([x, back, 0.8 * z], 1.5 * leg), ([x, leg, 1.3 * z], leg)], coat);
        body.ellipsoid([x - 0.01, 0.7 * leg, 1.3 * z], [1.4 * leg, 0.9 * leg, 1.15 * leg], feet);
    }
    body
}

pub(super) fn wolf() -> MeshBuilder {
    let (coat, ruff) = (Vec3::new(0.06, 0.066, 0.085), Vec3::new(0.5, 0.51, 0.53));
    let mut shape = MeshBuilder::default();
    let mut body = quadruped(&mut shape, [0.22, 0.095, 0.095], 0.21, 0.03, [coat, ruff]);
    body.ellipsoid([-0.09, 0.24, 0.0], [0.13, 0.13, 0.12], coat * 1.6);
    body.limb(&[([0.24, 0.24, 0.0], 0.025), ([0.32, 0.2, 0.06], 0.058), ([0.33, 0.15, 0.14], 0.048)], coat);
    body.limb(&[([0.33, 0.15, 0.14], 0.046), ([0.3, 0.11, 0.24], 0.008)], ruff);
    let mut head = Sculptor::head(&mut shape, [-0.13, 0.36, 0.06], -0.4);
    head.ellipsoid([0.0; 3], [0.125, 0.11, 0.105], coat * 1.3);
    head.limb(&[([0.0, -0.02, 0.06], 0.056), ([0.0, -0.115, 0.2], 0.028)], coat * 2.6);
    head.limb(&[([0.0, -0.055, 0.04], 0.062), ([0.0, -0.135, 0.17], 0.027)], ruff);
    head.ball([0.0, -0.115, 0.222], 0.024, TARNISH);
    for side in [-1.0, 1.0] {
        head.limb(&[([side * 0.072, 0.07, 0.0], 0.052), ([side * 0.105, 0.215, 0.0], 0.005)], coat);
        head.limb(&[([side * 0.075, 0.085, 0.028], 0.03), ([side * 0.1, 0.185, 0.013], 0.004)], ruff);
        head.limb(&[([side * 0.07, -0.04, 0.025], 0.062), ([side * 0.175, -0.07, 0.0], 0.006)], ruff);
        let eye = [([side * 0.04, 0.012, 0.093], 0.014), ([side * 0.08, 0.04, 0.076], 0.013)];
        head.limb(&eye, Vec3::new(1.0, 0.68, 0.05));
        head.ball([side * 0.057, 0.024, 0.096], 0.009, TARNISH);
    }
    shape
}

pub(super) fn dog() -> MeshBuilder {
    let (coat, tan) = (Vec3::new(0.022, 0.018, 0.018), Vec3::new(0.5, 0.22, 0.07));
    let mut shape = MeshBuilder::default();
    let mut body = quadruped(&mut shape, [0.175, 0.085, 0.085], 0.15, 0.028, [coat, tan]);
    body.limb(&[([0.19, 0.18, 0.0], 0.026), ([0.26, 0.25, -0.03], 0.024), ([0.24, 0.32, -0.08], 0.012)], coat);
    let mut head = Sculptor::head(&mut shape, [-0.11, 0.27, 0.06], -0.25);
    head.ellipsoid([0.0, -0.075, -0.035], [0.098, 0.055, 0.09], Vec3::new(0.7, 0.03, 0.02));
    head.ellipsoid([0.0; 3], [0.105, 0.1, 0.095], coat);
    head.ellipsoid([0.0, -0.04, 0.09], [0.055, 0.045, 0.065], tan);
    head.ellipsoid([0.0, -0.03, 0.152], [0.026, 0.02, 0.018], TARNISH);
    head.ellipsoid([0.0, -0.09, 0.11], [0.02, 0.03, 0.012], PINK);
    head.eyes([0.043, 0.028, 0.078], 0.016);
    for side in [-1.0, 1.0] {
        head.limb(&[([side * 0.08, 0.068, 0.01], 0.028), ([side * 0.128, -0.025, 0.025], 0.04)], tan * 0.45);
        head.ball([side * 0.042, 0.03, 0.066], 0.026, tan);
    }
    shape.transform(Transform::from_scale(Vec3::splat(1.15)));
    shape
}

pub(super) fn deer() -> MeshBuilder {
    let (coat, antler) = (Vec3::new(0.7, 0.34, 0.08), Vec3::new(0.85, 0.72, 0.5));
    let mut shape = MeshBuilder::default();
    let mut body = quadruped(&mut shape, [0.22, 0.1, 0.1], 0.26, 0.021, [coat, TARNISH]);
    body.limb(&[([-0.1, 0.28, 0.0], 0.07), ([-0.16, 0.42, 0.02], 0.045)], coat);
    body.limb(&[([0.25, 0.29, 0.0], 0.032), ([0.3, 0.34, 0.0], 0.014)], WOOL);
    for (along, round) in [(-0.1, 0.9), (0.15, 0.4), (0.3, 1.1), (0.5, 0.6), (0.7, 1.0), (0.4, -0.2), (0.68, 0.1)] {
        let spot = Vec2::from_angle(round) * 0.092 * f32::sqrt(1.0 - along * along);
        body.ball([0.04 + 0.22 * along, 0.26 + spot.x, spot.y], 0.017, WOOL);
    }
    let mut head = Sculptor::head(&mut shape, [-0.15, 0.45, 0.09], -0.2);
    head.ellipsoid([0.0; 3], [0.085, 0.082, 0.08], coat * 1.15);
    head.limb(&[([0.0, -0.02, 0.04], 0.056), ([0.0, -0.085, 0.115], 0.032)], coat * 1.4);
    head.ball([0.0, -0.1, 0.105], 0.03, WOOL);
    head.ball([0.0, -0.088, 0.14], 0.02, TARNISH);
    head.eyes([0.048, 0.014, 0.06], 0.017);
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32, radius: f32| ([side * x, y, 0.0], radius);
        head.limb(&[at(0.07, 0.03, 0.016), at(0.125, 0.045, 0.03), at(0.175, 0.06, 0.006)], coat * 1.4);
        head.limb(
            &[at(0.035, 0.06, 0.018), at(0.08, 0.15, 0.017), at(0.15, 0.22, 0.015), at(0.17, 0.32, 0.008)],
            antler,
        );
        head.limb(&[at(0.08, 0.15, 0.015), at(0.045, 0.24, 0.008)], antler);
        head.limb(&[at(0.14, 0.21, 0.014), at(0.1, 0.3, 0.008)], antler);
        head.limb(&[at(0.11, 0.18, 0.014), at(0.215, 0.2, 0.008)], antler);
    }
    shape.transform(Transform::from_scale(Vec3::splat(1.15)));
    shape
}

pub(super) fn ox() -> MeshBuilder {
    let coat = Vec3::new(0.05, 0.043, 0.045);
    let mut shape = MeshBuilder::default();
    let mut body = quadruped(&mut shape, [0.26, 0.15, 0.15], 0.23, 0.042, [coat, TARNISH]);
    body.patterned([0.09, 0.24, 0.0], [0.11, 0.152, 0.156], 24, |_| Vec3::new(0.55, 0.04, 0.025));
    body.limb(&[([0.28, 0.3, 0.0], 0.016), ([0.34, 0.24, 0.04], 0.012), ([0.34, 0.14, 0.08], 0.026)], coat);
    let mut head = Sculptor::head(&mut shape, [-0.14, 0.33, 0.13], -0.15);
    head.ellipsoid([0.0; 3], [0.12, 0.13, 0.1], coat * 1.5);
    head.ellipsoid([0.0, -0.105, 0.06], [0.095, 0.068, 0.07], Vec3::new(0.5, 0.34, 0.28));
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32, radius: f32| ([side * x, y, 0.02], radius);
        head.limb(&[at(0.07, 0.08, 0.04), at(0.17, 0.11, 0.036), at(0.22, 0.18, 0.026), at(0.18, 0.28, 0.005)], WOOL);
        head.ellipsoid([side * 0.15, 0.015, 0.0], [0.06, 0.03, 0.022], coat * 1.5);
        head.ball([side * 0.038, -0.1, 0.118], 0.015, TARNISH);
        head.ball([side * 0.058, 0.018, 0.074], 0.026, WOOL);
    }
    head.eyes([0.058, 0.016, 0.09], 0.015);
    shape
}

pub(super) fn hare() -> MeshBuilder {
    let coat = Vec3::new(0.9, 0.87, 0.82);
    let mut shape = MeshBuilder::default();
    let mut body = Sculptor { shape: &mut shape, frame: Transform::from_xyz(0.0, 0.0, 0.05) };
    body.ellipsoid([0.06, 0.135, 0.0], [0.2, 0.135, 0.135], coat);
    body.ball([0.275, 0.14, 0.0], 0.058, Vec3::ONE);
    for side in [-1.0, 1.0] {
        body.ellipsoid([0.12, 0.1, side * 0.09], [0.11, 0.1, 0.07], coat * 0.92);
        body.ellipsoid([0.04, 0.025, side * 0.14], [0.1, 0.028, 0.036], coat);
        body.ellipsoid([-0.14, 0.03, side * 0.06], [0.06, 0.03, 0.032], coat);
    }
    let mut head = Sculptor::head(&mut shape, [-0.1, 0.27, 0.12], -0.25);
    head.ellipsoid([0.0; 3], [0.112, 0.1, 0.1], coat);
    head.ball([0.0, -0.022, 0.106], 0.017, PINK);
    head.eyes([0.055, 0.022, 0.076], 0.02);
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32, z: f32, radius: f32| ([side * x, y, z], radius);
        head.limb(&[at(0.04, 0.07, 0.0, 0.024), at(0.075, 0.24, 0.0, 0.046), at(0.09, 0.35, 0.0, 0.016)], coat);
        head.limb(&[at(0.047, 0.11, 0.022, 0.01), at(0.075, 0.24, 0.028, 0.026), at(0.087, 0.32, 0.02, 0.008)], PINK);
        head.ball([side * 0.028, -0.048, 0.078], 0.034, Vec3::ONE);
    }
    shape
}

pub(super) fn cat() -> MeshBuilder {
    let (coat, stripe) = (Vec3::new(0.9, 0.42, 0.08), Vec3::new(0.55, 0.17, 0.025));
    let tabby = |wave: f32| coat.lerp(stripe, (4.0 * (wave - 0.3)).clamp(0.0, 1.0));
    let mut shape = MeshBuilder::default();
    let mut body = Sculptor { shape: &mut shape, frame: Transform::IDENTITY };
    body.patterned([0.04, 0.14, 0.02], [0.19, 0.15, 0.15], 48, |ball| tabby((11.0 * ball.x).sin()));
    body.ellipsoid([-0.06, 0.15, 0.11], [0.085, 0.11, 0.07], WOOL);
    let tail = [[0.18, 0.06, 0.04], [0.29, 0.09, 0.0], [0.32, 0.2, -0.08], [0.26, 0.3, -0.15], [0.29, 0.36, -0.21]];
    body.limb(&tail.map(|at| (at, 0.032)), coat);
    body.ball(tail[4], 0.035, WOOL);
    for x in [-0.12, -0.01] {
        body.ellipsoid([x, 0.035, 0.19], [0.042, 0.035, 0.06], WOOL);
    }
    let mut head = Sculptor::head(&mut shape, [-0.07, 0.35, 0.04], 0.0);
    head.patterned([0.0; 3], [0.16, 0.13, 0.12], 48, |ball| tabby((16.0 * ball.x).cos() * f32::from(ball.y > 0.5)));
    head.ball([0.0, -0.018, 0.126], 0.016, PINK);
    for side in [-1.0, 1.0] {
        head.limb(&[([side * 0.09, 0.07, 0.0], 0.062), ([side * 0.135, 0.19, 0.01], 0.005)], coat);
        head.limb(&[([side * 0.095, 0.085, 0.036], 0.034), ([side * 0.128, 0.168, 0.022], 0.004)], PINK);
        head.ellipsoid([side * 0.03, -0.045, 0.1], [0.042, 0.032, 0.03], WOOL);
        head.ellipsoid([side * 0.066, 0.025, 0.096], [0.033, 0.03, 0.018], Vec3::new(0.4, 0.75, 0.2));
        head.ellipsoid([side * 0.066, 0.025, 0.108], [0.011, 0.025, 0.01], TARNISH);
        for y in [-0.01, -0.05, -0.09] {
            head.limb(&[([side * 0.05, -0.042, 0.118], 0.004), ([side * 0.23, y, 0.1], 0.003)], TARNISH);
        }
    }
    shape
}

pub(super) fn mouse() -> MeshBuilder {
    let coat = Vec3::new(0.1, 0.095, 0.105);
    let mut shape = MeshBuilder::default();
    let mut body = Sculptor { shape: &mut shape, frame: Transform::IDENTITY };
    body.ellipsoid([0.04, 0.1, 0.0], [0.17, 0.105, 0.115], coat);
    let tail = [[0.19, 0.05, 0.0], [0.29, 0.03, 0.04], [0.32, 0.02, 0.13], [0.25, 0.02, 0.21], [0.12, 0.02, 0.23]];
    body.limb(&tail.map(|at| (at, 0.013)), PINK);
    for x in [-0.05, 0.1] {
        body.ellipsoid([x, 0.015, 0.115], [0.035, 0.016, 0.03], PINK);
    }
    let mut head = Sculptor::head(&mut shape, [-0.11, 0.18, 0.05], -0.45);
    head.limb(&[([0.0; 3], 0.09), ([0.0, -0.085, 0.13], 0.022)], coat * 1.5);
    head.ball([0.0, -0.093, 0.148], 0.021, PINK);
    head.eyes([0.042, 0.004, 0.082], 0.017);
    for side in [-1.0, 1.0] {
        head.ellipsoid([side * 0.095, 0.095, 0.0], [0.074, 0.074, 0.02], coat);
        head.ellipsoid([side * 0.095, 0.095, 0.012], [0.054, 0.054, 0.016], PINK);
        for y in [-0.05, -0.1] {
            head.limb(&[([side * 0.02, -0.07, 0.125], 0.003), ([side * 0.14, y, 0.12], 0.003)], TARNISH);
        }
    }
    shape
}

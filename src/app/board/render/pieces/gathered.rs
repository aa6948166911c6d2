//! Pieces that are picked up from the ground, the shore or the kitchen. Each lies along x.

use bevy::prelude::*;

use super::sculptor::Sculptor;
use crate::app::board::render::meshes::MeshBuilder;

const CREAM: Vec3 = Vec3::new(0.88, 0.82, 0.68);

/// A deformed sphere.
fn lump(sides: usize, position: impl Fn(Vec3) -> Vec3, colour: impl FnMut(Vec3) -> Vec3) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    shape.deformed_sphere(sides, position, colour);
    shape
}

/// Rises from 0 at `from` to 1 at `to`.
fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

pub(super) fn bean(skin: Vec3, is_pale: bool) -> MeshBuilder {
    let kidney = |ball: Vec3| {
        let dent = 0.085 * (-5.0 * ball.x * ball.x).exp() * (0.65 + 0.35 * ball.z);
        ball * Vec3::new(0.34, 0.145, 0.215) + Vec3::new(0.0, 0.14, 0.04 - dent)
    };
    let mut shape = lump(32, kidney, |ball| skin * (0.94 + 0.06 * (9.0 * ball.x + 5.0 * ball.z).sin()));
    let eye = kidney(Vec3::new(0.0, 0.66, 0.75));
    let colour = if is_pale { Vec3::new(0.14, 0.06, 0.02) } else { CREAM };
    shape.deformed_sphere(12, |ball| eye + ball * Vec3::new(0.075, 0.018, 0.022), |_| colour);
    shape
}

/// A pumpkin seed if it is pale, and otherwise a melon seed.
pub(super) fn seed(is_pale: bool) -> MeshBuilder {
    let (middle, rim) =
        if is_pale { (CREAM, Vec3::new(0.7, 0.55, 0.3)) } else { (Vec3::new(0.04, 0.02, 0.012), Vec3::splat(0.008)) };
    lump(
        36,
        |ball| Vec3::new(0.38 * ball.x + 0.03, 0.08 + 0.08 * ball.y, 0.25 * ball.z * (1.0 - 0.45 * ball.x)),
        |ball| rim.lerp(middle, ramp(ball.y, 0.4, 0.6)),
    )
}

pub(super) fn chestnut() -> MeshBuilder {
    let position = |ball: Vec3| {
        let tip = 0.09 * ramp(ball.x, 0.8, 1.0).powi(2);
        Vec3::new(0.27 * ball.x.max(-0.85) + tip, 0.16 + 0.17 * ball.y, 0.3 * ball.z * (1.0 - 0.18 * ball.x))
    };
    lump(44, position, |ball| {
        let shell = Vec3::new(0.1, 0.022, 0.01) * (1.0 + 0.25 * (22.0 * ball.z.atan2(ball.y)).sin());
        shell.lerp(Vec3::new(0.36, 0.22, 0.1), ramp(-ball.x, 0.6, 0.68))
    })
}

/// A cowrie, with its toothed mouth upward.
pub(super) fn cowrie() -> MeshBuilder {
    let mouth = |ball: Vec3| {
        let width = 0.11 + 0.06 * (26.0 * ball.x).sin();
        (1.0 - ramp((ball.z - 0.08 * (3.0 * ball.x).sin()).abs(), 0.5 * width, 1.5 * width)) * ramp(ball.y, 0.2, 0.4)
    };
    // The sphere's poles go to the shell's ends, so that its rings cross the teeth.
    let turned = |ball: Vec3| Vec3::new(ball.y, -ball.x, ball.z);
    let position = |ball: Vec3| {
        Vec3::new(0.35 * ball.x, 0.13 + 0.13 * ball.y - 0.04 * mouth(ball), 0.25 * ball.z * (1.0 - 0.2 * ball.x))
    };
    lump(
        64,
        |ball| position(turned(ball)),
        |ball| {
            let shell = Vec3::new(0.85, 0.64, 0.3).lerp(Vec3::new(0.92, 0.88, 0.78), ramp(turned(ball).y, 0.0, 0.6));
            shell.lerp(Vec3::new(0.12, 0.05, 0.02), mouth(turned(ball)))
        },
    )
}

/// A ribbed shell, whose ribs fan out from the hinge.
pub(super) fn clam(is_pale: bool) -> MeshBuilder {
    let from_hinge = |ball: Vec3| ball.xz() + Vec2::X * 1.15;
    let rib = |ball: Vec3| (19.0 * from_hinge(ball).to_angle()).cos() * ramp(from_hinge(ball).length(), 0.3, 1.2);
    let position = |ball: Vec3| {
        let height = ball.y.max(-0.2) * (0.13 - 0.04 * ball.x + 0.01 * rib(ball));
        Vec3::new(ball.x * (0.3 + 0.008 * rib(ball)), 0.03 + height, 0.33 * ball.z * (1.0 + 0.34 * ball.x))
    };
    let (shell, band) = if is_pale {
        (Vec3::new(0.92, 0.89, 0.84), Vec3::new(0.88, 0.66, 0.56))
    } else {
        (Vec3::new(0.03, 0.022, 0.05), Vec3::new(0.11, 0.07, 0.14))
    };
    lump(72, position, |ball| {
        shell.lerp(band, ramp((9.0 * from_hinge(ball).length()).sin(), 0.2, 1.0)) * (0.88 + 0.12 * rib(ball))
    })
}

/// A forked piece of twig: peeled if it is pale, and otherwise in its bark.
pub(super) fn twig(is_pale: bool) -> MeshBuilder {
    let bark = if is_pale { CREAM } else { Vec3::new(0.045, 0.022, 0.012) };
    let mut shape = MeshBuilder::default();
    let mut wood = Sculptor { shape: &mut shape, frame: Transform::IDENTITY };
    let stem = [([-0.23, 0.08, 0.02], 0.082), ([-0.02, 0.09, -0.02], 0.088), ([0.22, 0.08, -0.09], 0.07)];
    wood.limb(&stem, bark);
    wood.limb(&[([-0.04, 0.09, 0.0], 0.07), ([0.15, 0.08, 0.17], 0.052)], bark);
    // The cut ends, and a knot.
    let heart = Vec3::new(0.6, 0.4, 0.18);
    wood.ellipsoid([-0.275, 0.095, 0.028], [0.04, 0.06, 0.062], heart);
    wood.ellipsoid([0.26, 0.092, -0.1], [0.034, 0.052, 0.054], heart);
    wood.ball([0.165, 0.088, 0.185], 0.036, heart);
    wood.ball([-0.1, 0.15, -0.02], 0.032, bark * 1.8);
    shape.tint(|at| Vec3::splat(1.0 + 0.3 * (70.0 * at.z + 9.0 * at.x).sin()));
    shape
}

pub(super) fn garlic() -> MeshBuilder {
    let lobe = |ball: Vec3| (4.0 * ball.xz().to_angle()).sin().abs().sqrt();
    let position = |ball: Vec3| {
        let neck = ramp(ball.y, 0.85, 1.0).powi(2);
        let across = ball.xz() * (0.25 + 0.05 * lobe(ball));
        Vec3::new(across.x + 0.06 * neck, 0.17 + 0.17 * ball.y + 0.14 * neck, across.y)
    };
    lump(64, position, |ball| {
        let skin = Vec3::new(0.5, 0.33, 0.42).lerp(Vec3::new(0.92, 0.89, 0.82), lobe(ball));
        skin.lerp(Vec3::new(0.7, 0.56, 0.34), ramp(ball.y, 0.93, 1.0))
    })
}

/// A cock's feather, russet with a dark tip.
pub(super) fn feather() -> MeshBuilder {
    let bend = |x: f32| Vec3::new(0.36 * x + 0.05, 0.1 - 0.05 * x * x, 0.07 * x * x - 0.03);
    let barb = |ball: Vec3| (24.0 * (ball.x - 0.5 * ball.z.abs())).sin();
    // The sphere's poles go to the feather's ends, so that its rings follow the barbs.
    let turned = |ball: Vec3| Vec3::new(ball.y, -ball.x, ball.z);
    let vane = |ball: Vec3| {
        let width = 0.2 * (1.0 - 0.25 * ball.x) + 0.012 * barb(ball);
        bend(ball.x) + Vec3::new(0.0, 0.035 * ball.y, width * ball.z)
    };
    let colour = |ball: Vec3| {
        Vec3::new(0.4, 0.045, 0.012).lerp(Vec3::new(0.008, 0.03, 0.028), ramp(ball.x, 0.0, 0.8))
            * (1.0 + 0.3 * barb(ball))
    };
    let mut shape = lump(56, |ball| vane(turned(ball)), |ball| colour(turned(ball)));
    let quill = |ball: Vec3| {
        let along = 1.1 * ball.x - 0.3;
        bend(along) + Vec3::new(0.0, 0.03 + 0.016 * ball.y, 0.016 * ball.z)
    };
    shape.deformed_sphere(16, |ball| quill(turned(ball)), |_| CREAM);
    shape
}

/// A drop of water.
pub(super) fn drop() -> MeshBuilder {
    let position = |ball: Vec3| {
        let tip = ramp(ball.x, 0.0, 1.0).powi(3);
        let girth = 1.0 - 0.55 * tip;
        Vec3::new(0.25 * ball.x + 0.14 * tip - 0.04, 0.14 + 0.16 * ball.y * girth, 0.25 * ball.z * girth)
    };
    lump(36, position, |ball| Vec3::new(0.01, 0.1, 0.48).lerp(Vec3::new(0.05, 0.42, 0.85), ramp(-ball.x, -0.3, 1.0)))
}

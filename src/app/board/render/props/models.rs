//! The props' meshes, in the scenery's units, in which a board is 16.8 deep.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::app::board::render::meshes::{MeshBuilder, ProfilePoint};

const TEA: Vec3 = Vec3::new(0.22, 0.085, 0.012);
const ORANGE: Vec3 = Vec3::new(0.9, 0.27, 0.015);
const LEAF: Vec3 = Vec3::new(0.05, 0.2, 0.045);
const EBONY: Vec3 = Vec3::new(0.03, 0.02, 0.018);
const COBALT: Vec3 = Vec3::new(0.04, 0.09, 0.3);
const IVORY: Vec3 = Vec3::new(0.76, 0.72, 0.62);
const ROSEWOOD: Vec3 = Vec3::new(0.07, 0.018, 0.012);
const SIDES: usize = 40;
const LANTERN_SIDES: usize = 6;
const LANTERN_RADIUS: f32 = 1.1;

/// Crockery has its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Teapot(Vec3),
    Cup(Vec3),
    Oranges,
    Lantern,
    Plant,
    Inkstone,
    Books,
}

impl Model {
    /// The radius of its body, the radius that holds all of it, and its height.
    fn size(self) -> [f32; 3] {
        match self {
            Self::Teapot(_) => [1.55, 2.55, 2.2],
            Self::Cup(_) => [0.6, 0.86, 0.8],
            Self::Oranges => [1.6, 1.9, 1.35],
            Self::Lantern => [1.1, 1.42, 2.9],
            Self::Plant => [0.9, 1.9, 2.1],
            Self::Inkstone => [1.1, 1.9, 0.55],
            Self::Books => [1.6, 2.4, 0.7],
        }
    }

    pub fn base_radius(self) -> f32 {
        self.size()[0]
    }

    pub fn radius(self) -> f32 {
        self.size()[1]
    }

    pub fn height(self) -> f32 {
        self.size()[2]
    }

    pub(super) fn parts(self) -> Vec<(MeshBuilder, StandardMaterial)> {
        let with_roughness =
            |perceptual_roughness: f32| StandardMaterial { perceptual_roughness, reflectance: 0.35, ..default() };
        match self {
            Self::Teapot(colour) => vec![(teapot(colour), with_roughness(0.38))],
            Self::Cup(colour) => vec![
                (cup(colour), with_roughness(0.25)),
                // A flat gloss would turn the tea milky wherever it faced the light.
                (tea(), StandardMaterial { reflectance: 0.0, ..with_roughness(1.0) }),
            ],
            Self::Oranges => vec![(oranges(), with_roughness(0.42))],
            Self::Lantern => vec![
                (lantern_frame(), with_roughness(0.5)),
                (lantern_paper(), StandardMaterial { unlit: true, ..default() }),
            ],
            Self::Plant => vec![(plant(), with_roughness(0.5))],
            Self::Inkstone => vec![(inkstone(), with_roughness(0.35))],
            Self::Books => vec![(books(), with_roughness(0.9))],
        }
    }
}

/// A lathe profile of one colour, from radii and heights.
fn profile(points: &[(f32, f32)], colour: Vec3) -> Vec<ProfilePoint> {
    points.iter().map(|&(radius, height)| ProfilePoint { radius, height, colour: colour.extend(1.0) }).collect()
}

fn ball(shape: &mut MeshBuilder, centre: Vec3, size: Vec3, colour: Vec3) {
    shape.deformed_sphere(20, |unit| centre + unit * size, |_| colour);
}

/// A tube along `path`, which maps 0 to 1 onto a centre and a radius. It is a sphere drawn out along its axis.
fn tube(shape: &mut MeshBuilder, colour: Vec3, path: impl Fn(f32) -> (Vec3, f32)) {
    let position = |unit: Vec3| {
        let along = unit.y.clamp(-1.0, 1.0).acos() / PI;
        let (centre, radius) = path(along);
        let tangent = (path(along - 0.01).0 - path(along + 0.01).0).normalize_or(Vec3::Y);
        let around = unit.with_y(0.0) * 4.0;
        centre + Quat::from_rotation_arc(Vec3::Y, tangent) * around.clamp_length_max(1.0) * radius
    };
    shape.deformed_sphere(24, position, |_| colour);
}

fn teapot(colour: Vec3) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let body = [
        (0.0, 1.62),
        (0.8, 1.62),
        (0.92, 1.6),
        (1.22, 1.42),
        (1.45, 1.12),
        (1.53, 0.8),
        (1.44, 0.45),
        (1.18, 0.14),
        (0.95, 0.0),
    ];
    shape.lathe(Vec3::ZERO, &profile(&body, colour), SIDES);
    let lid = [(0.0, 1.88), (0.35, 1.85), (0.65, 1.77), (0.84, 1.68), (0.86, 1.62), (0.8, 1.58)];
    shape.lathe(Vec3::ZERO, &profile(&lid, colour * 0.85), SIDES);
    ball(&mut shape, Vec3::Y * 2.0, Vec3::new(0.22, 0.18, 0.22), colour);
    tube(&mut shape, colour, |along| {
        (Vec3::new(1.2 + 1.1 * along, 0.6 + 1.0 * along * along, 0.0), 0.36 - 0.21 * along)
    });
    tube(&mut shape, colour, |along| {
        let (sin, cos) = (1.5 * PI * (along - 0.5)).sin_cos();
        (Vec3::new(-1.7 - 0.65 * cos, 0.95 + 0.5 * sin, 0.0), 0.14)
    });
    shape
}

/// Tea is darkest where it is deepest.
fn tea() -> MeshBuilder {
    let surface = [(0.0, 0.45), (0.45, 0.8), (0.7, 1.7)];
    let surface =
        surface.map(|(radius, shade)| ProfilePoint { radius, height: 0.56, colour: (TEA * shade).extend(1.0) });
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &surface, SIDES);
    shape
}

fn cup(colour: Vec3) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &profile(&[(0.66, 0.52), (0.73, 0.68), (0.79, 0.79)], colour.lerp(IVORY, 0.6)), SIDES);
    let wall = [(0.78, 0.78), (0.82, 0.8), (0.85, 0.77), (0.76, 0.48), (0.58, 0.2), (0.38, 0.1), (0.38, 0.0)];
    shape.lathe(Vec3::ZERO, &profile(&wall, colour), SIDES);
    shape
}

fn oranges() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &profile(&[(0.0, 0.14), (1.2, 0.16), (1.62, 0.32)], IVORY), SIDES);
    shape.lathe(
        Vec3::ZERO,
        &profile(&[(1.62, 0.32), (1.82, 0.42), (1.88, 0.38), (1.5, 0.12), (1.1, 0.0)], COBALT),
        SIDES,
    );
    for third in 0..3 {
        let spot = Vec2::from_angle(third as f32 * TAU / 3.0) * 0.74;
        let centre = Vec3::new(spot.x, 0.7, spot.y);
        ball(&mut shape, centre, Vec3::new(0.66, 0.55, 0.66), ORANGE * (1.0 - 0.08 * third as f32));
        ball(&mut shape, centre + Vec3::Y * 0.53, Vec3::splat(0.07), LEAF);
    }
    ball(&mut shape, Vec3::new(1.05, 1.25, 0.0), Vec3::new(0.34, 0.04, 0.15), LEAF);
    shape
}

/// A six-sided paper shade, brightest beside the flame.
fn lantern_paper() -> MeshBuilder {
    let glow = |step: usize| {
        let along = step as f32 / 8.0;
        let colour = Vec3::new(0.75, 0.25, 0.05).lerp(Vec3::new(1.7, 1.05, 0.42), (PI * along).sin().powi(2));
        ProfilePoint { radius: LANTERN_RADIUS, height: 2.6 - 2.25 * along, colour: colour.extend(1.0) }
    };
    let flame = ProfilePoint { radius: 0.0, height: 2.6, colour: Vec4::new(2.2, 1.4, 0.5, 1.0) };
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &[flame].into_iter().chain((0..=8).map(glow)).collect::<Vec<_>>(), LANTERN_SIDES);
    shape
}

fn lantern_frame() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let roof = [(0.92, 2.6), (0.94, 2.78), (1.06, 2.78), (1.3, 2.62), (1.3, 2.52), (1.1, 2.46)];
    let rail = [(1.08, 0.95), (1.15, 0.95), (1.15, 0.88), (1.08, 0.88)];
    let foot = [(1.05, 0.42), (1.24, 0.38), (1.24, 0.16), (1.34, 0.12), (1.34, 0.0)];
    for outline in [&roof[..], &rail, &foot] {
        shape.lathe(Vec3::ZERO, &profile(outline, ROSEWOOD), LANTERN_SIDES);
    }
    for corner in 0..LANTERN_SIDES {
        let spot = Vec2::from_angle(corner as f32 * TAU / LANTERN_SIDES as f32) * LANTERN_RADIUS;
        tube(&mut shape, ROSEWOOD, |along| (Vec3::new(spot.x, 2.6 - 2.4 * along, spot.y), 0.09));
    }
    shape
}

fn plant() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &profile(&[(0.0, 0.85), (0.85, 0.85)], EBONY), SIDES);
    let pot = [(0.82, 0.82), (0.86, 1.0), (1.02, 1.0), (1.0, 0.86), (0.9, 0.4), (0.65, 0.0)];
    shape.lathe(Vec3::ZERO, &profile(&pot, COBALT), SIDES);
    for leaf in 0..13 {
        // The golden angle spreads the leaves evenly.
        let (outward, lean) = (Vec2::from_angle(2.4 * leaf as f32), 0.45 + 0.11 * leaf as f32);
        tube(&mut shape, LEAF * (0.8 + 0.06 * leaf as f32), |along| {
            let (spot, rise) = (outward * lean * along, 3.1 * along - (1.9 + 0.5 * lean) * along * along);
            (Vec3::new(spot.x, 0.85 + rise, spot.y), 0.02 + 0.09 * (PI * along).sin())
        });
    }
    shape
}

fn inkstone() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    let stone = [(0.0, 0.2), (0.2, 0.22), (0.26, 0.36), (0.4, 0.36), (0.44, 0.3), (0.44, 0.0)];
    shape.plate(Vec3::ZERO, Vec2::new(0.45, 0.8), &profile(&stone, Vec3::new(0.035, 0.035, 0.045)));
    tube(&mut shape, Vec3::new(0.5, 0.32, 0.12), |along| {
        (Vec3::new(2.7 * along - 1.75, 0.45, 0.5 - 0.6 * along), 0.07)
    });
    tube(&mut shape, IVORY, |along| {
        (Vec3::new(0.9 + 0.6 * along, 0.44, -0.09 - 0.13 * along), 0.11 * (1.0 - 0.9 * along * along))
    });
    shape
}

fn books() -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    for (centre, cover) in
        [(Vec3::new(0.12, 0.0, 0.1), Vec3::new(0.2, 0.05, 0.03)), (Vec3::new(-0.08, 0.33, -0.06), COBALT * 0.6)]
    {
        shape.plate(centre, Vec2::new(1.16, 1.62), &profile(&[(0.0, 0.28), (0.03, 0.28), (0.03, 0.0)], IVORY));
        shape.plate(centre, Vec2::new(1.2, 1.66), &profile(&[(0.0, 0.33), (0.03, 0.33), (0.03, 0.28)], cover));
    }
    shape.plate(Vec3::new(0.7, 0.66, 0.55), Vec2::new(0.18, 0.85), &profile(&[(0.0, 0.01), (0.01, 0.0)], IVORY));
    shape
}

//! Pieces that were made by hand: buttons, coins, folded paper, broken pots and polished stones.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use crate::{
    ai::SeededRng,
    app::{
        board::render::meshes::{MeshBuilder, ProfilePoint, Vertex, around},
        look::geometry::above,
    },
};

fn turned(profile: &[(f32, f32, f32)], colour: Vec3) -> MeshBuilder {
    let profile: Vec<_> =
        profile.iter().map(|&(radius, height, shade)| ProfilePoint::shaded(radius, height, shade)).collect();
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &profile, 32);
    shape.tint(|_| colour);
    shape
}

pub(super) fn stone(colour: Vec3) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    shape.deformed_sphere(28, |ball| ball * Vec3::new(0.36, 0.14, 0.36) + Vec3::Y * 0.13, |_| colour);
    shape
}

pub(super) fn button(colour: Vec3) -> MeshBuilder {
    let profile = [
        (0.0, 0.085, 1.0),
        (0.2, 0.075, 0.95),
        (0.235, 0.075, 0.6),
        (0.26, 0.12, 1.0),
        (0.3, 0.13, 1.0),
        (0.335, 0.1, 1.0),
        (0.34, 0.05, 0.8),
        (0.3, 0.0, 0.5),
    ];
    let mut shape = turned(&profile, colour);
    let hole = (colour * 0.05).extend(1.0);
    for outward in around(4) {
        shape.gradient_disc(above(outward * 0.105, 0.087), &[(0.0, hole), (0.04, hole)]);
    }
    shape
}

/// A cash coin, with a square hole and four raised marks for its characters.
pub(super) fn coin() -> MeshBuilder {
    let brass = Vec3::new(0.95, 0.66, 0.22);
    // Each ring is its half-width, whether it is square, its height, its normal's outward part and its shade.
    let rings = [
        (0.075, true, 0.0, -1.0, 0.2),
        (0.08, true, 0.075, -0.5, 1.0),
        (0.11, true, 0.075, 0.2, 1.0),
        (0.12, true, 0.055, 0.3, 0.45),
        (0.2, false, 0.055, 0.0, 0.7),
        (0.275, false, 0.055, -0.3, 0.45),
        (0.29, false, 0.075, -0.2, 1.0),
        (0.335, false, 0.075, 0.3, 1.0),
        (0.345, false, 0.0, 2.0, 0.6),
    ];
    let mut shape = MeshBuilder::default();
    shape.rings(rings.map(|(radius, is_square, height, slope, shade): (f32, bool, f32, f32, f32)| {
        let vertex = |outward: Vec2| Vertex {
            position: above(outward * radius / if is_square { outward.abs().max_element() } else { 1.0 }, height),
            normal: above(outward * slope, 1.0).normalize(),
            colour: (brass * shade).extend(1.0),
        };
        around(32).map(vertex).collect()
    }));
    for outward in around(4) {
        let (middle, side) = (outward * 0.195, outward.perp() * 0.055);
        let [near, far] = [-0.025, 0.025].map(|shift| middle + outward * shift);
        for ends in
            [[near - side, near + side], [far - side * 0.7, far + side * 0.7], [outward * 0.14, outward * 0.255]]
        {
            shape.strip(ends, 0.0, 0.02, 0.065, brass.extend(1.0));
        }
    }
    shape
}

/// A square of paper, whose four flaps are tucked under each other.
pub(super) fn paper(colour: Vec3) -> MeshBuilder {
    let mut shape = MeshBuilder::default();
    for (index, outward) in around(4).enumerate() {
        let corner = Vec2::from_angle(TAU / 8.0).rotate(outward) * 0.39;
        let [low, high, middle] = [above(corner, 0.05), above(corner.perp(), 0.11), Vec3::Y * 0.1];
        let shade = if index % 2 == 0 { 1.0 } else { 0.72 };
        shape.facet(&[middle, high, low], colour * shade);
        shape.facet(&[low, high, high.with_y(0.0), low.with_y(0.0)], colour * 0.6);
        // The paper's white back shows along the flap's edge.
        let edge = [middle, high, high.lerp(low, 0.07), middle.lerp(low, 0.07)];
        shape.facet(&edge.map(|corner| corner + Vec3::Y * 0.002), colour.lerp(Vec3::splat(0.9), 0.6));
    }
    shape
}

/// A piece of a bowl: porcelain with blue bands if it is pale, and otherwise ridged earthenware.
pub(super) fn shard(glaze: Vec3, is_pale: bool, rng: &mut SeededRng) -> MeshBuilder {
    let corner =
        |outward: Vec2| Vec2::from_angle(rng.random_range(-0.45..0.45)).rotate(outward) * rng.random_range(0.27..0.42);
    let corners: Vec<Vec2> = around(5).map(corner).collect();
    let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
    let top = |spot: Vec2| above(spot, 0.13 - 0.4 * spot.x * spot.x);
    let vertex = |spot: Vec2| {
        let from_foot = spot.distance(Vec2::Y * 0.7);
        let colour = if is_pale {
            let band = (1.6 - (from_foot - 0.86).abs() / 0.03).max(1.3 - (from_foot - 0.74).abs() / 0.016);
            glaze.lerp(Vec3::new(0.03, 0.12, 0.5), band.clamp(0.0, 1.0))
        } else {
            glaze * (1.0 + 0.3 * (48.0 * from_foot).sin())
        };
        Vertex {
            position: top(spot),
            normal: Vec3::new(0.8 * spot.x, 1.0, 0.0).normalize(),
            colour: colour.extend(1.0),
        }
    };
    let edge: Vec<Vec2> = sides().flat_map(|(&a, &b)| (0..16).map(move |step| a.lerp(b, step as f32 / 16.0))).collect();
    let mut shape = MeshBuilder::default();
    shape.rings((0..=16).map(|ring| edge.iter().map(|&spot| vertex(spot * ring as f32 / 16.0)).collect()));
    let clay = if is_pale { Vec3::new(0.7, 0.64, 0.52) } else { Vec3::new(0.3, 0.13, 0.06) };
    for (&a, &b) in edge.iter().zip(edge.iter().cycle().skip(1)) {
        shape.facet(&[top(a), top(b), above(b * 1.04, 0.0), above(a * 1.04, 0.0)], clay);
    }
    shape
}

//! River pebbles, with a seeded random shape and veining for each variant.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    ai::SeededRng,
    app::{board::render::meshes::MeshBuilder, look::colour::Colour},
};

pub(super) fn pebble(colour: Colour, variant: usize) -> MeshBuilder {
    let mut rng = SeededRng::seed_from_u64(variant as u64 * 8 + colour as u64);
    let [bulge, lean, vein, hue] = [(); 4].map(|()| Vec3::new(rng.random(), rng.random(), rng.random()) * 2.0 - 1.0);
    let is_pale = colour.is_pale();
    let (stone, streak) = if is_pale {
        (Vec3::new(0.8, 0.75, 0.66) + Vec3::new(0.04, 0.0, -0.05) * hue.x, Vec3::new(0.55, 0.42, 0.28))
    } else {
        (Vec3::new(0.035, 0.036, 0.04) + Vec3::new(0.006, 0.0, -0.004) * hue.x, Vec3::splat(0.3))
    };
    let size = Vec3::new(0.3 + 0.025 * hue.y, 0.15, 0.25 + 0.02 * hue.z);
    let rotation = Quat::from_rotation_y(rng.random::<f32>() * 6.3);
    let position = |ball: Vec3| {
        let swell = 1.0 + 0.07 * (2.6 * ball.dot(bulge) + 1.0).sin() + 0.04 * (4.0 * ball.dot(lean)).sin();
        rotation * (ball * size * swell) + Vec3::Y * size.y * 0.92
    };
    let mut shape = MeshBuilder::default();
    shape.deformed_sphere(64, position, |ball| {
        let off_vein = (ball.dot(vein.normalize()) + 0.07 * (5.0 * ball.dot(lean)).sin() - 0.3 * hue.y).abs();
        let cloud = 1.0 + 0.1 * (7.0 * ball.dot(bulge)).sin() * (6.0 * ball.dot(lean)).cos();
        stone.lerp(streak, 0.6 * (1.0 - off_vein / 0.07).max(0.0)) * cloud * rng.random_range(0.86..1.1)
    });
    shape
}

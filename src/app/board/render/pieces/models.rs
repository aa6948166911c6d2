//! Builds the piece that a [`Model`] names, alive or pinned.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{
    animals,
    assets::{PartBehaviour, PieceAppearance, PieceAssets, PiecePart, footprint},
    crafted, gathered, pebbles, people,
};
use crate::{
    ai::SeededRng,
    app::board::render::{billboard::Billboard, meshes::MeshBuilder},
    look::{colour::Colour, models::Model},
    rules::Face,
};

/// Which of the shapes of `model` a piece has, from its number and its first layer.
pub(super) fn variant(model: Model, number: usize, layer: u8) -> usize {
    match model {
        Model::Pebble => number % 11,
        // Alternate sheep face the other way, so that those in a huddle stand apart.
        Model::Sheep => usize::from(layer % 2),
        Model::Stone | Model::Drop | Model::Coin => 0,
        _ if model.is_figure() => 0,
        _ => number % 6,
    }
}

/// A side's colour as a dye or a glaze has it, which is quieter than on the panels.
fn pigment(colour: Colour) -> Vec3 {
    Vec3::from(match colour {
        Colour::Red => [0.36, 0.022, 0.016],
        Colour::Blue => [0.015, 0.07, 0.3],
        Colour::Yellow => [0.92, 0.66, 0.16],
        Colour::Green => [0.02, 0.14, 0.04],
        Colour::Violet => [0.12, 0.025, 0.22],
        Colour::White => [0.88, 0.86, 0.8],
        Colour::Black => [0.018, 0.018, 0.022],
        Colour::Brass => [0.3, 0.13, 0.025],
    })
}

/// The model's mesh, and its roughness.
fn shape(model: Model, colour: Colour, variant: usize, rng: &mut SeededRng) -> (MeshBuilder, f32) {
    let (pigment, is_pale) = (pigment(colour), colour.is_pale());
    match model {
        Model::Bean => (gathered::bean(pigment, is_pale), 0.3),
        Model::Button => (crafted::button(pigment), 0.32),
        Model::Paper => (crafted::paper(pigment), 0.85),
        Model::Shard => (crafted::shard(pigment, is_pale, rng), 0.35),
        Model::Stone => (crafted::stone(pigment), 0.25),
        Model::Clam => (gathered::clam(is_pale), 0.42),
        Model::Pebble => (pebbles::pebble(colour, variant), if is_pale { 0.48 } else { 0.34 }),
        Model::Seed => (gathered::seed(is_pale), 0.45),
        Model::Twig => (gathered::twig(is_pale), 0.85),
        Model::Chestnut => (gathered::chestnut(), 0.3),
        Model::Coin => (crafted::coin(), 0.45),
        Model::Cowrie => (gathered::cowrie(), 0.22),
        Model::Drop => (gathered::drop(), 0.1),
        Model::Feather => (gathered::feather(), 0.6),
        Model::Garlic => (gathered::garlic(), 0.6),
        Model::Cat => (animals::cat(), 0.6),
        Model::Deer => (animals::deer(), 0.6),
        Model::Dog => (animals::dog(), 0.6),
        Model::General => (people::general(), 0.45),
        Model::Hare => (animals::hare(), 0.6),
        Model::Herder => (people::herder(), 0.6),
        Model::Monk => (people::monk(), 0.5),
        Model::Mouse => (animals::mouse(), 0.6),
        Model::Ox => (animals::ox(), 0.5),
        Model::Sheep => (animals::sheep(if variant == 0 { 1.0 } else { -1.0 }), 0.55),
        Model::Soldier => (people::soldier(), 0.5),
        Model::Tiger => (animals::tiger(), 0.33),
        Model::Wolf => (animals::wolf(), 0.6),
    }
}

pub(super) fn parts(assets: &mut PieceAssets, model: Model, appearance: PieceAppearance) -> Vec<PiecePart> {
    let colour = appearance.colour.unwrap_or(Colour::White);
    let mut rng = SeededRng::seed_from_u64(appearance.variant as u64 * 8 + colour as u64);
    let (mut shape, perceptual_roughness) = shape(model, colour, appearance.variant, &mut rng);
    // Things that are set down by hand do not lie square.
    let turn = match model {
        Model::Drop => FRAC_PI_2,
        Model::Paper => rng.random_range(-0.2..0.2),
        Model::Pebble | Model::Coin => 0.0,
        _ if model.is_figure() => 0.0,
        _ => (appearance.variant as f32 * 0.382 + rng.random_range(0.0..0.1)) * TAU,
    };
    shape.transform(Transform::from_rotation(Quat::from_rotation_y(turn)));
    if appearance.face.mark == Some(Face::PINNED) {
        return pinned(assets, shape);
    }
    let metallic = if matches!(model, Model::Tiger | Model::Coin) { 0.55 } else { 0.0 };
    let behaviour = match model {
        // These are low and broad enough to be known from above.
        Model::Drop | Model::Sheep | Model::Tiger => PartBehaviour::Faces(Billboard::Camera),
        _ if model.is_figure() => PartBehaviour::Faces(Billboard::Leaning),
        _ => PartBehaviour::Fixed,
    };
    vec![
        assets.solid(shape, StandardMaterial { metallic, perceptual_roughness, ..default() }, behaviour),
        assets.overlay(footprint(if model == Model::Pebble { 0.33 } else { 0.3 }), PartBehaviour::Grounded),
    ]
}

/// A dead piece: grey, pressed flat, and crossed out.
fn pinned(assets: &mut PieceAssets, mut shape: MeshBuilder) -> Vec<PiecePart> {
    shape.transform(Transform::from_scale(Vec3::new(0.85, 0.4, 0.85)));
    shape.recolour(|colour| Vec3::splat(0.13 + 0.06 * colour.element_sum()));
    for (width, height, shade) in [(0.13, 0.15, 0.85), (0.075, 0.155, 0.008)] {
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|diagonal| diagonal * (0.18 + 0.36 * width)) {
            shape.strip([-arm, arm], 0.0, width, height, Vec3::splat(shade).extend(1.0));
        }
    }
    let matte = StandardMaterial { perceptual_roughness: 1.0, reflectance: 0.1, ..default() };
    vec![assets.solid(shape, matte, PartBehaviour::Fixed)]
}

//! Glass marbles, and the turned pegs that can stand in for them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::assets::{PartBehaviour, PartMaterial, PieceAssets, PiecePart, footprint};
use crate::app::{
    board::render::{
        materials::{Glass, GlassMaterial},
        meshes::{MeshBuilder, ProfilePoint, ball, faded},
        style::{paint, towards_light},
    },
    look::{colour::Colour, geometry::above, styles::PieceStyle},
};

pub(super) fn marble(assets: &mut PieceAssets, colour: Colour) -> Vec<PiecePart> {
    let (body, swirl) = match colour {
        Colour::White => (paint(colour) * 1.25, LinearRgba::rgb(0.3, 0.5, 0.66)),
        _ => (paint(colour), LinearRgba::rgb(1.25, 1.2, 1.1)),
    };
    let glass = assets.glasses.add(GlassMaterial {
        base: StandardMaterial { base_color: Color::BLACK, perceptual_roughness: 0.09, reflectance: 0.6, ..default() },
        extension: Glass { body, swirl, towards_light: towards_light().extend(0.0) },
    });
    let ball = assets.meshes.add(Sphere::new(PieceStyle::Marbles.properties().radius).mesh().uv(36, 20));
    // A fake caustic: glass focuses a bright spot into its own shadow.
    let mut light = footprint(0.47);
    let glow = paint(colour);
    let core = glow.mix(&LinearRgba::WHITE, 0.22) * 1.3;
    let stops =
        [(0.0, faded(core, 0.9)), (0.12, faded(core, 0.55)), (0.22, faded(glow, 0.22)), (0.36, faded(glow, 0.0))];
    light.gradient_disc(above(-towards_light().xz().normalize() * 0.27, 0.001), &stops);
    vec![(ball, PartMaterial::Glass(glass), PartBehaviour::Rolls), assets.overlay(light, PartBehaviour::Grounded)]
}

pub(super) fn peg(assets: &mut PieceAssets, colour: Colour) -> Vec<PiecePart> {
    let properties = PieceStyle::Pegs.properties();
    let head = ball(properties.radius, properties.height, 0.83 * PI, 24, Vec4::ONE);
    // The stem is darker, so that the head stands out from it.
    let stem = [
        (0.135, 0.385, 0.45),
        (0.19, 0.36, 1.0),
        (0.195, 0.33, 0.9),
        (0.14, 0.3, 0.45),
        (0.16, 0.22, 0.8),
        (0.23, 0.13, 1.0),
        (0.29, 0.09, 1.0),
        (0.315, 0.045, 0.85),
        (0.3, 0.0, 0.6),
        (0.22, -0.06, 0.7),
        (0.0, -0.1, 0.7),
    ];
    let outline: Vec<ProfilePoint> = head
        .chain(stem.map(|(radius, height, shade)| ProfilePoint {
            radius,
            height,
            colour: (Vec3::new(0.56, 0.44, 0.5) * shade).extend(1.0),
        }))
        .collect();
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &outline, 56);
    // The wood's rings show through the stain.
    shape.tint(|position| {
        Vec3::splat(0.9 + 0.1 * (46.0 * (position.xz() + Vec2::new(0.5, 0.3 * position.y)).length()).sin())
    });
    let stain = StandardMaterial {
        base_color: paint(colour)
            .mix(&LinearRgba::rgb(0.8, 0.6, 0.38), if colour == Colour::Brass { 0.65 } else { 0.06 })
            .into(),
        perceptual_roughness: 0.46,
        ..default()
    };
    vec![assets.solid(shape, stain, PartBehaviour::Topples), assets.overlay(footprint(0.4), PartBehaviour::Grounded)]
}

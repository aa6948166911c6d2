//! Thick wooden discs with a carved character or picture.

use bevy::prelude::*;

use super::{Habit, Outfit, Part, Workshop, footprint, pictograms};
use crate::{
    app::{
        look::PieceStyle,
        scene::{
            Facing,
            meshes::{Builder, Turn},
            painter::{Figure, Painter, rgb},
        },
        seating::Colour,
    },
    rules::Kind,
};

pub(super) fn disc(workshop: &mut Workshop, outfit: Outfit, kind: Option<&Kind>) -> Vec<Part> {
    let height = outfit.style.build().height;
    let outline = [
        (0.0, 1.0, 1.0),
        (0.37, 1.0, 1.0),
        (0.395, 0.99, 1.0),
        (0.425, 0.9, 0.95),
        (0.447, 0.7, 0.85),
        (0.452, 0.48, 0.75),
        (0.44, 0.22, 0.6),
        (0.4, 0.0, 0.4),
    ];
    let mut shape = Builder::default();
    shape.lathe(Vec3::ZERO, &outline.map(|(radius, share, shade)| Turn::shaded(radius, share * height, shade)), 48);
    let is_red = outfit.colour == Some(Colour::Red);
    let pigment = if is_red { rgb(184, 28, 22) } else { rgb(30, 30, 34) };
    // The rim is lacquered too, so that the sides differ at a glance.
    shape.tint(|place| if place.y < 0.8 * height { pigment.to_vec3() + 0.015 } else { Vec3::ONE });
    let mut painter = Painter::new(Vec2::splat(0.4), UVec2::splat(128));
    painter.carve(0.012, pigment, |painter, colour| {
        painter.stroke(&Figure::circle(Vec2::ZERO, 0.362), 0.016, colour);
        match kind.zip(outfit.face.owner) {
            Some((kind, _)) if outfit.style == PieceStyle::Pictograms => pictograms::draw(painter, kind.letter, colour),
            Some((kind, owner)) => {
                painter.bold(&Figure::text(kind.chinese_names[owner.index()], Vec2::ZERO, 0.54), 0.012, colour)
            }
            None => {}
        }
    });
    let boxwood = StandardMaterial {
        base_color: Color::srgb_u8(250, 232, 196),
        perceptual_roughness: 0.45,
        reflectance: 0.35,
        ..default()
    };
    vec![
        workshop.solid(shape, boxwood, Habit::Fixed),
        workshop.label(painter, height, Facing::Camera),
        workshop.film(footprint(0.54), Habit::Grounded),
    ]
}

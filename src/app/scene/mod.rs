//! How the entities look. Every mesh and texture is made here, by code.

mod disc;
mod environment;
mod marks;
mod materials;
mod meshes;
mod pieces;
mod studio;
mod woodwork;

use bevy::prelude::*;

use super::seating::Colour;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((materials::plugin, studio::plugin, woodwork::plugin, pieces::plugin, marks::plugin));
}

/// The direction in which the window, and so the key light, lies: high, to the left and behind.
fn towards_light() -> Vec3 {
    Vec3::new(-0.52, 0.8, -0.3).normalize()
}

fn paint(colour: Colour) -> LinearRgba {
    let [red, green, blue] = colour.rgb();
    Color::srgb_u8(red, green, blue).into()
}

/// The colour as it is drawn on pale wood, where white would be lost.
fn ink(colour: Colour) -> LinearRgba {
    if colour == Colour::White { LinearRgba::rgb(0.16, 0.18, 0.23) } else { paint(colour) * 0.85 }
}

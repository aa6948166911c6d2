//! The light's direction, the seats' colours and the draw order, which all that is drawn shares.

use bevy::prelude::*;

use crate::app::look::{colour::Colour, geometry::BoardGeometry, styles::BoardStyle};

/// The order in which see-through things are drawn, above a board's print. As a material's
/// `depth_bias`, each outweighs any distance on the table; a negative one would sink into the board.
#[derive(Clone, Copy)]
pub enum DrawOrder {
    OnPieces = 30,
    Marks = 60,
    Floating = 90,
}

impl DrawOrder {
    pub fn bias(self) -> f32 {
        f32::from(self as u8)
    }
}

/// The direction in which the window, and so the key light, lies: high, to the left and behind.
pub fn towards_light() -> Vec3 {
    Vec3::new(-0.52, 0.8, -0.3).normalize()
}

pub fn paint(colour: Colour) -> LinearRgba {
    let [red, green, blue] = colour.rgb();
    Color::srgb_u8(red, green, blue).into()
}

/// The colour as it is drawn on a board, where white or black alone would be lost.
pub fn ink(colour: Colour, geometry: BoardGeometry) -> LinearRgba {
    match (colour, geometry.style) {
        (_, BoardStyle::Slate) | (Colour::White, BoardStyle::Carved | BoardStyle::Well) => {
            LinearRgba::rgb(0.1, 0.42, 0.62)
        }
        (Colour::White, _) => LinearRgba::rgb(0.16, 0.18, 0.23),
        _ => paint(colour) * 0.85,
    }
}

//! The light direction, seat colours and draw order that all board rendering shares.

use bevy::prelude::*;

use crate::app::look::{colour::Colour, geometry::BoardGeometry, styles::BoardStyle};

/// The draw order of transparent meshes, above a board's print. Each value is a material's `depth_bias`, and outweighs
/// any distance in the scene. A negative one would sink into the board.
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

/// The direction to the key light and the environment map's window: high, to the left and behind.
pub fn towards_light() -> Vec3 {
    Vec3::new(-0.52, 0.8, -0.3).normalize()
}

/// The size of the grain, the table and the props. A small board is seen from nearer, so they are smaller round it.
pub fn scenery_scale(geometry: BoardGeometry) -> f32 {
    let half_depth = if geometry.is_round() { geometry.radius() } else { geometry.half_size().y };
    // A wide board would overhang a table that is made for its depth.
    let share_of_width = match geometry.style.drawing() {
        Some(drawing) if drawing.large_pieces => 1.0,
        _ if geometry.style.hollows().is_some() => 0.85,
        _ => 0.0,
    };
    half_depth.max(share_of_width * geometry.half_size().x) / 8.4
}

pub fn paint(colour: Colour) -> LinearRgba {
    let [red, green, blue] = colour.rgb();
    Color::srgb_u8(red, green, blue).into()
}

/// Returns a seat's colour for markings on the board, adjusted where plain white or black would not show.
pub fn ink(colour: Colour, geometry: BoardGeometry) -> LinearRgba {
    match (colour, geometry.style) {
        (_, BoardStyle::Slate | BoardStyle::Drawn(_)) | (Colour::White, BoardStyle::Carved | BoardStyle::Well) => {
            LinearRgba::rgb(0.1, 0.42, 0.62)
        }
        (Colour::White, _) => LinearRgba::rgb(0.16, 0.18, 0.23),
        _ => paint(colour) * 0.85,
    }
}

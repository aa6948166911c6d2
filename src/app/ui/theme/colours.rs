//! The palette.

use bevy_egui::egui::Color32;

use crate::app::look::colour::Colour;

pub const INK: Color32 = Color32::from_rgb(30, 21, 18);

/// The brass hairline round a card.
pub const EDGE: Color32 = Color32::from_rgba_premultiplied(92, 71, 40, 110);

pub const PAPER: Color32 = Color32::from_rgb(244, 234, 214);

pub const MUTED: Color32 = Color32::from_rgb(182, 168, 146);

pub const CINNABAR: Color32 = Color32::from_rgb(196, 62, 40);

pub const EMBER: Color32 = Color32::from_rgb(255, 160, 132);

pub const BRASS: Color32 = Color32::from_rgb(226, 184, 108);

pub const JADE: Color32 = Color32::from_rgb(96, 214, 186);

/// `PAPER` at low opacity, for the backgrounds of controls and for hairlines.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(24, 22, 19, 22);

pub const BRIGHT_VEIL: Color32 = Color32::from_rgba_premultiplied(50, 46, 39, 48);

pub fn tint(colour: Colour) -> Color32 {
    let [red, green, blue] = colour.rgb();
    Color32::from_rgb(red, green, blue)
}

/// A seat's colour, lightened so that it can be read on an `INK` background.
pub fn legible(colour: Colour) -> Color32 {
    tint(colour).lerp_to_gamma(Color32::WHITE, 0.38)
}

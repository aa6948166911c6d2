//! Colours, sizes, fonts and the egui style that all panels share.

mod colours;
mod sizes;
mod style;
mod typography;

pub use self::{
    colours::*,
    sizes::*,
    style::plugin,
    typography::{display, strong, text},
};

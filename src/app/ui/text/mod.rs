//! Localised text for the screens.

#[macro_use]
pub mod language;
pub mod moves;
pub mod people;
pub mod room_wording;
pub mod wording;

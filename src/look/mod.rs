//! How games look, as data that the window and the picture writer share. It uses no Bevy.

pub mod colour;
pub mod coordinates;
pub mod drawing;
pub mod fonts;
pub mod games;
pub mod hollows;
pub mod lettering;
pub mod models;
pub mod patches;
pub mod styles;
pub mod tray;

pub use self::games::of;

//! How games look, as data. Nothing here draws, so the view model can use it.

pub mod colour;
pub mod games;
pub mod geometry;
pub mod styles;

pub use self::games::of;

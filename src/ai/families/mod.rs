//! The engines of the families in `rules::families`.

pub mod blocks;
pub mod graph;
pub mod ranked;
mod settings_files;
pub mod sowing;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
mod training;
pub mod tuned;

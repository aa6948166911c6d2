//! The engines of the families in `rules::families`.

pub mod blocks;
pub mod graph;
pub mod ranked;

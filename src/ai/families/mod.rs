//! The engines of the families in `rules::families`.

pub mod graph;
pub mod ranked;

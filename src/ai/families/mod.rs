//! The engines of the families in `rules::families`.

pub mod graph;

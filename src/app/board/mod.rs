//! The 3D board: its entities, its camera and its rendering.

pub mod camera;
pub mod entities;
pub mod render;

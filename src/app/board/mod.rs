//! The board in the world: its entities, the camera, and how they are drawn.

pub mod camera;
pub mod entities;
pub mod render;

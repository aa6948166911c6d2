//! Frame time, which stands still while the game sleeps, and pausing.

use bevy::prelude::*;

/// Reasons for the computer to hold its move.
#[derive(Resource, Default)]
pub struct Pause {
    pub is_paused: bool,
    /// The scene is wanted as a still picture.
    pub still: bool,
}

/// Motion's time, which stands still while the game sleeps.
#[derive(Resource, Default)]
pub struct FrameTime {
    /// Seconds since the last frame.
    pub delta: f32,
    /// The real seconds that the last frame took, unless the game slept or was compiling shaders.
    pub cost: Option<f32>,
    /// Whether anything asked for another frame during this one.
    pub moving: bool,
}

impl FrameTime {
    pub fn request_redraw(&mut self) {
        self.moving = true;
    }

    /// The share of its remaining way that something eased at `rate` covers in this frame.
    pub fn easing(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.delta).exp()
    }
}

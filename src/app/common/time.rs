//! The animation clock and the pause state.

use std::time::Duration;

use bevy::prelude::*;

/// The pause state. While either flag is set, the computer does not move.
#[derive(Resource, Default)]
pub struct Pause {
    pub is_paused: bool,
    /// A screenshot is being taken, so animations jump to their end.
    pub is_screenshot: bool,
}

/// The animation clock, which stops while the event loop sleeps.
#[derive(Resource, Default)]
pub struct FrameTime {
    /// Seconds since the last frame.
    pub delta: f32,
    /// The last frame's real duration in seconds. `None` if the event loop slept or shaders were compiling.
    pub cost: Option<f32>,
    /// Whether anything asked for another frame during this one.
    pub moving: bool,
    /// Real time since the app started, which goes on while the event loop sleeps.
    pub now: Duration,
    /// How soon a single frame is wanted, if nothing else brings one.
    pub next_frame_in: Option<Duration>,
}

impl FrameTime {
    pub fn request_redraw(&mut self) {
        self.moving = true;
    }

    /// Asks for one frame after `delay`. It holds only until the next frame, so ask in every frame.
    pub fn request_frame_in(&mut self, delay: Duration) {
        self.next_frame_in = Some(self.next_frame_in.map_or(delay, |sooner| sooner.min(delay)));
    }

    /// The lerp factor for this frame's exponential smoothing at `rate`, independent of the frame rate.
    pub fn easing(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.delta).exp()
    }
}

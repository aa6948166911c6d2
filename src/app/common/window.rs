//! Tests of the window's size and aspect ratio.

use bevy::prelude::*;

/// Whether the board has more room with the panels above and below it than beside it.
pub fn is_portrait(window: Vec2) -> bool {
    window.x < 1.2 * window.y
}

/// Whether the window is minimised. On Windows, its size is then zero.
pub fn is_minimised(window: &Window) -> bool {
    window.size().min_element() < 1.0
}

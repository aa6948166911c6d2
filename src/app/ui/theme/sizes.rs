//! Sizes that several panels share, in egui points.

use bevy_egui::egui::{self, vec2};

pub const ROUNDING: u8 = 10;

pub const CONTROL_HEIGHT: f32 = 44.0;

pub const GAP: f32 = 10.0;

pub const MARGIN: f32 = 18.0;

/// On an upright screen, where width is short.
pub const NARROW_MARGIN: f32 = 8.0;

/// The strip below the board, for the notice.
pub const NOTICE_HEIGHT: f32 = 46.0;

pub const PROMPT_LINE: f32 = 28.0;

pub const PROMPT_PADDING: egui::Vec2 = vec2(12.0, 5.0);

/// What they take of a screen as one row, and as a column beside the board.
pub const PROMPT_ROW_HEIGHT: f32 = PROMPT_LINE + 2.0 * PROMPT_PADDING.y + 4.0;

pub const PROMPT_COLUMN_HEIGHT: f32 = 7.0 * PROMPT_LINE + 2.0 * PROMPT_PADDING.y;

/// What they take of the room beside a dialog.
pub const PROMPT_COLUMN_WIDTH: f32 = 156.0;

/// The buttons at the bottom, and above them the room for a notice of three lines.
pub const BUTTONS_HEIGHT: f32 = CONTROL_HEIGHT + NARROW_MARGIN;

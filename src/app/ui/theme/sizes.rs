//! Sizes that several panels share, in egui points.

use bevy_egui::egui::{self, vec2};

pub const ROUNDING: u8 = 10;

pub const CONTROL_HEIGHT: f32 = 44.0;

pub const ICON_BUTTON_HEIGHT: f32 = 54.0;

pub const GAP: f32 = 10.0;

pub const MARGIN: f32 = 18.0;

/// The margin in portrait layout, where width is scarce.
pub const NARROW_MARGIN: f32 = 8.0;

/// The height of the notice strip below the board.
pub const NOTICE_HEIGHT: f32 = 46.0;

pub const PROMPT_LINE: f32 = 28.0;

pub const PROMPT_PADDING: egui::Vec2 = vec2(12.0, 5.0);

/// The height of the input prompts as a single row.
pub const PROMPT_ROW_HEIGHT: f32 = PROMPT_LINE + 2.0 * PROMPT_PADDING.y + 4.0;

/// The height of the input prompts as a column beside the board.
pub const PROMPT_COLUMN_HEIGHT: f32 = 7.0 * PROMPT_LINE + 2.0 * PROMPT_PADDING.y;

/// The width kept free for the input prompts beside a dialog.
pub const PROMPT_COLUMN_WIDTH: f32 = 156.0;

/// The height of the row of buttons at the bottom of the portrait layout, with its margin.
pub const BUTTONS_HEIGHT: f32 = ICON_BUTTON_HEIGHT + NARROW_MARGIN;
/// The width of the button beside a game's name that opens its rules.
pub const RULES_BUTTON_WIDTH: f32 = 72.0;

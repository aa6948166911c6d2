//! The controls and panels that screens are made of. They depend on no particular screen.

pub mod arrows;
pub mod blocks;
pub mod card;
mod choice;
pub mod diagram;
pub mod download;
mod drawing;
mod flat_marks;
pub mod icons;
mod interaction;
pub mod invitation;
pub mod key_cap;
mod layout;
pub mod marbles;
pub mod name_field;
pub mod pad_claims;
pub mod panels;
pub mod paragraph;
mod picture_buttons;
pub mod portraits;
mod push_buttons;
mod qr_code;
pub mod ranked_piece;
pub mod seat_button;
mod sliders;
mod text_draft;
pub mod text_field;
mod virtual_keyboard;

use bevy::prelude::*;

pub use self::{
    choice::{choose, pick, switch, switch_row},
    interaction::{ControlResponse, control},
    layout::{fold, muted_text, progress, row, stat_row, verdict},
    picture_buttons::{Picture, PictureButton, grid, icon_buttons},
    push_buttons::{ButtonStyle, board_prompt, button, buttons, entry, shortened, styled_entry},
    sliders::slider,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(text_field::plugin);
}

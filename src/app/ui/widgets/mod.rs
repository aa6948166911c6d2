//! The controls and panels that screens are made of. They depend on no particular screen.

pub mod arrows;
mod choice;
pub mod diagram;
mod interaction;
pub mod invitation;
pub mod key_cap;
mod layout;
pub mod marbles;
pub mod pad_claims;
pub mod panels;
pub mod paragraph;
mod push_buttons;
mod qr_code;
mod sliders;
mod text_draft;
pub mod text_field;
mod virtual_keyboard;

use bevy::prelude::*;

pub use self::{
    choice::{choose, choose_player, pick, switch},
    interaction::{ControlResponse, control},
    layout::{fold, muted_text, progress, row, stat_row, verdict},
    push_buttons::{ButtonStyle, board_prompt, button, buttons, entry, shortened, styled_entry},
    sliders::slider,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(text_field::plugin);
}

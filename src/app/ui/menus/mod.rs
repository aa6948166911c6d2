//! The dialogs that open in front of a screen.

mod animation;
mod book;
mod controls;
mod help;
mod invite;
mod partial_record;
mod pause;
mod players;
mod resign_and_draw;
mod say;
mod settings_menu;
pub mod share;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pause::plugin,
        settings_menu::plugin,
        controls::plugin,
        book::plugin,
        share::plugin,
        animation::plugin,
        resign_and_draw::plugin,
        partial_record::plugin,
        invite::plugin,
        say::plugin,
        players::plugin,
    ));
}

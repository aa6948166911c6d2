//! The screens: one module for each `Screen` except the board, which is in `hud`.

mod army;
mod demo;
mod friends;
mod game_picker;
mod lessons;
mod library;
mod profiles;
mod puzzles;
mod room;
mod setup;
mod study;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        demo::plugin,
        title::plugin,
        friends::plugin,
        room::plugin,
        game_picker::plugin,
        setup::plugin,
        army::plugin,
        library::plugin,
        lessons::plugin,
        puzzles::plugin,
        study::plugin,
        profiles::plugin,
    ));
}

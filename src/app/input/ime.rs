//! Lets an input method editor (IME) type a xiangqi move in Chinese.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::dispatch::{InputPress, PressQueue, RawInput};
use crate::app::model::{devices::Device, input::MoveDraft, match_view::MatchView};

/// Turns the IME on only while such a move can be typed, since it would otherwise swallow the game's keys.
pub(super) fn allow(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    move_draft: Res<MoveDraft>,
    match_view: Res<MatchView>,
) {
    let is_wanted = move_draft.typed.is_some() && match_view.game.has_xiangqi_notation();
    if window.ime_enabled != is_wanted {
        window.ime_enabled = is_wanted;
        // The list of candidates opens by the status line, where the move is shown.
        window.ime_position = Vec2::new(window.width() / 2.0, window.height() - 40.0);
    }
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    move_draft: Res<MoveDraft>,
    mut presses: ResMut<PressQueue>,
) {
    for event in events.read().filter(|_| move_draft.typed.is_some()) {
        if let WindowEvent::Ime(Ime::Commit { value, .. }) = event {
            let input = RawInput::Named { name: "Ime".to_owned(), text: Some(value.replace(char::is_whitespace, "")) };
            presses.push(InputPress { device: Device::Keyboard, input, is_repeat: false, is_waypoint: false });
        }
    }
}

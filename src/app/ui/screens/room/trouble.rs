//! The card for a room that has not been reached, or that has refused the player.

use crate::app::{
    model::online::{Connection, ConnectionState},
    ui::{
        focus::screen_reader::{self, Topic},
        text::language::Localize,
        widgets::{muted_text, panels::Panels, paragraph},
    },
};

/// Returns whether Back was pressed.
pub fn show(panels: &mut Panels, connection: &Connection, size: [f32; 2]) -> bool {
    let address = connection.server.to_string();
    let (title, words) = match &connection.state {
        ConnectionState::Connecting | ConnectionState::Live => {
            (tr!("connecting"), tr!("connecting-to", address = address))
        }
        ConnectionState::Retrying(None) => (tr!("connecting"), tr!("server-unreachable", address = address)),
        ConnectionState::Retrying(Some(cause)) => (tr!("connecting"), cause.phrase().sentence().localized()),
        ConnectionState::Ended(cause) => (tr!("room-closed-title"), cause.phrase().clipped(200).sentence().localized()),
    };
    screen_reader::say(&panels.context(), Topic::Task, &words);
    let heading = panels.title(title);
    #[cfg(target_family = "wasm")]
    if connection.state == ConnectionState::Ended(crate::online::Rejection::Outdated) {
        let [back, reload] =
            panels.form("trouble", size, heading, [tr!("back"), tr!("reload")], |ui| paragraph::plain(ui, &words));
        if reload {
            crate::app::platform::web::page::reload();
        }
        return back;
    }
    let [back] = panels.form("trouble", size, heading, [tr!("back")], |ui| {
        paragraph::plain(ui, &words);
        if matches!(connection.state, ConnectionState::Retrying(_)) {
            muted_text(ui, tr!("keeps-trying"));
        }
    });
    back
}

//! Which server rooms are made on: its state, its address, and how to get one.

use bevy::prelude::ResMut;
use bevy_egui::egui::Ui;

use super::room_list::Reach;
use crate::{
    app::{
        model::online::Hosting,
        settings::{LONGEST_SITE, Settings},
        ui::{
            text::language::Localize,
            theme::{self, EMBER},
            widgets::{self, ButtonStyle, button, muted_text, paragraph, text_field},
        },
    },
    online::ServerAddress,
};

pub const LABEL_WIDTH: f32 = 130.0;

/// `reach` is that of the chosen server, if there is one. `typed_server` holds an address until its field is closed.
pub fn show(
    ui: &mut Ui,
    typed_server: &mut Option<String>,
    settings: &mut Settings,
    hosting: &mut ResMut<Hosting>,
    reach: Option<&Reach>,
) {
    if let Some(hosted) = &hosting.running {
        match &hosted.shared {
            Some(address) => paragraph::plain(ui, &tr!("hosting-at", address = address.to_string())),
            None => paragraph::plain(ui, tr!("hosting-without-network")),
        }
        if button(ui, tr!("stop-hosting"), ButtonStyle::Plain, true) {
            hosting.is_wanted = false;
        }
        return;
    }
    let address = hosting.chosen_server(settings).map(|server| server.to_string()).unwrap_or_default();
    let typed = settings.server.trim();
    let trouble = match (typed.parse::<ServerAddress>(), reach) {
        (Err(cause), _) if !typed.is_empty() => Some(cause.phrase().clipped(60).sentence()),
        (_, Some(Reach::Refused(cause))) => Some(cause.phrase().sentence()),
        (_, Some(Reach::Unreachable)) => Some(phrase!("server-unreachable", address = &address)),
        _ => None,
    };
    if let Some(trouble) = trouble {
        paragraph::styled(ui, &trouble.localized(), theme::text(17.0), EMBER);
    }
    if reach.is_none_or(Reach::is_failing) {
        paragraph::plain(ui, if cfg!(target_family = "wasm") { tr!("no-server-web") } else { tr!("no-server") });
    }
    if !cfg!(target_family = "wasm") {
        if button(ui, tr!("host-here"), ButtonStyle::Plain, true) {
            hosting.is_wanted = true;
        }
        ui.add_space(-6.0);
        muted_text(ui, tr!("host-here-words"));
    }
    let mut text = typed_server.take().unwrap_or_else(|| settings.server.clone());
    widgets::row(ui, tr!("server"), LABEL_WIDTH, |ui| {
        let hint = if address.is_empty() { tr!("server-address") } else { &address };
        text_field::field(ui, &mut text, [tr!("server-address"), hint], LONGEST_SITE, ui.available_width());
    });
    if text_field::is_open(ui.ctx()) {
        *typed_server = Some(text);
    } else {
        settings.server = text;
    }
}

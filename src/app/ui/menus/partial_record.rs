//! Offers to open a record as far as its first illegal move.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::ui::{
    focus::screen_reader::{self, Topic},
    nav::{
        loader::{GameLoader, PartialRecord},
        states::Menu,
    },
    schedule::UiSystems,
    text::language::Localize,
    widgets::{ButtonStyle, button, panels::Panels, paragraph},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, offer.in_set(UiSystems::Menus).run_if(in_state(Menu::PartialRecord)));
}

fn offer(mut panels: Panels, mut loader: GameLoader, mut salvage: ResMut<PartialRecord>) {
    let Some((before, cause)) = &salvage.0 else { return };
    let [mut opens, mut cancels] = [false; 2];
    panels.dialog("salvage", 440.0, |ui| {
        screen_reader::say(ui.ctx(), Topic::Task, &cause.localized());
        ui.heading(tr!("salvage-title"));
        paragraph::plain(ui, &cause.localized());
        opens = button(ui, &tr!("salvage-open", moves = before.game.plies().len()), ButtonStyle::Primary, true);
        cancels = button(ui, tr!("cancel"), ButtonStyle::Plain, true);
    });
    if cancels {
        loader.navigator.menu.close();
    } else if let Some((before, _)) = salvage.0.take_if(|_| opens) {
        loader.take_in(before);
    }
}

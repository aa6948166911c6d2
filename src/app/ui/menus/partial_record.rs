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
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::PartialRecord)));
}

fn show(mut panels: Panels, mut loader: GameLoader, mut partial_record: ResMut<PartialRecord>) {
    let Some((before, cause)) = &partial_record.0 else { return };
    let mut open_clicked = false;
    let mut cancel_clicked = false;
    panels.dialog("salvage", 440.0, |ui| {
        screen_reader::say(ui.ctx(), Topic::Task, &cause.localized());
        ui.heading(tr!("salvage-title"));
        paragraph::plain(ui, &cause.localized());
        open_clicked = button(ui, &tr!("salvage-open", moves = before.game.plies().len()), ButtonStyle::Primary, true);
        cancel_clicked = button(ui, tr!("cancel"), ButtonStyle::Plain, true);
    });
    if cancel_clicked {
        loader.navigator.menu.close();
    } else if let Some((before, _)) = partial_record.0.take_if(|_| open_clicked) {
        loader.import(before);
    }
}

//! How to play: the game's rules in brief, and the controls.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Ui},
};

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    theme::{self, BRASS, MUTED, PAPER},
    widgets::{Weight, button},
};
use crate::app::table::Table;

const CONTROLS: [(&str, &str); 4] = [
    ("Move", "Click a piece and then where it goes, or drag it. Shift-click each hop of a chain to choose its route."),
    ("Look", "Drag the table to turn it, and scroll to zoom. V switches to 2D; C resets."),
    ("Undo", "U takes a move back, and R plays it again. H gives a hint."),
    ("Type", "Press / to see the points' names and type a move."),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Help)));
}

fn show(mut canvas: Canvas, table: Res<Table>, mut overlay: ResMut<Overlay>, screen: Res<State<Screen>>) {
    let about = table.game.about();
    canvas.dialog("help", 660.0, |ui| {
        ui.heading(format!("How to play {}", about.name));
        ui.label(RichText::new(about.aim).font(theme::strong(18.0)));
        entries(ui, about.primer, PAPER);
        ui.separator();
        entries(ui, &CONTROLS, MUTED);
        ui.add_space(4.0);
        if button(ui, "Got it", Weight::Primary, true) {
            *overlay = overlay.closed(**screen);
        }
    });
}

fn entries(ui: &mut Ui, entries: &[(&str, &str)], colour: bevy_egui::egui::Color32) {
    for &(heading, words) in entries {
        ui.horizontal_top(|ui| {
            let used = ui.label(RichText::new(heading).font(theme::strong(17.0)).color(BRASS)).rect.width();
            ui.add_space((60.0 - used).max(0.0));
            ui.vertical(|ui| ui.label(RichText::new(words).color(colour)));
        });
    }
}

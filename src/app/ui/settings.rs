//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    widgets::{Weight, button, pick, row, slider, switch},
};
use crate::app::{
    settings::{SPEEDS, Settings, VOLUMES, ViewMode},
    table::Table,
};

const LABEL_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Settings)));
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    screen: Res<State<Screen>>,
) {
    let mut new = settings.clone();
    let mut wants_controls = false;
    let is_done = canvas.page("settings", 560.0, "Settings", "Done", |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        wants_controls = button(ui, "Controls", Weight::Plain, true);
        let styles: Vec<_> = table.look().pieces.iter().map(|&style| (style, style.label())).collect();
        if styles.len() > 1 {
            row(ui, "Pieces", LABEL_WIDTH, |ui| pick(ui, &mut new.of_mut(table.game).pieces, &styles));
        }
        row(ui, "Shapes on the colours", LABEL_WIDTH, |ui| switch(ui, &mut new.shapes));
        row(ui, "View", LABEL_WIDTH, |ui| pick(ui, &mut new.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")]));
        row(ui, "Reduced motion", LABEL_WIDTH, |ui| switch(ui, &mut new.reduced_motion));
        let sliders = [
            ("Animation speed", &mut new.animation_speed, SPEEDS),
            ("Sound effects", &mut new.effects_volume, VOLUMES),
            ("Music", &mut new.music_volume, VOLUMES),
        ];
        for (label, value, range) in sliders {
            row(ui, label, LABEL_WIDTH, |ui| slider(ui, label, value, range));
        }
        // Not a slider, which would slip from under the pointer as the dialog changed size.
        let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
        row(ui, "Interface scale", LABEL_WIDTH, |ui| pick(ui, &mut new.interface_scale, &scales));
        row(ui, "Full screen", LABEL_WIDTH, |ui| switch(ui, &mut new.full_screen));
    });
    if wants_controls {
        *overlay = Overlay::Controls;
    } else if is_done {
        *overlay = overlay.closed(**screen);
    }
    settings.set_if_neq(new);
}

//! The settings dialog.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    widgets::{Weight, button, pick, row, slider, switch},
};
use crate::app::{
    flow::Pause,
    settings::{SPEEDS, Settings, VOLUMES, ViewMode},
    table::Table,
};

const LABEL_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Settings)))
        .add_systems(Update, apply_full_screen.run_if(resource_changed::<Settings>));
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    screen: Res<State<Screen>>,
) {
    let mut new = settings.clone();
    canvas.dialog("settings", 560.0, |ui| {
        ui.heading("Settings");
        let styles: Vec<_> = table.look().pieces.iter().map(|&style| (style, style.label())).collect();
        if styles.len() > 1 {
            row(ui, "Pieces", LABEL_WIDTH, |ui| pick(ui, &mut new.of_mut(table.game).pieces, &styles));
        }
        row(ui, "Shapes on the colours", LABEL_WIDTH, |ui| switch(ui, &mut new.shapes));
        row(ui, "View", LABEL_WIDTH, |ui| pick(ui, &mut new.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")]));
        row(ui, "Animation speed", LABEL_WIDTH, |ui| slider(ui, &mut new.animation_speed, SPEEDS));
        row(ui, "Reduced motion", LABEL_WIDTH, |ui| switch(ui, &mut new.reduced_motion));
        row(ui, "Sound effects", LABEL_WIDTH, |ui| slider(ui, &mut new.effects_volume, VOLUMES));
        row(ui, "Music", LABEL_WIDTH, |ui| slider(ui, &mut new.music_volume, VOLUMES));
        // Not a slider, which would slip from under the pointer as the dialog changed size.
        let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
        row(ui, "Interface scale", LABEL_WIDTH, |ui| pick(ui, &mut new.interface_scale, &scales));
        row(ui, "Full screen", LABEL_WIDTH, |ui| switch(ui, &mut new.full_screen));
        ui.add_space(4.0);
        if button(ui, "Done", Weight::Primary, true) {
            *overlay = overlay.closed(**screen);
        }
    });
    settings.set_if_neq(new);
}

fn apply_full_screen(settings: Res<Settings>, pause: Res<Pause>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    // A screenshot keeps the size that it was asked for.
    let mode = if settings.full_screen && !pause.still {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    language::Say,
    typing,
    widgets::{Weight, button, choose, pick, row, slider, switch},
};
use crate::{
    app::{
        exchange,
        settings::{Finish, LONGEST_SITE, Locale, Quality, SPEEDS, Settings, VOLUMES, ViewMode},
        table::Table,
    },
    words::Language,
};

const LABEL_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Settings)));
}

/// An iPhone's browser cannot.
fn can_fill_the_screen() -> bool {
    #[cfg(target_family = "wasm")]
    return crate::app::page::can_go_full_screen();
    #[cfg(not(target_family = "wasm"))]
    true
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    (mut settings, mut locale): (ResMut<Settings>, ResMut<Locale>),
    mut overlay: ResMut<Overlay>,
    screen: Res<State<Screen>>,
) {
    let mut new = settings.clone();
    let mut wants_controls = false;
    let is_done = canvas.page("settings", 560.0, say!("settings"), say!("done"), |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        wants_controls = button(ui, say!("controls"), Weight::Plain, true);
        // Each language is offered in its own words, for those who cannot read the other.
        let languages =
            [(None, say!("language-system")), (Some(Language::English), "English"), (Some(Language::Chinese), "中文")];
        row(ui, say!("language"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &locale.flag.or(new.language), &languages) {
                (new.language, locale.flag) = (chosen, None);
            }
        });
        row(ui, say!("blunder-warning"), LABEL_WIDTH, |ui| switch(ui, &mut new.blunder_warning));
        row(ui, say!("coach"), LABEL_WIDTH, |ui| switch(ui, &mut new.coach));
        let styles: Vec<_> = table.look().pieces.iter().map(|&style| (style, style.label().said())).collect();
        if styles.len() > 1 {
            row(ui, say!("pieces"), LABEL_WIDTH, |ui| pick(ui, &mut new.of_mut(table.game).pieces, &styles));
        }
        let finishes = [
            (Finish::Teahouse, say!("finish-teahouse")),
            (Finish::Lacquer, say!("finish-lacquer")),
            (Finish::Baize, say!("finish-baize")),
        ];
        row(ui, say!("finish"), LABEL_WIDTH, |ui| pick(ui, &mut new.finish, &finishes));
        row(ui, say!("shapes"), LABEL_WIDTH, |ui| switch(ui, &mut new.shapes));
        row(ui, say!("view"), LABEL_WIDTH, |ui| {
            pick(ui, &mut new.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")])
        });
        let qualities = [
            (None, say!("quality-auto")),
            (Some(Quality::Low), say!("quality-low")),
            (Some(Quality::Medium), say!("quality-medium")),
            (Some(Quality::High), say!("quality-high")),
        ];
        row(ui, say!("quality"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &new.quality, &qualities) {
                (new.quality, new.quality_found) = (chosen, Quality::High);
            }
        });
        row(ui, say!("reduced-motion"), LABEL_WIDTH, |ui| switch(ui, &mut new.reduced_motion));
        let sliders = [
            (say!("animation-speed"), &mut new.animation_speed, SPEEDS),
            (say!("effects"), &mut new.effects_volume, VOLUMES),
            (say!("music"), &mut new.music_volume, VOLUMES),
        ];
        for (label, value, range) in sliders {
            row(ui, label, LABEL_WIDTH, |ui| slider(ui, label, value, range));
        }
        // Not a slider, which would slip from under the pointer as the dialog changed size.
        let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
        row(ui, say!("interface-scale"), LABEL_WIDTH, |ui| pick(ui, &mut new.interface_scale, &scales));
        if can_fill_the_screen() {
            row(ui, say!("full-screen"), LABEL_WIDTH, |ui| switch(ui, &mut new.full_screen));
        }
        row(ui, say!("site"), LABEL_WIDTH, |ui| {
            let labels = [say!("site"), &exchange::usual_site()];
            typing::field(ui, &mut new.site, labels, LONGEST_SITE, ui.available_width());
        });
    });
    if wants_controls {
        *overlay = Overlay::Controls;
    } else if is_done {
        *overlay = overlay.closed(**screen);
    }
    settings.set_if_neq(new);
}

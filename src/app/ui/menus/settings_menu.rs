//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        model::match_view::MatchView,
        platform,
        settings::{Finish, LONGEST_SITE, Locale, Quality, SPEEDS, Settings, VOLUMES, ViewMode},
        ui::{
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::language::Localize,
            widgets::{ButtonStyle, button, choose, panels::Panels, pick, row, slider, switch, text_field},
        },
    },
    i18n::Language,
};

const LABEL_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Settings)));
}

/// An iPhone's browser cannot.
fn can_fill_the_screen() -> bool {
    #[cfg(target_family = "wasm")]
    return crate::app::platform::web::page::can_go_full_screen();
    #[cfg(not(target_family = "wasm"))]
    true
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    mut settings: ResMut<Settings>,
    mut locale: ResMut<Locale>,
    mut menu: Menus,
    screen: Res<State<Screen>>,
) {
    let mut new = settings.clone();
    let mut wants_controls = false;
    let is_done = panels.page("settings", 560.0, tr!("settings"), tr!("done"), |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        wants_controls = button(ui, tr!("controls"), ButtonStyle::Plain, true);
        // Each language is offered in its own words, for those who cannot read the other.
        let languages =
            [(None, tr!("language-system")), (Some(Language::English), "English"), (Some(Language::Chinese), "中文")];
        row(ui, tr!("language"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &locale.flag.or(new.language), &languages) {
                (new.language, locale.flag) = (chosen, None);
            }
        });
        row(ui, tr!("blunder-warning"), LABEL_WIDTH, |ui| switch(ui, &mut new.blunder_warning));
        row(ui, tr!("coach"), LABEL_WIDTH, |ui| switch(ui, &mut new.coach));
        let styles: Vec<_> = match_view.look().pieces.iter().map(|&style| (style, style.label().localized())).collect();
        if styles.len() > 1 {
            row(ui, tr!("pieces"), LABEL_WIDTH, |ui| pick(ui, &mut new.of_mut(match_view.game).pieces, &styles));
        }
        let finishes = [
            (Finish::Teahouse, tr!("finish-teahouse")),
            (Finish::Lacquer, tr!("finish-lacquer")),
            (Finish::Baize, tr!("finish-baize")),
        ];
        row(ui, tr!("finish"), LABEL_WIDTH, |ui| pick(ui, &mut new.finish, &finishes));
        row(ui, tr!("shapes"), LABEL_WIDTH, |ui| switch(ui, &mut new.shapes));
        row(ui, tr!("view"), LABEL_WIDTH, |ui| {
            pick(ui, &mut new.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")])
        });
        let qualities = [
            (None, tr!("quality-auto")),
            (Some(Quality::Low), tr!("quality-low")),
            (Some(Quality::Medium), tr!("quality-medium")),
            (Some(Quality::High), tr!("quality-high")),
        ];
        row(ui, tr!("quality"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &new.quality, &qualities) {
                (new.quality, new.quality_found) = (chosen, Quality::High);
            }
        });
        row(ui, tr!("reduced-motion"), LABEL_WIDTH, |ui| switch(ui, &mut new.reduced_motion));
        let sliders = [
            (tr!("animation-speed"), &mut new.animation_speed, SPEEDS),
            (tr!("effects"), &mut new.effects_volume, VOLUMES),
            (tr!("music"), &mut new.music_volume, VOLUMES),
        ];
        for (label, value, range) in sliders {
            row(ui, label, LABEL_WIDTH, |ui| slider(ui, label, value, range));
        }
        // Not a slider, which would slip from under the pointer as the dialog changed size.
        let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
        row(ui, tr!("interface-scale"), LABEL_WIDTH, |ui| pick(ui, &mut new.interface_scale, &scales));
        if can_fill_the_screen() {
            row(ui, tr!("full-screen"), LABEL_WIDTH, |ui| switch(ui, &mut new.full_screen));
        }
        row(ui, tr!("site"), LABEL_WIDTH, |ui| {
            let labels = [tr!("site"), &platform::files::usual_site()];
            text_field::field(ui, &mut new.site, labels, LONGEST_SITE, ui.available_width());
        });
    });
    if wants_controls {
        menu.open(Menu::Controls);
    } else if is_done {
        menu.go_back(**screen);
    }
    settings.set_if_neq(new);
}

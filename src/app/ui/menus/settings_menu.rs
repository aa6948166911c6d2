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

/// Whether full screen is available. It is not in an iPhone's browser.
fn can_go_full_screen() -> bool {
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
    let mut edited = settings.clone();
    let mut wants_controls = false;
    let is_done = panels.page("settings", 560.0, tr!("settings"), tr!("done"), |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        wants_controls = button(ui, tr!("controls"), ButtonStyle::Plain, true);
        // Each language is named in that language, for players who cannot read the other.
        let languages =
            [(None, tr!("language-system")), (Some(Language::English), "English"), (Some(Language::Chinese), "中文")];
        row(ui, tr!("language"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &locale.flag.or(edited.language), &languages) {
                edited.language = chosen;
                locale.flag = None;
            }
        });
        row(ui, tr!("blunder-warning"), LABEL_WIDTH, |ui| switch(ui, &mut edited.blunder_warning));
        row(ui, tr!("coach"), LABEL_WIDTH, |ui| switch(ui, &mut edited.coach));
        let styles: Vec<_> = match_view.look().pieces.iter().map(|&style| (style, style.label().localized())).collect();
        if styles.len() > 1 {
            row(ui, tr!("pieces"), LABEL_WIDTH, |ui| pick(ui, &mut edited.of_mut(match_view.game).pieces, &styles));
        }
        let finishes = [
            (Finish::Teahouse, tr!("finish-teahouse")),
            (Finish::Lacquer, tr!("finish-lacquer")),
            (Finish::Baize, tr!("finish-baize")),
        ];
        row(ui, tr!("finish"), LABEL_WIDTH, |ui| pick(ui, &mut edited.finish, &finishes));
        row(ui, tr!("shapes"), LABEL_WIDTH, |ui| switch(ui, &mut edited.shapes));
        row(ui, tr!("view"), LABEL_WIDTH, |ui| {
            pick(ui, &mut edited.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")])
        });
        let qualities = [
            (None, tr!("quality-auto")),
            (Some(Quality::Low), tr!("quality-low")),
            (Some(Quality::Medium), tr!("quality-medium")),
            (Some(Quality::High), tr!("quality-high")),
        ];
        row(ui, tr!("quality"), LABEL_WIDTH, |ui| {
            if let Some(chosen) = choose(ui, &edited.quality, &qualities) {
                edited.quality = chosen;
                edited.quality_found = Quality::High;
            }
        });
        row(ui, tr!("reduced-motion"), LABEL_WIDTH, |ui| switch(ui, &mut edited.reduced_motion));
        let sliders = [
            (tr!("animation-speed"), &mut edited.animation_speed, SPEEDS),
            (tr!("effects"), &mut edited.effects_volume, VOLUMES),
            (tr!("music"), &mut edited.music_volume, VOLUMES),
        ];
        for (label, value, range) in sliders {
            row(ui, label, LABEL_WIDTH, |ui| slider(ui, label, value, range));
        }
        // This is not a slider, because a slider would move from under the pointer as the dialog changed size.
        let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
        row(ui, tr!("interface-scale"), LABEL_WIDTH, |ui| pick(ui, &mut edited.interface_scale, &scales));
        if can_go_full_screen() {
            row(ui, tr!("full-screen"), LABEL_WIDTH, |ui| switch(ui, &mut edited.full_screen));
        }
        row(ui, tr!("site"), LABEL_WIDTH, |ui| {
            let labels = [tr!("site"), &platform::files::usual_site()];
            text_field::field(ui, &mut edited.site, labels, LONGEST_SITE, ui.available_width());
        });
    });
    if wants_controls {
        menu.open(Menu::Controls);
    } else if is_done {
        menu.go_back(**screen);
    }
    settings.set_if_neq(edited);
}

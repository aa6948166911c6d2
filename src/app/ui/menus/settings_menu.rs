//! The settings, in groups, beside the table that they change.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    app::{
        downloads,
        model::match_view::MatchView,
        platform::{self, DownloadStatus},
        settings::{
            CoachMode, Finish, LONGEST_SITE, Locale, Quality, SPEEDS, Settings, VOLUMES, ViewMode,
            move_notation::MoveNotation,
        },
        ui::{
            focus::{
                self,
                screen_reader::{self, Topic},
            },
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::language::{self, Localize},
            widgets::{
                ButtonStyle, button, choose, download, muted_text, panels::Panels, pick, row, slider, switch_row,
                text_field,
            },
        },
    },
    i18n::Language,
};

const WIDTH: f32 = 540.0;
const LABEL_WIDTH: f32 = 190.0;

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

#[derive(Clone, Copy, Default, PartialEq)]
enum Group {
    #[default]
    General,
    Table,
    Play,
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    mut settings: ResMut<Settings>,
    mut locale: ResMut<Locale>,
    mut menu: Menus,
    screen: Res<State<Screen>>,
    mut group: Local<Group>,
) {
    let mut edited = settings.clone();
    let mut wants_controls = false;
    let title = panels.title(tr!("settings"));
    panels.make_modal();
    // The Table group leaves the table in sight, even if it must then scroll.
    let portrait_share = if *group == Group::Table { 0.78 } else { panels.share_or_all(0.9) };
    let [is_done] = panels.form("settings", [WIDTH, portrait_share], title, [tr!("done")], |ui| {
        focus::confine(ui);
        ui.spacing_mut().item_spacing.y = 8.0;
        let groups = [
            (Group::General, tr!("group-general")),
            (Group::Table, tr!("group-table")),
            (Group::Play, tr!("group-play")),
        ];
        pick(ui, &mut *group, &groups);
        ui.separator();
        match *group {
            Group::General => wants_controls = general(ui, &mut edited, &mut locale),
            Group::Table => table(ui, &mut edited, &match_view),
            Group::Play => play(ui, &mut edited),
        }
    });
    if wants_controls {
        menu.open(Menu::Controls);
    } else if is_done {
        menu.go_back(**screen);
    }
    settings.set_if_neq(edited);
}

/// Returns whether Controls was pressed.
fn general(ui: &mut Ui, settings: &mut Settings, locale: &mut ResMut<Locale>) -> bool {
    // Each language is named in that language, for players who cannot read the other.
    let languages =
        [(None, tr!("language-system")), (Some(Language::English), "English"), (Some(Language::Chinese), "中文")];
    row(ui, tr!("language"), LABEL_WIDTH, |ui| {
        if let Some(chosen) = choose(ui, &locale.flag.or(settings.language), &languages) {
            settings.language = chosen;
            locale.flag = None;
        }
    });
    for (label, volume) in [(tr!("effects"), &mut settings.effects_volume), (tr!("music"), &mut settings.music_volume)]
    {
        row(ui, label, LABEL_WIDTH, |ui| slider(ui, label, volume, VOLUMES));
    }
    // This is not a slider, because a slider would move from under the pointer as the dialog changed size.
    let scales = [(0.8, "80%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%")];
    row(ui, tr!("interface-scale"), LABEL_WIDTH, |ui| pick(ui, &mut settings.interface_scale, &scales));
    if can_go_full_screen() {
        switch_row(ui, tr!("full-screen"), &mut settings.full_screen);
    }
    let wants_controls = button(ui, tr!("controls"), ButtonStyle::Plain, true);
    if platform::downloads::can_keep() {
        offline_games(ui, &mut settings.keeps_all_games);
    }
    wants_controls
}

fn offline_games(ui: &mut Ui, keeps_all: &mut bool) {
    switch_row(ui, tr!("offline-keep-all"), keeps_all);
    match keeps_all.then(downloads::keep_all) {
        None => muted_text(ui, tr!("offline-keep-all-words")),
        Some(DownloadStatus::Done) => {
            screen_reader::say(ui.ctx(), Topic::Verdict, tr!("offline-ready"));
            muted_text(ui, tr!("offline-ready"));
        }
        Some(status) => download::show(ui, status, tr!("download-all-failed")),
    }
}

fn table(ui: &mut Ui, settings: &mut Settings, match_view: &MatchView) {
    let finishes = [
        (Finish::Teahouse, tr!("finish-teahouse")),
        (Finish::Courtyard, tr!("finish-courtyard")),
        (Finish::Study, tr!("finish-study")),
    ];
    row(ui, tr!("finish"), LABEL_WIDTH, |ui| pick(ui, &mut settings.finish, &finishes));
    let styles: Vec<_> = match_view.look().pieces.iter().map(|&style| (style, style.label().localized())).collect();
    if styles.len() > 1 {
        row(ui, tr!("pieces"), LABEL_WIDTH, |ui| pick(ui, &mut settings.of_mut(match_view.game).pieces, &styles));
    }
    switch_row(ui, tr!("shapes"), &mut settings.shapes);
    switch_row(ui, tr!("coordinates"), &mut settings.coordinates);
    if match_view.game.has_xiangqi_notation() {
        let notations = MoveNotation::ALL.map(|notation| (notation, notation.example()));
        row(ui, tr!("move-notation"), LABEL_WIDTH, |ui| {
            let chosen = choose(ui, &settings.move_notation(language::current()), &notations);
            settings.move_notation = chosen.or(settings.move_notation);
        });
    }
    row(ui, tr!("view"), LABEL_WIDTH, |ui| {
        pick(ui, &mut settings.view, &[(ViewMode::Orbit, "3D"), (ViewMode::Flat, "2D")])
    });
    let qualities = [
        (None, tr!("quality-auto")),
        (Some(Quality::Low), tr!("quality-low")),
        (Some(Quality::Medium), tr!("quality-medium")),
        (Some(Quality::High), tr!("quality-high")),
    ];
    row(ui, tr!("quality"), LABEL_WIDTH, |ui| {
        if let Some(chosen) = choose(ui, &settings.quality, &qualities) {
            settings.quality = chosen;
            settings.quality_found = Quality::High;
        }
    });
}

fn play(ui: &mut Ui, settings: &mut Settings) {
    switch_row(ui, tr!("remarks"), &mut settings.remarks);
    switch_row(ui, tr!("blunder-warning"), &mut settings.blunder_warning);
    let modes =
        [(CoachMode::Off, tr!("off")), (CoachMode::Warns, tr!("coach-warns")), (CoachMode::Marks, tr!("coach-marks"))];
    row(ui, tr!("coach"), LABEL_WIDTH, |ui| {
        if let Some(mode) = choose(ui, &settings.coach_mode(), &modes) {
            settings.set_coach_mode(mode);
        }
    });
    switch_row(ui, tr!("reduced-motion"), &mut settings.reduced_motion);
    let speed = tr!("animation-speed");
    row(ui, speed, LABEL_WIDTH, |ui| slider(ui, speed, &mut settings.animation_speed, SPEEDS));
    row(ui, tr!("site"), LABEL_WIDTH, |ui| {
        let labels = [tr!("site"), &platform::files::usual_site()];
        text_field::field(ui, &mut settings.site, labels, LONGEST_SITE, ui.available_width());
    });
}

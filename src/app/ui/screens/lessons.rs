//! The list of a game's lessons, and the dialog that offers the first lesson to a new player.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use crate::{
    app::{
        common::seeds::Seeds,
        downloads,
        learn::{Activity, Analysis, Lesson, OpeningDrill, course, openings},
        platform::DownloadStatus,
        profiles::Profiles,
        settings::Settings,
        ui::{
            focus::screen_reader::{self, Topic},
            nav::{
                navigator::Navigator,
                selection::SelectedGame,
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::language::Localize,
            theme::{self, CONTROL_HEIGHT, GAP},
            widgets::{self, ButtonStyle, button, buttons, muted_text, panels::Panels, paragraph},
        },
    },
    rules::{Match, Seat},
};

const WATCH_WIDTH: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), offer_first_lesson).add_systems(
        EguiPrimaryContextPass,
        (
            show.in_set(UiSystems::Screen).run_if(in_state(Screen::Lessons)),
            show_offer.in_set(UiSystems::Menus).run_if(in_state(Menu::LessonOffer)),
        ),
    );
}

fn show(
    mut panels: Panels,
    selected: Res<SelectedGame>,
    profiles: Res<Profiles>,
    settings: Res<Settings>,
    mut seeds: ResMut<Seeds>,
    mut navigator: Navigator,
) {
    let game = selected.0;
    let progress = &profiles.active().progress;
    let lessons = course::of(selected.0);
    let done: Vec<bool> = lessons.iter().map(|lesson| progress.lessons.contains(&lesson.key(game))).collect();
    let count = done.iter().filter(|&&is_done| is_done).count();
    let heading = panels.title(&game.info().name().localized());
    let primary_label = if (1..lessons.len()).contains(&count) { tr!("next-lesson") } else { tr!("start") };
    let mut clicked = None;
    let [back, starts] = panels.form("course", [460.0, 0.68], heading, [tr!("back"), primary_label], |ui| {
        let [book, analysis] = buttons(ui, ButtonStyle::Plain, [(tr!("book"), true), (tr!("analysis"), true)]);
        if book {
            navigator.menu.open(Menu::Book);
        } else if analysis {
            let start = Match::dealt(game, &settings.options(game), 0).ok();
            navigator.open(start.map(|start| Activity::Analysis(Analysis::new(start, 0, Seat::FIRST))));
        }
        match downloads::fetch_texts(game) {
            DownloadStatus::Done => muted_text(ui, &tr!("lessons-done", done = count, total = lessons.len())),
            status => widgets::download::show(ui, status, tr!("download-texts-failed")),
        }
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 2.0);
        for (number, lesson) in lessons.iter().enumerate() {
            ui.horizontal(|ui| {
                let label = format!("{}.  {}", number + 1, lesson.title(game).localized());
                let size = vec2(ui.available_width() - WATCH_WIDTH - GAP / 2.0, CONTROL_HEIGHT);
                let plays =
                    ui.allocate_ui(size, |ui| widgets::entry(ui, &label, if done[number] { "✓" } else { "" })).inner;
                let watches = button(ui, tr!("watch"), ButtonStyle::Plain, true);
                if (plays || watches) && clicked.is_none() {
                    clicked = Some((number, watches));
                }
            });
        }
        if let Ok(start) = Match::dealt(game, &default(), 0) {
            for opening in openings::named_in(&openings::branches(&start)) {
                if widgets::entry(ui, &opening.short_name().localized(), tr!("drill")) {
                    navigator.open(Some(Activity::Opening(OpeningDrill::new(start.clone(), opening, seeds.draw()))));
                }
            }
        }
    });
    let next = done.iter().position(|&is_done| !is_done).unwrap_or(0);
    if let Some((number, is_watched)) = clicked.or(starts.then_some((next, false))) {
        navigator.open(Lesson::new(game, number, is_watched).map(Activity::Lesson));
    } else if back {
        navigator.next_screen.set(Screen::Games);
    }
}

fn offer_first_lesson(selected: Res<SelectedGame>, mut profiles: ResMut<Profiles>, mut menu: Menus) {
    let game = selected.0;
    let id = selected.0.info().id;
    let progress = &profiles.active().progress;
    if course::done(game, progress) == 0 && !progress.offered.contains(id) {
        profiles.active_mut().progress.offered.insert(id.to_owned());
        menu.open(Menu::LessonOffer);
    }
}

fn show_offer(mut panels: Panels, selected: Res<SelectedGame>, mut navigator: Navigator) {
    panels.dialog("offer", 460.0, |ui| {
        let title = tr!("offer-title", game = selected.0.info().name());
        screen_reader::say(ui.ctx(), Topic::Task, &title);
        paragraph::styled(ui, &title, theme::display(30.0), theme::PAPER);
        paragraph::plain(ui, tr!("offer-words"));
        let status = downloads::fetch_texts(selected.0);
        if button(ui, tr!("offer-yes"), ButtonStyle::Primary, status == DownloadStatus::Done) {
            navigator.open(Lesson::new(selected.0, 0, false).map(Activity::Lesson));
        }
        if button(ui, tr!("offer-no"), ButtonStyle::Plain, true) {
            navigator.menu.close();
        }
        widgets::download::show(ui, status, tr!("download-texts-failed"));
    });
}

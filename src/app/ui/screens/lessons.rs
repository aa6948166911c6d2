//! The list of a game's lessons, and the offer of the first to a newcomer.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use crate::{
    app::{
        learn::{Activity, Analysis, Lesson, course},
        settings::{Settings, progress::Progress},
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
    app.add_systems(OnEnter(Screen::Setup), make_offer).add_systems(
        EguiPrimaryContextPass,
        (
            show.in_set(UiSystems::Screen).run_if(in_state(Screen::Lessons)),
            show_offer.in_set(UiSystems::Menus).run_if(in_state(Menu::LessonOffer)),
        ),
    );
}

fn show(
    mut panels: Panels,
    chosen: Res<SelectedGame>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    mut navigator: Navigator,
) {
    let (game, plans) = (chosen.0, course::of(chosen.0));
    let done: Vec<bool> = plans.iter().map(|plan| progress.lessons.contains(&plan.key(game))).collect();
    let count = done.iter().filter(|&&is_done| is_done).count();
    let heading = panels.title(&game.info().name().localized());
    let onward = if (1..plans.len()).contains(&count) { tr!("next-lesson") } else { tr!("start") };
    let mut wanted = None;
    let [back, starts] = panels.form("course", [460.0, 0.68], heading, [tr!("back"), onward], |ui| {
        let [book, analysis] = buttons(ui, ButtonStyle::Plain, [(tr!("book"), true), (tr!("analysis"), true)]);
        if book {
            navigator.menu.open(Menu::Book);
        } else if analysis {
            let start = Match::dealt(game, &settings.options(game), 0).ok();
            navigator.open(start.map(|start| Activity::Analysis(Analysis::new(start, 0, Seat::FIRST))));
        }
        muted_text(ui, &tr!("lessons-done", done = count, total = plans.len()));
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 2.0);
        for (number, plan) in plans.iter().enumerate() {
            ui.horizontal(|ui| {
                let label = format!("{}.  {}", number + 1, plan.title(game).localized());
                let room = vec2(ui.available_width() - WATCH_WIDTH - GAP / 2.0, CONTROL_HEIGHT);
                let plays =
                    ui.allocate_ui(room, |ui| widgets::entry(ui, &label, if done[number] { "✓" } else { "" })).inner;
                let watches = button(ui, tr!("watch"), ButtonStyle::Plain, true);
                wanted = wanted.or((plays || watches).then_some((number, watches)));
            });
        }
    });
    let next = done.iter().position(|&is_done| !is_done).unwrap_or(0);
    if let Some((number, is_watched)) = wanted.or(starts.then_some((next, false))) {
        navigator.open(Lesson::new(game, number, is_watched).map(Activity::Lesson));
    } else if back {
        navigator.next_screen.set(Screen::Games);
    }
}

fn make_offer(chosen: Res<SelectedGame>, mut progress: ResMut<Progress>, mut menu: Menus) {
    let (game, id) = (chosen.0, chosen.0.info().id);
    let has_begun = course::of(game).iter().any(|plan| progress.lessons.contains(&plan.key(game)));
    if !has_begun && !progress.offered.contains(id) {
        progress.offered.insert(id.to_owned());
        menu.open(Menu::LessonOffer);
    }
}

fn show_offer(mut panels: Panels, chosen: Res<SelectedGame>, mut navigator: Navigator) {
    panels.dialog("offer", 460.0, |ui| {
        let title = tr!("offer-title", game = chosen.0.info().name());
        screen_reader::say(ui.ctx(), Topic::Task, &title);
        paragraph::styled(ui, &title, theme::display(30.0), theme::PAPER);
        paragraph::plain(ui, tr!("offer-words"));
        if button(ui, tr!("offer-yes"), ButtonStyle::Primary, true) {
            navigator.open(Lesson::new(chosen.0, 0, false).map(Activity::Lesson));
        }
        if button(ui, tr!("offer-no"), ButtonStyle::Plain, true) {
            navigator.menu.close();
        }
    });
}

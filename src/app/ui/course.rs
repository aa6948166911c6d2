//! The list of a game's lessons, and the offer of the first to a newcomer.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    Overlay, Pass, Screen,
    announcer::{self, Topic},
    canvas::Canvas,
    language::Say,
    prose,
    setup::Chosen,
    study::Door,
    theme::{self, CONTROL_HEIGHT, GAP},
    widgets::{self, Weight, aside, button, buttons},
};
use crate::{
    app::{
        progress::Progress,
        settings::Settings,
        study::{Activity, Analysis, Lesson, course},
    },
    rules::{Match, Seat},
};

const WATCH_WIDTH: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), make_offer).add_systems(
        EguiPrimaryContextPass,
        (
            show.in_set(Pass::Screen).run_if(in_state(Screen::Course)),
            show_offer.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Offer)),
        ),
    );
}

fn show(mut canvas: Canvas, (chosen, progress, settings): (Res<Chosen>, Res<Progress>, Res<Settings>), mut door: Door) {
    let (game, plans) = (chosen.0, course::of(chosen.0));
    let done: Vec<bool> = plans.iter().map(|plan| progress.lessons.contains(&plan.key(game))).collect();
    let count = done.iter().filter(|&&is_done| is_done).count();
    let heading = canvas.title(&game.about().name().said());
    let onward = if (1..plans.len()).contains(&count) { say!("next-lesson") } else { say!("start") };
    let mut wanted = None;
    let [back, starts] = canvas.form("course", [460.0, 0.68], heading, [say!("back"), onward], |ui| {
        let [book, analysis] = buttons(ui, Weight::Plain, [(say!("book"), true), (say!("analysis"), true)]);
        if book {
            *door.overlay = Overlay::Book;
        } else if analysis {
            let start = Match::dealt(game, &settings.options(game), 0).ok();
            door.open(start.map(|start| Activity::Analysis(Analysis::new(start, 0, Seat::FIRST))));
        }
        aside(ui, &say!("lessons-done", done = count, total = plans.len()));
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 2.0);
        for (number, plan) in plans.iter().enumerate() {
            ui.horizontal(|ui| {
                let label = format!("{}.  {}", number + 1, plan.title(game).said());
                let room = vec2(ui.available_width() - WATCH_WIDTH - GAP / 2.0, CONTROL_HEIGHT);
                let plays =
                    ui.allocate_ui(room, |ui| widgets::entry(ui, &label, if done[number] { "✓" } else { "" })).inner;
                let watches = button(ui, say!("watch"), Weight::Plain, true);
                wanted = wanted.or((plays || watches).then_some((number, watches)));
            });
        }
    });
    let next = done.iter().position(|&is_done| !is_done).unwrap_or(0);
    if let Some((number, is_watched)) = wanted.or(starts.then_some((next, false))) {
        door.open(Lesson::new(game, number, is_watched).map(Activity::Lesson));
    } else if back {
        door.next_screen.set(Screen::Games);
    }
}

fn make_offer(chosen: Res<Chosen>, mut progress: ResMut<Progress>, mut overlay: ResMut<Overlay>) {
    let (game, id) = (chosen.0, chosen.0.about().id);
    let has_begun = course::of(game).iter().any(|plan| progress.lessons.contains(&plan.key(game)));
    if !has_begun && !progress.offered.contains(id) {
        progress.offered.insert(id.to_owned());
        *overlay = Overlay::Offer;
    }
}

fn show_offer(mut canvas: Canvas, chosen: Res<Chosen>, mut door: Door) {
    canvas.dialog("offer", 460.0, |ui| {
        let title = say!("offer-title", game = chosen.0.about().name());
        announcer::tell(ui.ctx(), Topic::Task, &title);
        prose::styled(ui, &title, theme::display(30.0), theme::PAPER);
        prose::plain(ui, say!("offer-words"));
        if button(ui, say!("offer-yes"), Weight::Primary, true) {
            door.open(Lesson::new(chosen.0, 0, false).map(Activity::Lesson));
        }
        if button(ui, say!("offer-no"), Weight::Plain, true) {
            *door.overlay = Overlay::None;
        }
    });
}

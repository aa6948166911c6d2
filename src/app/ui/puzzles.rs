//! The screen on which a game's daily puzzle, or one of a grade, is chosen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Pass, Screen,
    canvas::Canvas,
    language::Say,
    prose,
    setup::Chosen,
    study::Door,
    widgets::{self, Weight, aside, buttons, figure},
};
use crate::{
    ai::puzzle::Grade,
    app::{
        progress::{self, Progress},
        seeds::Seeds,
        study::{Activity, Solving},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Puzzles)));
}

pub(super) fn name_of(grade: Grade) -> &'static str {
    [say!("grade-easy"), say!("grade-medium"), say!("grade-hard")][grade as usize]
}

fn show(
    mut canvas: Canvas,
    (chosen, progress): (Res<Chosen>, Res<Progress>),
    mut seeds: ResMut<Seeds>,
    mut door: Door,
) {
    let (game, today) = (chosen.0, progress::today());
    let heading = canvas.title(&game.about().name().said());
    let [back, daily] = canvas.form("puzzles", [420.0, 0.6], heading, [say!("back"), say!("daily")], |ui| {
        if progress.last_daily == Some(today) {
            widgets::verdict(ui, say!("daily-done"), true);
        } else {
            prose::plain(ui, say!("daily-words"));
        }
        aside(ui, say!("more-puzzles"));
        let clicked = buttons(ui, Weight::Plain, Grade::ALL.map(|grade| (name_of(grade), true)));
        if let Some((grade, _)) = Grade::ALL.into_iter().zip(clicked).find(|&(_, is_clicked)| is_clicked) {
            door.open(Solving::new(game, grade, seeds.draw()).map(Activity::Puzzle));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        figure(ui, say!("figure-streak"), &progress.streak.to_string());
        figure(ui, say!("figure-best-streak"), &progress.best_streak.to_string());
        figure(ui, say!("figure-days"), &progress.days_in_a_row(today).to_string());
        figure(ui, say!("figure-solved"), &progress.puzzles_solved.to_string());
    });
    if daily {
        door.open(Solving::daily(game, today).map(Activity::Puzzle));
    } else if back {
        door.next_screen.set(Screen::Games);
    }
}

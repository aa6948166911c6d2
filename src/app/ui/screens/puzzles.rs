//! The Puzzles screen, which offers a game's daily puzzle and puzzles of each difficulty.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    ai::Grade,
    app::{
        common::seeds::Seeds,
        learn::{Activity, PuzzleAttempt},
        profiles::{Profiles, progress},
        ui::{
            nav::{navigator::Navigator, selection::SelectedGame, states::Screen},
            schedule::UiSystems,
            text::language::Localize,
            widgets::{self, ButtonStyle, buttons, muted_text, panels::Panels, paragraph, stat_row},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Puzzles)));
}

pub fn name_of(grade: Grade) -> &'static str {
    [tr!("grade-easy"), tr!("grade-medium"), tr!("grade-hard")][grade as usize]
}

fn show(
    mut panels: Panels,
    selected: Res<SelectedGame>,
    profiles: Res<Profiles>,
    mut seeds: ResMut<Seeds>,
    mut navigator: Navigator,
) {
    let game = selected.0;
    let progress = &profiles.active().progress;
    let today = progress::today();
    let heading = panels.title(&game.info().name().localized());
    let [back, daily] = panels.form("puzzles", [420.0, 0.8], heading, [tr!("back"), tr!("daily")], |ui| {
        if progress.last_daily == Some(today) {
            widgets::verdict(ui, tr!("daily-done"), true);
        } else {
            paragraph::plain(ui, tr!("daily-words"));
        }
        muted_text(ui, tr!("more-puzzles"));
        let clicked = buttons(ui, ButtonStyle::Plain, Grade::ALL.map(|grade| (name_of(grade), true)));
        if let Some((grade, _)) = Grade::ALL.into_iter().zip(clicked).find(|&(_, is_clicked)| is_clicked) {
            navigator.open(PuzzleAttempt::new(game, grade, seeds.draw()).map(Activity::Puzzle));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        stat_row(ui, tr!("figure-streak"), &progress.streak.to_string());
        stat_row(ui, tr!("figure-best-streak"), &progress.best_streak.to_string());
        stat_row(ui, tr!("figure-days"), &progress.days_in_a_row(today).to_string());
        stat_row(ui, tr!("figure-solved"), &progress.puzzles_solved.to_string());
    });
    if daily {
        navigator.open(PuzzleAttempt::daily(game, today).map(Activity::Puzzle));
    } else if back {
        navigator.next_screen.set(Screen::Games);
    }
}

//! The Puzzles screen, which offers a game's daily puzzle, puzzles to suit the solver, past mistakes, and the packs.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, WidgetInfo, WidgetType, vec2},
};

use crate::{
    ai::{
        Grade,
        analysis::packs::{self, MOST_STARS, PACK_SIZE},
    },
    app::{
        common::seeds::Seeds,
        learn::{Activity, MistakeDrill, PackAttempt, PuzzleAttempt},
        profiles::{
            Profiles,
            progress::{self, Progress},
        },
        ui::{
            focus::FocusRole,
            nav::{navigator::Navigator, selection::SelectedGame, states::Screen},
            schedule::UiSystems,
            text::language::Localize,
            theme::{self, BRIGHT_VEIL, PAPER, ROUNDING, VEIL},
            widgets::{self, ButtonStyle, ControlResponse, buttons, icons, muted_text, panels::Panels, stat_row},
        },
    },
    rules::GameRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show.run_if(in_state(Screen::Puzzles)), show_packs.run_if(in_state(Screen::Packs))).in_set(UiSystems::Screen),
    );
}

pub fn name_of(grade: Grade) -> &'static str {
    [tr!("grade-easy"), tr!("grade-medium"), tr!("grade-hard")][grade as usize]
}

fn stars_of(game: &dyn GameRules, progress: &Progress) -> String {
    let earned: usize = (0..packs::count(game)).map(|index| usize::from(progress.stars_in(game, index))).sum();
    tr!("stars-earned", earned = earned, total = packs::count(game) * usize::from(MOST_STARS))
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
    let share = panels.share_or_all(0.8);
    let [back, daily] = panels.form("puzzles", [420.0, share], heading, [tr!("back"), tr!("daily")], |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if progress.last_daily == Some(today) {
            widgets::verdict(ui, tr!("daily-done"), true);
        }
        let due: Vec<_> = progress.mistakes.due(Some(game), today).cloned().collect();
        if !due.is_empty() && widgets::entry(ui, tr!("your-mistakes"), &tr!("due", count = due.len())) {
            navigator.open(MistakeDrill::new(due, Vec::new()).map(Activity::Mistakes));
        }
        if packs::count(game) > 0 && widgets::entry(ui, tr!("packs"), &stars_of(game, progress)) {
            navigator.next_screen.set(Screen::Packs);
        }
        let rating = tr!("rating-of", rating = progress.puzzle_rating(game).rounded());
        if widgets::entry(ui, tr!("puzzle-for-you"), &rating) {
            navigator.open(PuzzleAttempt::rated(game, progress, seeds.draw()).map(Activity::Puzzle));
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

fn show_packs(
    mut panels: Panels,
    selected: Res<SelectedGame>,
    profiles: Res<Profiles>,
    mut navigator: Navigator,
    mut chosen_pack: Local<Option<usize>>,
) {
    let game = selected.0;
    let progress = &profiles.active().progress;
    let count = packs::count(game);
    let first_unsolved = (0..count).find(|&index| progress.stars_in(game, index) == 0).unwrap_or(0);
    let mut pack = chosen_pack.filter(|pack| pack * PACK_SIZE < count).unwrap_or(first_unsolved / PACK_SIZE);
    let heading = panels.title(tr!("packs"));
    let primary = tr!("puzzle-number", number = first_unsolved + 1);
    let mut clicked = None;
    let [back, goes_on] = panels.form("packs", [420.0, 0.7], heading, [tr!("back"), &primary], |ui| {
        stat_row(ui, tr!("packs-words"), &stars_of(game, progress));
        let numbers: Vec<(usize, String)> = (0..count.div_ceil(PACK_SIZE))
            .map(|it| (it, format!("{}–{}", it * PACK_SIZE + 1, (it + 1) * PACK_SIZE)))
            .collect();
        if let Some(chosen) = widgets::choose(ui, &pack, &numbers) {
            pack = chosen;
            *chosen_pack = Some(chosen);
        }
        let indices: Vec<usize> = (pack * PACK_SIZE..count).take(PACK_SIZE).collect();
        widgets::grid(ui, &indices, ui.available_width() / 5.0 - 6.0, |ui, &index, width| {
            if puzzle_tile(ui, index + 1, progress.stars_in(game, index), width) {
                clicked = Some(index);
            }
        });
    });
    if let Some(index) = clicked.or(goes_on.then_some(first_unsolved)) {
        navigator.open(PackAttempt::new(game, index).map(Activity::Pack));
        *chosen_pack = clicked.map(|index| index / PACK_SIZE);
    } else if back {
        navigator.next_screen.set(Screen::Puzzles);
        *chosen_pack = None;
    }
}

fn puzzle_tile(ui: &mut Ui, number: usize, stars: u8, width: f32) -> bool {
    let (id, rect) = ui.allocate_space(vec2(width, 60.0));
    let info = WidgetInfo::labeled(WidgetType::Button, true, tr!("puzzle-with-stars", number = number, stars = stars));
    let ControlResponse { is_clicked, highlight, .. } = widgets::control(ui, rect, id, FocusRole::Plain, info);
    let painter = ui.painter();
    painter.rect_filled(rect, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, highlight));
    painter.text(rect.center() - vec2(0.0, 9.0), Align2::CENTER_CENTER, number, theme::strong(20.0), PAPER);
    icons::paint_stars(painter, rect.center() + vec2(0.0, 16.0), 15.0, stars);
    is_clicked
}

//! The card of a puzzle.

use super::card::{GROWING, StudyAction, StudyCard};
use crate::app::{
    learn::{Activity, Analysis, PuzzleAttempt, PuzzlePhase as Phase},
    ui::{
        focus::screen_reader::{self, Topic},
        screens::puzzles,
        text::{language::Localize, wording},
        theme::{self, BRASS, PAPER},
        widgets::{self, ButtonStyle, button, paragraph},
    },
};

pub(super) fn show(card_ui: &mut StudyCard, attempt: &mut PuzzleAttempt) -> StudyAction {
    let title = if attempt.day.is_some() { tr!("daily") } else { puzzles::name_of(attempt.found_grade()) };
    let primary_label = if attempt.is_over() { tr!("next-puzzle") } else { tr!("hint") };
    let match_view = card_ui.match_view;
    let progress = card_ui.progress;
    let layout = attempt.start.layout();
    let seat = attempt.start.to_move();
    let side = match_view
        .seats
        .get(seat.index())
        .filter(|_| match_view.seats.len() > 1)
        .map(|side| tr!("you-play", name = side.display_name()));
    let task = attempt
        .goal()
        .map_or(tr!("posing").to_owned(), |goal| wording::joined(side.into_iter().chain([goal.localized()])));
    let mut analyses = false;
    let [back, primary_clicked] = card_ui.card("puzzle", title, GROWING, primary_label, |ui, bottom| {
        screen_reader::say(ui.ctx(), Topic::Task, &task);
        paragraph::styled(ui, &task, theme::text(18.0), PAPER);
        match (&attempt.phase, attempt.hinted(), attempt.was_right) {
            (Phase::Solved, ..) => widgets::verdict(ui, tr!("solved"), true),
            (Phase::Revealed, ..) => widgets::muted_text(ui, tr!("revealed")),
            (_, Some((next, is_whole)), _) => {
                let text = match next.ends().filter(|_| !is_whole) {
                    Some((from, _)) => tr!("hinted-piece", point = layout.name(from)),
                    None => tr!("hinted-move", move = wording::short_move(layout, next)),
                };
                screen_reader::say(ui.ctx(), Topic::Verdict, &text);
                paragraph::styled(ui, &text, theme::text(17.0), BRASS);
            }
            (.., Some(is_right)) => {
                widgets::verdict(ui, if is_right { tr!("keep-going") } else { tr!("not-that") }, is_right)
            }
            _ => {}
        }
        if attempt.is_practice() {
            widgets::muted_text(ui, tr!("daily-again"));
        } else {
            widgets::stat_row(ui, tr!("figure-streak"), &progress.streak.to_string());
        }
        bottom.add_spacer(ui);
        if attempt.is_over() {
            analyses = button(ui, tr!("analyse"), ButtonStyle::Plain, true);
        } else if button(ui, tr!("show-solution"), ButtonStyle::Plain, attempt.phase == Phase::Asking) {
            attempt.give_up();
        }
    });
    if !attempt.is_over() {
        card_ui.panels.use_board(false);
    }
    if back {
        StudyAction::Back
    } else if analyses {
        StudyAction::Open(attempt.played().map(|game| Activity::Analysis(Analysis::new(game, 0, seat))))
    } else if primary_clicked && attempt.is_over() {
        StudyAction::Replace(
            PuzzleAttempt::new(attempt.start.game(), attempt.grade, card_ui.seeds.draw()).map(Activity::Puzzle),
        )
    } else {
        if primary_clicked {
            attempt.hint();
        }
        StudyAction::Stay
    }
}

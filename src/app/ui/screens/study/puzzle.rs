//! The card of a puzzle.

use super::card::{StudyAction, StudyCard};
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

pub(super) fn show(card_ui: &mut StudyCard, solving: &mut PuzzleAttempt) -> StudyAction {
    let title = if solving.day.is_some() { tr!("daily") } else { puzzles::name_of(solving.found_grade()) };
    let onward = if solving.is_over() { tr!("next-puzzle") } else { tr!("hint") };
    let (match_view, progress, layout, seat) =
        (card_ui.match_view, card_ui.progress, solving.start.layout(), solving.start.to_move());
    let side = match_view
        .seats
        .get(seat.index())
        .filter(|_| match_view.seats.len() > 1)
        .map(|side| tr!("you-play", name = side.display_name()));
    let task = solving
        .goal()
        .map_or(tr!("posing").to_owned(), |goal| wording::joined(side.into_iter().chain([goal.localized()])));
    let mut analyses = false;
    let [back, goes_on] = card_ui.card("puzzle", title, onward, |ui, foot| {
        screen_reader::say(ui.ctx(), Topic::Task, &task);
        paragraph::styled(ui, &task, theme::text(18.0), PAPER);
        match (&solving.phase, solving.hinted(), solving.was_right) {
            (Phase::Solved, ..) => widgets::verdict(ui, tr!("solved"), true),
            (Phase::Revealed, ..) => widgets::muted_text(ui, tr!("revealed")),
            (_, Some((next, is_whole)), _) => {
                let words = match next.ends().filter(|_| !is_whole) {
                    Some((from, _)) => tr!("hinted-piece", point = layout.name(from)),
                    None => tr!("hinted-move", move = wording::short_move(layout, next)),
                };
                screen_reader::say(ui.ctx(), Topic::Verdict, &words);
                paragraph::styled(ui, &words, theme::text(17.0), BRASS);
            }
            (.., Some(is_right)) => {
                widgets::verdict(ui, if is_right { tr!("keep-going") } else { tr!("not-that") }, is_right)
            }
            _ => {}
        }
        if solving.is_practice() {
            widgets::muted_text(ui, tr!("daily-again"));
        } else {
            widgets::stat_row(ui, tr!("figure-streak"), &progress.streak.to_string());
        }
        foot.reach(ui);
        if solving.is_over() {
            analyses = button(ui, tr!("analyse"), ButtonStyle::Plain, true);
        } else if button(ui, tr!("show-solution"), ButtonStyle::Plain, solving.phase == Phase::Asking) {
            solving.give_up();
        }
    });
    if !solving.is_over() {
        card_ui.panels.use_board(false);
    }
    if back {
        StudyAction::Back
    } else if analyses {
        StudyAction::Open(solving.played().map(|game| Activity::Analysis(Analysis::new(game, 0, seat))))
    } else if goes_on && solving.is_over() {
        StudyAction::Replace(
            PuzzleAttempt::new(solving.start.game(), solving.grade, card_ui.seeds.draw()).map(Activity::Puzzle),
        )
    } else {
        if goes_on {
            solving.hint();
        }
        StudyAction::Stay
    }
}

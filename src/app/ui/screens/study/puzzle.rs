//! The card of a puzzle.

use bevy_egui::egui::Ui;

use super::card::{CardBottom, GROWING, StudyAction, StudyCard};
use crate::{
    ai::analysis::puzzle::GoalCount,
    app::{
        learn::{Activity, Analysis, PuzzleAttempt, PuzzlePhase as Phase},
        profiles::progress::Progress,
        ui::{
            focus::screen_reader::{self, Topic},
            screens::puzzles,
            text::{language::Localize, moves, wording},
            theme::{self, BRASS, JADE, PAPER},
            widgets::{self, ButtonStyle, button, buttons, muted_text, paragraph, stat_row},
        },
    },
};

pub(super) fn show(card_ui: &mut StudyCard, attempt: &mut PuzzleAttempt) -> StudyAction {
    let title = if attempt.day.is_some() { tr!("daily") } else { puzzles::name_of(attempt.found_grade()) };
    let (match_view, progress) = (card_ui.match_view, card_ui.progress);
    let (game, seat) = (attempt.start.game(), attempt.start.to_move());
    let side = match_view
        .seats
        .get(seat.index())
        .filter(|_| match_view.seats.len() > 1)
        .map(|side| tr!("you-play", name = side.display_name()));
    let task = attempt
        .goal()
        .map_or(tr!("posing").to_owned(), |goal| wording::joined(side.into_iter().chain([goal.localized()])));
    let is_over = attempt.is_over();
    let mut analyses = false;
    let contents = |ui: &mut Ui, bottom: CardBottom| {
        if is_over {
            show_result(ui, attempt, progress);
            bottom.add_spacer(ui);
            analyses = button(ui, tr!("analyse"), ButtonStyle::Plain, true);
        } else {
            screen_reader::say(ui.ctx(), Topic::Task, &task);
            paragraph::styled(ui, &task, theme::text(17.0), PAPER);
            show_count(ui, attempt);
            show_feedback(ui, attempt);
            bottom.add_spacer(ui);
            offer_help(ui, attempt);
        }
    };
    let [back, next] = if is_over {
        card_ui.card("puzzle", title, GROWING, tr!("next-puzzle"), contents)
    } else {
        let [back] = card_ui.quiet_card("puzzle", title, [tr!("leave")], contents);
        card_ui.panels.use_board(false);
        [back, false]
    };
    if back {
        StudyAction::Back
    } else if analyses {
        StudyAction::Open(attempt.played().map(|game| Activity::Analysis(Analysis::new(game, 0, seat))))
    } else if next && (attempt.is_graded_by_rating || attempt.day.is_some()) {
        StudyAction::Replace(PuzzleAttempt::rated(game, progress, card_ui.seeds.draw()).map(Activity::Puzzle))
    } else if next {
        StudyAction::Replace(PuzzleAttempt::new(game, attempt.grade, card_ui.seeds.draw()).map(Activity::Puzzle))
    } else {
        StudyAction::Stay
    }
}

/// The running count towards the goal.
fn show_count(ui: &mut Ui, attempt: &PuzzleAttempt) {
    let Some((count, moves_left)) = attempt.count() else { return };
    let text = match count {
        GoalCount::Steps(gained, needed) => tr!("count-steps", gained = gained, needed = needed),
        GoalCount::PegsLeft(left) => tr!("count-pegs", left = left),
        GoalCount::Pieces(taken, lost) => tr!("count-pieces", taken = taken, lost = lost),
        GoalCount::Win => String::new(),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        stat_row(ui, &tr!("moves-left", moves = moves_left), &text);
        if let GoalCount::Steps(gained, needed) = count {
            widgets::progress(ui, (gained as f32 / needed.max(1) as f32).clamp(0.0, 1.0));
        }
    });
}

fn show_feedback(ui: &mut Ui, attempt: &PuzzleAttempt) {
    let layout = attempt.start.layout();
    if let Some((next, is_whole)) = attempt.hinted()
        && let Some(played) = attempt.played()
    {
        let text = match next.ends().filter(|_| !is_whole) {
            Some((from, _)) => tr!("hinted-piece", point = layout.name(from)),
            None => tr!("hinted-move", move = moves::text(&moves::at_end(&played), next)),
        };
        screen_reader::say(ui.ctx(), Topic::Verdict, &text);
        paragraph::styled(ui, &text, theme::text(17.0), BRASS);
    } else if let Some(refutation) = &attempt.refutation {
        let reply = refutation.reply.as_ref().map(|reply| moves::text(&moves::at_end(&refutation.tried), reply));
        let text = match (refutation.count, reply, &refutation.dead_end) {
            (.., Some(dead_end)) => tr!("refuted-dead-end", why = dead_end.phrase(layout)),
            (GoalCount::Steps(gained, _), Some(reply), _) => tr!("refuted-steps", move = reply, gained = gained),
            (GoalCount::PegsLeft(left), ..) => tr!("refuted-pegs", left = left),
            (_, Some(reply), _) => tr!("refuted-by", move = reply),
            _ => tr!("not-that").to_owned(),
        };
        widgets::verdict(ui, &text, false);
    } else if attempt.was_right == Some(true) {
        widgets::verdict(ui, tr!("keep-going"), true);
    } else if let Some((GoalCount::Steps(..), _)) = attempt.count() {
        muted_text(ui, tr!("what-a-step-is"));
    }
}

fn offer_help(ui: &mut Ui, attempt: &mut PuzzleAttempt) {
    if attempt.phase == Phase::Refuting {
        if button(ui, tr!("take-it-back"), ButtonStyle::Plain, true) {
            attempt.try_again();
        }
        return;
    }
    let is_asking = attempt.phase == Phase::Asking;
    let hint = if attempt.is_flawless && !attempt.is_practice() { tr!("hint-ends-streak") } else { tr!("hint") };
    match buttons(ui, ButtonStyle::Plain, [(hint, is_asking), (tr!("solution"), is_asking)]) {
        [true, _] => attempt.hint(),
        [_, true] => attempt.give_up(),
        _ => {}
    }
}

fn show_result(ui: &mut Ui, attempt: &PuzzleAttempt, progress: &Progress) {
    if attempt.phase == Phase::Solved {
        let text = if attempt.is_flawless { tr!("solved-at-once") } else { tr!("solved") };
        screen_reader::say(ui.ctx(), Topic::Verdict, text);
        paragraph::styled(ui, text, theme::display(26.0), JADE);
    } else {
        muted_text(ui, tr!("revealed"));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    if !attempt.themes.is_empty() {
        let names: Vec<String> = attempt.themes.iter().map(|theme| theme.name().localized()).collect();
        paragraph::styled(ui, &names.join(" · "), theme::strong(17.0), BRASS);
    }
    if attempt.is_practice() {
        return muted_text(ui, tr!("daily-again"));
    }
    let rating = progress.puzzle_rating(attempt.start.game()).rounded();
    let change = attempt.rating_change.map(|change| format!("  ({change:+})")).unwrap_or_default();
    stat_row(ui, tr!("figure-puzzle-rating"), &format!("{rating}{change}"));
    stat_row(ui, tr!("figure-streak"), &progress.streak.to_string());
}

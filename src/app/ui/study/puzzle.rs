//! The card of a puzzle.

use super::{Desk, Way};
use crate::app::{
    study::{Activity, Analysis, PuzzlePhase as Phase, Solving},
    ui::{
        announcer::{self, Topic},
        language::Say,
        prose, puzzles,
        theme::{self, BRASS, PAPER},
        widgets::{self, Weight, button},
        wording,
    },
};

pub(super) fn show(desk: &mut Desk, solving: &mut Solving) -> Way {
    let title = if solving.day.is_some() { say!("daily") } else { puzzles::name_of(solving.found_grade()) };
    let onward = if solving.is_over() { say!("next-puzzle") } else { say!("hint") };
    let (table, progress, layout, seat) = (desk.table, desk.progress, solving.start.layout(), solving.start.to_move());
    let side = table
        .seats
        .get(seat.index())
        .filter(|_| table.seats.len() > 1)
        .map(|side| say!("you-play", name = side.called()));
    let task =
        solving.goal().map_or(say!("posing").to_owned(), |goal| wording::joined(side.into_iter().chain([goal.said()])));
    let mut analyses = false;
    let [back, goes_on] = desk.card("puzzle", title, onward, |ui, foot| {
        announcer::tell(ui.ctx(), Topic::Task, &task);
        prose::styled(ui, &task, theme::text(18.0), PAPER);
        match (&solving.phase, solving.hinted(), solving.was_right) {
            (Phase::Solved, ..) => widgets::verdict(ui, say!("solved"), true),
            (Phase::Revealed, ..) => widgets::aside(ui, say!("revealed")),
            (_, Some((next, is_whole)), _) => {
                let words = match next.ends().filter(|_| !is_whole) {
                    Some((from, _)) => say!("hinted-piece", point = layout.name(from)),
                    None => say!("hinted-move", move = wording::short_move(layout, next)),
                };
                announcer::tell(ui.ctx(), Topic::Verdict, &words);
                prose::styled(ui, &words, theme::text(17.0), BRASS);
            }
            (.., Some(is_right)) => {
                widgets::verdict(ui, if is_right { say!("keep-going") } else { say!("not-that") }, is_right)
            }
            _ => {}
        }
        if solving.is_practice() {
            widgets::aside(ui, say!("daily-again"));
        } else {
            widgets::figure(ui, say!("figure-streak"), &progress.streak.to_string());
        }
        foot.reach(ui);
        if solving.is_over() {
            analyses = button(ui, say!("analyse"), Weight::Plain, true);
        } else if button(ui, say!("show-solution"), Weight::Plain, solving.phase == Phase::Asking) {
            solving.give_up();
        }
    });
    if !solving.is_over() {
        desk.canvas.use_board(false);
    }
    if back {
        Way::Back
    } else if analyses {
        Way::Open(solving.played().map(|game| Activity::Analysis(Analysis::new(game, 0, seat))))
    } else if goes_on && solving.is_over() {
        Way::Replace(Solving::new(solving.start.game(), solving.grade, desk.seeds.draw()).map(Activity::Puzzle))
    } else {
        if goes_on {
            solving.hint();
        }
        Way::Stay
    }
}

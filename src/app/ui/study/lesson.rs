//! The card of a lesson.

use super::{Desk, Way};
use crate::app::{
    study::{Activity, Lesson, LessonPhase as Phase, course},
    ui::{
        announcer::{self, Topic},
        language::Say,
        prose,
        theme::{self, BRASS, MUTED, PAPER},
        widgets::{self, Weight, buttons},
    },
};

pub(super) fn show(desk: &mut Desk, lesson: &mut Lesson) -> Way {
    let is_last = lesson.number + 1 == course::of(lesson.game).len();
    let onward = match lesson.phase {
        Phase::Finished if is_last => say!("play-a-game"),
        Phase::Finished => say!("next-lesson"),
        _ if lesson.is_watched && lesson.is_paused => say!("resume"),
        _ if lesson.is_watched => say!("pause"),
        Phase::Asking | Phase::Mistaken => say!("show-me"),
        _ => say!("next"),
    };
    let (title, is_portrait, mut plays) = (lesson.title().said(), desk.canvas.is_portrait(), false);
    let [back, goes_on] = desk.card("lesson", &title, onward, |ui, foot| {
        widgets::progress(
            ui,
            (lesson.step + usize::from(lesson.phase == Phase::Finished)) as f32 / lesson.steps() as f32,
        );
        if lesson.phase == Phase::Finished {
            let words = if is_last { say!("finished-course") } else { say!("finished-lesson") };
            announcer::tell(ui.ctx(), Topic::Task, words);
            prose::styled(ui, words, theme::strong(19.0), BRASS);
            plays = !is_last && widgets::button(ui, say!("play-a-game"), Weight::Plain, true);
            return;
        }
        let (question, comment) = (lesson.question().said(), lesson.comment());
        announcer::tell(ui.ctx(), Topic::Task, &question);
        if !is_portrait {
            widgets::aside(ui, &say!("step-of", step = lesson.step + 1, total = lesson.steps()));
        }
        // A phone has little room, so there the task goes once it is done.
        if !is_portrait || !matches!(comment, Some((_, true))) {
            let colour = if matches!(comment, Some((_, true))) { MUTED } else { PAPER };
            prose::styled(ui, &question, theme::text(if is_portrait { 17.0 } else { 19.0 }), colour);
        }
        if let Some((comment, is_right)) = comment {
            widgets::verdict(ui, &comment.said(), is_right);
        }
        foot.reach(ui);
        let ([previous, switch], next) = if lesson.is_watched {
            let [previous, next, switch] =
                buttons(ui, Weight::Plain, [say!("previous"), say!("next"), say!("try-it")].map(|label| (label, true)));
            ([previous, switch], next)
        } else {
            (buttons(ui, Weight::Plain, [(say!("previous"), lesson.step > 0), (say!("watch"), true)]), false)
        };
        lesson.is_paused |= previous || next;
        if previous {
            lesson.back();
        } else if next {
            lesson.onward();
        } else if switch {
            (lesson.is_watched, lesson.is_paused) = (!lesson.is_watched, false);
            lesson.go_to(lesson.step);
        }
    });
    if lesson.wants_move() {
        desk.canvas.use_board(false);
    }
    match lesson.phase {
        _ if back => return Way::Back,
        Phase::Finished if plays || goes_on && is_last => return Way::SetUp,
        Phase::Finished if goes_on => {
            return Way::Replace(Lesson::new(lesson.game, lesson.number + 1, lesson.is_watched).map(Activity::Lesson));
        }
        _ if goes_on && lesson.is_watched => lesson.is_paused ^= true,
        _ if goes_on => lesson.onward(),
        _ => {}
    }
    Way::Stay
}

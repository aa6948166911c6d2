//! The card of a lesson.

use super::card::{GROWING, StudyAction, StudyCard};
use crate::app::{
    learn::{Activity, Lesson, LessonPhase as Phase, course},
    ui::{
        focus::screen_reader::{self, Topic},
        text::language::Localize,
        theme::{self, BRASS, MUTED, PAPER},
        widgets::{self, ButtonStyle, buttons, paragraph},
    },
};

pub(super) fn show(card_ui: &mut StudyCard, lesson: &mut Lesson) -> StudyAction {
    let is_last = lesson.number + 1 == course::of(lesson.game).len();
    let primary_label = match lesson.phase {
        Phase::Finished if is_last => tr!("play-a-game"),
        Phase::Finished => tr!("next-lesson"),
        _ if lesson.is_watched && lesson.is_paused => tr!("resume"),
        _ if lesson.is_watched => tr!("pause"),
        Phase::Asking | Phase::Mistaken => tr!("show-me"),
        _ => tr!("next"),
    };
    let title = lesson.title().localized();
    let is_portrait = card_ui.panels.is_portrait();
    let mut plays = false;
    let [back, primary_clicked] = card_ui.card("lesson", &title, GROWING, primary_label, |ui, bottom| {
        widgets::progress(
            ui,
            (lesson.step + usize::from(lesson.phase == Phase::Finished)) as f32 / lesson.steps() as f32,
        );
        if lesson.phase == Phase::Finished {
            let text = if is_last { tr!("finished-course") } else { tr!("finished-lesson") };
            screen_reader::say(ui.ctx(), Topic::Task, text);
            paragraph::styled(ui, text, theme::strong(19.0), BRASS);
            plays = !is_last && widgets::button(ui, tr!("play-a-game"), ButtonStyle::Plain, true);
            return;
        }
        let task = lesson.question().localized();
        let comment = lesson.comment();
        screen_reader::say(ui.ctx(), Topic::Task, &task);
        if !is_portrait {
            widgets::muted_text(ui, &tr!("step-of", step = lesson.step + 1, total = lesson.steps()));
        }
        // A phone has little room, so there the task is hidden once it is done.
        if !is_portrait || !matches!(comment, Some((_, true))) {
            let colour = if matches!(comment, Some((_, true))) { MUTED } else { PAPER };
            paragraph::styled(ui, &task, theme::text(if is_portrait { 17.0 } else { 19.0 }), colour);
        }
        if let Some((comment, is_right)) = comment {
            widgets::verdict(ui, &comment.localized(), is_right);
        }
        bottom.add_spacer(ui);
        let ([previous, switch], next) = if lesson.is_watched {
            let [previous, next, switch] = buttons(
                ui,
                ButtonStyle::Plain,
                [tr!("previous"), tr!("next"), tr!("try-it")].map(|label| (label, true)),
            );
            ([previous, switch], next)
        } else {
            (buttons(ui, ButtonStyle::Plain, [(tr!("previous"), lesson.step > 0), (tr!("watch"), true)]), false)
        };
        lesson.is_paused |= previous || next;
        if previous {
            lesson.back();
        } else if next {
            lesson.advance();
        } else if switch {
            lesson.is_watched = !lesson.is_watched;
            lesson.is_paused = false;
            lesson.go_to(lesson.step);
        }
    });
    if lesson.wants_move() {
        card_ui.panels.use_board(false);
    }
    match lesson.phase {
        _ if back => return StudyAction::Back,
        Phase::Finished if plays || primary_clicked && is_last => return StudyAction::SetUp,
        Phase::Finished if primary_clicked => {
            return StudyAction::Replace(
                Lesson::new(lesson.game, lesson.number + 1, lesson.is_watched).map(Activity::Lesson),
            );
        }
        _ if primary_clicked && lesson.is_watched => lesson.is_paused = !lesson.is_paused,
        _ if primary_clicked => lesson.advance(),
        _ => {}
    }
    StudyAction::Stay
}

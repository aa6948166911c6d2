//! The cards of the two drills: one's own mistakes, and an opening.

use bevy_egui::egui::Ui;

use super::card::{CardBottom, GROWING, StudyAction, StudyCard};
use crate::app::{
    learn::{Activity, Analysis, Exercise, ExercisePhase as Phase, MistakeDrill, OpeningDrill, opening_drill},
    ui::{
        focus::screen_reader::{self, Topic},
        text::{language::Localize, moves},
        theme::{self, BRASS, PAPER},
        widgets::{self, ButtonStyle, buttons, muted_text, paragraph},
    },
};

pub(super) fn show_mistakes(card_ui: &mut StudyCard, drill: &mut MistakeDrill) -> StudyAction {
    let title = tr!("mistake-of", number = drill.index + 1, total = drill.count());
    let (is_over, is_last) = (drill.exercise.is_over(), drill.is_last());
    let task = tr!("find-better", move = moves::text(&moves::at_end(&drill.exercise.start), &drill.played));
    let ending = match (is_over && is_last, drill.exercise.is_flawless) {
        (true, _) => Some(tr!("drill-result", right = drill.flawless, total = drill.count())),
        (false, false) => Some(tr!("comes-back").to_owned()),
        (false, true) => None,
    };
    let contents = |ui: &mut Ui, bottom| show_exercise(ui, bottom, &mut drill.exercise, &task, ending);
    let [leaves, goes_on] = if is_over {
        card_ui.card("mistakes", &title, GROWING, if is_last { tr!("done") } else { tr!("next") }, contents)
    } else {
        let [leaves] = card_ui.quiet_card("mistakes", &title, [tr!("leave")], contents);
        card_ui.panels.use_board(false);
        [leaves, false]
    };
    if leaves || goes_on && is_last {
        return StudyAction::Back;
    } else if goes_on {
        drill.next();
    }
    StudyAction::Stay
}

pub(super) fn show_opening(card_ui: &mut StudyCard, drill: &mut OpeningDrill) -> StudyAction {
    let title = drill.opening.short_name().localized();
    let is_finished = drill.is_finished();
    let task = match drill.number {
        1 => tr!("drill-first-move", opening = drill.opening.name()),
        number => tr!("drill-next-move", number = number, total = opening_drill::MOVES),
    };
    let ending = is_finished.then(|| tr!("drill-result", right = drill.flawless, total = opening_drill::MOVES));
    let contents = |ui: &mut Ui, bottom| show_exercise(ui, bottom, &mut drill.exercise, &task, ending);
    if !is_finished {
        let [leaves] = card_ui.quiet_card("opening", &title, [tr!("leave")], contents);
        card_ui.panels.use_board(false);
        return if leaves { StudyAction::Back } else { StudyAction::Stay };
    }
    match card_ui.card_with("opening", &title, GROWING, [tr!("leave"), tr!("analyse"), tr!("again")], contents) {
        [true, ..] => StudyAction::Back,
        [_, true, _] => {
            let analysis = |game| Analysis::new(game, drill.exercise.moves().len(), Default::default());
            StudyAction::Open(drill.game().map(analysis).map(Activity::Analysis))
        }
        [.., true] => {
            let again = OpeningDrill::new(drill.exercise.start.restarted(), drill.opening, card_ui.seeds.draw());
            StudyAction::Replace(Some(Activity::Opening(again)))
        }
        _ => StudyAction::Stay,
    }
}

fn show_exercise(ui: &mut Ui, bottom: CardBottom, exercise: &mut Exercise, task: &str, ending: Option<String>) {
    screen_reader::say(ui.ctx(), Topic::Task, task);
    paragraph::styled(ui, task, theme::text(18.0), PAPER);
    let answer = exercise.answer().map(|answer| moves::text(&moves::at_end(&exercise.start), answer));
    match (exercise.phase, answer, &exercise.objection) {
        (Phase::Judging, ..) => muted_text(ui, tr!("judging")),
        (Phase::Solved, Some(answer), _) => widgets::verdict(ui, &tr!("that-is-good", move = answer), true),
        (Phase::Revealed, Some(answer), _) => {
            let text = tr!("the-answer", move = answer);
            screen_reader::say(ui.ctx(), Topic::Verdict, &text);
            paragraph::styled(ui, &text, theme::text(17.0), BRASS);
        }
        (.., Some(objection)) => widgets::verdict(ui, &objection.localized(), false),
        _ => {}
    }
    if let Some(point) = exercise.annotations().rings.first() {
        let text = tr!("hinted-piece", point = exercise.start.layout().name(*point));
        screen_reader::say(ui.ctx(), Topic::Verdict, &text);
        paragraph::styled(ui, &text, theme::text(17.0), BRASS);
    }
    if let Some(ending) = ending.filter(|_| exercise.is_over()) {
        muted_text(ui, &ending);
    }
    bottom.add_spacer(ui);
    let is_asking = exercise.phase == Phase::Asking;
    match buttons(ui, ButtonStyle::Plain, [(tr!("hint"), is_asking), (tr!("show-answer"), is_asking)]) {
        [true, _] => exercise.hint(),
        [_, true] => exercise.reveal(),
        _ => {}
    }
}

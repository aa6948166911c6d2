//! The card of a numbered puzzle.

use bevy_egui::egui::{Ui, vec2};

use super::card::{GROWING, StudyAction, StudyCard};
use crate::{
    ai::analysis::packs::{self, MOST_STARS},
    app::{
        learn::{Activity, PackAttempt},
        ui::{
            focus::screen_reader::{self, Topic},
            text::language::Localize,
            theme::{self, PAPER},
            widgets::{self, ButtonStyle, buttons, icons, muted_text, paragraph},
        },
    },
    rules::Viewer,
};

pub(super) fn show(card_ui: &mut StudyCard, attempt: &mut PackAttempt) -> StudyAction {
    let (game, index) = (attempt.game.game(), attempt.puzzle.index);
    let title = tr!("puzzle-number", number = index + 1);
    let is_last = index + 1 == packs::count(game);
    let accepts_move = attempt.accepts_move();
    let primary = match attempt.stars {
        Some(_) if is_last => Some(tr!("done")),
        Some(_) => Some(tr!("next-puzzle")),
        None => (!accepts_move).then_some(tr!("start-again")),
    };
    let best = card_ui.progress.stars_in(game, index);
    let contents = |ui: &mut Ui, bottom: super::card::CardBottom| {
        describe(ui, attempt, best);
        bottom.add_spacer(ui);
        let has_moves = !attempt.game.plies().is_empty() && attempt.solution.is_none();
        let can_help = attempt.stars.is_none() && attempt.solution.is_none();
        let first = if attempt.stars.is_some() { tr!("again") } else { tr!("undo") };
        match buttons(
            ui,
            ButtonStyle::Plain,
            [(first, has_moves), (tr!("hint"), can_help), (tr!("solution"), attempt.solution.is_none())],
        ) {
            [true, ..] if attempt.stars.is_some() => attempt.restart(),
            [true, ..] => attempt.undo(),
            [_, true, _] => attempt.hint(),
            [.., true] => attempt.reveal(),
            _ => {}
        }
    };
    let [leaves, second] = match primary {
        Some(primary) => card_ui.card("pack", &title, GROWING, primary, contents),
        None => card_ui.quiet_card("pack", &title, [tr!("leave"), tr!("start-again")], contents),
    };
    if accepts_move {
        card_ui.panels.use_board(false);
    }
    let goes_on = second && attempt.stars.is_some();
    if leaves || goes_on && is_last {
        return StudyAction::Back;
    } else if goes_on {
        return StudyAction::Replace(PackAttempt::new(game, index + 1).map(Activity::Pack));
    } else if second {
        attempt.restart();
    }
    StudyAction::Stay
}

fn describe(ui: &mut Ui, attempt: &PackAttempt, best: u8) {
    let (moves, par) = (attempt.moves_made(), attempt.puzzle.par);
    if let Some(stars) = attempt.stars {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 52.0));
        icons::paint_stars(ui.painter(), row.center(), 50.0, stars);
        let is_capped = stars < attempt.puzzle.stars(moves);
        let text = match stars {
            MOST_STARS => tr!("pack-in-par", moves = moves),
            _ if is_capped => tr!("pack-helped", moves = moves),
            _ => tr!("pack-over-par", moves = moves, par = par),
        };
        return widgets::verdict(ui, &text, true);
    }
    if let Some(name) = attempt.name() {
        paragraph::styled(ui, &name.localized(), theme::strong(17.0), theme::BRASS);
    }
    let view = attempt.game.view(Viewer::Spectator);
    let task = if view.has_par() {
        tr!("goal-in-moves", aim = attempt.game.game().info().aim(), moves = par)
    } else {
        tr!("pack-goal", race = !view.zones.is_empty(), par = par)
    };
    screen_reader::say(ui.ctx(), Topic::Task, &task);
    paragraph::styled(ui, &task, theme::text(17.0), PAPER);
    widgets::stat_row(ui, tr!("figure-moves"), &tr!("moves-of-par", moves = moves, par = par));
    if attempt.solution.is_none() && attempt.game.outcome().is_some() {
        widgets::verdict(ui, tr!("pack-stuck"), false);
    } else if best < MOST_STARS {
        muted_text(ui, tr!("pack-help-costs"));
    }
}

//! The card of the analysis board.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::{
    card::{FIXED, StudyAction, StudyCard},
    move_tree,
};
use crate::{
    ai::{
        Player,
        analysis::{evaluation::Evaluation, review::PrincipalVariation},
    },
    app::{
        learn::{Activity, Analysis, Editor, OpeningDrill, openings},
        model::match_view::MatchView,
        settings::seat_config,
        ui::{
            text::{language::Localize, moves, wording},
            theme::{self, INK, MUTED, PAPER},
            widgets::{self, ButtonStyle, buttons, muted_text},
        },
    },
    record::{Record, tree::ROOT},
    rules::{Move, Opening, Options, Seat},
};

pub(super) fn show(card_ui: &mut StudyCard, analysis: &mut Analysis) -> StudyAction {
    let match_view = card_ui.match_view;
    let mut drilled = None;
    let mut action = None;
    let [back, plays] = card_ui.card("analysis", tr!("analysis"), FIXED, tr!("play-from-here"), |ui, _| {
        evaluation_bar(ui, analysis, match_view);
        let steps = [
            (tr!("previous"), !analysis.game.plies().is_empty()),
            (tr!("next"), analysis.tree.next(analysis.node).is_some()),
        ];
        match buttons(ui, ButtonStyle::Plain, steps) {
            [true, _] => analysis.back(),
            [_, true] => analysis.forward(),
            _ => {}
        }
        best_lines(ui, analysis, match_view);
        move_tree::show(ui, analysis);
        drilled = ui.scope(|ui| show_openings(ui, analysis)).inner;
        action = show_tools(ui, analysis).or(choose_rules(ui, analysis));
    });
    if analysis.game.outcome().is_none() {
        card_ui.panels.use_board(false);
    }
    if let Some(opening) = drilled {
        let drill = OpeningDrill::new(analysis.game.clone(), opening, card_ui.seeds.draw());
        return StudyAction::Open(Some(Activity::Opening(drill)));
    } else if plays && analysis.game.outcome().is_some() {
        return StudyAction::Refuse(phrase!("nothing-to-play-from"));
    } else if plays {
        let opponent = analysis.rival.or(seat_config::first_computer(&card_ui.settings.of(analysis.game.game()).seats));
        return StudyAction::Play(analysis.play_on(opponent.unwrap_or(Player::level(2)), card_ui.seeds.draw()));
    }
    if back { StudyAction::Back } else { action.unwrap_or(StudyAction::Stay) }
}

fn show_tools(ui: &mut Ui, analysis: &mut Analysis) -> Option<StudyAction> {
    let changes = [
        (tr!("promote"), analysis.tree.is_side_line(analysis.node)),
        (tr!("prune"), !analysis.game.plies().is_empty()),
    ];
    match buttons(ui, ButtonStyle::Plain, changes) {
        [true, _] => analysis.tree.promote(analysis.node),
        [_, true] => analysis.prune(),
        _ => {}
    }
    let tools = [(tr!("edit"), true), (tr!("save"), true), (tr!("share"), !analysis.game.is_concealed())];
    match buttons(ui, ButtonStyle::Plain, tools) {
        [true, ..] => analysis.editor = Editor::new(&analysis.game).map(Box::new),
        [_, true, _] => return Some(StudyAction::SaveAnalysis),
        [.., true] => return Some(StudyAction::Share(Box::new(Record::new(analysis.game.clone())))),
        _ => {}
    }
    None
}

/// Offers every option of the game. An analysis with moves in it stays open underneath, so that no work is lost.
fn choose_rules(ui: &mut Ui, analysis: &Analysis) -> Option<StudyAction> {
    let (rules, options) = (analysis.game.game(), analysis.game.options());
    let specs: Vec<_> =
        rules.options(options).into_iter().filter(|spec| (2..=8).contains(&spec.open_choices().count())).collect();
    let id = ui.id().with("rules are open");
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if !specs.is_empty() {
        widgets::fold(ui, tr!("house-rules"), "", &mut is_open);
        ui.data_mut(|data| data.insert_temp(id, is_open));
    }
    let mut changed: Option<Options> = None;
    for spec in specs.iter().filter(|_| is_open) {
        let choices: Vec<(&str, String)> =
            spec.open_choices().map(|choice| (choice.value, spec.label_of(rules.info(), choice).localized())).collect();
        muted_text(ui, &spec.label(rules.info()).localized());
        if let Some(value) = widgets::choose(ui, &spec.value_in(options), &choices) {
            changed.insert(options.clone()).set(spec.key, value);
        }
    }
    let fresh = analysis.with_rules(&changed?).map(Activity::Analysis);
    let has_work = analysis.tree.next(ROOT).is_some()
        || analysis.game.unusual_start().is_some() && rules.deal(options, 0).is_none();
    Some(if has_work { StudyAction::Open(fresh) } else { StudyAction::Replace(fresh) })
}

/// A bar that is split between seat 1 and its rival or, with another number of seats, the seat to move and the rest.
fn evaluation_bar(ui: &mut Ui, analysis: &Analysis, match_view: &MatchView) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    let is_pair = analysis.game.seats() == 2;
    let (mover, evaluation) = analysis.evaluation.unwrap_or((Seat::FIRST, Evaluation::Leads(0.0)));
    let seat = if is_pair { Seat::FIRST } else { mover };
    let evaluation = match evaluation {
        Evaluation::Wins(moves) if seat != mover => Evaluation::Loses(moves),
        _ if seat != mover => evaluation.for_reply(),
        _ => evaluation,
    };
    let result = analysis.game.outcome().map(|outcome| match outcome.winners.as_slice() {
        [] if analysis.game.seats() > 1 => 0.0,
        winners => {
            if winners.contains(&seat) {
                1.0
            } else {
                -1.0
            }
        }
    });
    let advantage = result.unwrap_or(evaluation.advantage(analysis.game.game()));
    let share = ui.ctx().animate_value_with_time(ui.id().with("evaluation"), 0.5 + 0.5 * advantage, 0.25);
    let tint = |seat: Seat| match_view.seats.get(seat.index()).map_or(MUTED, |config| theme::tint(config.colour));
    let painter = ui.painter();
    painter.rect_filled(bar, 6.0, if is_pair { tint(seat.rival()) } else { theme::BRIGHT_VEIL });
    let own_part = bar.with_max_x(bar.left() + bar.width() * share);
    painter.with_clip_rect(own_part.intersect(painter.clip_rect())).rect_filled(bar, 6.0, tint(seat));
    painter.vline(bar.center().x, bar.y_range(), (1.0, INK));
    if result.is_none() && analysis.evaluation.is_some() {
        let galley = painter.layout_no_wrap(describe(evaluation), theme::strong(16.0), PAPER);
        let label = Align2::LEFT_CENTER.anchor_size(bar.left_center() + vec2(8.0, 0.0), galley.size());
        painter.rect_filled(label.expand2(vec2(6.0, 0.0)), 5.0, INK);
        painter.galley(label.min, galley, PAPER);
    }
}

/// Shows the principal variations. There are always three rows, so that nothing jumps while the computer thinks.
fn best_lines(ui: &mut Ui, analysis: &mut Analysis, match_view: &MatchView) {
    let heading =
        match (&match_view.view.outcome, &analysis.lines, match_view.seats.get(analysis.game.to_move().index())) {
            (Some(outcome), ..) => wording::reason(match_view, outcome),
            (_, Some(_), Some(mover)) => tr!("best-lines", name = mover.display_name()),
            _ => tr!("working").to_owned(),
        };
    muted_text(ui, &heading);
    let writer = moves::at_end(&analysis.game);
    let mut chosen: Option<Move> = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for index in 0..3 {
            let line = analysis.lines.as_ref().and_then(|lines| lines.get(index));
            let [moves, evaluation] = line.map_or_else(Default::default, |PrincipalVariation { moves, evaluation }| {
                [moves::line(&writer, moves).join("  "), describe(*evaluation)]
            });
            if widgets::entry(ui, &moves, &evaluation) {
                chosen = line.and_then(|line| line.moves.first().cloned());
            }
        }
    });
    if let Some(first) = chosen {
        analysis.play(&first);
    }
}

fn describe(evaluation: Evaluation) -> String {
    match evaluation {
        Evaluation::Wins(moves) => tr!("prospect-wins", moves = moves),
        Evaluation::Loses(moves) => tr!("prospect-loses", moves = moves),
        Evaluation::Leads(lead) => format!("{:+.1}", (lead * 10.0).round() / 10.0 + 0.0),
    }
}

/// The openings tree's branches, each with its name or its number of lines, and its score. At the start it offers the
/// drills too, and returns the opening of any that is chosen.
fn show_openings(ui: &mut Ui, analysis: &mut Analysis) -> Option<Opening> {
    if analysis.openings.is_empty() {
        return None;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    muted_text(ui, tr!("openings"));
    for branch in analysis.openings.clone() {
        let about =
            branch.name.map_or(tr!("opening-lines", lines = branch.lines), |name| name.short_name().localized());
        let label = format!("{}   {about}", moves::text(&moves::at_end(&analysis.game), &branch.first));
        let scored = analysis.evaluations.iter().flatten().find(|(scored, _)| *scored == branch.first);
        if widgets::entry(ui, &label, &scored.map(|&(_, evaluation)| describe(evaluation)).unwrap_or_default()) {
            analysis.play(&branch.first);
        }
    }
    let is_at_start = analysis.game.plies().is_empty() && analysis.game.seats() == 2;
    let mut drill = None;
    for opening in openings::named_in(&analysis.openings).into_iter().filter(|_| is_at_start) {
        if widgets::entry(ui, &opening.short_name().localized(), tr!("drill")) {
            drill = Some(opening);
        }
    }
    drill
}

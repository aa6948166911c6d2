//! The card of the analysis board.

use bevy_egui::egui::{self, Rect, Ui, WidgetInfo, vec2};

use super::card::{FIXED, StudyAction, StudyCard};
use crate::{
    ai::{
        Player,
        analysis::{advice::Evaluation, review::PrincipalVariation},
    },
    app::{
        learn::{Analysis, Editor, ROOT, TreeToken},
        model::match_view::MatchView,
        settings::{bindings::InputAction, seat_config},
        ui::{
            focus::FocusRole,
            text::{language::Localize, wording},
            theme::{self, BRASS, INK, MUTED, PAPER, ROUNDING},
            widgets::{self, ButtonStyle, buttons, muted_text, paragraph},
        },
    },
    record::Record,
    rules::{Match, Move, OptionRole},
};

const ROW_HEIGHT: f32 = 28.0;
const ROWS: usize = 3;

pub(super) fn show(card_ui: &mut StudyCard, analysis: &mut Analysis) -> StudyAction {
    let match_view = card_ui.match_view;
    let mut shares = false;
    let [back, plays] = card_ui.card("analysis", tr!("analysis"), FIXED, tr!("play-from-here"), |ui, _| {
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
        move_tree(ui, analysis);
        ui.scope(|ui| choose_seats(ui, analysis));
        openings(ui, analysis);
        let changes = [
            (tr!("promote"), analysis.tree.is_side_line(analysis.node)),
            (tr!("prune"), !analysis.game.plies().is_empty()),
        ];
        match buttons(ui, ButtonStyle::Plain, changes) {
            [true, _] => analysis.tree.promote(analysis.node),
            [_, true] => analysis.prune(),
            _ => {}
        }
        match buttons(ui, ButtonStyle::Plain, [(tr!("edit"), true), (tr!("share"), !analysis.game.is_concealed())]) {
            [true, _] => analysis.editor = Editor::new(&analysis.game).map(Box::new),
            [_, is_clicked] => shares = is_clicked,
        }
    });
    if shares {
        return StudyAction::Share(Box::new(Record::new(analysis.game.clone())));
    }
    if analysis.game.outcome().is_none() {
        card_ui.panels.use_board(false);
    }
    if plays && analysis.game.outcome().is_some() {
        return StudyAction::Refuse(phrase!("nothing-to-play-from"));
    } else if plays {
        let opponent = analysis.rival.or(seat_config::first_computer(&card_ui.settings.of(analysis.game.game()).seats));
        return StudyAction::Play(analysis.play_on(opponent.unwrap_or(Player::level(2)), card_ui.seeds.draw()));
    }
    if back { StudyAction::Back } else { StudyAction::Stay }
}

/// Offers a choice of seat count, but only at the usual start with no moves, so that no work is lost.
fn choose_seats(ui: &mut Ui, analysis: &mut Analysis) {
    let rules = analysis.game.game();
    let mut options = analysis.game.options().clone();
    let is_untouched = analysis.tree.next(ROOT).is_none() && analysis.game.unusual_start().is_none();
    let specs = rules.options(&options);
    let Some(spec) = specs.iter().find(|spec| spec.role == OptionRole::Seats).filter(|_| is_untouched) else { return };
    let choices: Vec<(&str, String)> =
        spec.open_choices().map(|choice| (choice.value, spec.label_of(rules.info(), choice).localized())).collect();
    muted_text(ui, &spec.label(rules.info()).localized());
    if let Some(seats) = widgets::choose(ui, &options.get(spec.key).unwrap_or_default(), &choices).map(str::to_owned) {
        options.set(spec.key, &seats);
        if let Ok(game) = Match::dealt(rules, &options.with_defaults(rules), 0) {
            analysis.start_from(game);
        }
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
    let layout = analysis.game.layout();
    let mut chosen: Option<Move> = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for index in 0..3 {
            let line = analysis.lines.as_ref().and_then(|lines| lines.get(index));
            let [moves, evaluation] = line.map_or_else(Default::default, |PrincipalVariation { moves, evaluation }| {
                let moves: Vec<String> = moves.iter().map(|step| wording::short_move(layout, step)).collect();
                [moves.join("  "), describe(*evaluation)]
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

fn openings(ui: &mut Ui, analysis: &mut Analysis) {
    if !analysis.openings.is_empty() {
        muted_text(ui, tr!("openings"));
    }
    for (opening, lines) in analysis.openings.clone() {
        if widgets::entry(
            ui,
            &wording::short_move(analysis.game.layout(), &opening),
            &tr!("opening-lines", lines = lines),
        ) {
            analysis.play(&opening);
        }
    }
}

/// Shows the rows of the move tree round the current move. A click selects a move; left and right step through them.
fn move_tree(ui: &mut Ui, analysis: &mut Analysis) {
    let tokens = analysis.tree.tokens();
    let layout = analysis.game.layout();
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * ROWS as f32 + 8.0));
    let control = widgets::control(
        ui,
        rect,
        id,
        FocusRole::Slider,
        WidgetInfo::slider(true, analysis.game.plies().len() as f64, tr!("moves")),
    );
    let inner = rect.shrink(4.0);
    let painter = ui.painter();
    painter.rect_filled(rect, ROUNDING, egui::Color32::from_black_alpha(110));
    if tokens.is_empty() {
        let galley = paragraph::wrap(painter, tr!("move-any"), theme::text(16.0), MUTED, inner.width() - 12.0);
        painter.galley(inner.min + vec2(6.0, 4.0), galley, MUTED);
        return;
    }
    let mut placed = Vec::new();
    let mut cursor = (0, 0.0);
    let mut depth = 0;
    for token in &tokens {
        depth += i32::from(*token == TreeToken::Open);
        let (node, text) = match token {
            TreeToken::Move(node, played) => (Some(*node), wording::short_move(layout, played)),
            TreeToken::Open => (None, "(".to_owned()),
            TreeToken::Close => (None, ")".to_owned()),
        };
        let colour = if node == Some(analysis.node) {
            INK
        } else if depth > 0 {
            MUTED
        } else {
            PAPER
        };
        let galley = painter.layout_no_wrap(text, theme::text(16.0), colour);
        let width = galley.size().x + if node.is_some() { 10.0 } else { 2.0 };
        cursor = if cursor.1 + width > inner.width() { (cursor.0 + 1, 0.0) } else { cursor };
        placed.push((node, cursor.0, cursor.1..=cursor.1 + width, galley));
        cursor.1 += width;
        depth -= i32::from(*token == TreeToken::Close);
    }
    let current = placed.iter().position(|(node, ..)| *node == Some(analysis.node));
    let first_row =
        current.map_or(0, |current| placed[current].1).min((cursor.0 + 2_usize).saturating_sub(ROWS)).saturating_sub(1);
    let mut chosen = match control.order {
        Some(InputAction::Left) => {
            placed[..current.unwrap_or(0)].iter().rev().find_map(|(node, ..)| *node).or(Some(ROOT))
        }
        Some(InputAction::Right) => {
            placed[current.map_or(0, |current| current + 1)..].iter().find_map(|(node, ..)| *node)
        }
        _ => None,
    };
    for (node, row, x_range, galley) in
        placed.into_iter().filter(|(_, row, ..)| (first_row..first_row + ROWS).contains(row))
    {
        let top = ROW_HEIGHT * (row - first_row) as f32;
        let cell = Rect::from_x_y_ranges(x_range, top..=top + ROW_HEIGHT).translate(inner.min.to_vec2());
        if node == Some(analysis.node) {
            painter.rect_filled(cell.shrink(1.0), 6.0, BRASS);
        }
        if control.response.clicked() && control.response.interact_pointer_pos().is_some_and(|at| cell.contains(at)) {
            chosen = node;
        }
        painter.galley(cell.center() - galley.size() / 2.0, galley, PAPER);
    }
    if let Some(node) = chosen {
        analysis.go_to(node);
    }
}

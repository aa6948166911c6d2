//! The card of the analysis board.

use bevy_egui::egui::{self, Rect, Ui, WidgetInfo, vec2};

use super::{Desk, Way};
use crate::{
    ai::review::{Line, Prospect},
    app::{
        bindings::Action,
        seating,
        study::{Analysis, Editor, ROOT, Token},
        table::Table,
        ui::{
            focus::Role,
            language::Say,
            prose,
            theme::{self, BRASS, MUTED, PAPER, ROUNDING, SOLID_INK},
            widgets::{self, Weight, aside, buttons},
            wording,
        },
    },
    args::Player,
    record::Record,
    rules::{Match, Move, OptionRole},
};

const ROW_HEIGHT: f32 = 28.0;
const ROWS: usize = 3;

pub(super) fn show(desk: &mut Desk, analysis: &mut Analysis) -> Way {
    let (table, mut shares) = (desk.table, false);
    let [back, plays] = desk.card("analysis", say!("analysis"), say!("play-from-here"), |ui, _| {
        let steps = [
            (say!("previous"), !analysis.game.plies().is_empty()),
            (say!("next"), analysis.tree.next(analysis.node).is_some()),
        ];
        match buttons(ui, Weight::Plain, steps) {
            [true, _] => analysis.back(),
            [_, true] => analysis.forward(),
            _ => {}
        }
        best_lines(ui, analysis, table);
        moves(ui, analysis);
        ui.scope(|ui| choose_seats(ui, analysis));
        openings(ui, analysis);
        let changes = [
            (say!("promote"), analysis.tree.is_side_line(analysis.node)),
            (say!("prune"), !analysis.game.plies().is_empty()),
        ];
        match buttons(ui, Weight::Plain, changes) {
            [true, _] => analysis.tree.promote(analysis.node),
            [_, true] => analysis.prune(),
            _ => {}
        }
        match buttons(ui, Weight::Plain, [(say!("edit"), true), (say!("share"), !analysis.game.is_concealed())]) {
            [true, _] => analysis.editor = Editor::new(&analysis.game).map(Box::new),
            [_, is_clicked] => shares = is_clicked,
        }
    });
    if shares {
        return Way::Share(Box::new(Record::new(analysis.game.clone())));
    }
    if analysis.game.outcome().is_none() {
        desk.canvas.use_board(false);
    }
    if plays && analysis.game.outcome().is_some() {
        return Way::Refuse(phrase!("nothing-to-play-from"));
    } else if plays {
        let rival = analysis.rival.or(seating::first_computer(&desk.settings.of(analysis.game.game()).seats));
        return Way::Play(analysis.play_on(rival.unwrap_or(Player::level(2)), desk.seeds.draw()));
    }
    if back { Way::Back } else { Way::Stay }
}

/// Only at the usual start and with no moves, so that no work is thrown away.
fn choose_seats(ui: &mut Ui, analysis: &mut Analysis) {
    let (rules, mut options) = (analysis.game.game(), analysis.game.options().clone());
    let is_untouched = analysis.tree.next(ROOT).is_none() && analysis.game.unusual_start().is_none();
    let specs = rules.options(&options);
    let Some(spec) = specs.iter().find(|spec| spec.role == OptionRole::Seats).filter(|_| is_untouched) else { return };
    let choices: Vec<(&str, String)> =
        spec.open_choices().map(|choice| (choice.value, spec.label_of(rules.about(), choice).said())).collect();
    aside(ui, &spec.label(rules.about()).said());
    if let Some(seats) = widgets::choose(ui, &options.get(spec.key).unwrap_or_default(), &choices).map(str::to_owned) {
        options.set(spec.key, &seats);
        if let Ok(game) = Match::dealt(rules, &options.mended(rules), 0) {
            analysis.start_from(game);
        }
    }
}

/// Always three rows, so that nothing below them jumps while the computer thinks.
fn best_lines(ui: &mut Ui, analysis: &mut Analysis, table: &Table) {
    let heading = match (&table.view.outcome, &analysis.lines, table.seats.get(analysis.game.to_move().index())) {
        (Some(outcome), ..) => wording::reason(table, outcome),
        (_, Some(_), Some(mover)) => say!("best-lines", name = mover.called()),
        _ => say!("working").to_owned(),
    };
    aside(ui, &heading);
    let (layout, mut chosen) = (analysis.game.layout(), None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for place in 0..3 {
            let line = analysis.lines.as_ref().and_then(|lines| lines.get(place));
            let [moves, prospect] = line.map_or_else(Default::default, |Line { moves, prospect }| {
                let moves: Vec<String> = moves.iter().map(|step| wording::short_move(layout, step)).collect();
                [moves.join("  "), describe(*prospect)]
            });
            if widgets::entry(ui, &moves, &prospect) {
                chosen = line.and_then(|line| line.moves.first().cloned());
            }
        }
    });
    chosen.into_iter().for_each(|first: Move| analysis.play(&first));
}

fn describe(prospect: Prospect) -> String {
    match prospect {
        Prospect::Wins(moves) => say!("prospect-wins", moves = moves),
        Prospect::Loses(moves) => say!("prospect-loses", moves = moves),
        Prospect::Leads(lead) => format!("{:+.1}", (lead * 10.0).round() / 10.0 + 0.0),
    }
}

fn openings(ui: &mut Ui, analysis: &mut Analysis) {
    if !analysis.openings.is_empty() {
        aside(ui, say!("openings"));
    }
    for (opening, lines) in analysis.openings.clone() {
        if widgets::entry(
            ui,
            &wording::short_move(analysis.game.layout(), &opening),
            &say!("opening-lines", lines = lines),
        ) {
            analysis.play(&opening);
        }
    }
}

/// The rows of the tree round the current move. A click goes to a move, and left and right go through them all.
fn moves(ui: &mut Ui, analysis: &mut Analysis) {
    let (tokens, layout) = (analysis.tree.tokens(), analysis.game.layout());
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * ROWS as f32 + 8.0));
    let control = widgets::control(
        ui,
        rect,
        id,
        Role::Slider,
        WidgetInfo::slider(true, analysis.game.plies().len() as f64, say!("moves")),
    );
    let (inner, painter) = (rect.shrink(4.0), ui.painter());
    painter.rect_filled(rect, ROUNDING, egui::Color32::from_black_alpha(110));
    if tokens.is_empty() {
        let words = prose::wrap(painter, say!("move-any"), theme::text(16.0), MUTED, inner.width() - 12.0);
        return painter.galley(inner.min + vec2(6.0, 4.0), words, MUTED);
    }
    let (mut placed, mut pen, mut depth) = (Vec::new(), (0, 0.0), 0);
    for token in &tokens {
        depth += i32::from(*token == Token::Open);
        let (node, text) = match token {
            Token::Move(node, played) => (Some(*node), wording::short_move(layout, played)),
            Token::Open => (None, "(".to_owned()),
            Token::Close => (None, ")".to_owned()),
        };
        let colour = if node == Some(analysis.node) {
            SOLID_INK
        } else if depth > 0 {
            MUTED
        } else {
            PAPER
        };
        let galley = painter.layout_no_wrap(text, theme::text(16.0), colour);
        let width = galley.size().x + if node.is_some() { 10.0 } else { 2.0 };
        pen = if pen.1 + width > inner.width() { (pen.0 + 1, 0.0) } else { pen };
        placed.push((node, pen.0, pen.1..=pen.1 + width, galley));
        pen.1 += width;
        depth -= i32::from(*token == Token::Close);
    }
    let current = placed.iter().position(|(node, ..)| *node == Some(analysis.node));
    let first_row =
        current.map_or(0, |current| placed[current].1).min((pen.0 + 2_usize).saturating_sub(ROWS)).saturating_sub(1);
    let mut chosen = match control.order {
        Some(Action::Left) => placed[..current.unwrap_or(0)].iter().rev().find_map(|(node, ..)| *node).or(Some(ROOT)),
        Some(Action::Right) => placed[current.map_or(0, |current| current + 1)..].iter().find_map(|(node, ..)| *node),
        _ => None,
    };
    for (node, row, across, galley) in
        placed.into_iter().filter(|(_, row, ..)| (first_row..first_row + ROWS).contains(row))
    {
        let top = ROW_HEIGHT * (row - first_row) as f32;
        let cell = Rect::from_x_y_ranges(across, top..=top + ROW_HEIGHT).translate(inner.min.to_vec2());
        if node == Some(analysis.node) {
            painter.rect_filled(cell.shrink(1.0), 6.0, BRASS);
        }
        if control.response.clicked() && control.response.interact_pointer_pos().is_some_and(|at| cell.contains(at)) {
            chosen = node;
        }
        painter.galley(cell.center() - galley.size() / 2.0, galley, PAPER);
    }
    chosen.into_iter().for_each(|node| analysis.go_to(node));
}

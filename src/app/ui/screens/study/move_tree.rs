//! The analysis board's tree of moves.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Rect, Ui, WidgetInfo, vec2};

use crate::{
    app::{
        learn::Analysis,
        settings::bindings::InputAction,
        ui::{
            focus::FocusRole,
            text::moves,
            theme::{self, BRASS, INK, MUTED, PAPER, ROUNDING},
            widgets::{self, paragraph},
        },
    },
    record::tree::{ROOT, TreeToken},
};

const ROW_HEIGHT: f32 = 28.0;
const ROWS: usize = 3;

/// Shows the rows of the move tree round the current move. A click selects a move; left and right step through them.
pub(super) fn show(ui: &mut Ui, analysis: &mut Analysis) {
    let tokens = analysis.tree.tokens();
    // The writer for the position after each node. A node's token comes after its parent's.
    let mut writers = BTreeMap::from([(ROOT, moves::in_match(&analysis.game, 0))]);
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
            TreeToken::Move(node, played) => {
                let Some(writer) = writers.get(&analysis.tree.parent(*node)).cloned() else { continue };
                writers.insert(*node, writer.after([played]));
                (Some(*node), moves::text(&writer, played))
            }
            TreeToken::Number(round, begins_round) => {
                (None, format!("{round}{}", if *begins_round { "." } else { "…" }))
            }
            TreeToken::Open => (None, "(".to_owned()),
            TreeToken::Close => (None, ")".to_owned()),
        };
        let colour = if node == Some(analysis.node) {
            INK
        } else if depth > 0 || node.is_none() {
            MUTED
        } else {
            PAPER
        };
        let galley = painter.layout_no_wrap(text, theme::text(16.0), colour);
        let width = galley.size().x + if node.is_some() { 10.0 } else { 2.0 };
        // A number keeps room for its move, so that the two stay on one row.
        let needed = width + if matches!(token, TreeToken::Number(..)) { 70.0 } else { 0.0 };
        cursor = if cursor.1 + needed > inner.width() { (cursor.0 + 1, 0.0) } else { cursor };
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

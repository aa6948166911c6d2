//! How many of each piece are still face down, which anyone could count from those that have been turned.

use bevy_egui::egui::{Align2, Painter, Pos2, Ui, vec2};

use super::piece_guide::ranked_kinds;
use crate::{
    app::{
        model::match_view::MatchView,
        ui::{
            theme::{self, BRASS, MUTED, PAPER},
            widgets::card::card,
        },
    },
    rules::{Face, PieceKind, Seat},
};

/// The distance between the two seats' counters.
const SPACING: f32 = 23.0;
/// The width of the two together.
pub const WIDTH: f32 = 2.0 * SPACING;

/// The pieces that are face down, in a game that lists them.
pub fn of(match_view: &MatchView) -> Option<Vec<Face>> {
    match_view.game.unturned(&match_view.options, &match_view.view)
}

/// Paints each seat's count of one kind in its colour, side by side round `centre`. A seat with none has a dash.
pub fn counters(painter: &Painter, match_view: &MatchView, unturned: &[Face], kind: &PieceKind, centre: Pos2) {
    for (seat, side) in Seat::all(match_view.seats.len()).zip([-0.5, 0.5]) {
        let count = unturned.iter().filter(|face| face.letter == seat.case(kind.letter)).count();
        let at = centre + vec2(side * SPACING, 0.0);
        if count == 0 {
            painter.hline(at.x - 3.0..=at.x + 3.0, at.y, (1.0, MUTED));
        } else {
            painter.circle_filled(at, 10.5, theme::tint(match_view.seat_config(seat).colour).gamma_multiply(0.85));
            painter.text(at, Align2::CENTER_CENTER, count, theme::text(16.0), PAPER);
        }
    }
}

/// For a portrait window: the ranks in a row, each above its counters. Only a game that turns pieces has it.
pub fn strip(ui: &mut Ui, match_view: &MatchView) {
    let Some(unturned) = of(match_view).filter(|_| match_view.view.outcome.is_none()) else { return };
    let kinds = ranked_kinds(match_view);
    card(5).without_shadow().show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if unturned.is_empty() { 44.0 } else { 68.0 }));
        let title = if unturned.is_empty() { tr!("ranks") } else { tr!("ranks-and-unturned") };
        let (painter, width) = (ui.painter(), rect.width() / kinds.len() as f32);
        painter.text(rect.center_top(), Align2::CENTER_TOP, title, theme::text(16.0), MUTED);
        for (index, &(kind, rank)) in kinds.iter().enumerate() {
            let centre = rect.left_top() + vec2((index as f32 + 0.5) * width, 33.0);
            let rank = rank.map(|rank| rank.to_string()).unwrap_or_default();
            painter.text(centre - vec2(6.0, 0.0), Align2::RIGHT_CENTER, rank, theme::strong(16.0), BRASS);
            painter.text(centre - vec2(3.0, 0.0), Align2::LEFT_CENTER, kind.chinese_names[0], theme::text(18.0), PAPER);
            if !unturned.is_empty() {
                counters(painter, match_view, &unturned, kind, centre + vec2(0.0, 23.0));
            }
        }
    });
}

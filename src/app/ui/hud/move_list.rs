//! The move list, in a collapsible card.

use bevy_egui::egui::{Align2, Frame, Margin, ScrollArea, Ui, vec2};

use crate::{
    app::{
        model::{input::MoveDraft, match_view::MatchView},
        ui::{
            text::wording,
            theme::{self, MUTED, PAPER, VEIL},
            widgets::{
                self, marbles,
                panels::{card, scroll_by_focus},
            },
        },
    },
    record::round_numbers,
    rules::{GameEvent, Ply, Seat},
};

const ROW_HEIGHT: f32 = 26.0;
const MAX_ROWS: f32 = 12.0;

pub fn show(
    ui: &mut Ui,
    match_view: &MatchView,
    move_draft: &MoveDraft,
    (height, shapes): (f32, bool),
    open: &mut bool,
) {
    card(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let pointed =
            move_draft.pointed.map(|point| tr!("pointing-at", point = match_view.geometry.layout.name(point)));
        widgets::fold(ui, tr!("moves"), &pointed.unwrap_or_default(), open);
        if *open {
            Frame::NONE
                .inner_margin(Margin { top: 0, ..Margin::same(6) })
                .show(ui, |ui| rows(ui, match_view, height - 64.0, shapes));
        }
    });
}

/// Shows as many rows of moves as fit in `height`, scrolled to the last move.
pub fn rows(ui: &mut Ui, match_view: &MatchView, height: f32, shapes: bool) {
    if match_view.plies.is_empty() {
        widgets::muted_text(ui, tr!("no-moves-yet"));
        return;
    }
    let rounds: Vec<usize> = round_numbers(&match_view.plies).collect();
    let height = (height / ROW_HEIGHT).floor().clamp(1.0, MAX_ROWS) * ROW_HEIGHT;
    let list = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0)
        .stick_to_bottom(true)
        .auto_shrink([false, true]);
    scroll_by_focus(ui, |ui, scroll_delta| {
        list.show_rows(ui, ROW_HEIGHT, match_view.plies.len(), |ui, rows| {
            if scroll_delta.y != 0.0 {
                ui.scroll_with_delta(scroll_delta);
            }
            for index in rows {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                let ply = &match_view.plies[index];
                let painter = ui.painter();
                let font = theme::text(16.0);
                if index + 1 == match_view.plies.len() {
                    painter.rect_filled(rect, 6.0, VEIL);
                }
                if index == 0 || rounds[index] != rounds[index - 1] {
                    painter.text(
                        rect.left_center() + vec2(24.0, 0.0),
                        Align2::RIGHT_CENTER,
                        rounds[index],
                        font.clone(),
                        MUTED,
                    );
                }
                marbles::paint(
                    painter,
                    rect.left_center() + vec2(39.0, 0.0),
                    6.5,
                    match_view.seat_config(ply.seat).colour,
                    shapes,
                );

                painter.text(
                    rect.left_center() + vec2(54.0, 0.0),
                    Align2::LEFT_CENTER,
                    wording::short_move(match_view.geometry.layout, &ply.played),
                    font.clone(),
                    PAPER,
                );
                let note = if match_view.seats.len() > 1 || hops(ply) > 1 { note(ply) } else { String::new() };
                painter.text(rect.right_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER, note, font, MUTED);
            }
        })
    });
}

/// Each move's number of hops, including the plies that continue it, and the seat that made it.
pub fn chains(plies: &[Ply]) -> impl Iterator<Item = (usize, Seat)> {
    plies.chunk_by(|_, next| next.continues).map(|chain| (chain.iter().map(hops).sum(), chain[0].seat))
}

fn hops(ply: &Ply) -> usize {
    ply.events.iter().map(GameEvent::hops).sum()
}

/// A short note on a move: its captures and losses, or else its number of hops.
fn note(ply: &Ply) -> String {
    match ply.losses() {
        (true, true) => tr!("note-trades").to_owned(),
        (true, false) => tr!("note-falls").to_owned(),
        (false, true) => tr!("note-takes").to_owned(),
        _ if hops(ply) > 1 => format!("×{}", hops(ply)),
        _ => String::new(),
    }
}

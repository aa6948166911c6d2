//! The move list, in a collapsible card.

use bevy_egui::egui::{Align2, Frame, Margin, ScrollArea, Ui, vec2};

use super::piece_guide;
use crate::{
    app::{
        model::{input::MoveDraft, match_view::MatchView},
        ui::{
            text::wording,
            theme::{self, MUTED, PAPER, VEIL},
            widgets::{self, card::card, marbles, panels::scroll_by_focus, paragraph},
        },
    },
    i18n::Phrase,
    record::round_numbers,
    rules::{GameEvent, PieceId, Ply},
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
                        rect.left_center() + vec2(20.0, 0.0),
                        Align2::RIGHT_CENTER,
                        rounds[index],
                        font.clone(),
                        MUTED,
                    );
                }
                marbles::paint(
                    painter,
                    rect.left_center() + vec2(32.0, 0.0),
                    6.5,
                    match_view.seat_config(ply.seat).colour,
                    shapes,
                );

                let played = painter.text(
                    rect.left_center() + vec2(44.0, 0.0),
                    Align2::LEFT_CENTER,
                    wording::short_move(match_view.geometry.layout, &ply.played),
                    font.clone(),
                    PAPER,
                );
                let note =
                    if match_view.seats.len() > 1 || ply.hops() > 1 { note(match_view, ply) } else { String::new() };
                let note = paragraph::truncated(painter, &note, font, MUTED, rect.right() - played.right() - 10.0, 1);
                painter.galley(rect.right_center() - vec2(4.0 + note.size().x, note.size().y / 2.0), note, MUTED);
            }
        })
    });
}

/// The name of the piece that the only person here lost in a battle of ranks.
fn own_loss(match_view: &MatchView, ply: &Ply) -> Option<Phrase> {
    let person = match_view.lone_person().filter(|_| piece_guide::has_ranks(match_view))?;
    let is_taken =
        |id: PieceId| ply.events.iter().any(|event| matches!(event, GameEvent::Taken { piece, .. } if *piece == id));
    let lost = match_view.view.pieces.iter().find(|piece| piece.face.owner == Some(person) && is_taken(piece.id))?;
    Some(match_view.game.info().kind(lost.face.letter)?.name())
}

/// A short note on a move: its captures and losses, or else its number of hops.
fn note(match_view: &MatchView, ply: &Ply) -> String {
    if let Some(name) = own_loss(match_view, ply) {
        let is_own_move = match_view.lone_person() == Some(ply.seat);
        return if is_own_move { tr!("note-lost", name = name) } else { tr!("note-takes-named", name = name) };
    }
    match ply.losses() {
        (true, true) => tr!("note-trades").to_owned(),
        (true, false) => tr!("note-falls").to_owned(),
        (false, true) => tr!("note-takes").to_owned(),
        _ if ply.hops() > 1 => format!("×{}", ply.hops()),
        _ => String::new(),
    }
}

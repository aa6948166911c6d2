//! The cards that explain pieces: the hovered piece, the order of ranks, and guesses at unknown pieces.

use std::cmp::Reverse;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Align2, RichText, Ui, WidgetInfo, WidgetType, vec2};

use super::{move_diagram, unturned};
use crate::{
    app::{
        model::{input::MoveDraft, match_view::MatchView, requests::TurnRequest},
        ui::{
            focus::{self, FocusRole},
            text::language::{self, Localize},
            theme::{self, BRASS, MUTED, PAPER, VEIL},
            widgets::{self, ButtonStyle, card::card, icons::Icon, ranked_piece},
        },
    },
    look::{patches, styles::PieceStyle},
    rules::PieceKind,
};

const RULED_OUT_OPACITY: f32 = 0.35;

pub fn has_ranks(match_view: &MatchView) -> bool {
    match_view.game.info().kinds.iter().any(|kind| kind.rank.is_some())
}

/// The kinds with their ranks under the match's options, from the highest down.
pub fn ranked_kinds(match_view: &MatchView) -> Vec<(&'static PieceKind, Option<u8>)> {
    let game = match_view.game;
    let mut kinds: Vec<_> = game.info().kinds.iter().map(|kind| (kind, game.rank(&match_view.options, kind))).collect();
    kinds.sort_by_key(|&(_, rank)| Reverse(rank));
    kinds
}

/// The kind of the hovered or held piece, and its Chinese name.
pub fn inspected_kind(match_view: &MatchView, move_draft: &MoveDraft) -> Option<(&'static PieceKind, &'static str)> {
    let face_at = |point| match_view.view.piece_at(point).map(|piece| piece.face).filter(|face| face.is_known());
    let face = move_draft.pointed.and_then(face_at).or(move_draft.held.and_then(face_at))?;
    let kind = match_view.game.info().kind(face.letter)?;
    Some((kind, kind.chinese_name(face.owner?)))
}

pub fn show(ui: &mut Ui, match_view: &MatchView, move_draft: &MoveDraft, requests: &mut MessageWriter<TurnRequest>) {
    let inspected = inspected_kind(match_view, move_draft);
    if has_ranks(match_view) {
        card(10).show(ui, |ui| {
            let (title, colour) =
                if match_view.guessing.is_some() { (tr!("your-guess"), BRASS) } else { (tr!("ranks"), PAPER) };
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(title).font(theme::strong(17.0)).color(colour));
            ui.add_space(4.0);
            let possible =
                match_view.guessing.or(move_draft.pointed).and_then(|point| match_view.possible_kinds(point));
            let guess = rank_list(ui, match_view, inspected.map(|(kind, _)| kind), possible.as_deref());
            if let Some(letter) = guess {
                requests.write(TurnRequest::Guess(Some(letter)));
            }
            if match_view.guessing.is_some() {
                focus::confine(ui);
                ui.add_space(6.0);
                if widgets::button(ui, tr!("no-guess"), ButtonStyle::Plain, true) {
                    requests.write(TurnRequest::Guess(None));
                }
            }
        });
    }
    if let Some((kind, chinese_name)) = inspected {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(kind.name().localized()).font(theme::strong(18.0)));
                ui.label(RichText::new(language::chinese_subtitle(chinese_name)).font(theme::text(20.0)).color(BRASS));
            });
            match move_diagram::of(kind) {
                Some(diagram) => diagram.show(ui),
                None => widgets::muted_text(ui, &kind.how().sentence().localized()),
            }
        });
    } else if match_view.move_options.as_ref().is_some_and(|move_options| !move_options.reaches.is_empty()) {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let has_heaps = match_view.view.heaps.is_some();
            widgets::muted_text(ui, if has_heaps { tr!("point-at-a-hole") } else { tr!("point-at-any") });
        });
    }
}

/// Lists the ranks from the highest down, with those that are not `possible` struck through.
/// During a guess the other rows are buttons, and the clicked letter is returned.
pub fn rank_list(
    ui: &mut Ui,
    match_view: &MatchView,
    pointed: Option<&PieceKind>,
    possible: Option<&[char]>,
) -> Option<char> {
    let mut chosen = None;
    let unturned = unturned::of(match_view).filter(|faces| !faces.is_empty());
    if unturned.is_some() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        ui.painter().text(rect.right_top(), Align2::RIGHT_TOP, tr!("unturned"), theme::text(16.0), MUTED);
    }
    for (kind, rank) in ranked_kinds(match_view) {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        let mut highlight = f32::from(pointed.is_some_and(|pointed| pointed.letter == kind.letter));
        let is_possible = possible.is_none_or(|letters| letters.contains(&kind.letter));
        if match_view.guessing.is_some() && is_possible {
            let info = WidgetInfo::labeled(WidgetType::Button, true, kind.name().localized());
            let control = widgets::control(ui, rect, id, FocusRole::Plain, info);
            highlight = control.highlight;
            if control.is_clicked && chosen.is_none() {
                chosen = Some(kind.letter);
            }
        }
        let mut painter = ui.painter().clone();
        if !is_possible {
            painter.multiply_opacity(RULED_OUT_OPACITY);
            painter.hline(rect.x_range(), rect.center().y, (1.5, PAPER));
        }
        painter.rect_filled(rect, 6.0, VEIL.gamma_multiply(highlight));
        if let Some(icon) = emblem(kind) {
            icon.paint(&painter, rect.left_center() + vec2(12.0, 0.0), 17.0, BRASS);
        }
        let has_animal = match_view.look().pieces.contains(&PieceStyle::Statues);
        if has_animal {
            let centre = rect.left_center() + vec2(38.0, 0.0);
            painter.circle_filled(centre, 11.5, MUTED.gamma_multiply(0.6));
            ranked_piece::patches(&painter, patches::animal(kind), centre, 12.0);
        }
        let rank = rank.map(|rank| rank.to_string()).unwrap_or_default();
        painter.text(rect.left_center() + vec2(12.0, 0.0), Align2::CENTER_CENTER, rank, theme::strong(16.0), BRASS);
        painter.text(
            rect.left_center() + vec2(if has_animal { 56.0 } else { 28.0 }, 0.0),
            Align2::LEFT_CENTER,
            kind.name().localized(),
            theme::text(16.0),
            PAPER,
        );
        let mut right = rect.right_center();
        if let Some(unturned) = &unturned {
            unturned::counters(&painter, match_view, unturned, kind, right - vec2(unturned::WIDTH / 2.0, 0.0));
            right.x -= unturned::WIDTH;
        }
        painter.text(
            right - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            language::chinese_subtitle(kind.chinese_names[0]),
            theme::text(18.0),
            MUTED,
        );
    }
    chosen
}

/// The picture that a tile with no number has.
fn emblem(kind: &PieceKind) -> Option<Icon> {
    match kind.id {
        "bomb" => Some(Icon::BOMB),
        "mine" => Some(Icon::MINE),
        "flag" => Some(Icon::FLAG),
        _ => None,
    }
}

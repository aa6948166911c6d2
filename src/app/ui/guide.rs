//! The cards that explain pieces: the one pointed at, the order of ranks, and guesses at the unknown.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Align2, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    canvas::card,
    theme::{self, BRASS, MUTED, PAPER, VEIL},
    widgets::{self, Weight},
    wording::sentence,
};
use crate::{
    app::{
        flow::{Hand, Request},
        table::Table,
    },
    rules::Kind,
};

pub(super) fn show(ui: &mut Ui, table: &Table, hand: &Hand, requests: &mut MessageWriter<Request>) {
    let about = table.game.about();
    let face_at = |point| table.view.piece_at(point).map(|piece| piece.face).filter(|face| face.is_known());
    let face = hand.pointed.and_then(face_at).or(hand.held.and_then(face_at));
    let kind = face.and_then(|face| about.kind(face.letter));
    if about.kinds.iter().any(|kind| kind.rank.is_some()) {
        card(10).show(ui, |ui| ladder(ui, table, kind, requests));
    }
    if let Some((kind, owner)) = kind.zip(face.and_then(|face| face.owner)) {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(kind.name).font(theme::strong(18.0)));
                ui.label(RichText::new(kind.chinese_names[owner.index()]).font(theme::text(20.0)).color(BRASS));
            });
            widgets::aside(ui, &sentence(&kind.how));
        });
    } else if table.prompt.as_ref().is_some_and(|prompt| !prompt.reaches.is_empty()) {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::aside(ui, "Point at any piece to see how it moves and takes.");
        });
    }
}

/// The ranks from the highest down. While a piece is being guessed at, they are the choices.
fn ladder(ui: &mut Ui, table: &Table, pointed: Option<&Kind>, requests: &mut MessageWriter<Request>) {
    let is_guessing = table.guessing.is_some();
    ui.spacing_mut().item_spacing.y = 0.0;
    let (title, colour) = if is_guessing { ("Your guess?", BRASS) } else { ("Ranks", PAPER) };
    ui.label(RichText::new(title).font(theme::strong(17.0)).color(colour));
    ui.add_space(4.0);
    for kind in table.game.about().kinds {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), 24.0),
            if is_guessing { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_guessing, kind.name));
        if is_guessing && response.hovered() || pointed.is_some_and(|pointed| pointed.letter == kind.letter) {
            ui.painter().rect_filled(rect, 6.0, VEIL);
        }
        let rank = kind.rank.map(|rank| rank.to_string()).unwrap_or_default();
        ui.painter().text(
            rect.left_center() + vec2(12.0, 0.0),
            Align2::CENTER_CENTER,
            rank,
            theme::strong(16.0),
            BRASS,
        );
        ui.painter().text(
            rect.left_center() + vec2(28.0, 0.0),
            Align2::LEFT_CENTER,
            kind.name,
            theme::text(16.0),
            PAPER,
        );
        ui.painter().text(
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            kind.chinese_names[0],
            theme::text(18.0),
            MUTED,
        );
        requests.write_batch(response.clicked().then_some(Request::Guess(Some(kind.letter))));
    }
    if is_guessing {
        ui.add_space(6.0);
        requests.write_batch(widgets::button(ui, "No guess", Weight::Plain, true).then_some(Request::Guess(None)));
    }
}

//! The cards that explain pieces: the one pointed at, the order of ranks, and guesses at the unknown.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Align2, RichText, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    canvas::card,
    focus::{self, Role},
    language::{self, Say},
    theme::{self, BRASS, MUTED, PAPER, VEIL},
    widgets::{self, Weight},
};
use crate::{
    app::{
        flow::{Hand, Request},
        table::Table,
    },
    rules::Kind,
};

pub(super) fn has_ranks(table: &Table) -> bool {
    table.game.about().kinds.iter().any(|kind| kind.rank.is_some())
}

/// What the piece that is pointed at or held is, and its Chinese name.
pub(super) fn kind_in_hand(table: &Table, hand: &Hand) -> Option<(&'static Kind, &'static str)> {
    let face_at = |point| table.view.piece_at(point).map(|piece| piece.face).filter(|face| face.is_known());
    let face = hand.pointed.and_then(face_at).or(hand.held.and_then(face_at))?;
    let kind = table.game.about().kind(face.letter)?;
    Some((kind, kind.chinese_names[face.owner?.index()]))
}

pub(super) fn show(ui: &mut Ui, table: &Table, hand: &Hand, requests: &mut MessageWriter<Request>) {
    let in_hand = kind_in_hand(table, hand);
    if has_ranks(table) {
        card(10).show(ui, |ui| {
            let (title, colour) =
                if table.guessing.is_some() { (say!("your-guess"), BRASS) } else { (say!("ranks"), PAPER) };
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(title).font(theme::strong(17.0)).color(colour));
            ui.add_space(4.0);
            let guess = ladder(ui, table, in_hand.map(|(kind, _)| kind));
            requests.write_batch(guess.map(|letter| Request::Guess(Some(letter))));
            if table.guessing.is_some() {
                focus::confine(ui);
                ui.add_space(6.0);
                requests.write_batch(
                    widgets::button(ui, say!("no-guess"), Weight::Plain, true).then_some(Request::Guess(None)),
                );
            }
        });
    }
    if let Some((kind, chinese_name)) = in_hand {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(kind.name().said()).font(theme::strong(18.0)));
                ui.label(RichText::new(language::beside(chinese_name)).font(theme::text(20.0)).color(BRASS));
            });
            widgets::aside(ui, &kind.how().sentence().said());
        });
    } else if table.prompt.as_ref().is_some_and(|prompt| !prompt.reaches.is_empty()) {
        card(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::aside(ui, say!("point-at-any"));
        });
    }
}

/// The ranks from the highest down. While a piece is being guessed at, they are the choices.
pub(super) fn ladder(ui: &mut Ui, table: &Table, pointed: Option<&Kind>) -> Option<char> {
    let mut chosen = None;
    for kind in table.game.about().kinds {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        let mut lit = f32::from(pointed.is_some_and(|pointed| pointed.letter == kind.letter));
        if table.guessing.is_some() {
            let info = WidgetInfo::labeled(WidgetType::Button, true, kind.name().said());
            let control = widgets::control(ui, rect, id, Role::Plain, info);
            (lit, chosen) = (control.lit, chosen.or(control.is_clicked.then_some(kind.letter)));
        }
        ui.painter().rect_filled(rect, 6.0, VEIL.gamma_multiply(lit));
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
            kind.name().said(),
            theme::text(16.0),
            PAPER,
        );
        ui.painter().text(
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            language::beside(kind.chinese_names[0]),
            theme::text(18.0),
            MUTED,
        );
    }
    chosen
}

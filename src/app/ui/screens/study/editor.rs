//! The card of the position editor.

use bevy_egui::egui::Ui;

use super::card::{FIXED, StudyAction, StudyCard};
use crate::{
    app::{
        learn::{Analysis, Editor},
        model::match_view::MatchView,
        settings::seat_config,
        ui::{
            text::{language::Localize, wording},
            widgets::{self, ButtonStyle, buttons, row, text_field},
        },
    },
    rules::{Face, Seat},
};

const LABEL_WIDTH: f32 = 90.0;
/// The position field's length limit, which is longer than any position.
const MAX_TEXT_LENGTH: usize = 300;

pub(super) fn show(card_ui: &mut StudyCard, analysis: &mut Analysis) -> StudyAction {
    let Some(editor) = &mut analysis.editor else { return StudyAction::Stay };
    let match_view = card_ui.match_view;
    let device = card_ui.panels.device();
    let [back, is_done] = card_ui.card("editor", tr!("edit"), FIXED, tr!("analyse"), |ui, _| {
        ui.scope(|ui| {
            // Reserve two lines, so that the controls stay put as the text changes.
            ui.set_min_height(48.0);
            match editor.game() {
                Ok(_) if editor.view.heaps.is_some() => widgets::muted_text(ui, tr!("editor-heap-words")),
                Ok(_) => widgets::muted_text(ui, &tr!("editor-words", verb = wording::verb(device))),
                Err(cause) => widgets::verdict(ui, &cause.clipped(40).sentence().localized(), false),
            }
        });
        brush(ui, editor, match_view);
        match buttons(ui, ButtonStyle::Plain, [(tr!("clear"), true), (tr!("usual-start"), true)]) {
            [true, _] => editor.clear(),
            [_, true] => editor.reset(),
            _ => {}
        }
        let mut text = editor.text();
        text_field::field(ui, &mut text, [tr!("position-text"); 2], MAX_TEXT_LENGTH, ui.available_width());
        editor.read(&text);
    });
    card_ui.panels.use_board(false);
    if is_done {
        analysis.finish_editing();
    }
    if back { StudyAction::Back } else { StudyAction::Stay }
}

fn brush(ui: &mut Ui, editor: &mut Editor, match_view: &MatchView) {
    let sides: Vec<(Seat, String)> = Seat::all(match_view.seats.len())
        .map(|seat| (seat, match_view.seat_config(seat).display_name().localized()))
        .collect();
    let faces = editor.faces.clone();
    let faces_of = |side: Option<Seat>| faces.iter().copied().filter(move |face| face.owner == side);
    if editor.view.heaps.is_some() {
        super::heap_editor::controls(ui, editor, &sides, LABEL_WIDTH);
    } else if sides.len() > 1 && editor.brush.owner.is_some() {
        row(ui, tr!("editor-side"), LABEL_WIDTH, |ui| {
            if let Some(side) = widgets::choose(ui, &editor.brush.owner.unwrap_or_default(), &sides) {
                let index = faces_of(editor.brush.owner).position(|face| face == editor.brush).unwrap_or(0);
                editor.brush = faces_of(Some(side)).nth(index).unwrap_or(editor.brush);
            }
        });
    }
    if match_view.has_several_sets() {
        let coloured =
            |face: Face| Some((face, seat_config::translated(match_view.piece_colour(face)?.name()).localized()));
        let sets: Vec<(Face, String)> = faces_of(editor.brush.owner).filter_map(coloured).collect();
        row(ui, tr!("editor-set"), LABEL_WIDTH, |ui| widgets::pick(ui, &mut editor.brush, &sets));
    }
    let named = |face: Face| Some((face, match_view.game.info().kind(face.letter)?.name().localized()));
    let kinds: Vec<(Face, String)> = faces_of(editor.brush.owner).filter_map(named).collect();
    if kinds.len() > 1 {
        widgets::pick(ui, &mut editor.brush, &kinds);
    }
    if sides.len() > 1 {
        row(ui, tr!("to-move"), LABEL_WIDTH, |ui| widgets::pick(ui, &mut editor.view.to_move, &sides));
    }
}

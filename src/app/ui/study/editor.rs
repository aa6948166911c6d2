//! The card of the position editor.

use bevy_egui::egui::Ui;

use super::{Desk, Way};
use crate::{
    app::{
        study::{Analysis, Editor},
        table::Table,
        ui::{
            language::Say,
            typing,
            widgets::{self, Weight, buttons, row},
            wording,
        },
    },
    rules::{Face, Seat},
};

const LABEL_WIDTH: f32 = 90.0;
/// Longer than any position.
const LONGEST_TEXT: usize = 300;

pub(super) fn show(desk: &mut Desk, analysis: &mut Analysis) -> Way {
    let Some(editor) = &mut analysis.editor else { return Way::Stay };
    let (table, device) = (desk.table, desk.canvas.device());
    let [back, is_done] = desk.card("editor", say!("edit"), say!("analyse"), |ui, _| {
        ui.scope(|ui| {
            // Two lines, so that the controls stay put as the words change.
            ui.set_min_height(48.0);
            match editor.game() {
                Ok(_) => widgets::aside(ui, &say!("editor-words", verb = wording::verb(device))),
                Err(cause) => widgets::verdict(ui, &cause.clipped(40).sentence().said(), false),
            }
        });
        brush(ui, editor, table);
        match buttons(ui, Weight::Plain, [(say!("clear"), true), (say!("usual-start"), true)]) {
            [true, _] => editor.clear(),
            [_, true] => editor.reset(),
            _ => {}
        }
        let mut text = editor.text();
        typing::field(ui, &mut text, [say!("position-text"); 2], LONGEST_TEXT, ui.available_width());
        editor.read(&text);
    });
    desk.canvas.use_board(false);
    if is_done {
        analysis.finish_editing();
    }
    if back { Way::Back } else { Way::Stay }
}

fn brush(ui: &mut Ui, editor: &mut Editor, table: &Table) {
    let sides: Vec<(Seat, String)> =
        Seat::all(table.seats.len()).map(|seat| (seat, table.occupant(seat).called().said())).collect();
    let faces = editor.faces.clone();
    let of = |side: Option<Seat>| faces.iter().copied().filter(move |face| face.owner == side);
    if sides.len() > 1 {
        row(ui, say!("editor-side"), LABEL_WIDTH, |ui| {
            if let Some(side) = widgets::choose(ui, &editor.brush.owner.unwrap_or_default(), &sides) {
                let place = of(editor.brush.owner).position(|face| face == editor.brush).unwrap_or(0);
                editor.brush = of(Some(side)).nth(place).unwrap_or(editor.brush);
            }
        });
    }
    let named = |face: Face| Some((face, table.game.about().kind(face.letter)?.name().said()));
    let kinds: Vec<(Face, String)> = of(editor.brush.owner).filter_map(named).collect();
    if kinds.len() > 1 {
        widgets::pick(ui, &mut editor.brush, &kinds);
    }
    if sides.len() > 1 {
        row(ui, say!("to-move"), LABEL_WIDTH, |ui| widgets::pick(ui, &mut editor.view.to_move, &sides));
    }
}

//! The position editor's controls for a sowing game: the brush, and each seat's score.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        learn::Editor,
        ui::{
            text::language::Localize,
            widgets::{self, ButtonStyle, buttons, row},
        },
    },
    rules::Seat,
};

const SCORE_STEPS: [(&str, i8); 4] = [("-10", -10), ("-1", -1), ("+1", 1), ("+10", 10)];

pub(super) fn controls(ui: &mut Ui, editor: &mut Editor, sides: &[(Seat, String)], label_width: f32) {
    let brushes: Vec<_> = editor.heap_brushes.iter().map(|&brush| (brush, brush.label().localized())).collect();
    widgets::pick(ui, &mut editor.heap_brush, &brushes);
    row(ui, tr!("editor-score"), label_width, |ui| widgets::pick(ui, &mut editor.store, sides));
    let pressed = buttons(ui, ButtonStyle::Plain, SCORE_STEPS.map(|(label, _)| (label, true)));
    for ((_, step), _) in SCORE_STEPS.into_iter().zip(pressed).filter(|&(_, is_pressed)| is_pressed) {
        editor.add_to_store(step);
    }
}

//! The on-screen keyboard, for players without a physical one.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use super::{
    panels::Panels,
    push_buttons::{ButtonStyle, button, buttons},
    text_draft::TextDraft,
};
use crate::app::{
    model::ui_input::UiInput,
    settings::bindings::InputAction,
    ui::theme::{self, BRASS, CONTROL_HEIGHT, PAPER, ROUNDING},
};

const CHARACTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-_./";
const MAX_COLUMNS: usize = 10;
const SPACING: f32 = 5.0;

pub fn show(panels: &mut Panels, draft: &mut TextDraft, input: Option<&UiInput>) {
    let mut input = input.cloned();
    panels.dialog("speller", 580.0, |ui| {
        ui.heading(&draft.title);
        show_text(ui, &draft.text);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        // Each word starts with a capital, and Shift inverts that.
        let is_upper = draft.is_shifted != (draft.text.is_empty() || draft.text.ends_with(' '));
        let column_count =
            (((ui.available_width() + SPACING) / (CONTROL_HEIGHT + SPACING)) as usize).clamp(1, MAX_COLUMNS);
        for row in CHARACTERS.chunks(column_count) {
            ui.columns(column_count, |columns| {
                for (&byte, ui) in row.iter().zip(columns) {
                    let character = char::from(if is_upper { byte.to_ascii_uppercase() } else { byte }).to_string();
                    if button(ui, &character, ButtonStyle::Plain, true) {
                        input = Some(UiInput::Text(character));
                    }
                }
            });
        }
        let labels = [if is_upper { "abc" } else { "ABC" }, tr!("space"), tr!("delete"), tr!("done")];
        let [shift, space, delete, done] = buttons(ui, ButtonStyle::Plain, labels.map(|label| (label, true)));
        draft.is_shifted ^= shift;
        draft.is_done |= done;
        if space || delete {
            input = Some(if space { UiInput::Text(" ".to_owned()) } else { UiInput::Backspace });
        }
    });
    match input {
        Some(UiInput::Text(text)) => append(draft, &text),
        Some(UiInput::Action(InputAction::Hint)) => append(draft, " "),
        Some(UiInput::Backspace | UiInput::Action(InputAction::Undo)) => {
            draft.text.pop();
        }
        Some(UiInput::Action(InputAction::Back | InputAction::Menu)) => draft.is_done = true,
        _ => {}
    }
}

fn append(draft: &mut TextDraft, text: &str) {
    draft.text = draft.text.chars().chain(text.chars()).take(draft.limit).collect();
    draft.is_shifted = false;
}

/// Shows the text typed so far, scrolled so that its end is visible.
fn show_text(ui: &mut Ui, text: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 48.0));
    ui.painter().rect_filled(rect, ROUNDING, Color32::from_black_alpha(110));
    let inner = rect.shrink2(vec2(12.0, 0.0));
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::text(22.0), PAPER);
    let end = (inner.left() + galley.size().x).min(inner.right());
    let text_rect = Align2::RIGHT_CENTER.anchor_size(egui::pos2(end, inner.center().y), galley.size());
    ui.painter_at(inner).galley(text_rect.min, galley, PAPER);
    ui.painter().vline(end + 2.0, rect.shrink(11.0).y_range(), (2.0, BRASS));
}

//! The keyboard on the screen, for those who have no other.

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
const MOST_ACROSS: usize = 10;
const SPACING: f32 = 5.0;

pub fn show(panels: &mut Panels, draft: &mut TextDraft, word: Option<&UiInput>) {
    let mut word = word.cloned();
    panels.dialog("speller", 580.0, |ui| {
        ui.heading(&draft.title);
        line(ui, &draft.text);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        // A name begins with a capital unless one asks otherwise.
        let is_upper = draft.is_shifted != (draft.text.is_empty() || draft.text.ends_with(' '));
        let across = (((ui.available_width() + SPACING) / (CONTROL_HEIGHT + SPACING)) as usize).clamp(1, MOST_ACROSS);
        for row in CHARACTERS.chunks(across) {
            ui.columns(across, |columns| {
                for (&byte, ui) in row.iter().zip(columns) {
                    let character = char::from(if is_upper { byte.to_ascii_uppercase() } else { byte }).to_string();
                    if button(ui, &character, ButtonStyle::Plain, true) {
                        word = Some(UiInput::Text(character));
                    }
                }
            });
        }
        let labels = [if is_upper { "abc" } else { "ABC" }, tr!("space"), tr!("delete"), tr!("done")];
        let [shift, space, delete, done] = buttons(ui, ButtonStyle::Plain, labels.map(|label| (label, true)));
        draft.is_shifted ^= shift;
        draft.is_done |= done;
        if space || delete {
            word = Some(if space { UiInput::Text(" ".to_owned()) } else { UiInput::Backspace });
        }
    });
    match word {
        Some(UiInput::Text(text)) => write(draft, &text),
        Some(UiInput::Action(InputAction::Hint)) => write(draft, " "),
        Some(UiInput::Backspace | UiInput::Action(InputAction::Undo)) => drop(draft.text.pop()),
        Some(UiInput::Action(InputAction::Back | InputAction::Menu)) => draft.is_done = true,
        _ => {}
    }
}

fn write(draft: &mut TextDraft, text: &str) {
    draft.text = draft.text.chars().chain(text.chars()).take(draft.limit).collect();
    draft.is_shifted = false;
}

/// The text so far, with its end always in sight.
fn line(ui: &mut Ui, text: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 48.0));
    ui.painter().rect_filled(rect, ROUNDING, Color32::from_black_alpha(110));
    let inner = rect.shrink2(vec2(12.0, 0.0));
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::text(22.0), PAPER);
    let end = (inner.left() + galley.size().x).min(inner.right());
    let words = Align2::RIGHT_CENTER.anchor_size(egui::pos2(end, inner.center().y), galley.size());
    ui.painter_at(inner).galley(words.min, galley, PAPER);
    ui.painter().vline(end + 2.0, rect.shrink(11.0).y_range(), (2.0, BRASS));
}

//! Segmented controls: one of a few choices.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    interaction::{ControlResponse, control},
    paragraph,
};
use crate::app::ui::{
    focus::FocusRole,
    theme::{self, CONTROL_HEIGHT, GAP, PAPER, ROUNDING, VEIL},
};

/// A segmented control that wraps onto as many lines as it needs. Returns the newly chosen value, if any.
pub fn choose<T: PartialEq + Clone>(ui: &mut Ui, current: &T, choices: &[(T, impl AsRef<str>)]) -> Option<T> {
    let choices: Vec<(&T, &str)> = choices.iter().map(|(value, label)| (value, label.as_ref())).collect();
    let min_width = |(_, label): &(&T, &str)| {
        (ui.painter().layout_no_wrap((*label).to_owned(), theme::strong(16.0), PAPER).size().x + 14.0)
            .max(CONTROL_HEIGHT)
    };
    let widths: Vec<f32> = choices.iter().map(min_width).collect();
    let total_width = ui.available_width();
    let fits = |&per_line: &usize| widths.chunks(per_line).all(|line| line.iter().sum::<f32>() <= total_width);
    let per_line = (1..=choices.len()).map(|lines| choices.len().div_ceil(lines)).find(fits).unwrap_or(1);
    let (id, whole) = ui.allocate_space(vec2(total_width, CONTROL_HEIGHT * choices.len().div_ceil(per_line) as f32));
    ui.painter().rect_filled(whole, ROUNDING, VEIL);
    let role = choices
        .iter()
        .position(|&(value, _)| value == current)
        .map_or(FocusRole::Plain, |at| FocusRole::Beside(id.with(at)));
    let mut rect = Rect::NOTHING;
    let mut clicked = None;
    for (index, &(value, label)) in choices.iter().enumerate() {
        let line = widths.chunks(per_line).nth(index / per_line).unwrap_or_default();
        let width = widths[index] + (total_width - line.iter().sum::<f32>()) / line.len() as f32;
        let line_start = whole.min + vec2(0.0, CONTROL_HEIGHT * (index / per_line) as f32);
        let corner = if index.is_multiple_of(per_line) { line_start } else { rect.right_top() };
        rect = Rect::from_min_size(corner, vec2(width, CONTROL_HEIGHT));
        let chosen = value == current;
        let info = WidgetInfo::selected(WidgetType::RadioButton, true, chosen, label);
        let ControlResponse { is_clicked, highlight, .. } = control(ui, rect, id.with(index), role, info);
        let fill = if chosen { PAPER } else { Color32::TRANSPARENT.lerp_to_gamma(VEIL, highlight) };
        ui.painter().rect_filled(rect.shrink(3.0), ROUNDING - 3, fill);
        let (font, colour) = if chosen { (theme::strong(16.0), theme::INK) } else { (theme::text(16.0), PAPER) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, colour);
        if is_clicked && !chosen {
            clicked = Some(value.clone());
        }
    }
    clicked
}

/// Like [`choose`], but sets the value.
pub fn pick<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, choices: &[(T, impl AsRef<str>)]) {
    if let Some(chosen) = choose(ui, value, choices) {
        *value = chosen;
    }
}

pub fn switch(ui: &mut Ui, on: &mut bool) {
    pick(ui, on, &[(false, tr!("off")), (true, tr!("on"))]);
}

/// A label, with its switch at the right however narrow the panel is.
pub fn switch_row(ui: &mut Ui, label: &str, on: &mut bool) {
    const SWITCH_WIDTH: f32 = 108.0;
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width() - SWITCH_WIDTH - GAP, CONTROL_HEIGHT));
        let text = paragraph::truncated(ui.painter(), label, theme::text(17.0), PAPER, rect.width(), 2);
        ui.painter().galley(Align2::LEFT_CENTER.anchor_size(rect.left_center(), text.size()).min, text, PAPER);
        switch(ui, on);
    });
}

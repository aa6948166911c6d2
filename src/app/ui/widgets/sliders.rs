//! The slider.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Rect, Ui, WidgetInfo, vec2};

use super::interaction::control;
use crate::app::{
    settings::bindings::InputAction,
    ui::{
        focus::FocusRole,
        theme::{self, BRIGHT_VEIL, CINNABAR, CONTROL_HEIGHT, MUTED, PAPER},
    },
};

/// A slider with its value beside it as a percentage, in steps of five.
pub fn slider(ui: &mut Ui, label: &str, value: &mut f32, range: RangeInclusive<f32>) {
    const STEPS: f32 = 20.0;
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let rail = Rect::from_x_y_ranges(rect.left() + 16.0..=rect.right() - 78.0, rect.center().y..=rect.center().y);
    let slider = control(ui, rect, id, FocusRole::Slider, WidgetInfo::slider(true, f64::from(*value), label));
    let moved = match (slider.drag_position, slider.order) {
        (Some(pointer), _) => egui::remap(pointer.x, rail.x_range(), range.clone()),
        (_, Some(InputAction::Left)) => *value - 1.0 / STEPS,
        (_, Some(InputAction::Right)) => *value + 1.0 / STEPS,
        _ => *value,
    };
    if moved != *value {
        *value = ((moved * STEPS).round() / STEPS).clamp(*range.start(), *range.end());
    }
    let painter = ui.painter();
    let handle = egui::remap(*value, range, rail.x_range());
    painter.rect_filled(rail.expand(3.0), 3.0, BRIGHT_VEIL);
    painter.rect_filled(rail.with_max_x(handle).expand(3.0), 3.0, CINNABAR);
    painter.circle_filled(egui::pos2(handle, rail.top()), 10.0 + 2.0 * slider.highlight, PAPER);
    let percentage = format!("{:.0}%", *value * 100.0);
    painter.text(rect.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, percentage, theme::text(16.0), MUTED);
}

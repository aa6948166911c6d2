//! Labelled rows, collapsing headers and small read-only displays.

use bevy_egui::egui::{self, Align, Align2, Layout, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    interaction::{ControlResponse, control},
    paragraph,
};
use crate::app::ui::{
    focus::{FocusRole, screen_reader},
    theme::{self, BRASS, BRIGHT_VEIL, CONTROL_HEIGHT, EMBER, GAP, JADE, MUTED, PAPER},
};

/// A label on the left and its control on the right, or above it where there is no room.
pub fn row(ui: &mut Ui, label: &str, label_width: f32, control: impl FnOnce(&mut Ui)) {
    let is_narrow = ui.available_width() < label_width + 260.0;
    if is_narrow {
        ui.label(label);
        ui.add_space(-6.0);
    }
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            if !is_narrow {
                ui.allocate_ui_with_layout(
                    vec2(label_width - GAP, CONTROL_HEIGHT),
                    Layout::left_to_right(Align::Center),
                    |ui| {
                        ui.set_width(label_width - GAP);
                        ui.add(egui::Label::new(label).truncate());
                    },
                );
            }
            control(ui);
        },
    );
}

/// A collapsing header, which toggles `open`.
pub fn fold(ui: &mut Ui, label: &str, note: &str, open: &mut bool) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let ControlResponse { is_clicked, highlight, .. } =
        control(ui, rect, id, FocusRole::Plain, WidgetInfo::selected(WidgetType::CollapsingHeader, true, *open, label));
    *open ^= is_clicked;
    let rect = rect.shrink2(vec2(6.0, 0.0));
    let colour = PAPER.lerp_to_gamma(BRASS, highlight);
    let rotation = egui::emath::Rot2::from_angle(ui.ctx().animate_bool(id, *open) * std::f32::consts::FRAC_PI_2);
    let chevron = [vec2(-2.5, -5.0), vec2(2.5, 0.0), vec2(-2.5, 5.0)]
        .map(|corner| rect.left_center() + vec2(6.0, 0.0) + rotation * corner);
    ui.painter().line(chevron.into(), Stroke::new(2.0, colour));
    ui.painter().text(rect.left_center() + vec2(22.0, 0.0), Align2::LEFT_CENTER, label, theme::strong(17.0), colour);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, note, theme::text(16.0), MUTED);
}

pub fn muted_text(ui: &mut Ui, text: &str) {
    paragraph::styled(ui, text, theme::text(16.0), MUTED);
}

/// Feedback on an answer: a tick or a cross, followed by `text`.
pub fn verdict(ui: &mut Ui, text: &str, is_right: bool) {
    screen_reader::say(ui.ctx(), screen_reader::Topic::Verdict, text);
    ui.horizontal_top(|ui| {
        let (_, icon) = ui.allocate_space(vec2(18.0, 22.0));
        let colour = if is_right { JADE } else { EMBER };
        let strokes: [[(f32, f32); 2]; 2] = if is_right {
            [[(-8.0, 0.0), (-2.0, 6.0)], [(-3.0, 6.0), (8.0, -6.0)]]
        } else {
            [[(-6.0, -6.0), (6.0, 6.0)], [(-6.0, 6.0), (6.0, -6.0)]]
        };
        for stroke in strokes {
            ui.painter().line_segment(stroke.map(|(x, y)| icon.center() + vec2(x, y)), (3.0, colour));
        }
        paragraph::styled(ui, text, theme::text(17.0), colour);
    });
}

/// A progress bar, filled to `fraction`.
pub fn progress(ui: &mut Ui, fraction: f32) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 5.0));
    ui.painter().rect_filled(bar, 3.0, BRIGHT_VEIL);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + 5.0 + (bar.width() - 5.0) * fraction), 3.0, BRASS);
}

/// A name, and its value at the right.
pub fn stat_row(ui: &mut Ui, name: &str, value: &str) {
    ui.horizontal(|ui| {
        muted_text(ui, name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(egui::RichText::new(value).font(theme::strong(17.0))).truncate())
        });
    });
}

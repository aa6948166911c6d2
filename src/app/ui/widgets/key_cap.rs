//! A picture of a key or a gamepad button.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, vec2};

use crate::app::{
    settings::bindings::Controller,
    ui::{
        text::wording,
        theme::{self, BRIGHT_VEIL, MUTED, PAPER, SOLID_INK},
    },
};

/// The index of a gamepad face button. Makers label these four differently, so they are drawn by position.
fn face_button(controller: Controller, input: &str) -> Option<usize> {
    ["East", "South", "West", "North"].iter().position(|&name| controller == Controller::Pad && name == input)
}

pub fn cap_width(painter: &Painter, controller: Controller, input: &str) -> f32 {
    let galley = painter.layout_no_wrap(wording::input(input), theme::strong(16.0), PAPER);
    if face_button(controller, input).is_some() { 24.0 } else { (galley.size().x + 12.0).max(24.0) }
}

pub fn paint_cap(painter: &Painter, centre: Pos2, controller: Controller, input: &str) {
    if let Some(highlighted) = face_button(controller, input) {
        for index in 0..4 {
            let at = centre + egui::Vec2::angled(index as f32 * std::f32::consts::FRAC_PI_2) * 7.5;
            if index == highlighted {
                painter.circle_filled(at, 4.8, theme::BRASS);
            } else {
                painter.circle_stroke(at, 3.4, (1.2, MUTED));
            }
        }
        return;
    }
    let cap = Rect::from_center_size(centre, vec2(cap_width(painter, controller, input), 23.0));
    let rounding = if controller == Controller::Pad { 11.0 } else { 5.0 };
    painter.rect(cap, rounding, SOLID_INK.lerp_to_gamma(PAPER, 0.16), (1.0, BRIGHT_VEIL), egui::StrokeKind::Inside);
    painter.text(centre, Align2::CENTER_CENTER, wording::input(input), theme::strong(16.0), theme::BRASS);
}

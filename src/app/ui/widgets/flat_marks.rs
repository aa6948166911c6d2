//! Paints the parts of a sowing game's flat diagram.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, vec2};

use crate::{app::ui::theme, look::hollows::FlatMark};

/// `unit` is the distance between two holes on the screen.
pub fn paint(painter: &Painter, marks: Vec<FlatMark>, to_screen: impl Fn([f32; 2]) -> Pos2, unit: f32) {
    for mark in marks {
        match mark {
            FlatMark::Capsule(centre, 0.0, radius, [r, g, b]) => {
                painter.circle_filled(to_screen(centre), radius * unit, Color32::from_rgb(r, g, b));
            }
            FlatMark::Capsule(centre, reach, radius, [r, g, b]) => {
                let area = Rect::from_center_size(to_screen(centre), vec2(reach + radius, radius) * 2.0 * unit);
                painter.rect_filled(area, radius * unit, Color32::from_rgb(r, g, b));
            }
            FlatMark::Text(text, centre, size, [r, g, b]) => {
                let font = theme::strong((size * unit).round().max(1.0));
                painter.text(to_screen(centre), Align2::CENTER_CENTER, text, font, Color32::from_rgb(r, g, b));
            }
        }
    }
}

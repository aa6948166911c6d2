//! The marbles that stand for seats in the panels.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::interaction::{ControlResponse, control};
use crate::app::{
    look::colour::Colour,
    settings::seat_config::translated,
    ui::{
        focus::FocusRole,
        text::language::Localize,
        theme::{self, BRIGHT_VEIL, CONTROL_HEIGHT, ROUNDING, VEIL},
    },
};

pub fn paint(painter: &Painter, centre: Pos2, radius: f32, colour: Colour, shapes: bool) {
    let tint = theme::tint(colour);
    for layer in (0..8).map(|layer| layer as f32 / 7.0) {
        let shade = tint.lerp_to_gamma(Color32::BLACK, 0.45 * (1.0 - layer).powi(2));
        painter.circle_filled(centre + vec2(0.13, 0.2) * radius * layer, radius * (1.0 - 0.45 * layer), shade);
    }
    if shapes {
        let mut mesh = egui::Mesh::default();
        let corners: Vec<Pos2> =
            colour.shape().into_iter().map(|corner| centre + egui::Vec2::from(corner) * radius * 0.6).collect();
        for &vertex in std::iter::once(&centre).chain(&corners) {
            mesh.colored_vertex(vertex, Color32::WHITE);
        }
        for index in 0..corners.len() as u32 {
            mesh.add_triangle(0, index + 1, (index + 1) % corners.len() as u32 + 1);
        }
        painter.add(mesh);
        painter.add(egui::Shape::closed_line(corners, Stroke::new(1.2, theme::INK)));
    } else {
        painter.circle_filled(centre - vec2(0.34, 0.4) * radius, radius * 0.2, Color32::from_white_alpha(215));
    }
}

pub fn show(ui: &mut Ui, radius: f32, colour: Colour, shapes: bool) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(2.0 * radius));
    paint(ui.painter(), rect.center(), radius, colour, shapes);
}

/// A marble that is clicked to change its colour.
pub fn swatch(ui: &mut Ui, colour: Colour, shapes: bool) -> bool {
    let (id, rect) = ui.allocate_space(egui::Vec2::splat(CONTROL_HEIGHT));
    let ControlResponse { is_clicked, highlight, .. } = control(
        ui,
        rect,
        id,
        FocusRole::Plain,
        WidgetInfo::labeled(WidgetType::Button, true, translated(colour.name()).localized()),
    );
    ui.painter().rect_filled(rect, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, highlight));
    paint(ui.painter(), rect.center(), 14.0, colour, shapes);
    is_clicked
}

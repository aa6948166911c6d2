//! A flat picture of a piece that has a rank, for diagrams and for the list of ranks.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::{
    app::ui::theme::{self, INK, PAPER},
    look::patches::Patch,
};

/// Paints patches whose origin is at `centre`, and whose unit is `scale` long.
pub fn patches(painter: &Painter, patches: Vec<Patch>, centre: Pos2, scale: f32) {
    for patch in patches {
        let Patch { corners, colour: [red, green, blue] } = patch.placed(centre.into(), scale);
        let corners = corners.into_iter().map(Pos2::from).collect();
        painter.add(Shape::convex_polygon(corners, Color32::from_rgb(red, green, blue), Stroke::NONE));
    }
}

/// Paints the rank at the lower right of a piece of this radius.
pub fn rank_badge(painter: &Painter, rank: u8, centre: Pos2, radius: f32) {
    let at = centre + vec2(0.74, 0.7) * radius;
    painter.circle(at, 0.43 * radius, PAPER, (1.0, INK));
    painter.text(at, Align2::CENTER_CENTER, rank, theme::strong((0.72 * radius).round()), INK);
}

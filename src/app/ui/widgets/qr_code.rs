//! A QR code.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 3;

/// Shows `text` as a code about `side` points wide. Text that is too long for one shows nothing.
pub fn show(ui: &mut Ui, text: &str, side: f32) {
    let encode = || QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Arc::new);
    let Some(code) = ui.data_mut(|data| data.get_temp_mut_or_insert_with(ui.id().with(text), encode).clone()) else {
        return;
    };
    // Modules are a whole number of pixels, and start on one, so that their edges are sharp.
    let (scale, modules) = (ui.pixels_per_point(), (code.width() + 2 * QUIET_ZONE) as f32);
    let module = (side * scale / modules).round().max(1.0) / scale;
    let (_, rect) = ui.allocate_space(Vec2::splat(module * modules));
    let corner = (rect.min * scale).round() / scale;
    ui.painter().rect_filled(Rect::from_min_size(corner, rect.size()), 6.0, Color32::WHITE);
    let mut mesh = Mesh::default();
    for (index, _) in code.to_colors().iter().enumerate().filter(|(_, colour)| **colour == Color::Dark) {
        let [x, y] = [index % code.width(), index / code.width()].map(|at| (at + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner + vec2(x, y) * module, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

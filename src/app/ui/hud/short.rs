//! The board screen in a short landscape window: the board at full height, between two narrow columns.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    banner, coach, piece_guide, result,
    seat_cards::SeatCards,
    toolbar::{HudButtons, ToolbarLayout},
};
use crate::app::{
    model::{animation::AnimationStatus, input::MoveDraft},
    settings::Settings,
    ui::{
        theme::NARROW_MARGIN,
        widgets::panels::{Panels, scrolling},
    },
};

pub const COLUMN_WIDTH: f32 = 188.0;
const SPACING: f32 = 4.0;

pub fn lay_out(
    panels: &mut Panels,
    cards: &SeatCards,
    animation: &AnimationStatus,
    move_draft: &MoveDraft,
    settings: &mut ResMut<Settings>,
    controls: &mut HudButtons,
) {
    let (match_view, inner) = (cards.match_view, panels.screen().shrink(NARROW_MARGIN));
    let is_result_up = controls.result.is_up;
    // The result card names the seats, and needs their room.
    if is_result_up {
        return panels.frame_board(inner.with_max_x(inner.right() - result::WIDTH - 2.0 * NARROW_MARGIN));
    }
    panels.panel("seats", Align2::LEFT_TOP, inner.left_top(), COLUMN_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = SPACING;
        banner::banner(ui, match_view, animation, settings.shapes);
        scrolling(ui, inner.height() - ui.min_rect().height() - SPACING, |ui| {
            cards.short_column(ui);
            piece_guide::show(ui, match_view, move_draft, &mut controls.requests);
        });
    });
    panels.panel("buttons", Align2::RIGHT_TOP, inner.right_top(), COLUMN_WIDTH, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        controls.show(ui, match_view, settings.view, ToolbarLayout::Short);
        controls.offer_result(ui);
        controls.offer_stand_in(ui, match_view);
        coach::buttons(ui, match_view, settings, &mut controls.requests);
    });
    panels.frame_board(inner.shrink2(egui::vec2(COLUMN_WIDTH + SPACING, 0.0)));
}

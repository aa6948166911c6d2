//! The interface's icons.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, pos2};

use super::drawing;
use crate::{
    ai::analysis::packs::MOST_STARS,
    app::{profiles::game_stats::Medal, ui::theme::BRASS},
};

/// The name of a part in `assets/drawings/parts.txt`.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BOMB: Self = Self("bomb");
    pub const BOOK: Self = Self("book");
    pub const CHEVRON: Self = Self("chevron");
    pub const CUBE: Self = Self("cube");
    pub const FIRST: Self = Self("first");
    pub const FLAG: Self = Self("flag");
    pub const FLAME: Self = Self("flame");
    pub const GRID: Self = Self("grid");
    pub const HINT: Self = Self("hint");
    pub const HOLLOW_STAR: Self = Self("hollow-star");
    pub const INVITE: Self = Self("invite");
    pub const LAST: Self = Self("last");
    pub const LIST: Self = Self("list");
    pub const MEDAL: Self = Self("medal");
    pub const MENU: Self = Self("menu");
    pub const MINE: Self = Self("mine");
    pub const NEXT: Self = Self("next");
    pub const PLUS: Self = Self("plus");
    pub const PREVIOUS: Self = Self("previous");
    pub const PUZZLE: Self = Self("puzzle");
    pub const REDO: Self = Self("redo");
    pub const RESET: Self = Self("reset");
    pub const SPEECH: Self = Self("speech");
    pub const STAR: Self = Self("star");
    pub const UNDO: Self = Self("undo");

    pub fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        if let Some(texture) = drawing::texture(painter.ctx(), self.0, side) {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.image(texture, Rect::from_center_size(centre, egui::Vec2::splat(side)), whole, colour);
        }
    }
}

pub fn medal_colour(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => Color32::from_rgb(205, 128, 78),
        Medal::Silver => Color32::from_rgb(212, 218, 226),
        Medal::Gold => BRASS.lerp_to_gamma(Color32::GOLD, 0.6),
    }
}

/// Paints the three medals in a row that ends at `right`. Those not yet won are faint.
pub fn paint_medals(painter: &Painter, right: Pos2, side: f32, best: Option<Medal>) {
    for (from_right, medal) in Medal::ALL.into_iter().rev().enumerate() {
        let colour = if Some(medal) <= best { medal_colour(medal) } else { medal_colour(medal).gamma_multiply(0.2) };
        Icon::MEDAL.paint(painter, right - egui::vec2((0.8 * from_right as f32 + 0.4) * side, 0.0), side, colour);
    }
}

/// Paints a row of stars round `centre`. Those not earned are faint.
pub fn paint_stars(painter: &Painter, centre: Pos2, side: f32, earned: u8) {
    for star in 0..MOST_STARS {
        let colour = medal_colour(Medal::Gold).gamma_multiply(if star < earned { 1.0 } else { 0.16 });
        let offset = (f32::from(star) - f32::from(MOST_STARS - 1) / 2.0) * 1.05 * side;
        Icon::STAR.paint(painter, centre + egui::vec2(offset, 0.0), side, colour);
    }
}

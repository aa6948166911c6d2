//! A seat's clock, on its card.

use bevy_egui::egui::{Align2, Painter, Pos2, vec2};

use crate::{
    app::{
        model::clocks::{COARSE_SECONDS, Clocks},
        ui::theme::{self, CINNABAR, INK, MUTED, PAPER},
    },
    rules::Seat,
};

/// Paints the clock with its `pivot` at `at`. A running clock is lit, in red when it is low.
pub fn paint(painter: &Painter, pivot: Align2, at: Pos2, clocks: &Clocks, seat: Seat, size: f32) {
    let Some(seconds) = clocks.seconds(seat) else { return };
    let (fill, colour) = match (clocks.running() == Some(seat), clocks.is_low(seat)) {
        (true, true) => (Some(CINNABAR), PAPER),
        (true, false) => (Some(PAPER), INK),
        (false, true) => (None, theme::EMBER),
        (false, false) => (None, MUTED),
    };
    let galley = painter.layout_no_wrap(text(seconds), theme::strong(size), colour);
    let rect = pivot.anchor_size(at, galley.size() + vec2(size / 2.0, 0.0));
    if let Some(fill) = fill {
        painter.rect_filled(rect, 5.0, fill);
    }
    painter.galley(Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size()).min, galley, colour);
}

fn text(seconds: u64) -> String {
    let hours = seconds.div_ceil(COARSE_SECONDS) as usize;
    match seconds {
        ..=COARSE_SECONDS => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ if hours <= 48 => tr!("clock-hours", count = hours),
        _ => tr!("clock-days", count = hours.div_ceil(24)),
    }
}

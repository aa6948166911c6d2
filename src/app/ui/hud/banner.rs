//! The banner that says whose turn it is.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::{
    app::{
        model::{animation::AnimationStatus, match_view::MatchView},
        ui::{
            text::wording,
            theme,
            widgets::{card::card, marbles},
        },
    },
    rules::{Seat, Warning},
};

/// The seat whose move is being animated, or else one that is arranging its army, or else the seat to move.
pub fn acting(match_view: &MatchView, animation: &AnimationStatus) -> Option<Seat> {
    animation.actor.or(arranging_elsewhere(match_view)).or(match_view.is_under_way().then_some(match_view.view.to_move))
}

fn arranging_elsewhere(match_view: &MatchView) -> Option<Seat> {
    match_view.room.as_ref()?.arranging.first().copied()
}

pub fn banner(ui: &mut Ui, match_view: &MatchView, animation: &AnimationStatus, shapes: bool) {
    let Some(seat) = acting(match_view, animation) else { return };
    let seat_config = match_view.seat_config(seat);
    let is_thinking = animation.actor.is_none() && !seat_config.is_person();
    let is_checked = animation.actor.is_none() && matches!(match_view.view.warning, Some(Warning::Check(_)));
    let text = match wording::subject(match_view, seat) {
        (_, name) if arranging_elsewhere(match_view).is_some() => tr!("is-arranging", name = name),
        (you, name) if is_checked => tr!("in-check", you = you, name = name),
        _ if match_view.view.has_par() => wording::moves_and_par(match_view),
        (_, name) if is_thinking => tr!("thinking", name = name),
        _ => wording::turn(match_view, seat),
    };
    let border = if seat_config.is_person() { theme::legible(seat_config.colour) } else { theme::EDGE };
    card(0).corner_radius(22).stroke((1.5, border)).inner_margin(egui::Margin::symmetric(12, 7)).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
        marbles::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 12.0, seat_config.colour, shapes);
        let size = if rect.width() > 200.0 { 19.0 } else { 16.0 };
        let label = egui::Label::new(RichText::new(text).font(theme::strong(size))).truncate();
        // A phone has no room for both the text and the thinking dots.
        let has_dots = rect.width() > 220.0;
        ui.place(rect.shrink2(vec2(30.0, 0.0)).with_max_x(rect.right() - if has_dots { 30.0 } else { 0.0 }), label);
        for dot in (0..3).filter(|_| is_thinking && has_dots).map(|dot| dot as f32) {
            let pulse = 0.6 + 0.4 * (ui.input(|input| input.time) as f32 * 7.0 - dot).sin();
            ui.painter().circle_filled(
                rect.right_center() + vec2(9.0 * dot - 24.0, 1.0),
                2.8,
                theme::PAPER.gamma_multiply(pulse),
            );
        }
    });
}

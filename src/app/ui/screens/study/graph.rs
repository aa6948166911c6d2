//! A review's advantage graph, which is also the slider that steps through the game.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Ui, WidgetInfo, pos2, vec2};

use crate::{
    ai::analysis::{
        evaluation::{Evaluation, decisive_lead, worth},
        review::MoveQuality,
    },
    app::{
        learn::Review,
        settings::bindings::InputAction,
        ui::{
            focus::FocusRole,
            text::language::Localize,
            theme::{self, BRASS, BRIGHT_VEIL, EMBER, INK, MUTED, PAPER, ROUNDING},
            widgets,
        },
    },
    record::round_numbers,
};

pub(super) fn annotation_symbol(quality: MoveQuality) -> &'static str {
    ["", "", "?!", "?", "??"][quality as usize]
}

pub(super) fn show(ui: &mut Ui, review: &mut Review, height: f32) {
    let label = tr!("graph", you = review.is_you(review.seat), name = review.seats[review.seat.index()].display_name());
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let plot = rect.shrink(8.0).with_min_y(rect.top() + 28.0);
    let plies = review.plies() as f32;
    let control = widgets::control(ui, rect, id, FocusRole::Slider, WidgetInfo::slider(true, review.at as f64, &label));
    match (control.drag_position, control.order) {
        (Some(pointer), _) => review.go_to(egui::remap_clamp(pointer.x, plot.x_range(), 0.0..=plies).round() as usize),
        (_, Some(InputAction::Left)) => review.go_to(review.at.saturating_sub(1)),
        (_, Some(InputAction::Right)) => review.go_to(review.at + 1),
        _ => {}
    }
    let to_screen = |ply: usize, advantage: f32| {
        pos2(
            plot.left() + plot.width() * ply as f32 / plies.max(1.0),
            plot.center().y - advantage * plot.height() / 2.0,
        )
    };
    let curve: Vec<Pos2> = std::iter::once(0.0)
        .chain(review.reviewed().advantage_curve(review.seat))
        .enumerate()
        .map(|(ply, value)| to_screen(ply, value))
        .collect();
    let painter = ui.painter();
    painter.rect_filled(rect, ROUNDING, Color32::from_black_alpha(120));
    let mut area = egui::Mesh::default();
    for (index, &corner) in (0..).zip(&curve) {
        area.colored_vertex(corner, BRIGHT_VEIL);
        area.colored_vertex(pos2(corner.x, plot.center().y), BRIGHT_VEIL);
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(area);
    painter.hline(plot.x_range(), plot.center().y, (1.0, MUTED.gamma_multiply(0.6)));
    // The scale: a line at half of a decisive lead on each side, and the number of the last round.
    let game = review.game().game();
    let lead = (decisive_lead(game) / 2.0).round().max(1.0);
    for (sign, symbol, anchor) in [(1.0, '+', Align2::LEFT_BOTTOM), (-1.0, '−', Align2::LEFT_TOP)] {
        let y = to_screen(0, Evaluation::Leads(sign * lead).advantage(game)).y;
        painter.hline(plot.x_range(), y, (1.0, MUTED.gamma_multiply(0.25)));
        let text = format!("{symbol}{}", worth(review.game(), lead).localized());
        painter.text(pos2(plot.left() + 2.0, y), anchor, text, theme::text(13.0), MUTED);
    }
    let rounds = tr!("library-moves", moves = round_numbers(review.game().plies()).last().unwrap_or(0));
    painter.text(rect.right_top() + vec2(-8.0, 5.0), Align2::RIGHT_TOP, rounds, theme::text(13.0), MUTED);
    let label = painter.text(rect.left_top() + vec2(8.0, 3.0), Align2::LEFT_TOP, label, theme::text(16.0), MUTED);
    painter.line(curve.clone(), (2.0, PAPER));
    painter.vline(to_screen(review.at, 0.0).x, label.bottom()..=rect.bottom(), (2.0, BRASS));
    for ply in review.turning_points() {
        let mark = Rect::from_center_size(curve[ply], egui::Vec2::splat(9.0));
        painter.rect(mark, 2.0, EMBER, (1.5, INK), egui::StrokeKind::Outside);
    }
}

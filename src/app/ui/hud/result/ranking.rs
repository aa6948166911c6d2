//! The result card's list of every seat, by place and by name.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    app::{
        model::match_view::MatchView,
        profiles::Profiles,
        ui::{
            text::people,
            theme::{self, BRASS, MUTED, PAPER},
            widgets::{self, paragraph, portraits::Portrait},
        },
    },
    rules::Seat,
};

const ROW_HEIGHT: f32 = 28.0;

/// With `is_compact`, more than three seats are listed in two columns.
pub fn show(ui: &mut Ui, match_view: &MatchView, profiles: &Profiles, shapes: bool, is_compact: bool) {
    let mut rows: Vec<(usize, Seat)> = Vec::new();
    for (place, seats) in (1..).zip(match_view.ranking()) {
        rows.extend(seats.into_iter().map(|seat| (place, seat)));
    }
    let has_columns = is_compact && rows.len() > 3;
    let has_score = match_view.score.iter().sum::<u32>() > 1;
    let min_width = if has_columns { ui.available_width() / 2.0 - 6.0 } else { ui.available_width() };
    widgets::grid(ui, &rows, min_width, |ui, &(place, seat), width| {
        let (_, rect) = ui.allocate_space(vec2(width, ROW_HEIGHT));
        let (painter, colour) = (ui.painter(), if place == 1 { BRASS } else { PAPER });
        painter.text(rect.left_center(), Align2::LEFT_CENTER, place, theme::strong(17.0), colour);
        let (centre, seat_colour) = (rect.left_center() + vec2(30.0, 0.0), match_view.seat_config(seat).colour);
        Portrait::of_seat(match_view, profiles, seat).paint_seated(painter, centre, 15.0, seat_colour, shapes);
        let wins = match_view.score.get(seat.index()).copied().unwrap_or(0);
        let score = match (has_score, has_columns) {
            (false, _) => String::new(),
            (true, true) => format!("×{wins}"),
            (true, false) => tr!("games-won", count = wins),
        };
        let taken = match_view.view.standings[seat.index()].count;
        let score = match (match_view.view.has_common_pieces(), has_columns) {
            (false, _) => score,
            (true, true) => format!("{taken} {score}"),
            (true, false) if has_score => format!("{}  ·  {score}", tr!("meter-taken", count = taken)),
            (true, false) => tr!("meter-taken", count = taken),
        };
        let score = painter.text(rect.right_center(), Align2::RIGHT_CENTER, score, theme::text(16.0), MUTED);
        let (left, name) = (rect.left() + 53.0, people::seat_name(match_view, seat));
        let name = paragraph::truncated(painter, &name, theme::strong(16.0), colour, score.left() - left - 2.0, 1);
        painter.galley(rect.left_center() + vec2(53.0, -name.size().y / 2.0), name, colour);
    });
}

//! The cards that show each seat's name, progress and clock, and in a room whether its player is connected.

use bevy_egui::egui::{self, Align, Align2, Layout, Rect, RichText, Ui, vec2};

use super::clock_face;
use crate::{
    app::{
        model::{clocks::Clocks, match_view::MatchView},
        ui::{
            text::{language::Localize, wording},
            theme::{self, BRASS, EMBER, JADE, MUTED, VEIL},
            widgets::{marbles, panels::card},
        },
    },
    online::protocol::Person,
    rules::Seat,
};

fn frame(match_view: &MatchView, seat: Seat, acting: Option<Seat>) -> egui::Frame {
    let border = if acting == Some(seat) { theme::legible(match_view.seat_config(seat).colour) } else { VEIL };
    card(0).stroke((1.5, border)).shadow(egui::Shadow::NONE).inner_margin(egui::Margin::symmetric(12, 10))
}

/// Shows a column of cards, one for each seat.
pub fn cards(ui: &mut Ui, match_view: &MatchView, clocks: &Clocks, acting: Option<Seat>, shapes: bool) {
    ui.spacing_mut().item_spacing.y = 8.0;
    for seat in Seat::all(match_view.seats.len()) {
        let seat_config = match_view.seat_config(seat);
        let standing = match_view.view.standings[seat.index()];
        frame(match_view, seat, acting).show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 44.0));
            marbles::paint(ui.painter(), rect.left_center() + vec2(15.0, 0.0), 15.0, seat_config.colour, shapes);
            presence_dot(ui, match_view, seat, rect.left_center() + vec2(26.0, 11.0));
            let text_rect = rect.with_min_x(rect.left() + 40.0);
            let (count, colour) = if standing.finished {
                (tr!("home").to_owned(), BRASS)
            } else if clocks.has_lost_on_time(seat) {
                (tr!("out-of-time").to_owned(), MUTED)
            } else if standing.resigned {
                (tr!("resigned").to_owned(), MUTED)
            } else {
                (format!("{}/{}", standing.count, standing.total), MUTED)
            };
            let count = ui.painter().text(
                text_rect.right_top() + vec2(0.0, 2.0),
                Align2::RIGHT_TOP,
                count,
                theme::text(16.0),
                colour,
            );
            name(
                ui,
                text_rect.with_max_x(count.left() - 6.0).with_max_y(text_rect.center().y),
                &seat_config.display_name().localized(),
                18.0,
            );
            let (who, colour) = describe_player(match_view, seat);
            ui.painter().text(text_rect.left_bottom(), Align2::LEFT_BOTTOM, who, theme::text(16.0), colour);
            if is_timed(match_view, seat) {
                clock_face::paint(
                    ui.painter(),
                    Align2::RIGHT_BOTTOM,
                    text_rect.right_bottom() + vec2(0.0, 2.0),
                    clocks,
                    seat,
                    18.0,
                );
            }
            progress_bar(ui, match_view, seat, shapes);
        });
    }
}

/// Shows all the seats in one row, for layouts that have no room for cards.
pub fn strip(ui: &mut Ui, match_view: &MatchView, clocks: &Clocks, acting: Option<Seat>, shapes: bool) {
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    ui.columns(match_view.seats.len(), |columns| {
        for (seat, ui) in Seat::all(match_view.seats.len()).zip(columns) {
            frame(match_view, seat, acting).corner_radius(10).inner_margin(6).show(ui, |ui| {
                let seat_config = match_view.seat_config(seat);
                let standing = match_view.view.standings[seat.index()];
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 20.0));
                marbles::paint(ui.painter(), rect.left_center() + vec2(8.0, 0.0), 8.5, seat_config.colour, shapes);
                presence_dot(ui, match_view, seat, rect.left_center() + vec2(14.0, 7.0));
                let is_wide = rect.width() > 120.0;
                let count = if standing.resigned {
                    "–".to_owned()
                } else if is_wide {
                    format!("{}/{}", standing.count, standing.total)
                } else {
                    standing.count.to_string()
                };
                let count =
                    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, count, theme::text(16.0), MUTED);
                if rect.width() > 80.0 {
                    name(
                        ui,
                        rect.with_min_x(rect.left() + 22.0).with_max_x(count.left() - 3.0),
                        &seat_config.display_name().localized(),
                        16.0,
                    );
                }
                progress_bar(ui, match_view, seat, shapes);
                if clocks.0.is_some() {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 20.0));
                    if is_timed(match_view, seat) {
                        let size = if is_wide { 18.0 } else { 14.0 };
                        clock_face::paint(ui.painter(), Align2::CENTER_CENTER, line.center(), clocks, seat, size);
                    }
                }
            });
        }
    });
}

fn person(match_view: &MatchView, seat: Seat) -> Option<&Person> {
    match_view.room.as_ref()?.info.person(seat)
}

/// Computers have no clock.
fn is_timed(match_view: &MatchView, seat: Seat) -> bool {
    match_view.seat_config(seat).is_person() && !person(match_view, seat).is_some_and(|person| person.has_stand_in)
}

fn describe_player(match_view: &MatchView, seat: Seat) -> (String, egui::Color32) {
    match person(match_view, seat) {
        _ if match_view.lone_person() == Some(seat) => (tr!("you").to_owned(), MUTED),
        Some(person) if person.has_stand_in => (tr!("seat-stand-in").to_owned(), EMBER),
        Some(person) if !person.is_connected => (tr!("seat-away").to_owned(), EMBER),
        Some(_) => (tr!("seat-connected").to_owned(), MUTED),
        None => (wording::player(match_view.seat_config(seat).player), MUTED),
    }
}

/// A full dot for a person who is connected, and a ring for one who is not, so that colour is not the only sign.
fn presence_dot(ui: &Ui, match_view: &MatchView, seat: Seat, centre: egui::Pos2) {
    let Some((room, person)) = match_view.room.as_ref().zip(person(match_view, seat)) else { return };
    ui.painter().circle_filled(centre, 6.0, theme::SOLID_INK);
    if person.is_connected && (room.is_live || room.info.you != Some(seat)) {
        ui.painter().circle_filled(centre, 4.2, JADE);
    } else {
        ui.painter().circle_stroke(centre, 3.4, (1.7, EMBER));
    }
}

fn name(ui: &mut Ui, rect: Rect, name: &str, size: f32) {
    let mut line = ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    line.add(egui::Label::new(RichText::new(name).font(theme::strong(size))).truncate());
}

/// Shows a seat's progress bar, with the partner's marble at its end.
fn progress_bar(ui: &mut Ui, match_view: &MatchView, seat: Seat, shapes: bool) {
    let standing = match_view.view.standings[seat.index()];
    let (id, mut bar) = ui.allocate_space(vec2(ui.available_width(), 6.0));
    if let Some(partner) = standing.partner {
        marbles::paint(
            ui.painter(),
            bar.right_center() - vec2(6.0, 0.0),
            7.0,
            match_view.seat_config(partner).colour,
            shapes,
        );
        bar.max.x -= 19.0;
    }
    let fraction = ui.ctx().animate_value_with_time(id, standing.share, 0.4);
    ui.painter().rect_filled(bar, 3.0, VEIL);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + 6.0 + (bar.width() - 6.0) * fraction),
        3.0,
        theme::tint(match_view.seat_config(seat).colour),
    );
}

//! The cards that show each seat's player, progress and clock, and in a room whether its player is connected.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Ui, vec2};

use super::clock_face;
use crate::{
    app::{
        model::{clocks::Clocks, match_view::MatchView},
        profiles::Profiles,
        ui::{
            text::{people, wording},
            theme::{self, BRASS, BRIGHT_VEIL, EDGE, EMBER, JADE, MUTED, PAPER},
            widgets::{
                card::{Card, card},
                marbles, paragraph,
                portraits::Portrait,
            },
        },
    },
    online::protocol::Person,
    rules::{Heaps, Reason, Seat},
};

pub struct SeatCards<'a> {
    pub match_view: &'a MatchView,
    pub clocks: &'a Clocks,
    pub profiles: &'a Profiles,
    /// The seat to highlight.
    pub acting: Option<Seat>,
    pub shapes: bool,
    /// A sowing game's counts, as far as its animation has got.
    pub heaps: Option<&'a Heaps>,
}

impl SeatCards<'_> {
    /// Shows a column of full cards.
    pub fn column(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 7.0;
        for seat in self.seats() {
            self.frame(seat).inner_margin(egui::Margin::symmetric(10, 8)).show(ui, |ui| {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 46.0));
                self.portrait(ui, seat, rect.left_center() + vec2(22.0, 0.0), 23.0);
                let words = rect.with_min_x(rect.left() + 54.0);
                let (detail, colour) = self.detail(seat);
                let name_top = words.left_top() + vec2(0.0, if detail.is_empty() { 12.0 } else { 1.0 });
                text(
                    ui,
                    name_top,
                    &people::seat_name(self.match_view, seat),
                    theme::strong(18.0),
                    PAPER,
                    words.width(),
                );
                text(ui, words.left_top() + vec2(0.0, 25.0), &detail, theme::text(16.0), colour, words.width());
                if self.has_meter() || self.is_timed(seat) {
                    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), 17.0));
                    if self.is_timed(seat) {
                        clock_face::paint(
                            ui.painter(),
                            Align2::LEFT_CENTER,
                            line.left_center(),
                            self.clocks,
                            seat,
                            18.0,
                        );
                    }
                    if self.has_meter() {
                        let (count, colour) = self.count(seat);
                        let count = ui.painter().text(
                            line.right_center(),
                            Align2::RIGHT_CENTER,
                            count,
                            theme::text(16.0),
                            colour,
                        );
                        line.max.x = count.left().min(line.right() - 60.0) - 8.0;
                        if !self.is_timed(seat) {
                            self.meter(ui, seat, line);
                        }
                    }
                }
            });
        }
    }

    /// Shows a column of small cards, for a short window.
    pub fn short_column(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        for seat in self.seats() {
            self.small_card(ui, seat);
        }
    }

    /// Shows all the seats in one row, for a portrait window.
    pub fn strip(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.columns(self.match_view.seats.len(), |columns| {
            for (seat, ui) in self.seats().zip(columns) {
                self.small_card(ui, seat);
            }
        });
    }

    /// A portrait, with a name and a meter beside it where there is room. The board's name plates make up for the rest.
    fn small_card(&self, ui: &mut Ui, seat: Seat) {
        self.frame(seat).corner_radius(10).inner_margin(5).show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 40.0));
            if rect.width() < 96.0 {
                self.portrait(ui, seat, rect.center_top() + vec2(-1.0, 15.0), 16.0);
                self.meter_or_score(ui, seat, rect.with_min_y(rect.bottom() - 5.0));
            } else {
                self.portrait(ui, seat, rect.left_center() + vec2(18.0, 0.0), 18.0);
                let (words, name) = (rect.with_min_x(rect.left() + 43.0), people::seat_name(self.match_view, seat));
                let top = words.left_top() + vec2(0.0, if self.has_meter() { 0.0 } else { 10.0 });
                text(ui, top, &name, theme::strong(16.0), PAPER, words.width());
                let (count, colour) = self.count(seat);
                if self.has_meter() && words.width() > 90.0 {
                    text(ui, words.left_top() + vec2(0.0, 20.0), &count, theme::text(16.0), colour, words.width());
                } else if self.has_meter() {
                    self.meter_or_score(ui, seat, words.with_min_y(words.center().y));
                }
            }
            if self.clocks.0.is_some() {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), 14.0));
                if self.is_timed(seat) {
                    let size = if rect.width() > 120.0 { 18.0 } else { 14.0 };
                    clock_face::paint(ui.painter(), Align2::CENTER_CENTER, line.center(), self.clocks, seat, size);
                }
            }
        });
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.match_view.seats.len())
    }

    fn frame(&self, seat: Seat) -> Card {
        let colour = theme::legible(self.match_view.seat_config(seat).colour);
        card(0).stroke((1.5, if self.acting == Some(seat) { colour } else { EDGE })).without_shadow()
    }

    fn person(&self, seat: Seat) -> Option<&Person> {
        self.match_view.room.as_ref()?.info.person(seat)
    }

    fn portrait(&self, ui: &Ui, seat: Seat, centre: Pos2, radius: f32) {
        let (painter, colour) = (ui.painter(), self.match_view.seat_config(seat).colour);
        Portrait::of_seat(self.match_view, self.profiles, seat).paint_seated(
            painter,
            centre,
            radius,
            colour,
            self.shapes,
        );
        let partner = self.match_view.view.standings[seat.index()].partner;
        let partners_colour = partner.map(|partner| self.match_view.seat_config(partner).colour);
        let other_colours = partners_colour.into_iter().chain(self.match_view.further_colours(seat));
        for (colour, offset) in other_colours.zip([vec2(-0.68, 0.68), vec2(0.0, 0.92)]) {
            let (at, size) = (centre + offset * radius, 0.24 * radius);
            painter.circle_filled(at, size + 1.5, theme::INK);
            marbles::paint(painter, at, size, colour, self.shapes);
        }
        // A full dot for a person who is connected, and a ring for one who is not, so that colour is not the only sign.
        if let Some((room, person)) = self.match_view.room.as_ref().zip(self.person(seat)) {
            let at = centre + vec2(0.72, -0.72) * radius;
            painter.circle_filled(at, 6.0, theme::INK);
            if person.is_connected && (room.is_live || room.info.you != Some(seat)) {
                painter.circle_filled(at, 4.2, JADE);
            } else {
                painter.circle_stroke(at, 3.4, (1.7, EMBER));
            }
        }
    }

    fn detail(&self, seat: Seat) -> (String, Color32) {
        let is_own = self.match_view.lone_person() == Some(seat);
        match (self.person(seat), self.match_view.view.standings[seat.index()].partner) {
            (Some(person), _) if person.has_stand_in && !is_own => (tr!("seat-stand-in").to_owned(), EMBER),
            (Some(person), _) if !person.is_connected && !is_own => (tr!("seat-away").to_owned(), EMBER),
            (_, Some(partner)) => {
                let colour = theme::legible(self.match_view.seat_config(partner).colour);
                let (you, name) = wording::subject(self.match_view, partner);
                (tr!("partner-of", you = you, name = name), colour)
            }
            (Some(_), _) if !is_own => (tr!("seat-connected").to_owned(), MUTED),
            _ => (people::seat_detail(self.match_view, self.profiles, seat), MUTED),
        }
    }

    /// A game in which nothing is raced or taken has nothing to count.
    fn has_meter(&self) -> bool {
        self.match_view.game.counts_pieces()
    }

    fn seeds_of(&self, seat: Seat) -> Option<u8> {
        self.heaps?.stores.get(seat.index()).copied()
    }

    /// What the meter counts, in words.
    fn count(&self, seat: Seat) -> (String, Color32) {
        let standing = self.match_view.view.standings[seat.index()];
        if standing.finished {
            (tr!("home").to_owned(), BRASS)
        } else if self.clocks.has_lost_on_time(seat) {
            (tr!("out-of-time").to_owned(), MUTED)
        } else if self.match_view.exits().any(|(out, reason)| out == seat && reason != Reason::Resigned) {
            (tr!("seat-out").to_owned(), MUTED)
        } else if standing.resigned {
            (tr!("resigned").to_owned(), MUTED)
        } else if let Some(seeds) = self.seeds_of(seat) {
            (tr!("meter-seeds", count = seeds), MUTED)
        } else if self.match_view.view.has_common_pieces() {
            (tr!("meter-taken", count = standing.count), PAPER)
        } else if self.match_view.view.zones.is_empty() {
            (tr!("meter-left", count = standing.count), MUTED)
        } else {
            (tr!("meter-across", percent = (100.0 * standing.share) as u32), MUTED)
        }
    }

    /// For a card with no room for words. A score needs its number, where a race can do with a bar.
    fn meter_or_score(&self, ui: &Ui, seat: Seat, rect: Rect) {
        if self.match_view.view.has_common_pieces() {
            let score = self.match_view.view.standings[seat.index()].count;
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, score, theme::strong(14.0), PAPER);
        } else {
            self.meter(ui, seat, rect);
        }
    }

    /// Paints a seat's bar across the middle of `rect`.
    fn meter(&self, ui: &Ui, seat: Seat, rect: Rect) {
        let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), 5.0));
        let standing = self.match_view.view.standings[seat.index()];
        let share = self.seeds_of(seat).map_or(standing.share, |seeds| f32::from(seeds) / standing.total.max(1) as f32);
        let fraction = ui.ctx().animate_value_with_time(egui::Id::new(("meter", seat.index())), share, 0.4);
        ui.painter().rect_filled(bar, 3.0, BRIGHT_VEIL);
        let filled = bar.with_max_x(bar.left() + 5.0 + (bar.width() - 5.0) * fraction);
        ui.painter().rect_filled(filled, 3.0, theme::legible(self.match_view.seat_config(seat).colour));
    }

    /// Computers have no clock.
    fn is_timed(&self, seat: Seat) -> bool {
        let has_stand_in = self.person(seat).is_some_and(|person| person.has_stand_in);
        self.clocks.0.is_some() && self.match_view.seat_config(seat).is_person() && !has_stand_in
    }
}

fn text(ui: &Ui, at: Pos2, words: &str, font: egui::FontId, colour: Color32, width: f32) {
    ui.painter().galley(at, paragraph::truncated(ui.painter(), words, font, colour, width, 1), colour);
}

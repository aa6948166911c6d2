//! The seats of a room before the start, with what the host and the guests may do to each.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use crate::{
    ai::Player,
    app::{
        model::match_view::MatchView,
        ui::{
            text::{language::Localize, wording},
            theme::{self, CONTROL_HEIGHT, EMBER, MUTED, PAPER},
            widgets::{self, ButtonStyle, marbles},
        },
    },
    online::protocol::{Occupant, Request, RoomInfo},
    rules::Seat,
};

const BUTTON_WIDTH: f32 = 96.0;

/// The level that a seat is first given. The host can then choose another.
const FIRST_LEVEL: u8 = 2;

/// `sit_at` makes the request that takes a free seat.
pub fn show(
    ui: &mut Ui,
    match_view: &MatchView,
    room: &RoomInfo,
    shapes: bool,
    sit_at: impl Fn(Seat) -> Request,
) -> Option<Request> {
    let is_host = room.you.is_some() && room.you == room.host;
    let mut request = None;
    for (seat, info) in Seat::all(room.seats.len()).zip(&room.seats) {
        let next_seat = Seat::from_index((seat.index() + 1) % room.seats.len());
        let choices = match &info.occupant {
            Occupant::Free if is_host => vec![
                (tr!("seat-computer"), Request::SetPlayer { seat, player: Player::level(FIRST_LEVEL) }),
                (tr!("sit-here"), sit_at(seat)),
            ],
            Occupant::Free => vec![(tr!("sit-here"), sit_at(seat))],
            Occupant::Person(_) if is_host && room.you != Some(seat) => {
                vec![(tr!("seat-remove"), Request::Remove(seat)), (tr!("seat-move"), Request::Swap(seat, next_seat))]
            }
            Occupant::Person(_) if is_host && next_seat != seat => {
                vec![(tr!("seat-move"), Request::Swap(seat, next_seat))]
            }
            Occupant::Person(_) | Occupant::Computer(_) => Vec::new(),
        };
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            marbles::show(ui, 13.0, match_view.seat_config(seat).colour, shapes);
            describe(ui, match_view, room, seat, ui.available_width() - choices.len() as f32 * (BUTTON_WIDTH + 6.0));
            for (label, choice) in choices {
                let show_button = |ui: &mut Ui| widgets::button(ui, label, ButtonStyle::Plain, true);
                if ui.allocate_ui(vec2(BUTTON_WIDTH, CONTROL_HEIGHT), show_button).inner {
                    request = Some(choice);
                }
            }
        });
        if let Occupant::Computer(current) = info.occupant
            && is_host
        {
            ui.add_space(-6.0);
            if let Some(player) = widgets::choose_player(ui, current) {
                request = Some(Request::SetPlayer { seat, player });
            }
        }
    }
    request
}

/// The seat's name, over a line that says who holds it.
fn describe(ui: &mut Ui, match_view: &MatchView, room: &RoomInfo, seat: Seat, width: f32) {
    let (role, colour) = match &room.seats[seat.index()].occupant {
        Occupant::Free => (tr!("seat-free").to_owned(), MUTED),
        Occupant::Computer(player) => (wording::player(*player), MUTED),
        Occupant::Person(_) if room.you == Some(seat) => (tr!("you").to_owned(), MUTED),
        Occupant::Person(person) if !person.is_connected => (tr!("seat-away").to_owned(), EMBER),
        Occupant::Person(_) if room.host == Some(seat) => (tr!("seat-host").to_owned(), MUTED),
        Occupant::Person(_) => (tr!("seat-connected").to_owned(), MUTED),
    };
    let name = match_view.seat_config(seat).display_name().localized();
    ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(vec2(width, CONTROL_HEIGHT));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(egui::Label::new(RichText::new(name).font(theme::strong(18.0)).color(PAPER)).truncate());
        ui.add(egui::Label::new(RichText::new(role).font(theme::text(16.0)).color(colour)).truncate());
    });
}

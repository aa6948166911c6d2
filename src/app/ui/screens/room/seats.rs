//! The seats of a room before the start, with what the host and the guests may do to each.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use crate::{
    ai::{Character, Player, ladder},
    app::{
        model::match_view::MatchView,
        profiles::Profiles,
        ui::{
            text::{language::Localize, people},
            theme::{self, CONTROL_HEIGHT, EMBER, MUTED, PAPER},
            widgets::{self, ButtonStyle, portraits::Portrait},
        },
    },
    online::protocol::{Occupant, Request, RoomInfo},
    rules::Seat,
};

const BUTTON_WIDTH: f32 = 90.0;

pub enum SeatChoice {
    Sit(Seat),
    /// Opens the dialog of the computer's players.
    ChoosePlayer(Seat),
    Send(Request),
}

pub fn show(
    ui: &mut Ui,
    match_view: &MatchView,
    profiles: &Profiles,
    room: &RoomInfo,
    shapes: bool,
) -> Option<SeatChoice> {
    let is_host = room.you.is_some() && room.you == room.host;
    let mut chosen = None;
    for (seat, info) in Seat::all(room.seats.len()).zip(&room.seats) {
        let next_seat = Seat::from_index((seat.index() + 1) % room.seats.len());
        let sit = (tr!("sit-here"), SeatChoice::Sit(seat));
        let swap = (tr!("seat-move"), SeatChoice::Send(Request::Swap(seat, next_seat)));
        let choices = match &info.occupant {
            Occupant::Free if is_host => {
                let player = next_character(match_view).map_or(Player::level(2), Player::of);
                vec![(tr!("seat-computer"), SeatChoice::Send(Request::SetPlayer { seat, player })), sit]
            }
            Occupant::Free => vec![sit],
            Occupant::Person(_) if is_host && room.you != Some(seat) => {
                vec![(tr!("seat-remove"), SeatChoice::Send(Request::Remove(seat))), swap]
            }
            Occupant::Person(_) if is_host && next_seat != seat => vec![swap],
            Occupant::Computer(_) if is_host => vec![(tr!("seat-change"), SeatChoice::ChoosePlayer(seat))],
            Occupant::Person(_) | Occupant::Computer(_) => Vec::new(),
        };
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let (_, rect) = ui.allocate_space(egui::Vec2::splat(38.0));
            let colour = match_view.seat_config(seat).colour;
            Portrait::of_seat(match_view, profiles, seat).paint_seated(
                ui.painter(),
                rect.center(),
                18.0,
                colour,
                shapes,
            );
            let width = ui.available_width() - choices.len() as f32 * (BUTTON_WIDTH + 6.0);
            describe(ui, match_view, profiles, room, seat, width);
            for (label, choice) in choices {
                let show_button = |ui: &mut Ui| widgets::button(ui, label, ButtonStyle::Plain, true);
                if ui.allocate_ui(vec2(BUTTON_WIDTH, CONTROL_HEIGHT), show_button).inner {
                    chosen = Some(choice);
                }
            }
        });
    }
    chosen
}

/// The weakest character who has no seat yet.
fn next_character(match_view: &MatchView) -> Option<Character> {
    let is_free = |&character: &Character| match_view.seats.iter().all(|seat| seat.player != Player::of(character));
    ladder::of(match_view.game).map(|rung| rung.character).find(is_free)
}

/// The seat's name, over a line that says who holds it.
fn describe(ui: &mut Ui, match_view: &MatchView, profiles: &Profiles, room: &RoomInfo, seat: Seat, width: f32) {
    let (role, colour) = match &room.seats[seat.index()].occupant {
        Occupant::Free => (tr!("seat-free").to_owned(), MUTED),
        Occupant::Computer(_) => (people::seat_detail(match_view, profiles, seat), MUTED),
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

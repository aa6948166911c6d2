//! Starts a game or a room from the remembered set-up.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    ai::Player,
    app::{
        common::{notice::Notice, seeds::Seeds},
        model::{
            local_state::LocalState,
            online::{Hosting, RoomRequest},
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        profiles::Profiles,
        settings::{GameSettings, Settings, seat_config::SeatConfig},
        ui::nav::{selection::PickerMode, states::Screen},
    },
    online::protocol::{ArmyChoice, NewRoom, NewSeat, Request},
    room::{self, CLOCK_TAG},
    rules::{GameRules, Options},
};

/// The resources and messages that starting a game needs.
#[derive(SystemParam)]
pub struct GameStarter<'w> {
    pub next_screen: ResMut<'w, NextState<Screen>>,
    pub profiles: Res<'w, Profiles>,
    picker_mode: Res<'w, PickerMode>,
    hosting: Res<'w, Hosting>,
    seeds: ResMut<'w, Seeds>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    room_requests: MessageWriter<'w, RoomRequest>,
}

impl GameStarter<'_> {
    pub fn is_for_room(&self) -> bool {
        *self.picker_mode == PickerMode::Friends
    }

    pub fn start(&mut self, game: &'static dyn GameRules, options: &Options, settings: &Settings) {
        if self.is_for_room() {
            self.create_room(game, options, settings);
        } else {
            self.start_here(game, options, settings.of(game));
        }
    }

    pub fn start_here(&mut self, game: &'static dyn GameRules, options: &Options, set_up: &GameSettings) {
        let Some(dealt) = set_up.start(game, options, self.seeds.draw()) else { return };
        let allows_take_backs = dealt.has_unknown_pieces() && set_up.take_backs;
        let local = LocalState { allows_take_backs, forbids_help: !set_up.allows_help, ..default() };
        let seats = self.profiles.with_names(&set_up.seats[..dealt.seats()]);
        let mut session = Session::new(dealt, &seats, SessionPurpose::Play, self.seeds.draw());
        if let Some(clock) = set_up.clock {
            session.record.set_tag(CLOCK_TAG, &clock.to_string());
        }
        let has_armies = room::has_setup_phase(game, options) && !session.people().is_empty();
        self.requests.write(TurnRequest::Begin(Box::new(Session { local, arranges_armies: true, ..session })));
        self.next_screen.set(if has_armies { Screen::Army } else { Screen::Board });
    }

    fn create_room(&mut self, game: &'static dyn GameRules, options: &Options, settings: &Settings) {
        let set_up = settings.of(game);
        let Some(sample) = set_up.start(game, options, 0) else { return };
        let Some(server) = self.hosting.chosen_server(settings) else {
            *self.notice = Notice::Error(phrase!("room-needs-server"));
            return;
        };
        let new_seat = |seat: &SeatConfig| NewSeat { player: seat.player, colour: seat.colour.name().to_lowercase() };
        let seats: Vec<NewSeat> = room_seats(set_up).iter().take(sample.seats()).map(new_seat).collect();
        if seats.iter().all(|seat| seat.player != Player::Human) {
            *self.notice = Notice::Error(phrase!("room-needs-person"));
            return;
        }
        let room = NewRoom {
            game: game.info().id.to_owned(),
            options: options.clone(),
            // The server deals a game that has no usual start.
            position: sample.unusual_start().filter(|_| game.deal(options, 0).is_none()),
            moves: Vec::new(),
            seed: None,
            seats,
            clock: set_up.room_clock,
        };
        // The host starts the game, once they have seen who has come.
        let portrait = self.profiles.portrait_for(&settings.name);
        let join = Request::Join {
            name: settings.name.clone(),
            portrait,
            seat: None,
            army: ArmyChoice::Arrange,
            is_ready: false,
        };
        self.room_requests.write(RoomRequest::Create(server, Box::new(room), join));
        self.next_screen.set(Screen::Room);
    }
}

/// A room's seats have the colours of the remembered ones, but neither their names nor their players.
pub fn room_seats(set_up: &GameSettings) -> Vec<SeatConfig> {
    let in_room = |(seat, player): (&SeatConfig, Player)| SeatConfig { name: String::new(), player, ..seat.clone() };
    set_up.seats.iter().zip(set_up.room_players).map(in_room).collect()
}

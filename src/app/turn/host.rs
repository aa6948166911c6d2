//! The server's part of a local game: it holds the room, and so the true match, and prepares saves.

use std::time::Duration;

use super::imports;
use crate::{
    ai::{self, Player},
    app::{
        model::{
            local_state::LocalState,
            session::{Session, SessionPurpose},
            updates::SaveRequest,
        },
        settings::seat_config::{self, SeatConfig},
    },
    record::{self, Record},
    room::{ClockStatus, Command, PlayedPly, Recipient, Room, RoomConfig, Snapshot, Update},
    rules::{InformationSet, Move, Seat, View},
};

pub(super) struct LocalHost {
    room: Room,
    /// For the computer's choices.
    pub seed: u64,
    /// The room's time, which passes only while the game is being played.
    pub now: Duration,
    /// The record as it was opened or last saved, and whether that was in mid-game.
    saved_text: String,
    was_mid_game: bool,
    /// An imported game as it was opened, until a save would lose part of it.
    original: Option<Record>,
}

impl LocalHost {
    pub fn new(session: Session) -> Self {
        let original = imports::original_to_keep(&session);
        let config = RoomConfig {
            players: session.seats.iter().map(|seat| seat.player).collect(),
            allows_take_backs: session.local.allows_take_backs,
            shows_secrets: matches!(session.purpose, SessionPurpose::Study { hides_secrets: false, .. }),
            earlier_wins: session.local.earlier_wins,
            offer_timeout: None,
            ignores_clock: session.purpose != SessionPurpose::Play || session.local.link_seat.is_some(),
        };
        let room = if session.arranges_armies {
            Room::with_setup(session.record, config)
        } else {
            Room::new(session.record, config)
        };
        Self { room, seed: session.seed, now: Duration::ZERO, saved_text: String::new(), was_mid_game: false, original }
    }

    pub fn rematch_swaps_seats(&self) -> bool {
        self.room.rematch_swaps_seats()
    }

    /// Before a rematch's first move: gives a seat to another computer, and starts the score again.
    pub fn replace_opponent(&mut self, seat: Seat, player: Player) {
        self.room.replace_opponent(seat, player);
    }

    pub fn rematch(&self, deal: u64) -> Self {
        let (room, seed) = (self.room.rematch(deal), self.seed.wrapping_add(1));
        Self { room, seed, now: Duration::ZERO, saved_text: String::new(), was_mid_game: false, original: None }
    }

    /// Gives the record its id and its tags, for a game that will be saved.
    pub fn prepare_to_save(&mut self, seats: &[SeatConfig], local: &LocalState) {
        self.room.identify(ai::fresh_seed());
        self.write_record(seats, local);
    }

    pub fn handle(&mut self, seat: Seat, command: Command) -> Vec<Update> {
        self.room.handle(seat, command, self.now)
    }

    pub fn tick(&mut self) -> Vec<Update> {
        self.room.tick(self.now)
    }

    pub fn clock_status(&self) -> Option<ClockStatus> {
        self.room.clock_status()
    }

    pub fn snapshot_for(&self, to: Recipient) -> Snapshot {
        self.room.snapshot_for(to)
    }

    pub fn replay_for(&self, to: Recipient, first: usize) -> (View, Vec<PlayedPly>) {
        self.room.replay_for(to, first)
    }

    pub fn set_moves(&mut self, moves: &[Move]) -> Vec<Update> {
        self.room.set_moves(moves)
    }

    pub fn rewind_to(&mut self, plies: usize) -> Vec<Update> {
        self.room.rewind_to(plies)
    }

    /// For a computer that plays `seat`.
    pub fn information_set(&self, seat: Seat) -> Option<InformationSet> {
        self.room.information_set(seat)
    }

    /// Whether the seat to move can no longer win.
    pub fn is_hopeless(&self) -> bool {
        self.room.record().game.state().is_hopeless()
    }

    /// Whether `text` is this game's record as it was last saved.
    pub fn was_saved_as(&self, text: &str) -> bool {
        self.saved_text == text
    }

    pub fn set_seat_tags(&mut self, seats: &[SeatConfig]) {
        for (name, value) in seat_config::tags(seats) {
            self.room.set_tag(&name, &value);
        }
    }

    pub fn save_request(&mut self, seats: &[SeatConfig], local: &LocalState) -> SaveRequest {
        let (earlier, was_mid_game) = (std::mem::take(&mut self.saved_text), self.was_mid_game);
        self.room.set_saved_at(record::now());
        self.room.record_clock();
        self.write_record(seats, local);
        let record = self.room.record();
        SaveRequest {
            text: self.saved_text.clone(),
            earlier,
            superseded: self.original.take_if(|original| imports::loses_part_of(original, record)),
            is_mid_game: was_mid_game && self.was_mid_game,
        }
    }

    fn write_record(&mut self, seats: &[SeatConfig], local: &LocalState) {
        self.set_seat_tags(seats);
        for (name, value) in local.tags(&self.room.record().game) {
            self.room.set_tag(name, &value);
        }
        let record = self.room.record();
        self.saved_text = record.to_string();
        self.was_mid_game = record.game.outcome().is_none() && record.game.plies().len() <= record::MAX_MOVES;
    }
}

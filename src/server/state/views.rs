//! What each person may see of a room.

use std::time::Duration;

use super::{
    entry::Millis,
    model::{Holder, RoomState},
    token_hash::TokenHash,
};
use crate::{
    online::{
        Rejection, RoomCode,
        protocol::{ArmyChoice, Occupant, Person, RoomInfo, RoomSummary, SeatInfo},
    },
    room::{Recipient, Snapshot},
    rules::{Seat, games::luzhanqi::Army},
};

impl RoomState {
    /// The room as a spectator sees it. `present` has the tokens that are connected.
    pub fn info(&self, code: &RoomCode, present: &[TokenHash]) -> RoomInfo {
        let occupant = |holder: &Holder| match holder {
            Holder::Free => Occupant::Free,
            Holder::Computer(player) => Occupant::Computer(*player),
            Holder::Person(member) => Occupant::Person(Person {
                name: member.name.clone(),
                portrait: member.portrait,
                is_ready: member.is_ready,
                is_connected: present.contains(&member.token),
                has_stand_in: member.has_stand_in,
                wants_rematch: member.wants_rematch,
            }),
        };
        let seats = self.seats.iter().zip(&self.setup.seats);
        RoomInfo {
            code: code.clone(),
            public_url: None,
            seats: seats
                .map(|(holder, seat)| SeatInfo { occupant: occupant(holder), colour: seat.colour.clone() })
                .collect(),
            you: None,
            host: self.host(),
            is_locked: self.is_locked,
            game_number: self.game_number,
            clock: self.setup.clock,
        }
    }

    /// The game as `to` sees it, with the clocks as of `now`.
    pub fn snapshot(&mut self, to: Recipient, now: Millis) -> Result<Snapshot, Rejection> {
        let Some(game) = &mut self.game else { return self.preview(to) };
        game.set_time(Duration::from_millis(now));
        Ok(game.snapshot_for(to))
    }

    /// The board before the start. Nothing is dealt yet, so a fixed deal stands in, seen only from the outside.
    fn preview(&self, to: Recipient) -> Result<Snapshot, Rejection> {
        let mut snapshot = match self.given_army(to) {
            Some(army) => {
                let position = self.rules.deal_around(&self.setup.options, &vec![Some(army); self.seats.len()], 0);
                self.build_game(position.as_deref())?.snapshot_for(to)
            }
            None => self.build_game(self.deal(0).as_deref())?.snapshot_for(Recipient::Spectator),
        };
        snapshot.status.arranging.clear();
        Ok(snapshot)
    }

    fn given_army(&self, to: Recipient) -> Option<Army> {
        let Recipient::Seat(seat) = to else { return None };
        let ArmyChoice::Given(text) = &self.member(seat).ok()?.army else { return None };
        text.parse().ok()
    }

    /// Whether the room waits for this recipient's move or army.
    pub fn awaits(&self, to: Recipient) -> bool {
        let (Recipient::Seat(seat), Some(game)) = (to, &self.game) else { return false };
        game.arranging().contains(&seat) || game.seat_to_move() == Some(seat) && game.computer_to_move().is_none()
    }

    pub fn summary(&self, code: &RoomCode, seat: Seat) -> RoomSummary {
        let others = self.members().filter(|&(other, _)| other != seat);
        RoomSummary {
            code: code.clone(),
            game: self.setup.game.clone(),
            others: others.map(|(_, member)| member.name.clone()).collect(),
            game_number: self.game_number,
            is_over: self.is_over(),
            awaits_you: self.awaits(Recipient::Seat(seat)),
        }
    }
}

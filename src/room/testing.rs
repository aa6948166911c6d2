//! A room with a client for each recipient, to which everything travels as JSON.

use std::time::Duration;

use super::{Change, Command, CommandError, Recipient, Replica, Room, RoomConfig, SeatAction, Update, update::Status};
use crate::{
    record::Record,
    rules::{Match, Seat},
};

pub struct WiredRoom {
    pub room: Room,
    pub now: Duration,
    /// In the order of [`Room::recipients`].
    replicas: Vec<Replica>,
    /// What each recipient has been sent and has not read yet.
    inboxes: Vec<Vec<String>>,
}

impl WiredRoom {
    pub fn playing(game: Match) -> Self {
        Self::new(Room::new(Record::new(game), RoomConfig::default()))
    }

    pub fn new(room: Room) -> Self {
        let inboxes: Vec<Vec<String>> =
            room.recipients().map(|to| vec![serde_json::to_string(&room.snapshot_for(to)).unwrap()]).collect();
        let join = |inbox: &Vec<String>| Replica::new(&serde_json::from_str(&inbox[0]).unwrap()).unwrap();
        Self { replicas: inboxes.iter().map(join).collect(), inboxes, room, now: Duration::ZERO }
    }

    fn index(&self, to: Recipient) -> usize {
        self.room.recipients().position(|known| known == to).unwrap()
    }

    pub fn replica(&self, to: Recipient) -> &Replica {
        &self.replicas[self.index(to)]
    }

    /// As a spectator has it.
    pub fn status(&self) -> &Status {
        &self.replica(Recipient::Spectator).status
    }

    pub fn take_inbox(&mut self, to: Recipient) -> Vec<String> {
        let index = self.index(to);
        std::mem::take(&mut self.inboxes[index])
    }

    /// Gives the refusal, if there is one.
    pub fn send(&mut self, seat: Seat, action: SeatAction) -> Option<CommandError> {
        let command = serde_json::to_string(&Command { version: self.status().version, action }).unwrap();
        let updates = self.room.handle(seat, serde_json::from_str(&command).unwrap(), self.now);
        self.deliver(updates)
    }

    /// Plays moves, each for the seat whose turn it is.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            assert_eq!(self.send(self.status().view.to_move, SeatAction::Move(text.to_owned())), None, "{text}");
        }
    }

    pub fn deliver(&mut self, updates: Vec<Update>) -> Option<CommandError> {
        let mut refusal = None;
        for update in updates {
            let bytes = serde_json::to_string(&update).unwrap();
            let Update { to, change } = serde_json::from_str(&bytes).unwrap();
            let index = self.index(to);
            self.replicas[index].apply(&change).unwrap();
            self.inboxes[index].push(bytes);
            if let Change::Refused { cause, .. } = change {
                refusal = Some(cause);
            }
        }
        refusal
    }
}

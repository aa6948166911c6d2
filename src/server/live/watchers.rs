//! The sockets that follow a room, and what each of them is sent.

use axum::extract::ws::Utf8Bytes;

use super::outbox::Outbox;
use crate::{
    online::{
        Rejection, RoomCode,
        protocol::{RoomInfo, ServerMessage, encode},
    },
    room::{Change, Recipient, Update},
    server::state::{Effects, Millis, RoomState, TokenHash},
};

/// Tabs and devices that one seat may have open. Another closes the oldest, which is likely to be dead.
const MOST_SOCKETS_OF_A_SEAT: usize = 8;

struct Watcher {
    socket: u64,
    token: TokenHash,
    outbox: Outbox,
    /// Whose snapshot it has. `None` if it needs one.
    synced_as: Option<Recipient>,
}

pub struct Watchers {
    code: RoomCode,
    public_url: Option<String>,
    list: Vec<Watcher>,
    /// The people who are connected through this process, and through others.
    here: Vec<TokenHash>,
    elsewhere: Vec<TokenHash>,
    /// Both together.
    present: Vec<TokenHash>,
    is_presence_unsent: bool,
}

impl Watchers {
    pub fn new(code: RoomCode, public_url: Option<String>) -> Self {
        let nobody = Vec::new;
        Self {
            code,
            public_url,
            list: Vec::new(),
            here: nobody(),
            elsewhere: nobody(),
            present: nobody(),
            is_presence_unsent: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has(&self, socket: u64) -> bool {
        self.list.iter().any(|watcher| watcher.socket == socket)
    }

    pub fn here(&self) -> &[TokenHash] {
        &self.here
    }

    pub fn present(&self) -> &[TokenHash] {
        &self.present
    }

    /// Adds a socket, or closes it. It gets its snapshot from the next [`Self::publish`].
    pub fn add(&mut self, state: &RoomState, socket: u64, token: TokenHash, outbox: Outbox, most_spectators: usize) {
        if let Err(cause) = state.admit(&token) {
            return outbox.close(cause);
        }
        if state.seat_of(&token).is_some() {
            let own: Vec<&Watcher> = self.list.iter().filter(|watcher| watcher.token == token).collect();
            if own.len() >= MOST_SOCKETS_OF_A_SEAT {
                own[0].outbox.close(Rejection::TooManyConnections);
            }
        } else if self.list.iter().filter(|watcher| state.seat_of(&watcher.token).is_none()).count() >= most_spectators
        {
            return outbox.close(Rejection::TooManyConnections);
        }
        self.list.push(Watcher { socket, token, outbox, synced_as: None });
    }

    pub fn remove(&mut self, socket: u64) {
        self.list.retain(|watcher| watcher.socket != socket);
    }

    pub fn close_all(&mut self, cause: &Rejection) {
        for watcher in self.list.drain(..) {
            watcher.outbox.close(cause.clone());
        }
    }

    /// Drops the sockets that are closed, or that the room no longer admits.
    pub fn evict(&mut self, state: &RoomState) {
        self.list.retain(|watcher| {
            if let Err(cause) = state.admit(&watcher.token) {
                watcher.outbox.close(cause);
            }
            !watcher.outbox.is_closed()
        });
    }

    pub fn resync(&mut self, socket: u64) {
        for watcher in self.list.iter_mut().filter(|watcher| watcher.socket == socket) {
            watcher.synced_as = None;
        }
    }

    pub fn set_elsewhere(&mut self, tokens: Vec<TokenHash>) {
        self.elsewhere = tokens;
        self.merge_presence();
    }

    /// Works out which people are connected through this process, and says whether that has changed.
    pub fn count_people(&mut self, state: &RoomState) -> bool {
        let tokens = self.list.iter().map(|watcher| &watcher.token);
        let mut here: Vec<&TokenHash> = tokens.filter(|token| state.seat_of(token).is_some()).collect();
        here.sort();
        here.dedup();
        if here.iter().copied().eq(&self.here) {
            return false;
        }
        self.here = here.into_iter().cloned().collect();
        self.merge_presence();
        true
    }

    fn merge_presence(&mut self) {
        let mut present = [self.here.as_slice(), &self.elsewhere].concat();
        present.sort();
        present.dedup();
        self.is_presence_unsent |= present != self.present;
        self.present = present;
    }

    /// Those for whom the game must build updates.
    pub fn audience(&self) -> Vec<Recipient> {
        self.list.iter().filter_map(|watcher| watcher.synced_as).collect()
    }

    pub fn reply(&self, socket: u64, message: &ServerMessage) {
        for watcher in self.list.iter().filter(|watcher| watcher.socket == socket) {
            watcher.outbox.send(encode(message).into());
        }
    }

    /// Sends each socket its part of `effects`, or else the snapshot that it needs.
    pub fn publish(&mut self, state: &mut RoomState, effects: Effects, now: Millis) {
        let Effects { mut updates, changes_room, replaces_game, joined, said } = effects;
        let changes_room = changes_room || self.is_presence_unsent;
        self.is_presence_unsent = false;
        let said = said.map(|(seat, reaction)| ServerMessage::Said { seat, reaction });
        // A message is encoded once, however many sockets get it.
        let mut encoded: Vec<((Recipient, bool), Vec<Utf8Bytes>)> = Vec::new();
        for index in 0..self.list.len() {
            let watcher = &self.list[index];
            if state.admit(&watcher.token).is_err() {
                continue;
            }
            let seat = state.seat_of(&watcher.token);
            let to = seat.map_or(Recipient::Spectator, Recipient::Seat);
            let needs_snapshot = replaces_game || watcher.synced_as != Some(to) || seat.is_some() && seat == joined;
            let key = (to, needs_snapshot);
            if encoded.iter().all(|(known, _)| *known != key) {
                let mut messages = Vec::new();
                if needs_snapshot {
                    messages.push(self.snapshot(state, to, now));
                } else {
                    messages.extend(changes_room.then(|| ServerMessage::Room(self.info(state, to))));
                    messages.extend(take_changes(&mut updates, state, to));
                }
                encoded.push((key, messages.iter().chain(&said).map(|message| encode(message).into()).collect()));
            }
            for text in encoded.iter().filter(|(known, _)| *known == key).flat_map(|(_, texts)| texts) {
                watcher.outbox.send(text.clone());
            }
            self.list[index].synced_as = Some(to);
        }
    }

    fn info(&self, state: &RoomState, to: Recipient) -> RoomInfo {
        let you = if let Recipient::Seat(seat) = to { Some(seat) } else { None };
        RoomInfo { you, public_url: self.public_url.clone(), ..state.info(&self.code, &self.present) }
    }

    fn snapshot(&self, state: &mut RoomState, to: Recipient, now: Millis) -> ServerMessage {
        match state.snapshot(to, now) {
            Ok(game) => ServerMessage::Snapshot {
                room: self.info(state, to),
                game: Box::new(game),
                awaits_you: state.awaits(to),
            },
            Err(cause) => ServerMessage::Closed(cause),
        }
    }
}

fn take_changes(updates: &mut Vec<Update>, state: &RoomState, to: Recipient) -> Option<ServerMessage> {
    let changes: Vec<Change> = updates.extract_if(.., |update| update.to == to).map(|update| update.change).collect();
    (!changes.is_empty()).then(|| ServerMessage::Changes { changes, awaits_you: state.awaits(to) })
}

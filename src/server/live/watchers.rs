//! The sockets that follow a room, and what each of them is sent.

use axum::extract::ws::Utf8Bytes;

use super::outbox::Outbox;
use crate::{
    online::{
        Rejection, RoomCode,
        protocol::{RoomInfo, ServerMessage, encode},
        view_patch,
    },
    room::{Recipient, Update},
    rules::View,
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

impl Watcher {
    fn recipient(&self, state: &RoomState) -> Recipient {
        state.seat_of(&self.token).map_or(Recipient::Spectator, Recipient::Seat)
    }
}

/// The last view sent to a recipient's sockets, which the next patch starts from.
struct SentView {
    to: Recipient,
    view: View,
}

pub struct Watchers {
    code: RoomCode,
    public_url: Option<String>,
    list: Vec<Watcher>,
    sent_views: Vec<SentView>,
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
            sent_views: Vec::new(),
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
        send(self.list.iter().filter(|watcher| watcher.socket == socket), message);
    }

    /// Sends each socket its part of `effects`, or else the snapshot that it needs.
    pub fn publish(&mut self, state: &mut RoomState, effects: Effects, now: Millis) {
        let Effects { updates, changes_room, replaces_game, joined, said } = effects;
        for watcher in &mut self.list {
            let seat = state.seat_of(&watcher.token);
            let is_replaced = replaces_game || seat.is_some() && seat == joined;
            if is_replaced || watcher.synced_as != Some(watcher.recipient(state)) {
                watcher.synced_as = None;
            }
        }
        self.send_changes(state, updates, changes_room || self.is_presence_unsent);
        self.is_presence_unsent = false;
        while let Some(to) = self.next_to_sync(state) {
            self.send_snapshot(state, to, now);
        }
        if let Some((seat, reaction)) = said {
            send(self.admitted(state), &ServerMessage::Said { seat, reaction });
        }
    }

    fn send_changes(&mut self, state: &RoomState, mut updates: Vec<Update>, changes_room: bool) {
        if updates.is_empty() && !changes_room {
            return;
        }
        for index in 0..self.sent_views.len() {
            let SentView { to, ref mut view } = self.sent_views[index];
            let own = updates.extract_if(.., |update| update.to == to).map(|update| update.change);
            let changes = view_patch::compress(own, view);
            let synced = || self.admitted(state).filter(|watcher| watcher.synced_as == Some(to));
            if changes_room {
                send(synced(), &ServerMessage::Room(self.info(state, to)));
            }
            if !changes.is_empty() {
                send(synced(), &ServerMessage::Changes { changes, awaits_you: state.awaits(to) });
            }
        }
    }

    fn next_to_sync(&self, state: &RoomState) -> Option<Recipient> {
        let mut unsynced = self.list.iter().filter(|watcher| watcher.synced_as.is_none());
        unsynced.find(|watcher| state.admit(&watcher.token).is_ok()).map(|watcher| watcher.recipient(state))
    }

    /// Sends a snapshot to the recipient's sockets that lack one, or to all of them if its view is news to the others.
    fn send_snapshot(&mut self, state: &mut RoomState, to: Recipient, now: Millis) {
        let message = self.snapshot(state, to, now);
        let old = self.sent_views.extract_if(.., |sent| sent.to == to).next();
        let mut is_news = true;
        if let ServerMessage::Snapshot { game, .. } = &message {
            is_news = old.is_none_or(|old| old.view != game.status.view);
            self.sent_views.push(SentView { to, view: game.status.view.clone() });
        }
        let text = Utf8Bytes::from(encode(&message));
        for watcher in &mut self.list {
            let is_own = state.admit(&watcher.token).is_ok() && watcher.recipient(state) == to;
            if is_own && (is_news || watcher.synced_as.is_none()) {
                watcher.outbox.send(text.clone());
                watcher.synced_as = Some(to);
            }
        }
    }

    fn admitted(&self, state: &RoomState) -> impl Iterator<Item = &Watcher> {
        self.list.iter().filter(|watcher| state.admit(&watcher.token).is_ok())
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

/// A message is encoded once, however many sockets get it.
fn send<'a>(watchers: impl Iterator<Item = &'a Watcher>, message: &ServerMessage) {
    let mut text: Option<Utf8Bytes> = None;
    for watcher in watchers {
        watcher.outbox.send(text.get_or_insert_with(|| encode(message).into()).clone());
    }
}

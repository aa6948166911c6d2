//! What this process has yet to tell the others. It gathers here, so that many moves share one notification.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio::sync::Notify;

use crate::{
    online::{RoomCode, protocol::encode},
    server::state::TokenHash,
};

#[derive(Default)]
pub struct Announcements {
    pending: Mutex<Pending>,
    added: Notify,
}

#[derive(Default)]
pub struct Pending {
    pub rooms: HashSet<RoomCode>,
    /// The people who are connected to a room through this process, as JSON. `None` is nobody.
    pub presence: HashMap<RoomCode, Option<String>>,
}

impl Announcements {
    pub fn add_entry(&self, room: &RoomCode) {
        self.pending().rooms.insert(room.clone());
        self.added.notify_one();
    }

    pub fn add_presence(&self, room: &RoomCode, tokens: &[TokenHash]) {
        self.pending().presence.insert(room.clone(), (!tokens.is_empty()).then(|| encode(&tokens)));
        self.add_entry(room);
    }

    /// Waits for something to announce, and takes it all.
    pub async fn take(&self) -> Pending {
        self.added.notified().await;
        mem::take(&mut self.pending())
    }

    /// Puts back what could not be announced, behind anything newer.
    pub fn put_back(&self, failed: Pending) {
        let mut pending = self.pending();
        pending.rooms.extend(failed.rooms);
        for (room, tokens) in failed.presence {
            pending.presence.entry(room).or_insert(tokens);
        }
        self.added.notify_one();
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reads what other processes stored of [`Pending::presence`].
pub fn read_presence(stored: &[String]) -> Vec<TokenHash> {
    stored.iter().filter_map(|text| serde_json::from_str::<Vec<TokenHash>>(text).ok()).flatten().collect()
}

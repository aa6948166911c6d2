//! The table of rooms in memory: it creates rooms, loads them on demand and unloads those that are idle.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rand::SeedableRng;
use tracing::info;

use super::{
    inbox::{Inbox, RoomHandle, inbox},
    room::LiveRoom,
    services::{Services, now},
};
use crate::{
    ai::{self, Player, SeededRng},
    online::{
        Rejection, RoomCode,
        protocol::{NewRoom, encode},
    },
    server::{
        state::{self, RoomState, TokenHash},
        store::Row,
    },
};

/// How many codes are tried for a new room.
const CODE_ATTEMPTS: u64 = 8;

pub struct Hub {
    pub services: Arc<Services>,
    rooms: Mutex<HashMap<RoomCode, RoomHandle>>,
}

impl Hub {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        Arc::new(Self { services, rooms: Mutex::default() })
    }

    /// Stores a new room. The code comes from the token, so asking again after a lost reply gives the same room.
    pub async fn create(&self, room: NewRoom, creator: &TokenHash) -> Result<RoomCode, Rejection> {
        let services = &self.services;
        if services.computers.is_busy() && room.seats.iter().any(|seat| seat.player != Player::Human) {
            return Err(Rejection::Busy);
        }
        let entry = state::creation(room, creator.clone(), now(), ai::fresh_seed())?;
        for attempt in 0..CODE_ATTEMPTS {
            let code = RoomCode::random(&mut SeededRng::seed_from_u64(creator.derive(attempt)));
            let row = Row { room: code.clone(), version: 0, at: entry.at, entry: encode(&entry) };
            if services.log.append(row).await.map_err(|cause| services.store_failed(cause))? {
                services.metrics.rooms_created.increment(1);
                info!("created a room");
                return Ok(code);
            }
            let mut log = services.log.read(&code).await.map_err(|cause| services.store_failed(cause))?;
            log.truncate(1);
            if RoomState::replay(&log).is_ok_and(|existing| existing.is_created_by(creator)) {
                return Ok(code);
            }
        }
        Err(Rejection::Busy)
    }

    /// The handle of a room, which is loaded if need be. If there is no such room, the handle's answers say so.
    pub fn open(self: &Arc<Self>, code: &RoomCode) -> Result<RoomHandle, Rejection> {
        let mut rooms = self.rooms();
        if let Some(handle) = rooms.get(code).filter(|handle| !handle.is_dead()) {
            return Ok(handle.clone());
        } else if rooms.len() >= self.services.config.limits.live_rooms.get() as usize {
            return Err(Rejection::Busy);
        }
        let (handle, inbox) = inbox();
        rooms.insert(code.clone(), handle.clone());
        self.services.metrics.live_rooms.set(rooms.len() as f64);
        tokio::spawn(self.clone().host(code.clone(), inbox));
        Ok(handle)
    }

    pub(super) fn loaded(&self, code: &RoomCode) -> Option<RoomHandle> {
        self.rooms().get(code).cloned()
    }

    pub(super) fn all_loaded(&self) -> Vec<(RoomHandle, RoomCode)> {
        self.rooms().iter().map(|(code, handle)| (handle.clone(), code.clone())).collect()
    }

    /// A room's task. After a failure its clients reconnect, which loads the room afresh.
    async fn host(self: Arc<Self>, code: RoomCode, mut inbox: Inbox) {
        if let Err(cause) = self.run_room(&code, &mut inbox).await {
            self.unload_if(&code, || true);
            inbox.refuse_all(cause).await;
        }
    }

    async fn run_room(&self, code: &RoomCode, inbox: &mut Inbox) -> Result<(), Rejection> {
        let mut room = LiveRoom::load(self.services.clone(), code.clone()).await?;
        loop {
            room.run_until_idle(inbox).await.inspect_err(|cause| room.close(cause))?;
            // Handles are made only under the table's lock, so no message can come after this check.
            if self.unload_if(code, || inbox.messages.sender_strong_count() == 1 && inbox.messages.is_empty()) {
                return Ok(());
            }
        }
    }

    fn unload_if(&self, code: &RoomCode, may_unload: impl FnOnce() -> bool) -> bool {
        let mut rooms = self.rooms();
        let is_unloaded = may_unload() && rooms.remove(code).is_some();
        self.services.metrics.live_rooms.set(rooms.len() as f64);
        is_unloaded
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, RoomHandle>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

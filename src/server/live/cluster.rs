//! Keeping up with the other processes on one PostgreSQL.
//!
//! `NOTIFY` only says which rooms to look at. It is lost while a connection is down, so every room is also polled.

use std::{collections::HashSet, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::sleep;

use super::{
    announcements::Pending,
    hub::Hub,
    inbox::RoomHandle,
    services::{Cluster, now},
};
use crate::{
    online::RoomCode,
    server::store::{Sharing, StoreError},
};

const POLL_INTERVAL: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// `NOTIFY` takes a lock that all commits share, so a process sends no more than one in this time.
const NOTIFY_INTERVAL: Duration = Duration::from_millis(2);

/// Runs for as long as the server does, or returns at once if the database is not shared.
pub async fn share_rooms(hub: Arc<Hub>) {
    let Some(cluster) = &hub.services.cluster else { return };
    tokio::join!(announce(&hub, cluster), keep_listening(&hub, &cluster.sharing), poll(&hub, &cluster.sharing));
}

async fn announce(hub: &Hub, cluster: &Cluster) {
    loop {
        let pending = cluster.announcements.take().await;
        match send(&cluster.sharing, &pending).await {
            Ok(()) => sleep(NOTIFY_INTERVAL).await,
            Err(cause) => {
                hub.services.store_failed(cause);
                cluster.announcements.put_back(pending);
                sleep(RETRY_INTERVAL).await;
            }
        }
    }
}

async fn send(sharing: &Sharing, pending: &Pending) -> Result<(), StoreError> {
    if !pending.presence.is_empty() {
        sharing.store_presence(&pending.presence).await?;
    }
    sharing.notify(&Vec::from_iter(pending.rooms.iter().cloned())).await
}

async fn keep_listening(hub: &Hub, sharing: &Sharing) {
    loop {
        if let Err(cause) = listen(hub, sharing).await {
            hub.services.store_failed(cause);
        }
        sleep(RETRY_INTERVAL).await;
    }
}

async fn listen(hub: &Hub, sharing: &Sharing) -> Result<(), StoreError> {
    let mut listener = sharing.listen().await?;
    loop {
        let mut codes: HashSet<RoomCode> = sharing.rooms_in(listener.recv().await?.payload()).into_iter().collect();
        // Those that came during the last query are answered by one more.
        while let Some(notification) = listener.recv().now_or_never() {
            codes.extend(sharing.rooms_in(notification?.payload()));
        }
        refresh(sharing, codes.into_iter().filter_map(|code| Some((hub.loaded(&code)?, code))).collect()).await?;
    }
}

async fn poll(hub: &Hub, sharing: &Sharing) {
    loop {
        sleep(POLL_INTERVAL).await;
        if let Err(cause) = refresh(sharing, hub.all_loaded()).await {
            hub.services.store_failed(cause);
        }
    }
}

/// Gives each room its news, from one query.
async fn refresh(sharing: &Sharing, rooms: Vec<(RoomHandle, RoomCode)>) -> Result<(), StoreError> {
    if rooms.is_empty() {
        return Ok(());
    }
    let wanted: Vec<(RoomCode, u64)> = rooms.iter().map(|(room, code)| (code.clone(), room.version())).collect();
    let mut news = sharing.news(&wanted, now()).await?;
    for (room, code) in rooms {
        room.offer_news(news.remove(code.as_str()).unwrap_or_default());
    }
    Ok(())
}

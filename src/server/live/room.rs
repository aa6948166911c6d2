//! A room's task: it takes one message at a time, stores what that changes, and then tells the sockets.
//!
//! No process owns a room. Each applies a change and appends it as the log's next version. If another process got there
//! first, it rebuilds the room from the log and tries again.

use std::{sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep_until},
};
use tracing::error;

use super::{
    announcements::read_presence,
    computer::Job,
    inbox::{Inbox, Message},
    services::{Services, now},
    watchers::Watchers,
};
use crate::{
    ai,
    online::{
        Rejection, RoomCode,
        protocol::{Request, ServerMessage, encode},
    },
    room::SeatAction,
    server::{
        state::{BadLog, Chore, Effects, LONGEST_LAG, Millis, RoomState, Sender, Step},
        store::{News, Row},
    },
};

/// A room with no sockets is unloaded this long after its last visitor.
const IDLE_TIME: Duration = Duration::from_secs(30);

/// Computers that still have moves to make keep it for this long instead. They play on when someone returns.
const UNWATCHED_PLAY: Duration = Duration::from_secs(120);

/// How many races in a row a request may lose.
const MOST_ATTEMPTS: usize = 20;

/// Its methods' errors mean that the room cannot go on, and are what its sockets are told.
pub struct LiveRoom {
    services: Arc<Services>,
    code: RoomCode,
    state: RoomState,
    watchers: Watchers,
    job: Option<Job>,
}

impl LiveRoom {
    pub async fn load(services: Arc<Services>, code: RoomCode) -> Result<Self, Rejection> {
        let log = services.log.read(&code).await.map_err(|cause| services.store_failed(cause))?;
        let state = replay(&code, log).await?;
        let watchers = Watchers::new(code.clone(), services.config.public_url.as_ref().map(ToString::to_string));
        Ok(Self { services, code, state, watchers, job: None })
    }

    pub async fn run_until_idle(&mut self, inbox: &mut Inbox) -> Result<(), Rejection> {
        let mut visited = Instant::now();
        loop {
            inbox.set_version(self.state.version());
            if self.job.is_none() {
                self.job = self.state.chore().map(|chore| self.services.computers.start(chore, &self.state));
            }
            let idle_time = if self.job.is_some() { UNWATCHED_PLAY } else { IDLE_TIME };
            let idle_at = self.watchers.is_empty().then(|| visited + idle_time);
            let time_left = self.state.deadline().map(|deadline| (deadline + LONGEST_LAG).saturating_sub(now()));
            let timeout_at = time_left.map(|left| Instant::now() + Duration::from_millis(left));
            tokio::select! {
                message = inbox.messages.recv() => {
                    let message = message.ok_or(Rejection::Unavailable)?;
                    if !matches!(*message, Message::News(_)) {
                        visited = Instant::now();
                    }
                    let services = self.services.clone();
                    let is_request = matches!(*message, Message::Request { .. });
                    let _slot = OptionFuture::from(is_request.then(|| services.request_slots.acquire())).await;
                    // Boxing keeps the memory for this work out of every idle room.
                    Box::pin(self.receive(*message)).await?;
                }
                Some(done) = OptionFuture::from(self.job.as_mut()) => {
                    self.job = None;
                    let (chore, action) = done.map_err(|_| Rejection::Unavailable)?;
                    Box::pin(self.finish_chore(&chore, &action)).await?;
                }
                Some(()) = OptionFuture::from(timeout_at.map(sleep_until)) => Box::pin(self.settle(LONGEST_LAG)).await?,
                Some(()) = OptionFuture::from(idle_at.map(sleep_until)) => return Ok(()),
            }
            self.watchers.evict(&self.state);
            self.publish(Effects::default());
        }
    }

    pub fn close(&mut self, cause: &Rejection) {
        self.watchers.close_all(cause);
        self.count_people();
    }

    async fn receive(&mut self, message: Message) -> Result<(), Rejection> {
        match message {
            Message::Look { token, reply } => {
                let result = async {
                    self.catch_up().await?;
                    self.settle(LONGEST_LAG).await
                };
                let result = result.await;
                let summary = self.state.seat_of(&token).map(|seat| self.state.summary(&self.code, seat));
                // The socket may have closed meanwhile.
                let _ = reply.send(result.clone().map(|()| summary));
                result?;
            }
            Message::Watch { socket, token, outbox } => {
                // Someone who comes to take a seat is a spectator until they have.
                let most_spectators = self.services.config.limits.spectators as usize + self.state.free_seats();
                self.watchers.add(&self.state, socket, token, outbox, most_spectators);
                self.count_people();
                // A stand-in ends before the snapshot is taken, so that its owner can move at once.
                self.settle(LONGEST_LAG).await?;
            }
            Message::Unwatch { socket } => self.watchers.remove(socket),
            Message::Resync { socket } => self.watchers.resync(socket),
            Message::Request { socket, sender, id, request } if self.watchers.has(socket) => {
                let reply = match self.carry_out(&sender, id, &request).await? {
                    Ok(()) => ServerMessage::Done { id },
                    Err(cause) => ServerMessage::Rejected { id, cause },
                };
                self.watchers.reply(socket, &reply);
            }
            Message::Request { .. } => {}
            Message::News(news) => {
                if self.apply_news(news)? {
                    self.settle(LONGEST_LAG).await?;
                }
            }
        }
        Ok(())
    }

    /// The inner error is the request's refusal.
    async fn carry_out(
        &mut self,
        sender: &Sender,
        id: u64,
        request: &Request,
    ) -> Result<Result<(), Rejection>, Rejection> {
        if matches!(request, Request::StandIn(_)) {
            self.catch_up().await?;
        }
        for _ in 0..MOST_ATTEMPTS {
            self.settle(self.state.grace_for(sender, request)).await?;
            match self.state.request(sender, id, request, self.watchers.present(), now()) {
                Ok(step) => {
                    if self.commit(step).await? {
                        return Ok(Ok(()));
                    }
                }
                // The sender may have seen a move, through another process, that has not reached this one yet.
                Err(cause) => {
                    if !self.catch_up().await? {
                        return Ok(Err(cause));
                    }
                }
            }
        }
        Ok(Err(Rejection::Busy))
    }

    async fn finish_chore(&mut self, chore: &Chore, action: &SeatAction) -> Result<(), Rejection> {
        self.settle(LONGEST_LAG).await?;
        if let Some(step) = self.state.finish_chore(chore, action, now()) {
            self.commit(step).await?;
        }
        Ok(())
    }

    /// Stores what time and returning people have brought about. It comes before any other change.
    async fn settle(&mut self, grace: Millis) -> Result<(), Rejection> {
        let now = now();
        if now > self.state.changed_at() + self.services.config.limits.retention() {
            return Err(Rejection::NoSuchRoom);
        }
        loop {
            self.state.set_audience(self.watchers.audience());
            let downtime = self.services.uptime.downtime(self.state.changed_at(), now);
            match self.state.settle(now, downtime, grace, self.watchers.here()) {
                Some(step) => self.commit(step).await?,
                None => return Ok(()),
            };
        }
    }

    /// Stores a step and publishes it. It gives false if another process's entry took its place.
    async fn commit(&mut self, mut step: Step) -> Result<bool, Rejection> {
        self.state.start_if_ready(&mut step, ai::fresh_seed)?;
        if let Some(entry) = &step.entry {
            let services = &self.services;
            let version = self.state.version() - 1;
            let row = Row { room: self.code.clone(), version, at: entry.at, entry: encode(entry) };
            if !services.log.append(row).await.map_err(|cause| services.store_failed(cause))? {
                services.metrics.conflicts.increment(1);
                Box::pin(self.rebuild(version)).await?;
                return Ok(false);
            }
            services.metrics.entries.increment(1);
            if let Some(cluster) = &services.cluster {
                cluster.announcements.add_entry(&self.code);
            }
        }
        self.publish(step.effects);
        Ok(true)
    }

    /// Replaces the state with the log's. The sockets know its first `published` entries, and are sent the rest.
    async fn rebuild(&mut self, published: u64) -> Result<(), Rejection> {
        let mut log = self.services.log.read(&self.code).await.map_err(|cause| self.services.store_failed(cause))?;
        let newer = log.split_off(log.len().min(published as usize));
        self.state = replay(&self.code, log).await?;
        newer.iter().try_for_each(|entry| self.apply_stored(entry))
    }

    /// Fetches what other processes have done, and says whether they had added entries.
    async fn catch_up(&mut self) -> Result<bool, Rejection> {
        let Some(cluster) = &self.services.cluster else { return Ok(false) };
        let wanted = [(self.code.clone(), self.state.version())];
        let mut news = cluster.sharing.news(&wanted, now()).await.map_err(|cause| self.services.store_failed(cause))?;
        self.apply_news(news.remove(self.code.as_str()).unwrap_or_default())
    }

    fn apply_news(&mut self, news: News) -> Result<bool, Rejection> {
        let earlier = self.state.version();
        self.watchers.set_elsewhere(read_presence(&news.presence));
        for (version, entry) in &news.entries {
            if *version == self.state.version() {
                self.apply_stored(entry)?;
            }
        }
        Ok(self.state.version() > earlier)
    }

    fn apply_stored(&mut self, entry: &str) -> Result<(), Rejection> {
        self.state.set_audience(self.watchers.audience());
        let effects = self.state.apply_stored(entry).map_err(|cause| report(&self.code, &cause))?;
        self.publish(effects);
        Ok(())
    }

    fn publish(&mut self, effects: Effects) {
        self.count_people();
        self.watchers.publish(&mut self.state, effects, now());
    }

    fn count_people(&mut self) {
        if self.watchers.count_people(&self.state)
            && let Some(cluster) = &self.services.cluster
        {
            cluster.announcements.add_presence(&self.code, self.watchers.here());
        }
    }
}

/// A long log takes long enough to hold up other rooms, so it is replayed on another thread.
async fn replay(code: &RoomCode, log: Vec<String>) -> Result<RoomState, Rejection> {
    const LONG_LOG: usize = 50;
    let replayed = match log.len() {
        0 => return Err(Rejection::NoSuchRoom),
        1..LONG_LOG => RoomState::replay(&log),
        _ => spawn_blocking(move || RoomState::replay(&log)).await.map_err(|_| Rejection::Unavailable)?,
    };
    replayed.map_err(|cause| report(code, &cause))
}

fn report(code: &RoomCode, cause: &BadLog) -> Rejection {
    error!(room = %code, %cause, "a room cannot be loaded");
    Rejection::Unavailable
}

//! The limits on each client address: its sockets, its new rooms and its guesses at codes.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use metrics::Gauge;
use tokio::time::sleep;

use crate::{online::Rejection, server::config::Limits};

const FORGET_INTERVAL: Duration = Duration::from_secs(60);

pub struct Gate {
    most_sockets: u32,
    most_sockets_per_address: u32,
    openings: DefaultKeyedRateLimiter<IpAddr>,
    rooms: DefaultKeyedRateLimiter<IpAddr>,
    guesses: DefaultKeyedRateLimiter<IpAddr>,
    counts: Mutex<Counts>,
    gauge: Gauge,
}

#[derive(Default)]
struct Counts {
    sockets: u32,
    sockets_by_address: HashMap<IpAddr, u32>,
    /// Also the id of the latest socket.
    opened: u64,
    /// When each address that has run out of guesses gets another.
    barred_until: HashMap<IpAddr, Instant>,
}

/// An open socket's place in the counts, which it gives up when dropped.
pub struct Ticket {
    gate: Arc<Gate>,
    address: IpAddr,
    pub socket: u64,
}

impl Gate {
    /// `gauge` shows the number of open sockets.
    pub fn new(limits: &Limits, gauge: Gauge) -> Self {
        Self {
            most_sockets: limits.connections.get(),
            most_sockets_per_address: limits.connections_per_address.get(),
            openings: RateLimiter::keyed(per_second(limits.connections_per_address)),
            rooms: RateLimiter::keyed(Quota::per_hour(limits.rooms_per_hour)),
            guesses: RateLimiter::keyed(Quota::per_hour(limits.guesses_per_hour)),
            counts: Mutex::default(),
            gauge,
        }
    }

    pub fn enter(self: &Arc<Self>, address: IpAddr) -> Result<Ticket, Rejection> {
        let mut counts = self.counts();
        let own = counts.sockets_by_address.get(&address).copied().unwrap_or(0);
        if own >= self.most_sockets_per_address || self.openings.check_key(&address).is_err() {
            return Err(Rejection::TooManyConnections);
        } else if counts.sockets >= self.most_sockets {
            return Err(Rejection::Busy);
        }
        counts.sockets_by_address.insert(address, own + 1);
        counts.sockets += 1;
        counts.opened += 1;
        self.gauge.set(counts.sockets);
        Ok(Ticket { gate: self.clone(), address, socket: counts.opened })
    }

    /// Runs for as long as the server does, so that the tables hold only recent addresses.
    pub async fn forget_old_addresses(&self) {
        loop {
            sleep(FORGET_INTERVAL).await;
            for limiter in [&self.openings, &self.rooms, &self.guesses] {
                limiter.retain_recent();
            }
            self.counts().barred_until.retain(|_, until| *until > Instant::now());
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket {
    pub fn count_new_room(&self) -> Result<(), Rejection> {
        self.gate.rooms.check_key(&self.address).map_err(|_| Rejection::TooManyRooms)
    }

    /// Counts a code that named no room, and gives the refusal for it.
    pub fn count_wrong_code(&self) -> Rejection {
        let Err(refused) = self.gate.guesses.check_key(&self.address) else { return Rejection::NoSuchRoom };
        let wait = refused.wait_time_from(self.gate.guesses.clock().now());
        self.gate.counts().barred_until.insert(self.address, Instant::now() + wait);
        Rejection::TooManyGuesses
    }

    /// An address with no guesses left must not learn that a code is right either.
    pub fn check_guesses_left(&self) -> Result<(), Rejection> {
        match self.gate.counts().barred_until.get(&self.address) {
            Some(&until) if until > Instant::now() => Err(Rejection::TooManyGuesses),
            _ => Ok(()),
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();
        counts.sockets -= 1;
        self.gate.gauge.set(counts.sockets);
        if let Some(own) = counts.sockets_by_address.remove(&self.address).filter(|&own| own > 1) {
            counts.sockets_by_address.insert(self.address, own - 1);
        }
    }
}

/// A rate that governor can count, which it does in whole nanoseconds.
pub fn per_second(count: NonZeroU32) -> Quota {
    const MOST: NonZeroU32 = NonZeroU32::new(1_000_000_000).unwrap();
    Quota::per_second(count.min(MOST))
}

//! Applying events to a room, both as they happen and when its log is replayed.

use std::collections::HashSet;

use thiserror::Error;

use super::{
    entry::{Entry, Event, Millis},
    model::{Holder, Member, RoomState},
};
use crate::{
    online::{Rejection, protocol::Reaction},
    room::Update,
    rules::{Seat, catalogue},
};

/// What those who watch a room must be told.
#[derive(Debug, Default)]
pub struct Effects {
    pub updates: Vec<Update>,
    /// Something other than the game has changed.
    pub changes_room: bool,
    /// Everyone needs a snapshot, in place of the updates.
    pub replaces_game: bool,
    /// This seat needs a snapshot, since its army may have changed.
    pub joined: Option<Seat>,
    pub said: Option<(Seat, Reaction)>,
}

/// A change that the room has made. Its effects may be sent only once its entry is stored.
#[derive(Debug, Default)]
pub struct Step {
    /// `None` if nothing changed, as after a question or a repeated request.
    pub entry: Option<Entry>,
    pub effects: Effects,
}

/// A log's entry cannot be read, or does not follow from those before it. It has only the version, since an entry can
/// hold a deal.
#[derive(Debug, Error, PartialEq)]
#[error("entry {0} of the room's log cannot be replayed")]
pub struct BadLog(u64);

impl RoomState {
    /// Rebuilds a room from the JSON of its entries.
    pub fn replay(log: &[String]) -> Result<Self, BadLog> {
        let (first, rest) = log.split_first().ok_or(BadLog(0))?;
        let mut state = serde_json::from_str(first).ok().and_then(Self::created).ok_or(BadLog(0))?;
        for entry in rest {
            state.apply_stored(entry)?;
        }
        Ok(state)
    }

    fn created(mut first: Entry) -> Option<Self> {
        let Event::Created { room, creator } = first.events.pop()? else { return None };
        Some(Self {
            rules: catalogue::find(&room.game).ok()?,
            seats: room.seats.iter().map(|seat| Holder::of(seat.player)).collect(),
            setup: *room,
            creator,
            removed: Vec::new(),
            is_locked: false,
            game: None,
            game_number: 0,
            version: 1,
            changed_at: first.at,
            requests: HashSet::new(),
        })
    }

    /// Applies the log's next entry, given as JSON.
    pub fn apply_stored(&mut self, text: &str) -> Result<Effects, BadLog> {
        let version = self.version;
        let entry = serde_json::from_str(text).map_err(|_| BadLog(version))?;
        self.apply(&entry).map_err(|_| BadLog(version))
    }

    /// Makes `event` the next entry. A refusal changes nothing.
    pub(super) fn record(&mut self, event: Event, request: Option<u64>, now: Millis) -> Result<Step, Rejection> {
        // Processes' clocks differ a little, and a log's time must not go back.
        let entry = Entry { at: now.max(self.changed_at), request, events: vec![event] };
        let effects = self.apply(&entry)?;
        Ok(Step { entry: Some(entry), effects })
    }

    /// Adds the start of a game to `step`, if everyone is now ready for one. `random` must be unpredictable.
    pub fn start_if_ready(&mut self, step: &mut Step, mut random: impl FnMut() -> u64) -> Result<(), Rejection> {
        let Some(entry) = step.entry.as_mut().filter(|_| self.is_ready_to_start()) else { return Ok(()) };
        let seed = self.setup.seed.map_or_else(&mut random, |seed| seed.wrapping_add(self.game_number.into()));
        let event = Event::Started { game_id: random(), position: self.deal(seed) };
        self.apply_event(event.clone(), entry.at, &mut step.effects)?;
        entry.events.push(event);
        Ok(())
    }

    fn apply(&mut self, entry: &Entry) -> Result<Effects, Rejection> {
        let mut effects = Effects::default();
        for event in &entry.events {
            self.apply_event(event.clone(), entry.at, &mut effects)?;
        }
        self.version += 1;
        self.changed_at = entry.at;
        self.requests.extend(entry.request);
        Ok(effects)
    }

    fn apply_event(&mut self, event: Event, now: Millis, effects: &mut Effects) -> Result<(), Rejection> {
        effects.changes_room |=
            !matches!(event, Event::Acted { .. } | Event::TimedOut | Event::Refunded(_) | Event::Said(..));
        effects.replaces_game |= matches!(event, Event::Started { .. } | Event::PlayerSet { .. } | Event::Swapped(..));
        match event {
            Event::Created { .. } => return Err(Rejection::BadMessage),
            Event::Joined { token, seat, name, portrait, army, is_ready } => {
                self.holder(seat)?;
                let mut joined = self.version;
                if let Some(earlier) = self.seat_of(&token) {
                    joined = self.member(earlier)?.joined;
                    self.seats[earlier.index()] = Holder::Free;
                }
                let member =
                    Member { token, name, portrait, army, joined, is_ready, has_stand_in: false, wants_rematch: false };
                self.seats[seat.index()] = Holder::Person(member);
                effects.joined = Some(seat);
            }
            Event::ReadySet { seat, is_ready } => self.member_mut(seat)?.is_ready = is_ready,
            Event::Left(seat) => {
                self.member(seat)?;
                self.seats[seat.index()] = Holder::Free;
                // With nobody left to unlock it, a locked room would be lost.
                self.is_locked &= self.host().is_some();
            }
            Event::Removed(seat) => {
                self.removed.push(self.member(seat)?.token.clone());
                self.seats[seat.index()] = Holder::Free;
            }
            Event::PlayerSet { seat, player } => {
                self.holder(seat)?;
                self.seats[seat.index()] = Holder::of(player);
            }
            Event::Swapped(first, second) => {
                self.holder(first.max(second))?;
                self.seats.swap(first.index(), second.index());
            }
            Event::Locked(is_locked) => self.is_locked = is_locked,
            Event::Started { game_id, position } => self.start_game(game_id, position.as_deref(), now)?,
            Event::Acted { seat, action, lag } => effects.updates.extend(self.act(seat, action, now, lag)?),
            Event::TimedOut => effects.updates.extend(self.time_out(now)?),
            Event::Refunded(time) => effects.updates.extend(self.refund(time, now)?),
            Event::StoodIn(seat) => self.member_mut(seat)?.has_stand_in = true,
            Event::Returned(seat) => self.member_mut(seat)?.has_stand_in = false,
            Event::RematchAsked(seat) => self.member_mut(seat)?.wants_rematch = true,
            Event::Said(seat, reaction) => effects.said = Some((seat, reaction)),
        }
        effects.updates.extend(self.follow_members(now)?);
        Ok(())
    }
}

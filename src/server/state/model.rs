//! What a room consists of, and simple questions about it.

use std::collections::HashSet;

use super::{entry::Millis, token_hash::TokenHash};
use crate::{
    ai::Player,
    online::{
        Rejection,
        protocol::{ArmyChoice, NewRoom},
    },
    room::{Recipient, Room},
    rules::{GameRules, Seat},
};

pub struct RoomState {
    /// As it was created, once checked.
    pub(super) setup: NewRoom,
    pub(super) rules: &'static dyn GameRules,
    pub(super) creator: TokenHash,
    pub(super) seats: Vec<Holder>,
    /// The people whom the host has sent away.
    pub(super) removed: Vec<TokenHash>,
    pub(super) is_locked: bool,
    /// `None` before the start.
    pub(super) game: Option<Room>,
    pub(super) game_number: u32,
    /// The number of entries so far, which is the version of the next.
    pub(super) version: u64,
    /// The time of the last entry.
    pub(super) changed_at: Millis,
    /// The requests that have taken effect, each as [`TokenHash::derive`] of its id.
    pub(super) requests: HashSet<u64>,
}

/// Who has a seat.
pub(super) enum Holder {
    Free,
    Computer(Player),
    Person(Member),
}

pub(super) struct Member {
    pub token: TokenHash,
    pub name: String,
    pub portrait: Option<u8>,
    pub army: ArmyChoice,
    /// The version at which they first joined.
    pub joined: u64,
    pub is_ready: bool,
    pub has_stand_in: bool,
    pub wants_rematch: bool,
}

impl Holder {
    /// A seat with no person in it.
    pub fn of(player: Player) -> Self {
        if player == Player::Human { Self::Free } else { Self::Computer(player) }
    }

    pub fn player(&self) -> Player {
        match self {
            Self::Computer(player) => *player,
            Self::Free | Self::Person(_) => Player::Human,
        }
    }
}

impl RoomState {
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn changed_at(&self) -> Millis {
        self.changed_at
    }

    pub fn is_created_by(&self, token: &TokenHash) -> bool {
        self.creator == *token
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.members().find(|(_, member)| member.token == *token).map(|(seat, _)| seat)
    }

    pub fn free_seats(&self) -> usize {
        self.seats.iter().filter(|holder| matches!(holder, Holder::Free)).count()
    }

    /// Refuses a token that may neither play nor watch.
    pub fn admit(&self, token: &TokenHash) -> Result<(), Rejection> {
        if self.removed.contains(token) {
            Err(Rejection::Removed)
        } else if self.is_locked && self.seat_of(token).is_none() {
            Err(Rejection::Locked)
        } else {
            Ok(())
        }
    }

    /// Says whom the game builds updates for. Until this is called, and after each start, that is nobody.
    pub fn set_audience(&mut self, audience: Vec<Recipient>) {
        if let Some(game) = &mut self.game {
            game.set_audience(audience);
        }
    }

    pub(super) fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        Seat::all(self.seats.len()).filter_map(|seat| Some((seat, self.member(seat).ok()?)))
    }

    pub(super) fn member(&self, seat: Seat) -> Result<&Member, Rejection> {
        match self.seats.get(seat.index()) {
            Some(Holder::Person(member)) => Ok(member),
            _ => Err(Rejection::NoSuchSeat),
        }
    }

    pub(super) fn member_mut(&mut self, seat: Seat) -> Result<&mut Member, Rejection> {
        match self.seats.get_mut(seat.index()) {
            Some(Holder::Person(member)) => Ok(member),
            _ => Err(Rejection::NoSuchSeat),
        }
    }

    pub(super) fn holder(&self, seat: Seat) -> Result<&Holder, Rejection> {
        self.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)
    }

    /// The creator, if seated, and otherwise the person who has been here longest.
    pub(super) fn host(&self) -> Option<Seat> {
        let longest_here = || self.members().min_by_key(|(_, member)| member.joined).map(|(seat, _)| seat);
        self.seat_of(&self.creator).or_else(longest_here)
    }

    pub(super) fn started_game(&self) -> Result<&Room, Rejection> {
        self.game.as_ref().ok_or(Rejection::NotStarted)
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.record().game.outcome().is_some())
    }
}

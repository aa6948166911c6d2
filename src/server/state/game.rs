//! The events that reach the game itself: its start, the seats' actions, and the clock.

use std::time::Duration;

use super::{entry::Millis, model::RoomState};
use crate::{
    ai::Player,
    online::{Rejection, protocol::ArmyChoice},
    room::{Change, Command, Room, STAND_IN, SeatAction, Update},
    rules::Seat,
};

/// The most lag that a move is forgiven. A clock runs out only this long after it reaches zero.
pub const LONGEST_LAG: Millis = 500;

impl RoomState {
    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<Millis> {
        self.game.as_ref()?.next_deadline().map(|deadline| deadline.as_millis() as Millis)
    }

    /// Whether every person has agreed to the first game, or to the next.
    pub(super) fn is_ready_to_start(&self) -> bool {
        if self.game.is_none() {
            let people = self.seats.iter().filter(|holder| holder.player() == Player::Human).count();
            return people > 0 && self.members().filter(|(_, member)| member.is_ready).count() == people;
        }
        self.members().any(|(_, member)| member.wants_rematch)
            && self.members().all(|(_, member)| member.wants_rematch || member.has_stand_in)
    }

    pub(super) fn start_game(&mut self, game_id: u64, position: Option<&str>, now: Millis) -> Result<(), Rejection> {
        if self.swaps_seats() {
            self.seats.reverse();
        }
        let mut game = self.build_game(position)?;
        game.identify(game_id);
        // Everyone is sent a snapshot of a new game instead.
        game.set_audience(Vec::new());
        game.tick(Duration::from_millis(now));
        self.game = Some(game);
        self.game_number += 1;
        for seat in Seat::all(self.seats.len()) {
            if let Ok(member) = self.member_mut(seat) {
                member.wants_rematch = false;
            }
        }
        Ok(())
    }

    /// Carries out a seat's action as if it had come `lag` earlier. A refusal changes nothing.
    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: SeatAction,
        now: Millis,
        lag: Millis,
    ) -> Result<Vec<Update>, Rejection> {
        // Only `Event::TimedOut` makes a clock run out, so the game is given a time at which it has not.
        let deadline = self.deadline();
        let at = now.saturating_sub(lag).min(deadline.map_or(now, |deadline| deadline.saturating_sub(1)));
        let game = self.game.as_mut().ok_or(Rejection::NotStarted)?;
        let earlier_deadline = game.next_deadline();
        let updates = game.handle(seat, Command { version: game.version(), action }, Duration::from_millis(at));
        if let Some(Update { change: Change::Refused { piece_on, cause }, .. }) = updates.last() {
            return Err(Rejection::Game { piece_on: *piece_on, cause: cause.clone() });
        }
        game.forget_old_states();
        // A clock that has just started must not pay for the lag either.
        if game.next_deadline() != earlier_deadline {
            game.refund(Duration::from_millis(now - at), Duration::from_millis(now));
        }
        Ok(updates)
    }

    pub(super) fn time_out(&mut self, now: Millis) -> Result<Vec<Update>, Rejection> {
        Ok(self.game.as_mut().ok_or(Rejection::NotStarted)?.tick(Duration::from_millis(now)))
    }

    pub(super) fn refund(&mut self, time: Millis, now: Millis) -> Result<Vec<Update>, Rejection> {
        let game = self.game.as_mut().ok_or(Rejection::NotStarted)?;
        game.refund(Duration::from_millis(time), Duration::from_millis(now));
        game.set_time(Duration::from_millis(now));
        Ok(game.statuses())
    }

    /// Makes the game follow the people: readies those who do not arrange an army, and hands seats to and from stand-ins.
    pub(super) fn follow_members(&mut self, now: Millis) -> Result<Vec<Update>, Rejection> {
        let mut updates = Vec::new();
        while let Some((seat, action)) = self.game.as_ref().and_then(|game| self.next_adjustment(game)) {
            updates.extend(self.act(seat, action, now, 0)?);
        }
        Ok(updates)
    }

    fn next_adjustment(&self, game: &Room) -> Option<(Seat, SeatAction)> {
        self.members().find_map(|(seat, member)| {
            if game.arranging().is_empty() {
                let player = if member.has_stand_in { Player::Computer(STAND_IN) } else { Player::Human };
                (game.players()[seat.index()] != player).then_some((seat, SeatAction::SetPlayer(player)))
            } else {
                let arranges = member.army == ArmyChoice::Arrange && !member.has_stand_in;
                (game.arranging().contains(&seat) && !arranges).then_some((seat, SeatAction::Ready))
            }
        })
    }
}

//! What the passing of time does to a room: clocks run out, and offers lapse.

use std::time::Duration;

use super::{authority::Room, clock::ClockStatus, time_control::TimeControl, update::Update};
use crate::{
    ai::{Level, Player, Strategy},
    rules::{Move, Seat, Termination},
};

/// How the computer plays for a person who is out of time or away.
pub const STAND_IN: Strategy = Strategy::Level(Level::nearest(3));

impl Room {
    /// Lets time pass. The first call starts the clock.
    pub fn tick(&mut self, now: Duration) -> Vec<Update> {
        self.set_time(now);
        let mut updates = Vec::new();
        if self.offer.take_if(|offer| offer.deadline.is_some_and(|deadline| now >= deadline)).is_some() {
            updates = self.statuses();
        }
        let Some(clock) = &self.clock else { return updates };
        match clock.deadline() {
            Some((seat, deadline)) if now >= deadline => updates.extend(self.time_out(seat)),
            None if self.seat_on_the_clock().is_some() => {
                self.restart_clock();
                updates.extend(self.statuses());
            }
            _ => {}
        }
        updates
    }

    /// Sets the time as of which snapshots and the record show the clocks. Nothing runs out.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    /// Writes the time left into the record. A change of position does that by itself.
    pub fn record_clock(&mut self) {
        if let Some(clock) = &self.clock {
            clock.write(&mut self.record, self.now);
        }
    }

    /// The clocks as of the time that was last given. Every recipient may see them.
    pub fn clock_status(&self) -> Option<ClockStatus> {
        self.clock.as_ref().map(|clock| clock.status(self.now))
    }

    /// When [`Self::tick`] will next have something to do.
    pub fn next_deadline(&self) -> Option<Duration> {
        let clock = self.clock.as_ref().and_then(|clock| clock.deadline()).map(|(_, deadline)| deadline);
        clock.into_iter().chain(self.offer.as_ref().and_then(|offer| offer.deadline)).min()
    }

    /// Gives the running clock back time that was lost to lag or to a stopped server, but no more than this turn has used.
    pub fn refund(&mut self, time: Duration, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.refund(time, now);
        }
    }

    /// The seat that the host's computer is to move for, and how: a computer's seat, or an overdue person's.
    pub fn computer_to_move(&self) -> Option<(Seat, Strategy)> {
        let seat = self.seat_to_move()?;
        match self.config.players[seat.index()] {
            Player::Computer(strategy) => Some((seat, strategy)),
            Player::Human => self.clock.as_ref().is_some_and(|clock| clock.is_overdue).then_some((seat, STAND_IN)),
        }
    }

    /// `None` in the set-up phase and once the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.setup.is_none() && self.game().outcome().is_none()).then(|| self.game().to_move())
    }

    /// Computers are not timed, since their speed is the machine's.
    fn seat_on_the_clock(&self) -> Option<Seat> {
        self.seat_to_move().filter(|_| self.computer_to_move().is_none())
    }

    pub(super) fn restart_clock(&mut self) {
        if self.clock.is_none() {
            return;
        }
        let seat = self.seat_on_the_clock();
        if let Some(clock) = &mut self.clock {
            clock.switch_to(seat, self.now);
        }
        self.record_clock();
    }

    fn time_out(&mut self, seat: Seat) -> Vec<Update> {
        let Some(clock) = &mut self.clock else { return Vec::new() };
        if matches!(clock.control, TimeControl::PerMove { computer_moves: true, .. }) {
            clock.is_overdue = true;
            self.restart_clock();
            return self.statuses();
        }
        if self.record.game.state().may_skip() {
            return self.play(&Move::Pass).unwrap_or_default();
        }
        clock.out_of_time.push(seat);
        // Among more than two seats the others play on, as after a resignation.
        let played_on = if self.game().seats() > 2 { self.play(&Move::Resign(seat)).ok() } else { None };
        played_on.or_else(|| self.terminate(Termination::OutOfTime(seat)).ok()).unwrap_or_default()
    }
}

//! Notices when the game waits for someone who has left.

use std::time::Duration;

use super::game::{Absence, OnlineGame};
use crate::{room::TimeControl, rules::Seat};

/// How long someone may be gone before the others are offered the computer. A reload takes less.
const PATIENCE: Duration = Duration::from_secs(8);

impl OnlineGame {
    /// Returns how soon it is to be called again, if only time can change its answer.
    pub fn watch_for_absence(&mut self, now: Duration) -> Option<Duration> {
        let was_long = self.absence.is_some_and(|absence| absence.is_long);
        self.absence = self.awaited_absentee().map(|seat| {
            let since = self.absence.filter(|earlier| earlier.seat == seat).map_or(now, |earlier| earlier.since);
            Absence { seat, since, is_long: now >= since + PATIENCE }
        });
        self.output.view_changed |= was_long != self.absence.is_some_and(|absence| absence.is_long);
        self.absence.filter(|absence| !absence.is_long).map(|absence| absence.since + PATIENCE - now)
    }

    fn awaited_absentee(&self) -> Option<Seat> {
        let (room, status) = (self.client.room()?, &self.client.replica()?.status);
        if !self.client.is_synced()
            || !room.has_started()
            || room.you.is_none()
            || room.clock.is_some_and(TimeControl::is_slow)
        {
            return None;
        }
        let awaited = match (&status.view.outcome, status.arranging.as_slice()) {
            (Some(_), _) if room.person(room.you?)?.wants_rematch => Seat::all(room.seats.len()).collect(),
            (Some(_), _) => Vec::new(),
            (None, []) => vec![status.view.to_move],
            (None, arranging) => arranging.to_vec(),
        };
        let is_absent =
            |seat: Seat| room.person(seat).is_some_and(|person| !person.is_connected && !person.has_stand_in);
        awaited.into_iter().find(|&seat| Some(seat) != room.you && is_absent(seat))
    }
}

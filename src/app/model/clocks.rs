//! The clocks of the game on the board, as they stand in this frame.

use std::time::Duration;

use bevy::prelude::*;

use crate::{room::ClockStatus, rules::Seat};

/// With less left than this, a clock is shown in warning and ticks aloud.
const LOW_TIME: Duration = Duration::from_secs(10);

/// With this many seconds or more left, a clock shows no seconds.
pub const COARSE_SECONDS: u64 = 3_600;

/// `None` in a game without clocks. No clock is running while the game is paused.
#[derive(Resource, Default, PartialEq)]
pub struct Clocks(pub Option<ClockStatus>);

impl Clocks {
    /// The whole seconds that the seat's clock shows. They are rounded up, so that it shows 0 only when time is up.
    pub fn seconds(&self, seat: Seat) -> Option<u64> {
        Some(self.0.as_ref()?.left.get(seat.index())?.div_ceil(1_000))
    }

    pub fn running(&self) -> Option<Seat> {
        self.0.as_ref()?.running
    }

    pub fn is_low(&self, seat: Seat) -> bool {
        let Some(status) = &self.0 else { return false };
        let threshold = LOW_TIME.min(status.control.initial() / 2);
        self.seconds(seat).is_some_and(|seconds| seconds <= threshold.as_secs())
    }

    pub fn has_lost_on_time(&self, seat: Seat) -> bool {
        self.0.as_ref().is_some_and(|status| status.out_of_time.contains(&seat))
    }

    /// How long the running clock keeps its face.
    pub fn next_change(&self) -> Option<Duration> {
        let left = *self.0.as_ref()?.left.get(self.running()?.index())?;
        let step = if left > (COARSE_SECONDS + 60) * 1_000 { 60_000 } else { 1_000 };
        Some(Duration::from_millis(left.checked_sub(1)? % step + 1))
    }
}

//! The seats' clocks. A record keeps them in its `Clock`, `TimeLeft` and `OutOfTime` tags.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;
use crate::{record::Record, rules::Seat};

pub const CLOCK_TAG: &str = "Clock";
const TIME_LEFT_TAG: &str = "TimeLeft";
const OUT_OF_TIME_TAG: &str = "OutOfTime";

/// No clock holds more, whatever a record says.
const MOST_TIME: Duration = Duration::from_secs(365 * 86_400);

/// The clocks as they stood when an update was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockStatus {
    pub control: TimeControl,
    /// For each seat, in milliseconds.
    pub left: Vec<u64>,
    pub running: Option<Seat>,
    /// The seats that have lost on time.
    pub out_of_time: Vec<Seat>,
    /// The seat to move has used its time, and the computer is to move for it.
    pub is_overdue: bool,
}

pub(super) struct Clock {
    pub control: TimeControl,
    pub out_of_time: Vec<Seat>,
    pub is_overdue: bool,
    /// For the running seat, what it had when its clock started.
    left: Vec<Duration>,
    /// The running seat, and when its clock started.
    running: Option<(Seat, Duration)>,
}

impl Clock {
    /// `None` unless the record has a `Clock` tag that can be read.
    pub fn read(record: &Record) -> Option<Self> {
        let control: TimeControl = record.tag(CLOCK_TAG)?.parse().ok()?;
        let seats = record.game.seats();
        let words = |name: &str| record.tag(name).unwrap_or_default().split_whitespace();
        let read_time =
            |word: &str| Duration::try_from_secs_f64(word.parse().ok()?).ok().map(|time| time.min(MOST_TIME));
        let mut left: Vec<Duration> = words(TIME_LEFT_TAG).map_while(read_time).collect();
        left.resize(seats, control.initial());
        let out_of_time = words(OUT_OF_TIME_TAG).filter_map(|word| Seat::parse(word, seats)).collect();
        Some(Self { control, out_of_time, is_overdue: false, left, running: None })
    }

    pub fn write(&self, record: &mut Record, now: Duration) {
        let seconds = |seat: Seat| format!("{:.1}", self.left(seat, now).as_secs_f64());
        record.set_tag(TIME_LEFT_TAG, &Seat::all(self.left.len()).map(seconds).collect::<Vec<_>>().join(" "));
        let seats: Vec<String> = self.out_of_time.iter().map(Seat::to_string).collect();
        record.set_or_remove_tag(OUT_OF_TIME_TAG, &seats.join(" "));
    }

    pub fn status(&self, now: Duration) -> ClockStatus {
        ClockStatus {
            control: self.control,
            left: Seat::all(self.left.len()).map(|seat| self.left(seat, now).as_millis() as u64).collect(),
            running: self.running.map(|(seat, _)| seat),
            out_of_time: self.out_of_time.clone(),
            is_overdue: self.is_overdue,
        }
    }

    fn left(&self, seat: Seat, now: Duration) -> Duration {
        match self.running {
            Some((running, since)) if running == seat => {
                self.left[seat.index()].saturating_sub(now.saturating_sub(since))
            }
            _ => self.left[seat.index()],
        }
    }

    /// The running seat, and when its time is up.
    pub fn deadline(&self) -> Option<(Seat, Duration)> {
        self.running.map(|(seat, since)| (seat, since.saturating_add(self.left[seat.index()])))
    }

    /// Stops the running clock, and starts that of `seat`, if any.
    pub fn switch_to(&mut self, seat: Option<Seat>, now: Duration) {
        if let Some((running, _)) = self.running {
            self.left[running.index()] = self.left(running, now);
        }
        self.running = seat.map(|seat| (seat, now));
    }

    /// Stops the clock, and gives the mover what a move earns.
    pub fn finish_move(&mut self, mover: Seat, now: Duration) {
        let was_running = self.running.is_some();
        self.switch_to(None, now);
        if let TimeControl::Increment { increment, .. } = self.control
            && was_running
        {
            let left = &mut self.left[mover.index()];
            *left = (*left + Duration::from_secs(increment.into())).min(MOST_TIME);
        }
        self.start_new_turn(now);
    }

    /// With a time for each move, gives every seat all of it again.
    pub fn start_new_turn(&mut self, now: Duration) {
        self.switch_to(None, now);
        self.is_overdue = false;
        if matches!(self.control, TimeControl::PerMove { .. }) {
            self.left.fill(self.control.initial());
        }
    }

    /// Gives the running seat up to `time` back, but never more than it has used by `now`.
    pub fn refund(&mut self, time: Duration, now: Duration) {
        if let Some((_, since)) = &mut self.running {
            *since = since.saturating_add(time).min(now.max(*since));
        }
    }
}

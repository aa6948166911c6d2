//! A profile's progress in learning: finished lessons, solved puzzles and streaks.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The finished lessons, each as `GAME_ID/LESSON_ID`.
    pub lessons: BTreeSet<String>,
    /// The ids of the games whose first lesson has been offered.
    pub offered: BTreeSet<String>,
    pub puzzles_solved: u32,
    /// Puzzles solved in a row with no wrong try and no hint.
    pub streak: u32,
    pub best_streak: u32,
    /// The last day on which a daily puzzle was solved, and the days in a row up to it.
    pub last_daily: Option<u32>,
    pub daily_streak: u32,
    /// The state of each game's latest daily puzzle, by game id.
    pub dailies: BTreeMap<String, Daily>,
}

/// The state of a daily puzzle. It is saved so that leaving the puzzle and coming back does not reset it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: u32,
    /// There has been a hint or a wrong try.
    pub is_flawed: bool,
    /// The puzzle has been solved or its solution shown, so solving it no longer counts.
    pub is_spent: bool,
}

/// Today as days since 1970 in UTC, so that everyone gets the same daily puzzle.
pub fn today() -> u32 {
    (crate::record::now() / (24 * 60 * 60)) as u32
}

impl Progress {
    pub fn days_in_a_row(&self, today: u32) -> u32 {
        if self.last_daily.is_some_and(|last| today.saturating_sub(last) <= 1) { self.daily_streak } else { 0 }
    }

    pub fn daily(&self, game_id: &str, day: u32) -> Daily {
        self.dailies.get(game_id).copied().filter(|daily| daily.day == day).unwrap_or(Daily { day, ..default() })
    }

    /// Records a solved puzzle. A hint or a wrong try has already reset the streak, at the time that it happened.
    pub fn solve_puzzle(&mut self, is_flawless: bool, day: Option<u32>) {
        self.puzzles_solved = self.puzzles_solved.saturating_add(1);
        self.streak = self.streak.saturating_add(is_flawless.into());
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(day) = day.filter(|&day| Some(day) > self.last_daily) {
            self.daily_streak = self.days_in_a_row(day).saturating_add(1);
            self.last_daily = Some(day);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_counts_once_and_a_missed_day_ends_its_streak() {
        let mut progress = Progress::default();
        let mut solve = |(is_flawless, day)| {
            progress.solve_puzzle(is_flawless, Some(day));
            (progress.streak, progress.days_in_a_row(day))
        };
        assert_eq!([(true, 7), (true, 7), (false, 8), (true, 10)].map(&mut solve), [(1, 1), (2, 1), (2, 2), (3, 1)]);
        assert_eq!((progress.best_streak, progress.days_in_a_row(11), progress.days_in_a_row(12)), (3, 1, 0));
    }
}

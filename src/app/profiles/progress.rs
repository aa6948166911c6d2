//! A profile's progress in learning: finished lessons, solved puzzles, streaks, stars and missed positions.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::{
    game_stats::{FIRST_RATING, Rating},
    mistakes::Mistakes,
};
use crate::{
    ai::{Grade, analysis::packs::MOST_STARS},
    rules::GameRules,
};

/// The rating of a puzzle of each grade. These are set by hand, and not fitted to people's results.
const GRADE_RATINGS: [u32; 3] = [700, 1_100, 1_500];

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
    /// By game id.
    pub puzzle_ratings: BTreeMap<String, Rating>,
    /// The most stars earned in each numbered puzzle, by `GAME_ID/NUMBER`.
    pub stars: BTreeMap<String, u8>,
    pub mistakes: Mistakes,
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

fn stars_key(game: &dyn GameRules, index: usize) -> String {
    format!("{}/{}", game.info().id, index + 1)
}

impl Progress {
    pub fn days_in_a_row(&self, today: u32) -> u32 {
        if self.last_daily.is_some_and(|last| today.saturating_sub(last) <= 1) { self.daily_streak } else { 0 }
    }

    pub fn daily(&self, game_id: &str, day: u32) -> Daily {
        self.dailies.get(game_id).copied().filter(|daily| daily.day == day).unwrap_or(Daily { day, ..default() })
    }

    pub fn puzzle_rating(&self, game: &dyn GameRules) -> Rating {
        self.puzzle_ratings.get(game.info().id).copied().unwrap_or(FIRST_RATING)
    }

    /// Rates a puzzle as a game against it, and returns the change.
    pub fn rate_puzzle(&mut self, game: &dyn GameRules, grade: Grade, is_solved: bool) -> i64 {
        let puzzle = Rating::of_computer(GRADE_RATINGS[grade as usize] as f32);
        let old = self.puzzle_rating(game);
        let new = old.after(&[(puzzle, if is_solved { Outcomes::WIN } else { Outcomes::LOSS })]);
        self.puzzle_ratings.insert(game.info().id.to_owned(), new);
        i64::from(new.rounded()) - i64::from(old.rounded())
    }

    /// One of the two grades on either side of the rating, more often the nearer.
    pub fn next_grade(&self, game: &dyn GameRules, seed: u64) -> Grade {
        let gap = GRADE_RATINGS[1] - GRADE_RATINGS[0];
        let reach = self.puzzle_rating(game).rounded().saturating_add((seed % u64::from(gap)) as u32);
        Grade::ALL.into_iter().rfind(|&grade| GRADE_RATINGS[grade as usize] <= reach).unwrap_or(Grade::Easy)
    }

    /// The stars of the numbered puzzle with this index.
    pub fn stars_in(&self, game: &dyn GameRules, index: usize) -> u8 {
        self.stars.get(&stars_key(game, index)).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn earn_stars(&mut self, game: &dyn GameRules, index: usize, stars: u8) {
        self.stars.insert(stars_key(game, index), stars.max(self.stars_in(game, index)));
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
    fn the_puzzle_rating_follows_the_results_and_picks_the_grade() {
        let game = crate::rules::catalogue::GAMES[0];
        let mut progress = Progress::default();
        let mut grade_after = |is_solved: bool| {
            for seed in 0..12 {
                let change = progress.rate_puzzle(game, progress.next_grade(game, 97 * seed), is_solved);
                assert!(if is_solved { change > 0 } else { change < 0 });
            }
            progress.next_grade(game, 200)
        };
        assert_eq!([true, false, false].map(&mut grade_after)[0], Grade::Hard);
        assert_ne!(progress.next_grade(game, 200), Grade::Hard);
        assert_eq!(Progress::default().next_grade(game, 200), Grade::Easy);
    }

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

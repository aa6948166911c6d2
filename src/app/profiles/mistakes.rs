//! Errors from reviewed games, kept as positions to solve again on later days (spaced repetition).

use serde::{Deserialize, Serialize};

use crate::{
    ai::analysis::review::MoveReview,
    rules::{GameRules, Match, Move, Options, catalogue, notation},
};

/// The days until a position comes back: after a miss, and after each success in a row. One more success ends it.
const INTERVALS: [u32; 3] = [1, 3, 7];
/// The most positions that a profile keeps. The oldest make room.
const MAX_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub game: String,
    options: String,
    position: String,
    played: String,
    /// The better move, and what would have followed it.
    better: String,
    /// The day on which it next comes up.
    due: u32,
    /// The times in a row that it has been solved at the first try since it was missed.
    successes: usize,
}

impl Mistake {
    /// The exercise for the ply with this index. `None` if its position cannot stand alone.
    pub fn new(game: &Match, ply: usize, review: &MoveReview) -> Option<Self> {
        let mistake = Self {
            game: game.game().info().id.to_owned(),
            options: game.options().to_string(),
            position: game.state_after(ply).position(),
            played: notation::write_move(game.layout(), &game.plies().get(ply)?.played),
            better: notation::write_moves(game.layout(), &review.better),
            due: 0,
            successes: 0,
        };
        mistake.open().map(|_| mistake)
    }

    /// The position, the move that was played in it, and the better line. `None` if they break the rules.
    pub fn open(&self) -> Option<(Match, Move, Vec<Move>)> {
        let options = Options::parse(self.options.split_whitespace()).ok()?;
        let start = Match::new(catalogue::find(&self.game).ok()?, &options, Some(&self.position)).ok()?;
        let played = start.state().check(&notation::read_move(start.layout(), &self.played).ok()?).ok()?;
        let mut line = start.clone();
        let legal = self.better.split_whitespace().take_while(|text| line.play_text(text).is_ok()).count();
        (legal > 0 && !line.plies().is_empty()).then(|| (start, played, line.moves()))
    }

    fn is_same_position(&self, other: &Self) -> bool {
        (&self.game, &self.options, &self.position) == (&other.game, &other.options, &other.position)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    /// The positions that are due, in one game or in all.
    pub fn due(&self, game: Option<&dyn GameRules>, today: u32) -> impl Iterator<Item = &Mistake> {
        let id = game.map(|game| game.info().id);
        self.0.iter().filter(move |mistake| mistake.due <= today && id.is_none_or(|id| id == mistake.game))
    }

    /// Brings a missed position back tomorrow, and a solved one later each time.
    pub fn record(&mut self, mistake: &Mistake, is_solved: bool, today: u32) {
        let kept = self.0.iter().position(|kept| kept.is_same_position(mistake));
        // Solving one that is not due shows only that it is remembered from today.
        if is_solved && kept.is_none_or(|index| self.0[index].due > today) {
            return;
        }
        let old = kept.map(|index| self.0.remove(index));
        let successes = old.filter(|_| is_solved).map_or(0, |old| old.successes.saturating_add(1));
        if let Some(days) = INTERVALS.get(successes) {
            self.0.push(Mistake { due: today.saturating_add(*days), successes, ..mistake.clone() });
            self.0.drain(..self.0.len().saturating_sub(MAX_KEPT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{checkers, play};

    #[test]
    fn a_missed_position_comes_back_after_longer_and_longer_and_then_goes() {
        let mut game = checkers("");
        let review = MoveReview { better: game.legal_moves()[..1].to_vec(), ..MoveReview::default() };
        play(&mut game, "n4-m9");
        let mistake = Mistake::new(&game, 0, &review).unwrap();
        let mut mistakes = Mistakes::default();
        let mut next_day_after = |(day, is_solved)| {
            mistakes.record(&mistake, is_solved, day);
            (0..99).find(|&day| mistakes.due(None, day).count() == 1)
        };
        let tries = [(1, true), (2, false), (2, true), (3, true), (6, false), (7, true), (10, true), (17, true)];
        let days = [None, Some(3), Some(3), Some(6), Some(7), Some(10), Some(17), None];
        assert_eq!(tries.map(&mut next_day_after), days);
    }
}

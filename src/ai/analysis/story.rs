//! The summary of a reviewed game for one seat: its accuracy, where the game was decided, and its costliest habit.

use std::collections::BTreeMap;

use super::{
    commentary::Cost,
    evaluation::Evaluation,
    fault::{Fault, Habit},
    features::Genre,
    review::{INACCURACY, MoveQuality, MoveReview},
};
use crate::{
    i18n::Phrase,
    record::round_numbers,
    rules::{Match, MoveWriter, Seat, Viewer, relative::Script},
};

/// How fast a move's accuracy falls with its loss. An inaccuracy scores 74, a mistake 55 and a blunder 30.
const ACCURACY_DECAY: f32 = 1.2;
/// The least accuracy of a move. Without a floor, one move could drag the harmonic mean to nothing.
const LEAST_ACCURACY: f32 = 10.0;
/// The advantage at which a seat is clearly ahead.
pub const CLEAR_ADVANTAGE: f32 = 0.25;
/// A smaller loss than this is within the search's noise, and counts towards no habit.
pub const LEAST_HABIT_LOSS: f32 = 0.05;
const MAX_TURNING_POINTS: usize = 5;

/// A game with the reviews of its first plies.
#[derive(Clone, Copy)]
pub struct ReviewedGame<'a> {
    pub game: &'a Match,
    pub reviews: &'a [MoveReview],
}

/// Where a game was decided. Each number is the index of a ply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    /// The seat won, and was clearly ahead after this ply and every later one.
    WentAhead(usize),
    FellBehind(usize),
    /// A solitaire could be won before this ply, and not after it.
    LostWin(usize),
    /// The seat's costliest error, in a game whose result the evaluation does not explain.
    WorstError(usize),
    NoError,
}

/// A habit with the plies that show it, the costliest first.
#[derive(Clone, Debug, PartialEq)]
pub struct HabitCases {
    pub habit: Habit,
    pub cases: Vec<(usize, Fault)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub seat: Seat,
    pub decider: Decider,
    pub worst_habit: Option<HabitCases>,
}

impl<'a> ReviewedGame<'a> {
    /// The indices and reviews of a seat's plies.
    pub fn moves_of(self, seat: Seat) -> impl Iterator<Item = (usize, &'a MoveReview)> {
        self.reviews.iter().enumerate().filter(move |&(ply, _)| self.game.plies()[ply].seat == seat)
    }

    /// From 0 to 100: the mean of the arithmetic and harmonic means of the accuracies of the seat's choices.
    pub fn accuracy(self, seat: Seat) -> f32 {
        let is_choice = |&(ply, review): &(usize, &MoveReview)| {
            review.evaluations.is_some() && self.game.state_after(ply).legal_moves().len() > 1
        };
        let accuracy = |(_, review): (usize, &MoveReview)| 100.0 * (-ACCURACY_DECAY * review.loss).exp();
        let each: Vec<f32> = self.moves_of(seat).filter(is_choice).map(accuracy).collect();
        if each.is_empty() {
            return 100.0;
        }
        let count = each.len() as f32;
        let arithmetic = each.iter().sum::<f32>() / count;
        let harmonic = count / each.iter().map(|accuracy| 1.0 / accuracy.max(LEAST_ACCURACY)).sum::<f32>();
        ((arithmetic + harmonic) / 2.0).min(100.0)
    }

    pub fn count(self, seat: Seat, quality: MoveQuality) -> usize {
        self.moves_of(seat).filter(|(_, review)| review.quality() == quality).count()
    }

    /// The advantage of `seat` after each ply. With more than two seats it changes only on that seat's own moves.
    pub fn advantage_curve(self, seat: Seat) -> Vec<f32> {
        let mut advantage = 0.0;
        let mut curve = Vec::new();
        // Where the fewest moves are the aim, the lead is how much nearer the goal has come.
        let par = self.reviews.first().and_then(|first| first.evaluations).map(|[best, _]| best);
        let par = par.filter(|_| self.game.state().view(Viewer::Spectator).has_par());
        let lead = |played: Evaluation| match (par, played) {
            (Some(Evaluation::Wins(par)), Evaluation::Wins(moves)) => {
                Evaluation::Leads(par as f32 + 1.0 - moves as f32)
            }
            _ => played,
        };
        for (ply, review) in self.game.plies().iter().zip(self.reviews) {
            match review.evaluations.map(|[_, played]| lead(played).advantage(self.game.game())) {
                Some(movers) if ply.seat == seat => advantage = movers,
                Some(movers) if self.game.seats() == 2 => advantage = -movers,
                _ => {}
            }
            curve.push(advantage);
        }
        curve
    }

    /// The seat's costliest errors, in the order played.
    pub fn turning_points(self, seat: Seat) -> Vec<usize> {
        let mut errors = self.errors(seat);
        errors.truncate(MAX_TURNING_POINTS);
        errors.sort_unstable();
        errors
    }

    /// The seat's errors, the costliest first.
    pub fn errors(self, seat: Seat) -> Vec<usize> {
        let errors = self.moves_of(seat).filter(|(_, review)| review.quality().is_error());
        let mut errors: Vec<usize> = errors.map(|(ply, _)| ply).collect();
        errors.sort_by(|&a, &b| self.reviews[b].loss.total_cmp(&self.reviews[a].loss));
        errors
    }

    pub fn story(self, seat: Seat) -> Story {
        Story { seat, decider: self.decider(seat), worst_habit: self.worst_habit(seat) }
    }

    fn decider(self, seat: Seat) -> Decider {
        let curve = self.advantage_curve(seat);
        // The first ply from which the advantage, times `sign`, stays clear to the end.
        let clear_from = |sign: f32| {
            let unclear = curve.iter().rposition(|advantage| sign * advantage < CLEAR_ADVANTAGE);
            Some(unclear.map_or(0, |ply| ply + 1)).filter(|&ply| ply < curve.len())
        };
        let winners = self.game.outcome().map(|outcome| outcome.winners).unwrap_or_default();
        let genre = Genre::of(&self.game.state().view(Viewer::Spectator));
        let errors = self.errors(seat);
        let decider = if genre == Genre::Solitaire {
            let loses_win = |&ply: &usize| Cost::of(&self.reviews[ply], genre) == Some(Cost::Win);
            errors.iter().copied().find(loses_win).map(Decider::LostWin)
        } else if winners.is_empty() || self.game.seats() == 1 {
            None
        } else if winners.contains(&seat) {
            clear_from(1.0).map(Decider::WentAhead)
        } else {
            clear_from(-1.0).map(Decider::FellBehind)
        };
        decider.or(errors.first().copied().map(Decider::WorstError)).unwrap_or(Decider::NoError)
    }

    /// The habit whose cases lost the most in all, if that is as much as an inaccuracy.
    fn worst_habit(self, seat: Seat) -> Option<HabitCases> {
        let mut by_habit: BTreeMap<Habit, Vec<(usize, Fault)>> = BTreeMap::new();
        for (ply, review) in self.moves_of(seat).filter(|(_, review)| review.loss >= LEAST_HABIT_LOSS) {
            if let Some(fault) = Fault::of(self.game, ply, review) {
                by_habit.entry(fault.habit()).or_default().push((ply, fault));
            }
        }
        let total = |cases: &[(usize, Fault)]| cases.iter().map(|&(ply, _)| self.reviews[ply].loss).sum::<f32>();
        let (habit, mut cases) = by_habit.into_iter().max_by(|(_, a), (_, b)| total(a).total_cmp(&total(b)))?;
        cases.sort_by(|&(a, _), &(b, _)| self.reviews[b].loss.total_cmp(&self.reviews[a].loss));
        (total(&cases) >= INACCURACY).then_some(HabitCases { habit, cases })
    }
}

impl Decider {
    pub fn ply(self) -> Option<usize> {
        match self {
            Self::WentAhead(ply) | Self::FellBehind(ply) | Self::LostWin(ply) | Self::WorstError(ply) => Some(ply),
            Self::NoError => None,
        }
    }
}

impl Story {
    /// Two or three sentences. With `you`, they address the seat's player, and otherwise they use the seat's name.
    pub fn sentences(
        &self,
        reviewed: ReviewedGame,
        you: bool,
        name_of: impl Fn(Seat) -> Phrase,
        script: Option<Script>,
    ) -> Vec<Phrase> {
        let game = reviewed.game;
        let name = name_of(self.seat);
        let round = |ply: usize| round_numbers(game.plies()).nth(ply).unwrap_or(1);
        let text = |ply: usize| MoveWriter::in_match(game, ply, script).write(&game.plies()[ply].played);
        let mut sentences = vec![match self.decider {
            Decider::WentAhead(ply) | Decider::FellBehind(ply) => {
                let ahead = self.decider == Decider::WentAhead(ply);
                let lead = phrase!("story-lead", you = you, name = name.clone(), ahead = ahead, round = round(ply));
                let mover = game.plies()[ply].seat;
                let is_losers_error = reviewed.reviews[ply].quality().is_error() && (mover == self.seat) != ahead;
                if is_losers_error {
                    let yours = you && mover == self.seat;
                    phrase!("story-after-error", lead = lead, you = yours, name = name_of(mover), move = text(ply))
                } else {
                    lead.sentence()
                }
            }
            Decider::LostWin(ply) => phrase!("story-lost-win", round = round(ply), move = text(ply)),
            Decider::WorstError(ply) => {
                phrase!("story-worst-error", you = you, name = name.clone(), round = round(ply), move = text(ply))
            }
            Decider::NoError => phrase!("story-no-error", you = you, name = name.clone()),
        }];
        match self.worst_habit.as_ref().and_then(|worst| Some((worst, worst.cases.first()?))) {
            Some((HabitCases { habit, cases }, (ply, fault))) => {
                let fault = fault.phrase(game.game(), game.layout());
                sentences.extend([
                    phrase!("story-habit", you = you, name = name, habit = habit.name(), count = cases.len()),
                    phrase!("story-case", count = cases.len(), round = round(*ply), move = text(*ply), fault = fault),
                ]);
            }
            None => sentences.push(phrase!("story-no-habit")),
        }
        sentences
    }
}

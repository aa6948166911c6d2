//! Puzzles: made from a seed, proved by a search, and judged move by move by the same search.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::{
    ai::{
        Grade, Limits, SeededRng,
        engine::PuzzleSpec,
        registry,
        search::{
            budget::Budget,
            score::{is_decided, shifted},
        },
    },
    i18n::Phrase,
    rules::{GameRules, Match, Move, Options, Seat, Viewer},
};

/// Far more than judging a move takes, or finding an easy puzzle. It only keeps a search from going on for ever.
const NODES: u64 = 50_000_000;

/// Under its game's default options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Lower than was asked for, if no such puzzle was found in time.
    pub grade: Grade,
    draft: PuzzleSpec,
    /// One way to the goal, against the best defence.
    pub line: Vec<Move>,
}

/// What comes of the solver's latest move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleReply {
    /// The rest of a line to the goal. Empty once it is reached.
    Right(Vec<Move>),
    /// With the reply that shows why, if there is one.
    Wrong(Option<Move>),
}

impl Puzzle {
    /// The same seed gives the same puzzle on every machine. `None` if cancelled.
    pub fn new(game: &'static dyn GameRules, grade: Grade, seed: u64, limits: &Limits) -> Option<Self> {
        let mut grades = Grade::ALL.into_iter().take(grade as usize + 1).rev();
        grades.find_map(|grade| Self::of_grade(game, grade, seed, limits))
    }

    fn of_grade(game: &'static dyn GameRules, grade: Grade, seed: u64, limits: &Limits) -> Option<Self> {
        let generator = registry::of(game)?.generator?;
        let mut budget = Budget::new(limits, if grade == Grade::Easy { NODES } else { generator.patience });
        let mut rng = SeededRng::seed_from_u64(seed ^ (grade as u64).rotate_right(8));
        while budget.visit().is_ok() {
            let start = Match::dealt(game, &Options::default(), rng.next_u64()).ok()?;
            let Some(draft) = (generator.pose)(&start, grade, &mut rng, &mut budget) else { continue };
            let mut puzzle = Self { grade, draft, line: Vec::new() };
            if let Some(PuzzleReply::Right(line)) = puzzle.follow(game, &[], limits) {
                puzzle.line = line;
                if puzzle.ends_well(game) == Some(true) {
                    return Some(puzzle);
                }
            }
        }
        None
    }

    pub fn position(&self) -> &str {
        &self.draft.position
    }

    pub fn start(&self, game: &'static dyn GameRules) -> Option<Match> {
        Match::new(game, &Options::default(), Some(self.position())).ok()
    }

    pub fn goal(&self, game: &'static dyn GameRules) -> Phrase {
        let (moves, is_alone) =
            (self.draft.plies.div_ceil(2), self.start(game).is_some_and(|start| start.seats() == 1));
        match self.draft.steps {
            Some(steps) => phrase!("goal-steps", steps = steps, moves = moves),
            None if is_alone => phrase!("goal-one-peg", jumps = self.draft.plies),
            None if is_decided(self.draft.target) => phrase!("goal-win", moves = moves),
            None => phrase!("goal-material", moves = moves),
        }
    }

    /// Whether the whole line is needed, and its last move leaves a gain that anyone can count.
    fn ends_well(&self, game: &'static dyn GameRules) -> Option<bool> {
        let start = self.start(game)?;
        let (solver, played) = (start.to_move(), start.with_moves(&self.line).ok()?);
        let lead = |plies: usize| {
            let standings = played.state_after(plies).view(Viewer::Omniscient).standings;
            let count = |seat: Seat| standings.get(seat.index()).map_or(0, |standing| standing.count as i32);
            count(solver) - count(solver.rival())
        };
        let plies = self.line.len();
        let has_gained = self.draft.steps.is_some() || lead(plies) > lead(0).max(lead(plies - 1));
        let is_reached = match played.outcome() {
            Some(outcome) => outcome.winners == [solver] && is_decided(self.draft.target),
            None => has_gained && !is_decided(self.draft.target),
        };
        Some(is_reached && plies == self.draft.plies as usize)
    }

    /// Judges the last of `moves`, which begin at the puzzle's position. Any move that still forces the goal is right.
    pub fn follow(&self, game: &'static dyn GameRules, moves: &[Move], limits: &Limits) -> Option<PuzzleReply> {
        let (mut played, best) = (self.start(game)?, registry::of(game)?.generator?.best);
        let (solver, mut line) = (played.to_move(), Vec::new());
        moves.iter().try_for_each(|step| played.play(step).map(drop)).ok()?;
        let given = played.plies().len() as u32;
        loop {
            if let Some(outcome) = played.outcome() {
                return Some(if outcome.winners == [solver] {
                    PuzzleReply::Right(line)
                } else {
                    PuzzleReply::Wrong(None)
                });
            }
            let plies = played.plies().len() as u32;
            let (left, is_defending) = (self.draft.plies.saturating_sub(plies), played.to_move() != solver);
            let (next, score) = best(played.options(), &played.position(), left, &mut Budget::new(limits, NODES))?;
            let score = shifted(if is_defending { -score } else { score }, -(plies as i32));
            if plies == given && score < self.draft.target {
                return Some(PuzzleReply::Wrong(is_defending.then_some(next)));
            } else if left == 0 {
                return Some(PuzzleReply::Right(line));
            }
            played.play(&next).ok()?;
            line.push(next);
        }
    }
}

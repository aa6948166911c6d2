//! Puzzles: generated from a seed, proved by a search, and checked move by move by the same search.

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

/// A safety limit on nodes, far above what checking a move or generating an easy puzzle needs.
const NODES: u64 = 50_000_000;

/// A puzzle, played under its game's default options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The grade, which is lower than requested if no puzzle of that grade was found within the budget.
    pub grade: Grade,
    draft: PuzzleSpec,
    /// One solution, against the best defence.
    pub line: Vec<Move>,
}

/// The verdict on the solver's latest move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleReply {
    /// The move is right. Holds the rest of a solution, which is empty once the goal is reached.
    Right(Vec<Move>),
    /// The move is wrong. Holds the refutation, if there is one.
    Wrong(Option<Move>),
}

impl Puzzle {
    /// Generates a puzzle. A seed gives the same puzzle on every machine. Returns `None` if cancelled.
    pub fn new(game: &'static dyn GameRules, grade: Grade, seed: u64, limits: &Limits) -> Option<Self> {
        let mut grades = Grade::ALL.into_iter().take(grade as usize + 1).rev();
        grades.find_map(|grade| Self::of_grade(game, grade, seed, limits))
    }

    fn of_grade(game: &'static dyn GameRules, grade: Grade, seed: u64, limits: &Limits) -> Option<Self> {
        let generator = registry::of(game)?.generator?;
        let mut budget = Budget::new(limits, if grade == Grade::Easy { NODES } else { generator.nodes_per_grade });
        let mut rng = SeededRng::seed_from_u64(seed ^ (grade as u64).rotate_right(8));
        while budget.count_node().is_ok() {
            let start = Match::dealt(game, &Options::default(), rng.next_u64()).ok()?;
            let Some(spec) = (generator.generate)(&start, grade, &mut rng, &mut budget) else { continue };
            let mut puzzle = Self { grade, draft: spec, line: Vec::new() };
            if let Some(PuzzleReply::Right(line)) = puzzle.follow(game, &[], limits) {
                puzzle.line = line;
                if puzzle.has_clear_ending(game) == Some(true) {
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
        let moves = self.draft.plies.div_ceil(2);
        let is_single_player = self.start(game).is_some_and(|start| start.seats() == 1);
        match self.draft.steps {
            Some(steps) => phrase!("goal-steps", steps = steps, moves = moves),
            None if is_single_player => phrase!("goal-one-peg", jumps = self.draft.plies),
            None if is_decided(self.draft.target) => phrase!("goal-win", moves = moves),
            None => phrase!("goal-material", moves = moves),
        }
    }

    /// Whether the whole line is needed, and its last move leaves a gain that anyone can count.
    fn has_clear_ending(&self, game: &'static dyn GameRules) -> Option<bool> {
        let start = self.start(game)?;
        let solver = start.to_move();
        let played = start.with_moves(&self.line).ok()?;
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

    /// Checks the last of `moves`, which begin at the puzzle's position. Any move that still forces the goal is right.
    pub fn follow(&self, game: &'static dyn GameRules, moves: &[Move], limits: &Limits) -> Option<PuzzleReply> {
        let mut played = self.start(game)?;
        let best_move = registry::of(game)?.generator?.best_move;
        let solver = played.to_move();
        let mut line = Vec::new();
        for step in moves {
            played.play(step).ok()?;
        }
        let given_plies = played.plies().len() as u32;
        loop {
            if let Some(outcome) = played.outcome() {
                return Some(if outcome.winners == [solver] {
                    PuzzleReply::Right(line)
                } else {
                    PuzzleReply::Wrong(None)
                });
            }
            let plies = played.plies().len() as u32;
            let plies_left = self.draft.plies.saturating_sub(plies);
            let is_defending = played.to_move() != solver;
            let (next, score) =
                best_move(played.options(), &played.position(), plies_left, &mut Budget::new(limits, NODES))?;
            let score = shifted(if is_defending { -score } else { score }, -(plies as i32));
            if plies == given_plies && score < self.draft.target {
                return Some(PuzzleReply::Wrong(is_defending.then_some(next)));
            } else if plies_left == 0 {
                return Some(PuzzleReply::Right(line));
            }
            played.play(&next).ok()?;
            line.push(next);
        }
    }
}

//! Puzzles: generated from a seed, proved by a search, and checked move by move by the same search.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::features::{Features, Genre};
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
    /// The move is wrong. Holds its refutation: the best play for the rest of the puzzle's moves.
    Wrong(Vec<Move>),
}

/// How near an attempt has come to its puzzle's goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalCount {
    /// The steps gained on the rival so far, and those needed.
    Steps(i32, u32),
    PegsLeft(usize),
    /// The pieces taken, and those lost.
    Pieces(usize, usize),
    /// The goal is to win, so there is nothing to count.
    Win,
}

/// In a sowing game, how many more seeds the seat to move has in its store.
fn lead_in_seeds(game: &Match) -> Option<i32> {
    let stores = game.view(Viewer::Omniscient).heaps?.stores.map(i32::from);
    Some(stores[game.to_move().index()] - stores[game.to_move().rival().index()])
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
        let genre = self.start(game).map(|start| Genre::of(&start.view(Viewer::Spectator)));
        match self.draft.steps {
            Some(steps) => phrase!("goal-steps", steps = steps, moves = moves),
            None if genre == Some(Genre::FewestMoves) => {
                phrase!("goal-in-moves", aim = game.info().aim(), moves = self.draft.plies)
            }
            None if genre == Some(Genre::Solitaire) => phrase!("goal-one-peg", jumps = self.draft.plies),
            None if is_decided(self.draft.target) => phrase!("goal-win", moves = moves),
            None if let Some(lead) = self.start(game).and_then(|start| lead_in_seeds(&start)) => {
                phrase!("goal-seeds", seeds = self.draft.target / registry::scale(game).unit - lead, moves = moves)
            }
            None => phrase!("goal-material", moves = moves),
        }
    }

    /// The solver's moves that are left after `played`, which is the puzzle's match with an attempt on it.
    pub fn moves_left(&self, played: &Match) -> usize {
        let solver = played.state_after(0).to_move();
        let made = played.plies().iter().filter(|ply| ply.seat == solver).count();
        (self.draft.plies as usize).div_ceil(played.seats()).saturating_sub(made)
    }

    pub fn count(&self, played: &Match) -> GoalCount {
        let [start, now] = [0, played.plies().len()].map(|plies| Features::after(played, plies));
        let solver = start.view.to_move;
        let steps_gained = |seat: Seat| {
            let to_go = |position: &Features| position.steps_to_go(seat).iter().map(|&(_, steps)| steps).sum::<i32>();
            to_go(&start) - to_go(&now)
        };
        let pieces = |position: &Features, seat: Seat| position.view.standings[seat.index()].count;
        let pieces_lost = |seat: Seat| pieces(&start, seat).saturating_sub(pieces(&now, seat));
        match start.genre() {
            Genre::Race => {
                GoalCount::Steps(steps_gained(solver) - steps_gained(solver.rival()), self.draft.steps.unwrap_or(0))
            }
            Genre::Solitaire => GoalCount::PegsLeft(pieces(&now, solver)),
            Genre::FewestMoves => GoalCount::Win,
            Genre::Capture if is_decided(self.draft.target) => GoalCount::Win,
            Genre::Capture if start.view.heaps.is_some() => {
                let gained = |seat: Seat| pieces(&now, seat).saturating_sub(pieces(&start, seat));
                GoalCount::Pieces(gained(solver), gained(solver.rival()))
            }
            Genre::Capture => GoalCount::Pieces(pieces_lost(solver.rival()), pieces_lost(solver)),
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
        let mut is_wrong = false;
        while played.outcome().is_none() {
            let plies = played.plies().len() as u32;
            let plies_left = self.draft.plies.saturating_sub(plies);
            let is_defending = played.to_move() != solver;
            let (next, score) = best_move(&played, plies_left, &mut Budget::new(limits, NODES))?;
            let score = shifted(if is_defending { -score } else { score }, -(plies as i32));
            is_wrong |= plies == given_plies && score < self.draft.target;
            if plies_left == 0 {
                // A gain of material can be refuted by the reply to the last move. A gain of steps cannot.
                line.extend((is_wrong && is_defending && self.draft.steps.is_none()).then_some(next));
                break;
            }
            played.play(&next).ok()?;
            line.push(next);
        }
        is_wrong |= played.outcome().is_some_and(|outcome| outcome.winners != [solver]);
        Some(if is_wrong { PuzzleReply::Wrong(line) } else { PuzzleReply::Right(line) })
    }
}

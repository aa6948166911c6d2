//! Numbered puzzles for one player, to be finished in the fewest moves. `folkboard-training packs` writes their files.

use crate::{
    game_files::{GameFiles, file_of},
    rules::{GameRules, Match, Move, Options, notation},
};

/// The puzzles in a pack.
pub const PACK_SIZE: usize = 10;
pub const MOST_STARS: u8 = 3;
const PAR_PER_SPARE_MOVE: usize = 6;

/// Each line is a puzzle's options, its position and a shortest solution, separated by `|`.
const FILES: GameFiles = game_list!("puzzles.txt");

#[derive(Clone)]
pub struct PackPuzzle {
    /// Its index among all of the game's numbered puzzles.
    pub index: usize,
    pub start: Match,
    /// A shortest solution, as plies.
    pub solution: Vec<Move>,
    /// The moves in that solution.
    pub par: usize,
}

fn lines(game: &dyn GameRules) -> impl Iterator<Item = &'static str> {
    file_of(FILES, game.info().id).unwrap_or_default().lines()
}

/// How many numbered puzzles the game has.
pub fn count(game: &dyn GameRules) -> usize {
    lines(game).count()
}

/// The moves in a match. A chain counts as one.
pub fn moves_in(game: &Match) -> usize {
    game.plies().iter().filter(|ply| ply.is_choice()).count()
}

impl PackPuzzle {
    pub fn new(game: &'static dyn GameRules, index: usize) -> Option<Self> {
        let [options, position, solution] = lines(game).nth(index)?.split('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = Match::new(game, &Options::parse(options.split_whitespace()).ok()?, Some(position.trim())).ok()?;
        let read = |text: &str| notation::read_move(start.layout(), text).ok();
        let solution: Vec<Move> = solution.split_whitespace().map(read).collect::<Option<_>>()?;
        let par = moves_in(&start.with_moves(&solution).ok()?);
        Some(Self { index, start, solution, par })
    }

    /// The most moves over par that earn two stars. A long puzzle allows more.
    pub fn margin(&self) -> usize {
        (self.par / PAR_PER_SPARE_MOVE).max(1)
    }

    /// Three stars for par, two within its margin, and one for any other win.
    pub fn stars(&self, moves: usize) -> u8 {
        match moves.saturating_sub(self.par) {
            0 => MOST_STARS,
            over if over <= self.margin() => 2,
            _ => 1,
        }
    }
}

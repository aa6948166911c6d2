//! Generates a game's numbered puzzles: its usual starts, and new ones of rising length. Every par is exact.

use std::collections::BTreeSet;

use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};

use super::table_of;
use crate::{
    ai::{Limits, SeededRng, analysis::packs::PACK_SIZE},
    rules::{
        GameRules, GameState, Options,
        families::blocks::{self, Arrangement, Block, Position, points},
        notation,
    },
};

/// The number of puzzles, with the usual starts.
const PUZZLES: usize = 12 * PACK_SIZE;
const LEAST_PAR: f64 = 3.0;
/// The longest new puzzle, as a fraction of the longest usual start. Very few positions are as long as that.
const LONGEST: f64 = 0.85;
/// How often a block that may lie either way is turned from how it lies in the usual start.
const TURN_RATE: f64 = 0.3;
/// The random deals that are tried for one puzzle.
const MAX_DEALS: usize = 100_000;

/// The lines of the game's `puzzles.txt`, the shortest puzzle first.
pub fn lines(game: &dyn GameRules, rng: &mut SeededRng) -> Option<Vec<String>> {
    let mut starts = Vec::new();
    for spec in game.options(&Options::default()) {
        starts.extend(spec.choices.iter().map(|choice| format!("{}={}", spec.key, choice.value)));
    }
    let mut puzzles: Vec<(usize, String)> = Vec::new();
    let mut seen = BTreeSet::new();
    for option in starts {
        let start = Position::read(blocks::variant(game, &Options::parse([option.as_str()]).ok()?), None).ok()?;
        seen.insert(start.variant.tray.canonical(start.arrangement()));
        puzzles.push(line(&option, &start)?);
    }
    let usual = Position::read(blocks::variant(game, &Options::default()), None).ok()?;
    let most_par = LONGEST * puzzles.iter().chain([&line("", &usual)?]).map(|&(par, _)| par).max()? as f64;
    let wanted = PUZZLES.saturating_sub(puzzles.len());
    for index in 0..wanted {
        // The pars rise slowly at first, so that half of the puzzles are short enough for a beginner.
        let fraction = index as f64 / wanted as f64;
        let par = (LEAST_PAR + (most_par - LEAST_PAR) * fraction * (0.35 + 0.65 * fraction * fraction)) as u32;
        let start = (0..MAX_DEALS).find_map(|_| with_par(&deal(&usual, rng)?, par, &seen, rng))?;
        seen.insert(start.variant.tray.canonical(start.arrangement()));
        puzzles.push(line("", &start)?);
    }
    puzzles.sort_by_key(|&(par, _)| par);
    Some(puzzles.into_iter().map(|(_, line)| line).collect())
}

/// A puzzle's par, and its line of the file.
fn line(options: &str, start: &Position) -> Option<(usize, String)> {
    let solution = table_of(start, &Limits::default())?.solution(start.arrangement());
    let line = format!("{options} | {} | {}\n", start.position(), notation::write_moves(start.layout(), &solution));
    Some((solution.len(), line.trim_start().to_owned()))
}

/// The usual blocks in random places, or `None` if one does not fit.
fn deal(usual: &Position, rng: &mut SeededRng) -> Option<Position> {
    let variant = usual.variant;
    let mut dealt = Position { variant, blocks: Vec::new() };
    for block in &usual.blocks {
        let kind = variant.kinds.iter().position(|kind| kind.letter == block.letter)?;
        let turned = variant.shapes_of(kind).find(|&shape| shape != block.shape);
        let shape = turned.filter(|_| rng.random_bool(TURN_RATE)).unwrap_or(block.shape);
        let at = points(variant.tray.fitting(shape, dealt.occupied())).choose(rng)?;
        dealt.blocks.push(Block::new(block.letter, shape, at));
    }
    Some(dealt)
}

/// The handsomest unseen position with this par among those that can be reached from `dealt`.
fn with_par(dealt: &Position, par: u32, seen: &BTreeSet<Arrangement>, rng: &mut SeededRng) -> Option<Position> {
    let table = table_of(dealt, &Limits::default())?;
    let mut candidates = table.at_distance(par);
    candidates.retain(|&it| !seen.contains(&dealt.variant.tray.canonical(it)));
    candidates.shuffle(rng);
    // Like the classics, it should have the goal's block far from the goal, and be as symmetrical as may be.
    let merit = |start: &Position| {
        let tray = &start.variant.tray;
        let (across, up) = tray.grid.between(tray.goal, start.blocks[0].at);
        (up.abs(), across == 0, (start.arrangement() & tray.mirrored(start.arrangement())).count_ones())
    };
    candidates.into_iter().map(|it| dealt.rearranged(it)).max_by_key(merit)
}

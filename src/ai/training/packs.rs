//! Generates the numbered puzzles, by playing backwards from the goal. Every par is proved to be the fewest moves.

use std::collections::{BTreeSet, HashMap};

use clap::ValueEnum;
use rand::{
    SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    ai::{self, Limits, SeededRng, SolveGoal, Verdict, analysis::packs, families},
    rules::{
        Layout, Match, Move, Options, Point, Seat,
        board::Board,
        catalogue,
        games::{
            chinese_checkers::{Holes, Variant, star::STAR},
            peg_solitaire::{PegSolitaire, Pegs},
        },
        notation,
    },
};

/// The par of each Chinese Checkers pack.
const RACE_PARS: [usize; 6] = [2, 3, 4, 5, 6, 7];
/// How many positions of each par are looked at.
const RACE_SAMPLE: usize = 4_000;
/// The jumps in each peg solitaire pack.
const PEG_JUMPS: [usize; 6] = [3, 5, 7, 9, 12, 15];

#[derive(Clone, Copy, ValueEnum)]
pub enum PackGame {
    ChineseCheckers,
    PegSolitaire,
    HuarongDao,
}

/// The text of a game's file of numbered puzzles.
pub fn write(game: PackGame) -> Option<String> {
    let mut rng = SeededRng::seed_from_u64(1);
    let lines = match game {
        PackGame::ChineseCheckers => race_puzzles(&mut rng)?,
        PackGame::PegSolitaire => peg_puzzles(&mut rng)?,
        PackGame::HuarongDao => families::blocks::packs::lines(catalogue::find("huarong-dao").ok()?, &mut rng)?,
    };
    Some(lines.concat())
}

fn position_text(layout: &Layout, letter: char, has_piece: impl Fn(Point) -> bool) -> String {
    let row = |row: &Vec<Point>| row.iter().map(|&point| if has_piece(point) { letter } else { '.' }).collect();
    layout.rows().iter().map(row).collect::<Vec<String>>().join("/") + " 1"
}

/// Moves in a race can be reversed, so a breadth-first search from the goal gives each position's distance from it.
fn race_puzzles(rng: &mut SeededRng) -> Option<Vec<String>> {
    let variant = Variant::new(&Options::parse(["players=1"]).ok()?);
    let moves = |marbles: Holes| {
        let mut armies = variant.starting_armies();
        armies[0] = marbles;
        variant.moves(&armies, Seat::FIRST).collect::<Vec<(Point, Point)>>()
    };
    let goal = variant.camp(Seat::FIRST).goal;
    let mut distances: HashMap<Holes, usize> = [(goal, 0)].into();
    let mut frontier = vec![goal];
    let mut lines = Vec::new();
    for par in 1..=RACE_PARS[RACE_PARS.len() - 1] {
        let mut next = Vec::new();
        for &marbles in &frontier {
            for (from, to) in moves(marbles) {
                distances.entry(marbles.moved(from, to)).or_insert_with_key(|&reached| {
                    next.push(reached);
                    par
                });
            }
        }
        frontier = next;
        if !RACE_PARS.contains(&par) {
            continue;
        }
        let best_moves = |marbles: Holes| {
            let is_nearer = |&(from, to): &(Point, Point)| {
                distances.get(&marbles.moved(from, to)).is_some_and(|&after| after < distances[&marbles])
            };
            moves(marbles).into_iter().filter(is_nearer).collect::<Vec<_>>()
        };
        // The furthest positions need the longest chains.
        let mut sample: Vec<Holes> = frontier.sample(rng, RACE_SAMPLE).copied().collect();
        sample.sort_by_cached_key(|&marbles| std::cmp::Reverse(variant.distance(Seat::FIRST, marbles)));
        let mut shapes = BTreeSet::new();
        sample.retain(|&marbles| shapes.insert(rows_of(marbles)));
        sample.truncate(packs::PACK_SIZE);
        sample.sort_by_cached_key(|&marbles| moves(marbles).len() / best_moves(marbles).len().max(1));
        for start in sample {
            let mut marbles = start;
            let mut solution = Vec::new();
            while let Some(&(from, to)) = best_moves(marbles).first() {
                solution.push(Move::go(from, to));
                marbles = marbles.moved(from, to);
            }
            let position = position_text(&STAR.layout, '1', |hole| start.has(hole));
            lines.push(format!("players=1 | {position} | {}\n", notation::write_moves(&STAR.layout, &solution)));
        }
    }
    Some(lines)
}

/// Each row's marbles, as distances from the middle line. Mirror images, and near ones, give the same.
fn rows_of(marbles: Holes) -> Vec<[i32; 2]> {
    let mut places: Vec<[i32; 2]> =
        marbles.iter().map(|hole| STAR.layout.place(hole).map(|part| (2.0 * part.abs()).round() as i32)).collect();
    places.sort_unstable();
    places
}

fn peg_puzzles(rng: &mut SeededRng) -> Option<Vec<String>> {
    let options = Options::default().with_defaults(&PegSolitaire);
    let full = Pegs::read(&options, None).ok()?;
    let layout = full.layout();
    let start_of = |pegs: Pegs| {
        let position = position_text(layout, 'o', |hole| pegs.has(hole));
        Match::new(&PegSolitaire, &options, Some(&position)).ok()
    };
    let solve = |game: &Match, shortest: bool| {
        ai::solve(&game.information_set(), SolveGoal { finish: None, shortest }, &Limits::default())
    };
    let mut lines = Vec::new();
    for jumps in PEG_JUMPS {
        let mut shapes = BTreeSet::new();
        let mut pack: Vec<(usize, String)> = Vec::new();
        while pack.len() < packs::PACK_SIZE {
            let mut pegs = Pegs { bits: 1 << layout.points().choose(rng)?.index(), ..full };
            for _ in 0..jumps {
                // A backward jump is a forward jump with pegs and holes swapped.
                pegs = Pegs { bits: !pegs.bits, ..pegs }.jumps().choose(rng).map_or(pegs, |jump| pegs.after(jump));
            }
            let mut radii: Vec<i32> =
                pegs.pegs().map(|hole| layout.place(hole).iter().map(|part| (part * part) as i32).sum()).collect();
            radii.sort_unstable();
            if radii.len() != jumps + 1 || !shapes.insert(radii) {
                continue;
            }
            let start = start_of(pegs)?;
            let solution = solve(&start, true);
            let par = packs::moves_in(&start.with_moves(&solution.line).ok()?);
            let is_lost = |after: &Match| solve(after, false).verdict != Verdict::Win;
            let losing = pegs.jumps().filter_map(|jump| start_of(pegs.after(jump))).filter(is_lost).count();
            // A puzzle needs a way to go wrong, and chains to find.
            if solution.is_shortest && losing > 0 && 3 * par <= 2 * jumps {
                let moves = notation::write_moves(layout, &solution.line);
                pack.push((100 * losing / pegs.jumps().count(), format!("| {} | {moves}\n", start.position())));
            }
        }
        pack.sort();
        lines.extend(pack.into_iter().map(|(_, line)| line));
    }
    Some(lines)
}

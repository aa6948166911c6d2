//! Writes the opening book: every line in which both seats play about as well as they can.

use std::collections::HashSet;

use crate::{
    ai::{
        Limits,
        games::chinese_checkers::{
            MAX_DEPTH,
            moves::FromTo,
            network::{Network, STEP},
            position::SearchPosition,
            search,
            tables::HOLE_TABLES,
        },
        search::budget::Budget,
    },
    rules::{
        Move, Seat,
        games::chinese_checkers::{Armies, Variant},
        notation,
    },
};

const PLIES: usize = 6;
const MAX_CHOICES: usize = 3;
/// How much a seat's moves in one line may fall short of the best, in all.
const ALLOWANCE: i32 = 3 * STEP / 2;
const NODES: u64 = 150_000;

pub fn write() -> String {
    let variant = Variant::new(&Default::default());
    let armies = variant.starting_armies();
    let mut lines = String::new();
    extend(
        &mut SearchPosition::new(&variant, &armies, Network::trained(&variant, &armies)),
        &[],
        [ALLOWANCE; 2],
        &mut HashSet::new(),
        &mut lines,
    );
    lines
}

/// The canonical form of a position, which its mirror image shares.
fn canonical(armies: &Armies) -> Armies {
    armies.map(|army| army.iter().map(|hole| HOLE_TABLES.mirrored[hole.index()]).collect()).min(*armies)
}

/// Extends `line` depth-first, and appends each finished line to `lines`.
/// `allowances` holds what remains of [`ALLOWANCE`] for the seat to move and for its opponent.
fn extend(
    position: &mut SearchPosition,
    line: &[FromTo],
    allowances: [i32; 2],
    seen: &mut HashSet<Armies>,
    lines: &mut String,
) {
    if line.len() == PLIES || !seen.insert(canonical(position.armies())) {
        let text = |&(from, to): &FromTo| notation::write_move(&position.variant.star.layout, &Move::go(from, to));
        *lines += &(line.iter().map(text).collect::<Vec<_>>().join(" ") + "\n");
        return;
    }
    let seat = Seat::from_index(line.len() % 2);
    for ((from, to), shortfall) in choices(position, seat, allowances[0]) {
        position.make_move(seat, (from, to));
        extend(position, &[line, &[(from, to)]].concat(), [allowances[1], allowances[0] - shortfall], seen, lines);
        position.make_move(seat, (to, from));
    }
}

/// The best few moves within `allowance`, each with how far it falls short of the best.
fn choices(position: &SearchPosition, seat: Seat, allowance: i32) -> Vec<(FromTo, i32)> {
    let mut all = Vec::new();
    let mut seen = HashSet::new();
    position.list_moves(seat, 0, &mut all);
    let is_new = |&(from, to): &FromTo| {
        let mut armies = *position.armies();
        armies[seat.index()] = armies[seat.index()].moved(from, to);
        seen.insert(canonical(&armies))
    };
    let mut rest: Vec<(FromTo, i32)> = all.into_iter().filter(is_new).map(|ends| (ends, 0)).collect();
    let mut chosen = Vec::new();
    let mut best = None;
    while chosen.len() < MAX_CHOICES
        && let Some(result) =
            search::best_move(position, seat, &rest, MAX_DEPTH, &mut Budget::new(&Limits::default(), NODES))
        && let shortfall = (*best.get_or_insert(result.score) - result.score).max(0)
        && shortfall <= allowance
    {
        chosen.push((result.first, shortfall));
        rest.retain(|&(ends, _)| ends != result.first);
    }
    chosen
}

//! Writes the opening book: every line in which both seats play about as well as they can.

use std::collections::HashSet;

use crate::{
    ai::{
        Limits,
        games::chinese_checkers::{
            DEEPEST,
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
const MOST_CHOICES: usize = 3;
/// How much a seat's moves in one line may fall short of the best, in all.
const ALLOWANCE: i32 = 3 * STEP / 2;
const NODES: u64 = 150_000;

pub fn write() -> String {
    let variant = Variant::new(&Default::default());
    let armies = variant.starting_armies();
    let mut lines = String::new();
    extend(
        &mut SearchPosition::new(&variant, &armies, Network::fitted(&variant, &armies)),
        &[],
        [ALLOWANCE; 2],
        &mut HashSet::new(),
        &mut lines,
    );
    lines
}

/// The same for a position and its mirror image.
fn shape(armies: &Armies) -> Armies {
    armies.map(|army| army.iter().map(|hole| HOLE_TABLES.mirrored[hole.index()]).collect()).min(*armies)
}

/// `allowances` are what is left to the seat to move, and to its rival.
fn extend(
    field: &mut SearchPosition,
    line: &[FromTo],
    allowances: [i32; 2],
    seen: &mut HashSet<Armies>,
    lines: &mut String,
) {
    if line.len() == PLIES || !seen.insert(shape(field.armies())) {
        let text = |&(from, to): &FromTo| notation::write_move(&field.variant.star.layout, &Move::go(from, to));
        *lines += &(line.iter().map(text).collect::<Vec<_>>().join(" ") + "\n");
        return;
    }
    let seat = Seat::from_index(line.len() % 2);
    for ((from, to), shortfall) in choices(field, seat, allowances[0]) {
        field.shift(seat, (from, to));
        extend(field, &[line, &[(from, to)]].concat(), [allowances[1], allowances[0] - shortfall], seen, lines);
        field.shift(seat, (to, from));
    }
}

/// Each with how far it falls short of the best.
fn choices(field: &SearchPosition, seat: Seat, allowance: i32) -> Vec<(FromTo, i32)> {
    let (mut all, mut shapes) = (Vec::new(), HashSet::new());
    field.list_moves(seat, 0, &mut all);
    let is_new = |&(from, to): &FromTo| {
        let mut armies = *field.armies();
        armies[seat.index()] = armies[seat.index()].moved(from, to);
        shapes.insert(shape(&armies))
    };
    let mut rest: Vec<(FromTo, i32)> = all.into_iter().filter(is_new).map(|ends| (ends, 0)).collect();
    let (mut chosen, mut best) = (Vec::new(), None);
    while chosen.len() < MOST_CHOICES
        && let Some(plan) = search::plan(field, seat, &rest, DEEPEST, &mut Budget::new(&Limits::default(), NODES))
        && let shortfall = (*best.get_or_insert(plan.score) - plan.score).max(0)
        && shortfall <= allowance
    {
        chosen.push((plan.first, shortfall));
        rest.retain(|&(ends, _)| ends != plan.first);
    }
    chosen
}

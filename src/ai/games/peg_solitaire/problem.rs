//! A board and a goal, with the lookup tables that the searches need. A position is a bitboard of pegs.

use std::ops::{Add, BitXor};

use super::{
    bytes::{ByteSums, ones},
    pagodas::Pagodas,
};
use crate::rules::{
    Point,
    games::peg_solitaire::{BoardShape, Jump, Pegs},
};

/// Enough for the 45 holes of the largest board.
const BYTES: usize = 6;

pub struct PegProblem {
    pub shape: &'static BoardShape,
    pub start: u64,
    /// The holes on which the last peg may finish.
    pub finishes: u64,
    /// The mask of every three holes in a row. No board has more than 64 such triples.
    pub triples: Vec<u64>,
    /// The move generation table. The low 64 bits mark the triples with a peg in the middle, and the high 64 bits
    /// those with a peg on exactly one end.
    jump_bits: ByteSums<u128, BYTES>,
    /// A bit for each line between two holes that has a peg on exactly one end.
    boundary_lines: ByteSums<u128, BYTES>,
    centre_distance: ByteSums<i32, BYTES>,
    pagodas: Option<Pagodas>,
}

pub const fn bit(hole: Point) -> u64 {
    1 << hole.index()
}

pub const fn holes_of(jump: Jump) -> u64 {
    bit(jump.from) | bit(jump.over) | bit(jump.to)
}

impl PegProblem {
    /// The problem of leaving as few pegs as possible, anywhere.
    pub fn unconstrained(Pegs { shape, bits: start }: Pegs) -> Self {
        let layout = &shape.layout;
        let triples: Vec<Jump> = shape.jumps.iter().copied().filter(|jump| jump.from < jump.to).collect();
        let jump_bits = |hole: usize| {
            let part = |jump: &Jump| {
                if hole == jump.over.index() { 1 } else { u128::from(holes_of(*jump) >> hole & 1) << 64 }
            };
            triples.iter().enumerate().map(|(index, jump)| part(jump) << index).sum()
        };
        let boundary_lines = |hole: usize| {
            let touching =
                layout.lines().iter().enumerate().filter(|(_, line)| line.ends.contains(&Point::from_index(hole)));
            touching.map(|(index, _)| 1 << index).sum()
        };
        let centre_distance = |hole: usize| {
            let place = layout.points().nth(hole).map_or([0.0; 2], |hole| layout.place(hole));
            (4.0 * place.iter().map(|part| part * part).sum::<f32>()) as i32
        };
        Self {
            shape,
            start,
            finishes: layout.points().map(bit).sum(),
            jump_bits: ByteSums::new(jump_bits, BitXor::bitxor),
            boundary_lines: ByteSums::new(boundary_lines, BitXor::bitxor),
            centre_distance: ByteSums::new(centre_distance, Add::add),
            triples: triples.into_iter().map(holes_of).collect(),
            pagodas: None,
        }
    }

    /// The problem of leaving one peg, on `finish` if given. Returns `None` if the position class rules it out.
    pub fn new(pegs: Pegs, finish: Option<Point>) -> Option<Self> {
        let shape = pegs.shape;
        let class = shape.class(pegs.pegs());
        let may_finish =
            |&hole: &Point| finish.is_none_or(|finish| finish == hole) && shape.class([hole].into_iter()) == class;
        let finishes: u64 = shape.layout.points().filter(may_finish).map(bit).sum();
        // The last jump can often be reversed to finish elsewhere. With fewer targets, the pagoda functions prune more.
        let is_redundant = |targets: u64, hole: usize| {
            let is_reversed = |jump: &Jump, other: &Jump| (other.from, other.over) == (jump.over, jump.from);
            let mut last_jumps = shape.jumps.iter().filter(|jump| jump.to.index() == hole);
            last_jumps
                .all(|jump| shape.jumps.iter().any(|other| is_reversed(jump, other) && targets & bit(other.to) != 0))
        };
        let targets =
            ones(finishes).fold(finishes, |targets, hole| targets ^ u64::from(is_redundant(targets, hole)) << hole);
        let pagodas = shape.is_english().then(|| Pagodas::new(targets));
        (finishes != 0).then(|| Self { finishes, pagodas, ..Self::unconstrained(pegs) })
    }

    /// A bit for each triple along which there is a jump.
    #[inline]
    pub fn jumpable_triples(&self, pegs: u64) -> u64 {
        let jump_bits = self.jump_bits.of(pegs, BitXor::bitxor);
        jump_bits as u64 & (jump_bits >> 64) as u64
    }

    /// The positions after each legal jump.
    #[inline]
    pub fn children(&self, pegs: u64) -> impl Iterator<Item = u64> {
        ones(self.jumpable_triples(pegs)).map(move |triple| pegs ^ self.triples[triple])
    }

    /// Returns false if the position is provably lost.
    #[inline]
    pub fn may_be_winnable(&self, pegs: u64) -> bool {
        if pegs.is_power_of_two() {
            return self.is_won(pegs);
        }
        self.pagodas.as_ref().is_none_or(|pagodas| pagodas.allow(pegs))
    }

    pub fn is_won(&self, pegs: u64) -> bool {
        pegs.is_power_of_two() && pegs & self.finishes != 0
    }

    /// The beam search's heuristic, lower being better: compact positions near the centre have the best chances.
    #[inline]
    pub fn spread(&self, pegs: u64) -> i32 {
        self.centre_distance.of(pegs, Add::add) + 6 * self.boundary_lines.of(pegs, BitXor::bitxor).count_ones() as i32
    }

    /// The jumps that connect consecutive positions.
    pub fn jumps_along(&self, positions: &[u64]) -> Vec<Jump> {
        let between = |pair: &[u64]| {
            self.shape
                .jumps
                .iter()
                .copied()
                .find(|&jump| holes_of(jump) == pair[0] ^ pair[1] && pair[0] & bit(jump.from) != 0)
        };
        positions.windows(2).filter_map(between).collect()
    }
}

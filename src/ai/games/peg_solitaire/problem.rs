//! A board and an aim, as the searches need them. A position is a bit for each peg.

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
    /// Where the last peg may stand.
    pub finishes: u64,
    /// Each three holes in a row. No board has more than 64.
    pub triples: Vec<u64>,
    /// A bit for each triple whose middle has a peg, and above, for each with a peg on just one end.
    readiness: ByteSums<u128, BYTES>,
    /// A bit for each line between two holes that has a peg on just one end.
    frays: ByteSums<u128, BYTES>,
    remoteness: ByteSums<i32, BYTES>,
    pagodas: Option<Pagodas>,
}

pub const fn bit(hole: Point) -> u64 {
    1 << hole.index()
}

pub const fn holes_of(jump: Jump) -> u64 {
    bit(jump.from) | bit(jump.over) | bit(jump.to)
}

impl PegProblem {
    /// To leave as few pegs as may be, anywhere.
    pub fn open(Pegs { shape, bits: start }: Pegs) -> Self {
        let layout = &shape.layout;
        let triples: Vec<Jump> = shape.jumps.iter().copied().filter(|jump| jump.from < jump.to).collect();
        let readiness = |hole: usize| {
            let part = |jump: &Jump| match hole {
                _ if hole == jump.over.index() => 1,
                _ => u128::from(holes_of(*jump) >> hole & 1) << 64,
            };
            triples.iter().enumerate().map(|(place, jump)| part(jump) << place).sum()
        };
        let frays = |hole: usize| {
            let touching =
                layout.lines().iter().enumerate().filter(|(_, line)| line.ends.contains(&Point::from_index(hole)));
            touching.map(|(place, _)| 1 << place).sum()
        };
        let remoteness = |hole: usize| {
            let place = layout.points().nth(hole).map_or([0.0; 2], |hole| layout.place(hole));
            (4.0 * place.iter().map(|part| part * part).sum::<f32>()) as i32
        };
        Self {
            shape,
            start,
            finishes: layout.points().map(bit).sum(),
            readiness: ByteSums::new(readiness, BitXor::bitxor),
            frays: ByteSums::new(frays, BitXor::bitxor),
            remoteness: ByteSums::new(remoteness, Add::add),
            triples: triples.into_iter().map(holes_of).collect(),
            pagodas: None,
        }
    }

    /// To leave one peg, on `finish` if that is given. `None` if the position's class forbids it.
    pub fn new(pegs: Pegs, finish: Option<Point>) -> Option<Self> {
        let (shape, class) = (pegs.shape, pegs.shape.class(pegs.pegs()));
        let may_finish =
            |&hole: &Point| finish.is_none_or(|finish| finish == hole) && shape.class([hole].into_iter()) == class;
        let finishes: u64 = shape.layout.points().filter(may_finish).map(bit).sum();
        // A last jump can often be made the other way. The fewer finishes are aimed at, the more is ruled out.
        let is_needless = |aims: u64, hole: usize| {
            let is_turned = |jump: &Jump, other: &Jump| (other.from, other.over) == (jump.over, jump.from);
            let mut last_jumps = shape.jumps.iter().filter(|jump| jump.to.index() == hole);
            last_jumps.all(|jump| shape.jumps.iter().any(|other| is_turned(jump, other) && aims & bit(other.to) != 0))
        };
        let aims = ones(finishes).fold(finishes, |aims, hole| aims ^ u64::from(is_needless(aims, hole)) << hole);
        let pagodas = shape.is_english().then(|| Pagodas::new(aims));
        (finishes != 0).then(|| Self { finishes, pagodas, ..Self::open(pegs) })
    }

    /// A bit for each triple along which there is a jump.
    #[inline]
    pub fn ready_triples(&self, pegs: u64) -> u64 {
        let readiness = self.readiness.of(pegs, BitXor::bitxor);
        readiness as u64 & (readiness >> 64) as u64
    }

    /// The positions one jump on.
    #[inline]
    pub fn children(&self, pegs: u64) -> impl Iterator<Item = u64> {
        ones(self.ready_triples(pegs)).map(move |triple| pegs ^ self.triples[triple])
    }

    /// False if the position is sure to be lost.
    #[inline]
    pub fn has_hope(&self, pegs: u64) -> bool {
        if pegs.is_power_of_two() {
            return self.is_won(pegs);
        }
        self.pagodas.as_ref().is_none_or(|pagodas| pagodas.allow(pegs))
    }

    pub fn is_won(&self, pegs: u64) -> bool {
        pegs.is_power_of_two() && pegs & self.finishes != 0
    }

    /// Pegs that keep together near the middle have the best chances.
    #[inline]
    pub fn spread(&self, pegs: u64) -> i32 {
        self.remoteness.of(pegs, Add::add) + 6 * self.frays.of(pegs, BitXor::bitxor).count_ones() as i32
    }

    /// The jumps between positions that follow one another.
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

//! A small network that guesses how many moves a seat still needs.
//!
//! Every marble adds a row of weights to the seat's sums, chosen by its hole as that seat sees it and by
//! whether it is the seat's own. The guess is a weighted total of the sums that are positive.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use crate::rules::{
    Point,
    games::chinese_checkers::{
        Armies, Variant,
        star::{Corner, HOLES, STAR},
    },
};

/// The worth of one step in the middle of the board.
pub const STEP: i32 = 100;
/// The worth of a whole move.
pub const MOVE: i32 = 4 * STEP;

pub const UNITS: usize = 128;
/// The rows are those of own marbles, of other marbles, the sums' start, and the weights of the two totals.
pub const START: usize = 2 * HOLES;
pub const ROWS: usize = START + 3;
/// What a total is divided by.
pub const SHRINK: i32 = 2_048;

pub type Row = [i16x8; UNITS / 8];

/// A seat's place in the round, which has a total of its own.
#[derive(Clone, Copy)]
pub enum Tempo {
    HasMoved,
    Waits,
}

impl Tempo {
    pub const fn of(has_moved: bool) -> Self {
        if has_moved { Self::HasMoved } else { Self::Waits }
    }

    pub const fn row(self) -> usize {
        START + 1 + self as usize
    }
}

/// The kinds of game that have a network each, both with short hops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum NetworkKind {
    /// Two seats with ten marbles each.
    Pair,
    Solo,
}

impl NetworkKind {
    pub fn of(variant: &Variant) -> Option<Self> {
        match (variant.long_hops, variant.players(), variant.marbles) {
            (false, 1, _) => Some(Self::Solo),
            (false, 2, 10) => Some(Self::Pair),
            _ => None,
        }
    }
}

pub struct Network(Vec<Row>);

impl Network {
    /// Row by row.
    pub fn new(mut weights: impl Iterator<Item = i16>) -> Self {
        let mut lane = || i16x8::new(std::array::from_fn(|_| weights.next().unwrap_or(0)));
        Self((0..ROWS).map(|_| std::array::from_fn(|_| lane())).collect())
    }

    fn read(bytes: &[u8]) -> Self {
        Self::new(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)))
    }

    /// The one fitted to this kind of game, or else the plain one. None has seen an army that lacks marbles.
    pub fn fitted(variant: &Variant, armies: &Armies) -> &'static Self {
        static PAIR: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../../assets/engine/pair.weights")));
        static SOLO: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../../assets/engine/solo.weights")));
        let are_whole = variant.seats().all(|seat| armies[seat.index()].len() == variant.marbles);
        match NetworkKind::of(variant).filter(|_| are_whole) {
            Some(NetworkKind::Pair) => &PAIR,
            Some(NetworkKind::Solo) => &SOLO,
            None => Self::plain(),
        }
    }

    /// It counts steps, and sees no ladders.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Network> = LazyLock::new(|| {
            let first_unit = |row: usize| match row {
                0..HOLES => {
                    let hole = Point::from_index(row);
                    let (steps, (across, _)) = (STAR.distance(hole, Corner(3)) as i32, STAR.seen_from(hole, Corner(0)));
                    // The square makes a step at the back worth more, which brings stragglers along.
                    // Ladders form in the middle, so the flanks cost a little.
                    52 * steps + 3 * steps * steps + 2 * across * across
                }
                HOLES..=START => 0,
                _ => SHRINK,
            };
            Network::new((0..ROWS * UNITS).map(|at| if at % UNITS == 0 { first_unit(at / UNITS) as i16 } else { 0 }))
        });
        &PLAIN
    }

    pub fn sums(&self, rows: impl Iterator<Item = usize>) -> Row {
        rows.fold(self.0[START], |sums, row| std::array::from_fn(|lane| sums[lane] + self.0[row][lane]))
    }

    /// Follows a marble from one row to another.
    pub fn shift(&self, sums: &mut Row, [from, to]: [usize; 2]) {
        for ((sum, &from), &to) in sums.iter_mut().zip(&self.0[from]).zip(&self.0[to]) {
            *sum += to - from;
        }
    }

    pub fn guess(&self, sums: &Row, tempo: Tempo) -> i32 {
        self.guess_after(sums, [START; 2], tempo)
    }

    /// What the guess would be after a [`Self::shift`].
    pub fn guess_after(&self, sums: &Row, [from, to]: [usize; 2], tempo: Tempo) -> i32 {
        let (from, to, weights) = (&self.0[from], &self.0[to], &self.0[tempo.row()]);
        let mut total = i32x4::ZERO;
        for lane in 0..UNITS / 8 {
            total += (sums[lane] + to[lane] - from[lane]).max(i16x8::ZERO).dot(weights[lane]);
        }
        total.reduce_add() / SHRINK
    }
}

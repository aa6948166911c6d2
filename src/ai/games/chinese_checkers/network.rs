//! A small NNUE-style neural network that estimates how many moves a seat still needs.
//!
//! Every marble adds a row of weights to the seat's accumulator, chosen by its hole as that seat sees it and by
//! whether it is the seat's own. The output is a weighted sum of the accumulator after a ReLU.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use crate::rules::{
    Point,
    games::chinese_checkers::{
        Armies, Variant,
        star::{Corner, HOLES, STAR},
    },
};

/// The score of one step in the middle of the board.
pub const STEP: i32 = 100;
/// The score of a whole move.
pub const MOVE: i32 = 4 * STEP;

/// The number of hidden units.
pub const UNITS: usize = 128;
/// The index of the bias row. The rows are: own marbles, other marbles, the bias, and the two outputs' weights.
pub const BIAS_ROW: usize = 2 * HOLES;
pub const ROWS: usize = BIAS_ROW + 3;
/// The fixed-point divisor of the output.
pub const OUTPUT_DIVISOR: i32 = 2_048;

pub type Row = [i16x8; UNITS / 8];

/// Whether a seat has just moved. Each case has its own output weights.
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
        BIAS_ROW + 1 + self as usize
    }
}

/// The kinds of game that have a network each. Hops are short and a set has ten marbles, unless a kind says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum NetworkKind {
    /// One seat, with six or ten marbles.
    Solo,
    /// Two seats.
    Pair,
    /// Two seats with six marbles each.
    PairSmall,
    /// Two seats with fifteen marbles each.
    PairLarge,
    /// Two seats with long hops, and any number of marbles.
    PairLong,
    /// Three or four seats.
    Few,
    /// Five or six seats.
    Many,
}

/// The weights of each [`NetworkKind`], in its order.
const WEIGHTS: [&[u8]; 7] = [
    include_bytes!("../../../../assets/games/chinese-checkers/solo.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/pair.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/pair-small.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/pair-large.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/pair-long.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/few.weights"),
    include_bytes!("../../../../assets/games/chinese-checkers/many.weights"),
];

impl NetworkKind {
    pub fn of(variant: &Variant) -> Option<Self> {
        if variant.sets() > 1 {
            return None;
        }
        match (variant.players(), variant.long_hops, variant.marbles) {
            (1, false, _) => Some(Self::Solo),
            (2, false, 10) => Some(Self::Pair),
            (2, false, 6) => Some(Self::PairSmall),
            (2, false, 15) => Some(Self::PairLarge),
            (2, true, _) => Some(Self::PairLong),
            (3 | 4, false, 10) => Some(Self::Few),
            (5 | 6, false, 10) => Some(Self::Many),
            _ => None,
        }
    }
}

/// What a marble on `hole` adds to the moves to go of a seat that counts steps, as that seat sees the board.
pub fn marble_cost(hole: Point) -> i32 {
    let steps = STAR.distance(hole, Corner(3)) as i32;
    let (across, _) = STAR.seen_from(hole, Corner(0));
    // The square makes a step at the back worth more, which brings stragglers along.
    // Ladders form in the middle, so the flanks cost a little.
    52 * steps + 3 * steps * steps + 2 * across * across
}

pub struct Network(Vec<Row>);

impl Network {
    /// Builds a network from weights in row-major order.
    pub fn new(mut weights: impl Iterator<Item = i16>) -> Self {
        let mut lane = || i16x8::new(std::array::from_fn(|_| weights.next().unwrap_or(0)));
        Self((0..ROWS).map(|_| std::array::from_fn(|_| lane())).collect())
    }

    pub fn read(bytes: &[u8]) -> Self {
        Self::new(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)))
    }

    /// The network trained for this variant, or else the step-counting one.
    /// The latter is also used if an army lacks marbles, which never happens in training.
    pub fn trained(variant: &Variant, armies: &Armies) -> &'static Self {
        static TRAINED: LazyLock<[Network; WEIGHTS.len()]> = LazyLock::new(|| WEIGHTS.map(Network::read));
        let are_complete = variant.armies().all(|army| armies[army.index()].len() == variant.marbles);
        match NetworkKind::of(variant).filter(|_| are_complete) {
            Some(kind) => &TRAINED[kind as usize],
            None => Self::step_counting(),
        }
    }

    /// An untrained network that only counts steps, and so does not see ladders.
    pub fn step_counting() -> &'static Self {
        static STEP_COUNTING: LazyLock<Network> = LazyLock::new(|| {
            let first_unit = |row: usize| match row {
                0..HOLES => marble_cost(Point::from_index(row)),
                HOLES..=BIAS_ROW => 0,
                _ => OUTPUT_DIVISOR,
            };
            Network::new((0..ROWS * UNITS).map(|at| if at % UNITS == 0 { first_unit(at / UNITS) as i16 } else { 0 }))
        });
        &STEP_COUNTING
    }

    pub fn accumulator(&self, rows: impl Iterator<Item = usize>) -> Row {
        rows.fold(self.0[BIAS_ROW], |accumulator, row| {
            std::array::from_fn(|lane| accumulator[lane] + self.0[row][lane])
        })
    }

    /// Updates an accumulator incrementally for a marble that moves from one row to another.
    pub fn update(&self, accumulator: &mut Row, [from, to]: [usize; 2]) {
        for ((sum, &from), &to) in accumulator.iter_mut().zip(&self.0[from]).zip(&self.0[to]) {
            *sum += to - from;
        }
    }

    pub fn estimate(&self, accumulator: &Row, tempo: Tempo) -> i32 {
        self.estimate_after(accumulator, [BIAS_ROW; 2], tempo)
    }

    /// The estimate as it would be after [`Self::update`], without changing the accumulator.
    pub fn estimate_after(&self, accumulator: &Row, [from, to]: [usize; 2], tempo: Tempo) -> i32 {
        let from = &self.0[from];
        let to = &self.0[to];
        let weights = &self.0[tempo.row()];
        let mut total = i32x4::ZERO;
        for lane in 0..UNITS / 8 {
            total += (accumulator[lane] + to[lane] - from[lane]).max(i16x8::ZERO).dot(weights[lane]);
        }
        total.reduce_add() / OUTPUT_DIVISOR
    }
}

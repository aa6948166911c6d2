//! Pagoda functions of the English board: weights for the holes, whose total over the pegs no jump can raise.
//! A position whose total is below that of the last peg is lost.

use std::{ops::Add, sync::LazyLock};

use wide::i8x32;

use super::bytes::{ByteSums, ones};
use crate::rules::{Point, games::peg_solitaire::BoardShape};

/// The pagoda weights, chosen by linear programming to prune as many middle-game positions as six functions can.
#[rustfmt::skip]
pub const WEIGHTS: [[i8; 33]; 6] = [
    [-4, 0, -4,  4, 3, 4,  -3, 3, 0, 3, 0, 3, -3,  2, 2, 4, 6, 4, 2, 2,  -1, 1, 0, 1, 0, 1, -1,  4, 5, 4,  -4, 0, -4],
    [-1, 0, -1,  1, 0, 1,   0, 0, 0, 0, 0, 0,  0,  0, 1, 1, 0, 1, 1, 0,   0, 0, 0, 0, 0, 0,  0,  1, 0, 1,  -1, 0, -1],
    [-1, 0, -1,  1, 0, 1,   0, 0, 0, 0, 0, 0,  0,  0, 1, 1, 0, 1, 0, 1,   0, 0, 0, 0, 0, 0,  0,  1, 0, 1,  -1, 0, -1],
    [-1, 0, -1,  1, 2, 1,   0, 0, 0, 0, 0, 0,  0,  0, 1, 1, 2, 1, 3, 0,   0, 0, 0, 0, 0, 0,  0,  1, 2, 1,  -1, 0, -1],
    [-3, 2, -1,  3, 2, 1,   0, 0, 0, 0, 0, 0,  0,  0, 3, 3, 2, 1, 1, 0,   0, 0, 0, 0, 0, 0,  0,  3, 2, 1,  -3, 2, -1],
    [-4, 0, -4,  4, 2, 5,  -2, 2, 0, 2, 1, 1,  0,  2, 2, 4, 4, 4, 4, 0,   0, 0, 0, 0, 0, 0,  0,  4, 4, 4,  -4, 0, -4],
];

/// The permutation of the holes under each of the board's eight rotations and reflections.
pub static SYMMETRIES: LazyLock<[[usize; 33]; 8]> = LazyLock::new(|| {
    let layout = &BoardShape::english().layout;
    let image = |symmetry: usize, hole: usize| {
        let [x, y] = layout.place(Point::from_index(hole));
        let [x, y] = [if symmetry & 1 == 0 { x } else { -x }, if symmetry & 2 == 0 { y } else { -y }];
        let place = if symmetry & 4 == 0 { [x, y] } else { [y, x] };
        layout.points().position(|other| layout.place(other) == place).unwrap_or(hole)
    };
    std::array::from_fn(|symmetry| std::array::from_fn(|hole| image(symmetry, hole)))
});

/// The tables of pagoda totals, with one SIMD lane for each distinct orientation of each function.
static TOTALS: LazyLock<ByteSums<i8x32, 5>> = LazyLock::new(|| {
    let mut functions: Vec<[i8; 33]> =
        WEIGHTS.iter().flat_map(|weights| SYMMETRIES.map(|images| images.map(|image| weights[image]))).collect();
    functions.sort_unstable();
    functions.dedup();
    let weight =
        |lane: usize, hole: usize| functions.get(lane).and_then(|weights| weights.get(hole)).map_or(0, |&it| it);
    ByteSums::new(|hole| i8x32::new(std::array::from_fn(|lane| weight(lane, hole))), Add::add)
});

pub struct Pagodas {
    totals: &'static ByteSums<i8x32, 5>,
    /// The totals of each acceptable final position.
    ends: Vec<i8x32>,
}

impl Pagodas {
    /// The pagoda test for ending on any one of `finishes`.
    pub fn new(finishes: u64) -> Self {
        Self { totals: &TOTALS, ends: ones(finishes).map(|hole| TOTALS.of(1 << hole, Add::add)).collect() }
    }

    #[inline]
    pub fn allow(&self, pegs: u64) -> bool {
        let totals = self.totals.of(pegs, Add::add);
        // Not `any`, whose early exit is a branch that cannot be predicted.
        self.ends.iter().fold(false, |is_allowed, &end| is_allowed | ((totals - end).move_mask() == 0))
    }
}

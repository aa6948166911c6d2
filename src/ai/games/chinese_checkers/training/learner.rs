//! The network in floating point, fitted by Adam.

use rand::RngExt;

use super::self_play::Sample;
use crate::{
    ai::{
        SeededRng,
        games::chinese_checkers::network::{MOVE, ROWS, SHRINK, START, STEP, UNITS},
    },
    rules::{
        Point,
        games::chinese_checkers::star::{Corner, HOLES, STAR},
    },
};

/// What a weight of 1 becomes in the rows that are summed, and in those of the totals.
const SUM_SCALE: f32 = 512.0;
const TOTAL_SCALE: f32 = (MOVE * SHRINK) as f32 / SUM_SCALE;
/// An error counts for no more moves than this, so that a freak game does little harm.
const LARGEST_ERROR: f32 = 1.5;

type Rows = Vec<[f32; UNITS]>;

pub struct Learner {
    weights: Rows,
    slopes: Rows,
    /// Running means of the slopes, and of their squares.
    means: Rows,
    squares: Rows,
}

impl Learner {
    /// The first sum counts steps, and the rest of `units` start at random.
    pub fn new(units: usize, rng: &mut SeededRng) -> Self {
        let mut weight = |row: usize, unit: usize| match (row, unit) {
            (0..HOLES, 0) => STAR.distance(Point::from_index(row), Corner(3)) as f32 * STEP as f32 / MOVE as f32,
            (_, 0) => f32::from(row > START),
            _ if unit < units => rng.random_range(-0.1..0.1),
            _ => 0.0,
        };
        let weights = (0..ROWS).map(|row| std::array::from_fn(|unit| weight(row, unit))).collect();
        let zeros = vec![[0.0; UNITS]; ROWS];
        Self { weights, slopes: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    /// As [`crate::ai::games::chinese_checkers::network::Network::new`] takes them.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        let scale = |row: usize| if row > START { TOTAL_SCALE } else { SUM_SCALE };
        self.weights
            .iter()
            .enumerate()
            .flat_map(move |(row, weights)| weights.map(|weight| (weight * scale(row)).round() as i16))
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        batch.iter().for_each(|sample| self.add_slopes(sample));
        let [weights, slopes, means, squares] =
            [&mut self.weights, &mut self.slopes, &mut self.means, &mut self.squares]
                .map(|rows| rows.as_flattened_mut());
        for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
            // The specks keep the means of an idle weight from shrinking to subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *square = 0.999 * *square + 0.001 * *slope * *slope + 1e-9;
            *weight -= rate * *mean / square.sqrt();
            *slope = 0.0;
        }
    }

    fn add_slopes(&mut self, sample: &Sample) {
        let rows = || sample.rows[..sample.marbles].iter().map(|&row| usize::from(row)).chain([START]);
        let mut sums = [0.0; UNITS];
        rows().for_each(|row| add(&mut sums, &self.weights[row]));
        let (sums, totals) = (sums.map(|sum| sum.max(0.0)), &self.weights[sample.tempo.row()]);
        let mut lanes = [0.0; 8];
        for (sums, totals) in sums.as_chunks::<8>().0.iter().zip(totals.as_chunks::<8>().0) {
            lanes = std::array::from_fn(|lane| lanes[lane] + sums[lane] * totals[lane]);
        }
        let error = (lanes.iter().sum::<f32>() - sample.to_go).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let blame = std::array::from_fn(|unit| if sums[unit] > 0.0 { error * totals[unit] } else { 0.0 });
        add(&mut self.slopes[sample.tempo.row()], &sums.map(|sum| error * sum));
        rows().for_each(|row| add(&mut self.slopes[row], &blame));
    }
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

//! A floating-point copy of the network, trained with the Adam optimiser.

use rand::RngExt;

use super::self_play::Sample;
use crate::{
    ai::{
        SeededRng,
        games::chinese_checkers::network::{BIAS_ROW, MOVE, OUTPUT_DIVISOR, ROWS, STEP, UNITS},
    },
    rules::{
        Point,
        games::chinese_checkers::star::{Corner, HOLES, STAR},
    },
};

/// The quantisation scales of the hidden layer's weights and of the output weights.
const HIDDEN_SCALE: f32 = 512.0;
const OUTPUT_SCALE: f32 = (MOVE * OUTPUT_DIVISOR) as f32 / HIDDEN_SCALE;
/// The error is clipped to this many moves (Huber loss), so that an outlier game does little harm.
const MAX_ERROR: f32 = 1.5;

type Rows = Vec<[f32; UNITS]>;

pub struct Learner {
    weights: Rows,
    gradients: Rows,
    /// Adam's moment estimates: running means of the gradients and of their squares.
    means: Rows,
    squares: Rows,
    /// Whether the rows for other seats' marbles are used. If not, they stay at zero.
    sees_others: bool,
}

impl Learner {
    /// Initialises the weights: the first hidden unit counts steps, and the rest of `units` are random.
    pub fn new(units: usize, sees_others: bool, rng: &mut SeededRng) -> Self {
        let mut weight = |row: usize, unit: usize| match (row, unit) {
            (0..HOLES, 0) => STAR.distance(Point::from_index(row), Corner(3)) as f32 * STEP as f32 / MOVE as f32,
            (_, 0) => f32::from(row > BIAS_ROW),
            (HOLES..BIAS_ROW, _) if !sees_others => 0.0,
            _ if unit < units => rng.random_range(-0.1..0.1),
            _ => 0.0,
        };
        let weights = (0..ROWS).map(|row| std::array::from_fn(|unit| weight(row, unit))).collect();
        let zeros = vec![[0.0; UNITS]; ROWS];
        Self { weights, gradients: zeros.clone(), means: zeros.clone(), squares: zeros, sees_others }
    }

    /// The quantised weights, as [`crate::ai::games::chinese_checkers::network::Network::new`] takes them.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        let scale = |row: usize| if row > BIAS_ROW { OUTPUT_SCALE } else { HIDDEN_SCALE };
        self.weights
            .iter()
            .enumerate()
            .flat_map(move |(row, weights)| weights.map(|weight| (weight * scale(row)).round() as i16))
    }

    pub fn learn(&mut self, batch: &[Sample], learning_rate: f32) {
        for sample in batch {
            self.backpropagate(sample);
        }
        let [weights, gradients, means, squares] =
            [&mut self.weights, &mut self.gradients, &mut self.means, &mut self.squares]
                .map(|rows| rows.as_flattened_mut());
        for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradients).zip(means).zip(squares) {
            // The tiny constants keep an unused weight's moments from decaying to subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-9;
            *weight -= learning_rate * *mean / square.sqrt();
            *gradient = 0.0;
        }
    }

    fn backpropagate(&mut self, sample: &Sample) {
        let seen_rows = if self.sees_others { BIAS_ROW } else { HOLES };
        let marble_rows = sample.rows[..sample.marbles].iter().map(|&row| usize::from(row));
        let rows = || marble_rows.clone().filter(|&row| row < seen_rows).chain([BIAS_ROW]);
        let mut sums = [0.0; UNITS];
        for row in rows() {
            add(&mut sums, &self.weights[row]);
        }
        let sums = sums.map(|sum| sum.max(0.0));
        let output_weights = &self.weights[sample.tempo.row()];
        let mut lanes = [0.0; 8];
        for (sums, output_weights) in sums.as_chunks::<8>().0.iter().zip(output_weights.as_chunks::<8>().0) {
            lanes = std::array::from_fn(|lane| lanes[lane] + sums[lane] * output_weights[lane]);
        }
        let error = (lanes.iter().sum::<f32>() - sample.to_go).clamp(-MAX_ERROR, MAX_ERROR);
        let hidden_gradients =
            std::array::from_fn(|unit| if sums[unit] > 0.0 { error * output_weights[unit] } else { 0.0 });
        add(&mut self.gradients[sample.tempo.row()], &sums.map(|sum| error * sum));
        for row in rows() {
            add(&mut self.gradients[row], &hidden_gradients);
        }
    }
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

//! Fits the networks to self-play, and writes the opening book.

mod learner;
pub mod openings;
mod self_play;
pub mod trial;

use indicatif::ProgressBar;
use rand::{SeedableRng, seq::SliceRandom};

use self::learner::Learner;
use super::network::{BIAS_ROW, Network, OUTPUT_DIVISOR, marble_cost};
pub use super::network::{NetworkKind, UNITS};
use crate::{
    ai::SeededRng,
    rules::{Point, games::chinese_checkers::star::HOLES},
};

/// The number of self-play positions generated in each round of training.
const SAMPLES_PER_ROUND: usize = 1 << 15;
const BATCH_SIZE: usize = 256;
const INITIAL_LEARNING_RATE: f32 = 0.002;

/// The bytes of a weights file.
pub fn fit_network(kind: NetworkKind, rounds: u32, units: usize) -> Vec<u8> {
    let weights: Vec<i16> = if is_volatile(kind) {
        mean_with_step_count(fit(kind, rounds, units.min(UNITS - 1)).weights().collect())
    } else {
        fit(kind, rounds, units).weights().collect()
    };
    weights.into_iter().flat_map(i16::to_le_bytes).collect()
}

/// Whether the other seats' marbles change too much from turn to turn to be learnt from. Such a network sees only its
/// own seat's marbles, and is averaged with a count of steps.
fn is_volatile(kind: NetworkKind) -> bool {
    matches!(kind, NetworkKind::PairLong | NetworkKind::Few | NetworkKind::Many)
}

/// Makes the last hidden unit, which must be unused, count steps, and halves the output.
fn mean_with_step_count(mut weights: Vec<i16>) -> Vec<i16> {
    for (index, row) in weights.chunks_mut(UNITS).enumerate() {
        if index < HOLES {
            row[UNITS - 1] = marble_cost(Point::from_index(index)) as i16;
        } else if index > BIAS_ROW {
            row[UNITS - 1] = OUTPUT_DIVISOR as i16;
            for weight in row {
                *weight /= 2;
            }
        }
    }
    weights
}

fn fit(kind: NetworkKind, rounds: u32, units: usize) -> Learner {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut learner = Learner::new(units, !is_volatile(kind), &mut rng);
    for round in ProgressBar::new(rounds.into()).wrap_iter(0..rounds) {
        let network = Network::new(learner.weights());
        let mut samples = Vec::new();
        while samples.len() < SAMPLES_PER_ROUND {
            self_play::play(kind, &network, &mut rng, &mut samples);
        }
        samples.shuffle(&mut rng);
        let left = 1.0 - round as f32 / rounds as f32;
        for batch in samples.chunks(BATCH_SIZE) {
            learner.learn(batch, INITIAL_LEARNING_RATE * (0.01 + left * left));
        }
    }
    learner
}

#[cfg(test)]
mod tests {
    use super::{self_play::Sample, *};
    use crate::ai::games::chinese_checkers::network::MOVE;

    #[test]
    fn fitting_repeats_itself() {
        let [one, other] = [(); 2].map(|()| fit(NetworkKind::Solo, 1, 8).weights().collect::<Vec<_>>());
        assert_eq!(one, other);
    }

    #[test]
    fn what_the_learner_learns_the_network_knows() {
        let (mut rng, mut samples) = (SeededRng::seed_from_u64(1), Vec::new());
        let mut learner = Learner::new(UNITS, true, &mut rng);
        self_play::play(NetworkKind::Pair, &Network::new(learner.weights()), &mut rng, &mut samples);
        let error = |learner: &Learner| {
            let network = Network::new(learner.weights());
            let error = |sample: &Sample| {
                let sums = network.accumulator(sample.rows[..sample.marbles].iter().map(|&row| row.into()));
                (network.estimate(&sums, sample.tempo) as f32 / MOVE as f32 - sample.to_go).abs()
            };
            samples.iter().map(error).sum::<f32>()
        };
        let before = error(&learner);
        (0..300).for_each(|_| learner.learn(&samples, INITIAL_LEARNING_RATE / 4.0));
        assert!(2.0 * error(&learner) < before);
    }
}

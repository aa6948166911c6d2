//! Fits the networks to self-play, and writes the opening book.

mod learner;
pub mod openings;
mod self_play;

use indicatif::ProgressBar;
use rand::{SeedableRng, seq::SliceRandom};

use self::learner::Learner;
use super::network::Network;
pub use super::network::{NetworkKind, UNITS};
use crate::ai::SeededRng;

/// The number of self-play positions generated in each round of training.
const SAMPLES_PER_ROUND: usize = 1 << 15;
const BATCH_SIZE: usize = 256;
const INITIAL_LEARNING_RATE: f32 = 0.002;

/// The bytes of a weights file.
pub fn fit_network(kind: NetworkKind, rounds: u32, units: usize) -> Vec<u8> {
    fit(kind, rounds, units).weights().flat_map(i16::to_le_bytes).collect()
}

fn fit(kind: NetworkKind, rounds: u32, units: usize) -> Learner {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut learner = Learner::new(units, &mut rng);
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
        let mut learner = Learner::new(UNITS, &mut rng);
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

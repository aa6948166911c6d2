//! `folkboard-training`: makes the files in `assets/engine`. The same arguments always give the same bytes.

mod learner;
mod openings;
mod self_play;

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use indicatif::ProgressBar;
use rand::{SeedableRng, seq::SliceRandom};

use self::learner::Learner;
use super::network::{Family, Network, UNITS};
use crate::ai::Dice;

/// How many positions are played before they are learnt from.
const ROUND: usize = 1 << 15;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.002;

/// Fits Folkboard's Chinese Checkers networks to self-play, and writes its opening book
#[derive(Parser)]
#[command(name = "folkboard-training")]
enum Command {
    /// Fit a network, starting from a count of steps
    Network {
        family: Family,
        file: PathBuf,
        /// How many rounds of 32,768 positions to learn from
        #[arg(long, value_name = "N")]
        rounds: u32,
        /// How many of the network's sums to use; 1 makes it linear
        #[arg(long, value_name = "N", default_value_t = UNITS)]
        units: usize,
    },
    /// Write the opening book, with the network that is built in
    Book { file: PathBuf },
}

pub fn main() -> ExitCode {
    let (file, bytes) = match Command::parse() {
        Command::Network { family, file, rounds, units } => {
            (file, fit(family, rounds, units).weights().flat_map(i16::to_le_bytes).collect())
        }
        Command::Book { file } => (file, openings::write().into_bytes()),
    };
    fs::write(&file, bytes)
        .inspect_err(|cause| eprintln!("error: {file:?}: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn fit(family: Family, rounds: u32, units: usize) -> Learner {
    let mut dice = Dice::seed_from_u64(1);
    let mut learner = Learner::new(units, &mut dice);
    for round in ProgressBar::new(rounds.into()).wrap_iter(0..rounds) {
        let (network, mut samples) = (Network::new(learner.weights()), Vec::new());
        while samples.len() < ROUND {
            self_play::play(family, &network, &mut dice, &mut samples);
        }
        samples.shuffle(&mut dice);
        let left = 1.0 - round as f32 / rounds as f32;
        samples.chunks(BATCH).for_each(|batch| learner.learn(batch, FIRST_RATE * (0.01 + left * left)));
    }
    learner
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::chinese_checkers::{
            field::Field,
            network::{MOVE, Tempo},
        },
        rules::{Seat, chinese_checkers::Variant, testing::*},
    };

    #[test]
    fn fitting_repeats_itself_and_brings_the_guess_for_a_last_step_nearer_to_one_move() {
        let [one, other] = [(); 2].map(|()| fit(Family::Solo, 3, 8).weights().collect::<Vec<_>>());
        assert_eq!(one, other);
        let variant = Variant::new(&options("players=1"));
        let mut armies = variant.starting_armies();
        armies[0] = variant.camp(Seat::FIRST).goal.moved(hole("d1"), hole("e5"));
        let error = |weights: Vec<i16>| {
            let network = Network::new(weights.into_iter());
            (Field::new(&variant, &armies, &network).to_go(Seat::FIRST, Tempo::HasMoved) - MOVE).abs()
        };
        assert!(error(one) < error(fit(Family::Solo, 0, 8).weights().collect()));
    }
}

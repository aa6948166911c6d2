//! Random placement of an army's flag and mines.
//!
//! The probabilities follow 11,165 armies that people set up in online games. They use all 84 patterns, so a
//! player who has met the computer's armies before still cannot tell where the mines are.

use rand::{Rng, RngExt, seq::IndexedRandom};

/// The flag's slot. These constants assume that it is in the left headquarters. The back two rows are slots 20 to 29.
const FLAG: usize = 26;
const BACK_RANKS: [usize; 9] = [20, 21, 22, 23, 24, 25, 27, 28, 29];
const NEXT_TO_FLAG: [usize; 3] = [21, 25, 27];
const LEFT_FLAG_SHARE: f64 = 0.56;

/// The ten commonest human mine patterns, each with its share of armies in per cent.
const COMMON: [([usize; 3], f64); 10] = [
    ([21, 25, 27], 18.8),
    ([25, 27, 28], 6.4),
    ([20, 21, 25], 4.4),
    ([21, 23, 27], 3.6),
    ([21, 23, 25], 3.6),
    ([20, 25, 27], 3.4),
    ([23, 25, 27], 3.1),
    ([27, 28, 29], 2.7),
    ([20, 25, 28], 2.5),
    ([24, 25, 27], 2.4),
];
/// The share of each other pattern, by how many of its mines touch the flag. Together they make the other half.
const OTHER_SHARES: [f64; 3] = [0.25, 0.6, 1.55];

fn share(mines: &[usize; 3]) -> f64 {
    let guards = mines.iter().filter(|slot| NEXT_TO_FLAG.contains(slot)).count();
    COMMON.iter().find(|(common, _)| common == mines).map_or_else(|| OTHER_SHARES[guards], |&(_, share)| share)
}

fn patterns() -> Vec<[usize; 3]> {
    let mut patterns = Vec::new();
    for first in BACK_RANKS {
        for second in BACK_RANKS.into_iter().filter(|&slot| slot > first) {
            patterns.extend(BACK_RANKS.into_iter().filter(|&slot| slot > second).map(|third| [first, second, third]));
        }
    }
    patterns
}

/// Draws random slots for the flag and the mines.
pub(super) fn draw(rng: &mut impl Rng) -> (usize, [usize; 3]) {
    let mines = patterns().choose_weighted(rng, share).copied().unwrap_or(NEXT_TO_FLAG);
    let mirrored = |slot: usize| slot - slot % 5 + (4 - slot % 5);
    if rng.random_bool(LEFT_FLAG_SHARE) { (FLAG, mines) } else { (mirrored(FLAG), mines.map(mirrored)) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng;

    use crate::{
        ai::SeededRng,
        rules::games::luzhanqi::{Army, Rank},
    };

    #[test]
    fn random_armies_are_legal_and_use_every_pattern_and_none_in_a_quarter_of_games() {
        let mut rng = SeededRng::seed_from_u64(1);
        let mut counts: HashMap<Vec<usize>, usize> = HashMap::new();
        for _ in 0..5000 {
            let mut slots = Army::new(Army::random(&mut rng).slots()).unwrap().slots();
            if slots[28] == Some(Rank::Flag) {
                slots.chunks_mut(5).for_each(<[_]>::reverse);
            }
            *counts.entry((0..30).filter(|&slot| slots[slot] == Some(Rank::Mine)).collect()).or_default() += 1;
        }
        assert_eq!(counts.len(), 84);
        assert!(counts.values().all(|&count| count < 5000 / 4));
    }
}

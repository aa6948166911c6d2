//! Enumerates every position of the English central game, up to symmetry, by breadth-first search.
//!
//! Swapping pegs and holes reverses the game, so only its first half has to be searched.

use std::{
    collections::HashMap,
    ops::BitXor,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use wide::i32x8;

use super::{
    bytes::{ByteSums, ones},
    pagodas::SYMMETRIES,
    problem::PegProblem,
    visited::IMPLIED_HOLES,
};
use crate::{
    ai::search::budget::on_threads,
    rules::{
        Point,
        games::peg_solitaire::{BoardShape, Pegs},
    },
};

const FULL: u64 = (1 << 33) - 1;
const CENTRE: usize = 16;
const WORDS: usize = 1 << (33 - IMPLIED_HOLES - 6);
/// The number of parts in which a bitset is read. They are assigned to the threads round-robin.
const PARTS: usize = 256;
/// Below this many positions, sorting their children is faster than using the bitsets.
const SORT_THRESHOLD: usize = 15_000;
/// The number of pegs at the end of the game's first half.
const HALFWAY_PEGS: u32 = 17;
/// The thread limit. Each thread has a bitset of 32 MB.
const MAX_THREADS: usize = 3;

/// A position without its implied holes, in the least of its eight symmetric images.
type CanonicalKey = u32;

pub struct Census {
    problem: PegProblem,
    images: ByteSums<i32x8, 5>,
    /// The XOR mask that a jump along each triple applies to the eight images.
    changes: Vec<i32x8>,
    /// The tables that restore the implied holes: the XOR mask from a key's pegs, and the implied holes of an empty
    /// key for an even and an odd number of pegs.
    implied: (ByteSums<u64, 4>, [u64; 2]),
    /// A bitset of keys for each thread. The words are atomic only so that threads may take turns to use them.
    sets: Vec<Vec<AtomicU64>>,
}

impl Census {
    pub fn new(threads: usize) -> Self {
        let shape = BoardShape::english();
        let start = Pegs { shape, bits: FULL ^ 1 << CENTRE };
        let problem =
            PegProblem::new(start, Some(Point::from_index(CENTRE))).unwrap_or_else(|| PegProblem::unconstrained(start));
        let images_of = |hole: usize| {
            i32x8::new(
                SYMMETRIES.map(|images| images.get(hole).map_or(0, |image| (1_u64 << image >> IMPLIED_HOLES) as i32)),
            )
        };
        let images = ByteSums::new(images_of, BitXor::bitxor);
        let implied_holes = |pegs: u64, parity: u32| {
            let class = |bits: u64| shape.class(Pegs { shape, bits }.pegs());
            (0..1 << IMPLIED_HOLES)
                .find(|&holes: &u64| class(holes) == class(pegs) && holes.count_ones() % 2 == parity)
                .unwrap_or(0)
        };
        let implied = ByteSums::new(|index| implied_holes(1 << index << IMPLIED_HOLES & FULL, 1), BitXor::bitxor);
        Self {
            changes: problem.triples.iter().map(|&triple| images.of(triple, BitXor::bitxor)).collect(),
            problem,
            images,
            implied: (implied, [0, 1].map(|parity| implied_holes(start.bits, parity))),
            sets: (0..threads.clamp(1, MAX_THREADS)).map(|_| (0..WORDS).map(|_| AtomicU64::new(0)).collect()).collect(),
        }
    }

    fn key(&self, pegs: u64) -> CanonicalKey {
        self.images.of(pegs, BitXor::bitxor).reduce_min() as CanonicalKey
    }

    #[inline]
    fn position(&self, key: CanonicalKey, pegs: u32) -> u64 {
        u64::from(key) << IMPLIED_HOLES
            | self.implied.0.of(key.into(), BitXor::bitxor) ^ self.implied.1[pegs as usize % 2]
    }

    /// The keys of the positions after each jump, with pegs and holes swapped if `swap` is all ones.
    #[inline]
    fn child_keys(&self, pegs: u64, swap: u64) -> impl Iterator<Item = CanonicalKey> {
        let images = self.images.of(pegs ^ swap, BitXor::bitxor);
        ones(self.problem.jumpable_triples(pegs))
            .map(move |triple| (images ^ self.changes[triple]).reduce_min() as CanonicalKey)
    }

    /// Expands `level` by one jump, and returns the `wanted` keys, sorted and without duplicates.
    /// Pegs and holes are swapped before the jump and after it, as `swaps` say.
    fn expand(
        &self,
        level: &[CanonicalKey],
        pegs: u32,
        swaps: [u64; 2],
        wanted: impl Fn(CanonicalKey) -> bool + Sync,
    ) -> Vec<CanonicalKey> {
        let child_keys = |&key: &CanonicalKey| self.child_keys(self.position(key, pegs) ^ swaps[0], swaps[1]);
        if level.len() < SORT_THRESHOLD {
            let mut keys: Vec<CanonicalKey> = level.iter().flat_map(child_keys).filter(|&key| wanted(key)).collect();
            keys.sort_unstable();
            keys.dedup();
            return keys;
        }
        let threads = self.sets.len();
        on_threads(threads, |thread| {
            let set = &self.sets[thread][..WORDS];
            // Keys are batched so that the bitset's cache misses overlap.
            let mut keys = Vec::new();
            for parents in level
                .chunks(64)
                .skip(thread * level.len().div_ceil(64 * threads))
                .take(level.len().div_ceil(64 * threads))
            {
                for parent in parents {
                    keys.extend(child_keys(parent));
                }
                for key in keys.drain(..) {
                    let word = &set[key as usize / 64 % WORDS];
                    word.store(word.load(Relaxed) | 1 << (key % 64), Relaxed);
                }
            }
        });
        let parts = on_threads(threads, |thread| {
            (thread..PARTS).step_by(threads).map(|part| self.drain_part(part, &wanted)).collect::<Vec<_>>()
        });
        (0..PARTS).map(|part| parts[part % threads][part / threads].as_slice()).collect::<Vec<_>>().concat()
    }

    /// Removes the keys of one part from the bitsets, and returns the `wanted` ones.
    fn drain_part(&self, part: usize, wanted: impl Fn(CanonicalKey) -> bool) -> Vec<CanonicalKey> {
        const SIZE: usize = WORDS / PARTS;
        let mut words = vec![0; SIZE];
        let mut keys = Vec::new();
        for set in &self.sets {
            for (word, shared) in words.iter_mut().zip(&set[part * SIZE..]) {
                *word |= shared.load(Relaxed);
                shared.store(0, Relaxed);
            }
        }
        for (index, word) in (part * SIZE..).zip(words).filter(|&(_, word)| word != 0) {
            keys.extend(ones(word).map(|bit| (64 * index + bit) as CanonicalKey));
        }
        keys.retain(|&key| wanted(key));
        keys
    }

    /// How many positions the game can reach.
    pub fn count_reachable(&self) -> usize {
        let mut level = vec![self.key(self.problem.start)];
        let mut count = 0;
        for pegs in (1..=32).rev() {
            count += level.len();
            level = self.expand(&level, pegs, [0, 0], |_| true);
        }
        count
    }

    /// The positions from which the game can still end in the centre, grouped by number of pegs.
    pub fn winning(&self) -> Vec<Vec<CanonicalKey>> {
        let mut levels = vec![Vec::new(); 33];
        levels[32].push(self.key(self.problem.start));
        for pegs in (HALFWAY_PEGS..32).rev() {
            let may_be_winnable = |key: CanonicalKey| self.problem.may_be_winnable(self.position(key, pegs));
            levels[pegs as usize] = self.expand(&levels[pegs as usize + 1], pegs + 1, [0, 0], may_be_winnable);
        }
        for pegs in HALFWAY_PEGS..=32 {
            // A jump is undone by making it with pegs and holes swapped.
            let winning = match pegs {
                HALFWAY_PEGS => self.expand(&levels[HALFWAY_PEGS as usize], HALFWAY_PEGS, [0, FULL], |_| true),
                _ => self.expand(&levels[pegs as usize - 1], pegs - 1, [FULL, FULL], |_| true),
            };
            let mut winning = winning.into_iter().peekable();
            levels[pegs as usize].retain(|&key| {
                while winning.next_if(|&other| other < key).is_some() {}
                winning.peek() == Some(&key)
            });
            levels[33 - pegs as usize] =
                levels[pegs as usize].iter().map(|&key| self.key(self.position(key, pegs) ^ FULL)).collect();
        }
        levels
    }

    /// Counts the sequences of jumps that end in the centre, given the [`Self::winning`] positions.
    pub fn count_solutions(&self, winning: &[Vec<CanonicalKey>]) -> u64 {
        let mut path_counts: HashMap<CanonicalKey, u64> = winning[1].iter().map(|&key| (key, 1)).collect();
        for (pegs, level) in (2..).zip(&winning[2..]) {
            let count = |key: CanonicalKey| {
                self.child_keys(self.position(key, pegs), 0).filter_map(|child| path_counts.get(&child)).sum()
            };
            path_counts = level.iter().map(|&key| (key, count(key))).collect();
        }
        path_counts.values().sum()
    }
}

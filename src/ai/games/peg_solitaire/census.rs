//! Every position of the English central game, up to symmetry.
//!
//! Swapping pegs and holes turns the game back to front, so only its first half has to be searched.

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
/// A set is read in this many parts, dealt to the threads in turn.
const PARTS: usize = 256;
/// The children of fewer positions than this are quicker sorted than put in a set.
const FEW: usize = 15_000;
/// The pegs of the last positions of the first half.
const HALF: u32 = 17;
/// Each has a set of 32 MB.
const MOST_THREADS: usize = 3;

/// A position without its implied holes, in whichever of its eight images comes first.
type CanonicalKey = u32;

pub struct Census {
    puzzle: PegProblem,
    images: ByteSums<i32x8, 5>,
    /// What a jump along each triple changes in the eight images.
    changes: Vec<i32x8>,
    /// What a key's pegs change in the implied holes, and those holes for an empty key with even and with odd pegs.
    implied: (ByteSums<u64, 4>, [u64; 2]),
    /// For each thread, a bit for each key. They are atomic only so that threads may share them in turn.
    sets: Vec<Vec<AtomicU64>>,
}

impl Census {
    pub fn new(threads: usize) -> Self {
        let shape = BoardShape::english();
        let start = Pegs { shape, bits: FULL ^ 1 << CENTRE };
        let puzzle = PegProblem::new(start, Some(Point::from_index(CENTRE))).unwrap_or_else(|| PegProblem::open(start));
        let images_of = |hole: usize| {
            i32x8::new(
                SYMMETRIES.map(|images| images.get(hole).map_or(0, |image| (1_u64 << image >> IMPLIED_HOLES) as i32)),
            )
        };
        let images = ByteSums::new(images_of, BitXor::bitxor);
        let like = |pegs: u64, parity: u32| {
            let class = |bits: u64| shape.class(Pegs { shape, bits }.pegs());
            (0..1 << IMPLIED_HOLES)
                .find(|&few: &u64| class(few) == class(pegs) && few.count_ones() % 2 == parity)
                .unwrap_or(0)
        };
        let implied = ByteSums::new(|place| like(1 << place << IMPLIED_HOLES & FULL, 1), BitXor::bitxor);
        Self {
            changes: puzzle.triples.iter().map(|&triple| images.of(triple, BitXor::bitxor)).collect(),
            puzzle,
            images,
            implied: (implied, [0, 1].map(|parity| like(start.bits, parity))),
            sets: (0..threads.clamp(1, MOST_THREADS))
                .map(|_| (0..WORDS).map(|_| AtomicU64::new(0)).collect())
                .collect(),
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

    /// The keys of the positions one jump on, with pegs and holes swapped if `swap` is all ones.
    #[inline]
    fn onward(&self, pegs: u64, swap: u64) -> impl Iterator<Item = CanonicalKey> {
        let images = self.images.of(pegs ^ swap, BitXor::bitxor);
        ones(self.puzzle.ready_triples(pegs))
            .map(move |triple| (images ^ self.changes[triple]).reduce_min() as CanonicalKey)
    }

    /// The keys one jump on from `level`, in order, that are `wanted`.
    /// Pegs and holes are swapped before the jump and after it, as `swaps` say.
    fn gather(
        &self,
        level: &[CanonicalKey],
        pegs: u32,
        swaps: [u64; 2],
        wanted: impl Fn(CanonicalKey) -> bool + Sync,
    ) -> Vec<CanonicalKey> {
        let onward = |&key: &CanonicalKey| self.onward(self.position(key, pegs) ^ swaps[0], swaps[1]);
        if level.len() < FEW {
            let mut keys: Vec<CanonicalKey> = level.iter().flat_map(onward).filter(|&key| wanted(key)).collect();
            keys.sort_unstable();
            keys.dedup();
            return keys;
        }
        let threads = self.sets.len();
        on_threads(threads, |thread| {
            let set = &self.sets[thread][..WORDS];
            // Keys are listed first, so that the set's slow memory is waited for many times at once.
            let mut keys = Vec::new();
            for parents in level
                .chunks(64)
                .skip(thread * level.len().div_ceil(64 * threads))
                .take(level.len().div_ceil(64 * threads))
            {
                parents.iter().for_each(|parent| keys.extend(onward(parent)));
                for key in keys.drain(..) {
                    let word = &set[key as usize / 64 % WORDS];
                    word.store(word.load(Relaxed) | 1 << (key % 64), Relaxed);
                }
            }
        });
        let parts = on_threads(threads, |thread| {
            (thread..PARTS).step_by(threads).map(|part| self.empty_part(part, &wanted)).collect::<Vec<_>>()
        });
        (0..PARTS).map(|part| parts[part % threads][part / threads].as_slice()).collect::<Vec<_>>().concat()
    }

    /// Takes the keys of one part out of the sets.
    fn empty_part(&self, part: usize, wanted: impl Fn(CanonicalKey) -> bool) -> Vec<CanonicalKey> {
        const SIZE: usize = WORDS / PARTS;
        let (mut words, mut keys) = (vec![0; SIZE], Vec::new());
        for set in &self.sets {
            for (word, shared) in words.iter_mut().zip(&set[part * SIZE..]) {
                *word |= shared.load(Relaxed);
                shared.store(0, Relaxed);
            }
        }
        for (place, word) in (part * SIZE..).zip(words).filter(|&(_, word)| word != 0) {
            keys.extend(ones(word).map(|bit| (64 * place + bit) as CanonicalKey));
        }
        keys.retain(|&key| wanted(key));
        keys
    }

    /// How many positions the game can reach.
    pub fn count_reachable(&self) -> usize {
        let (mut level, mut count) = (vec![self.key(self.puzzle.start)], 0);
        for pegs in (1..=32).rev() {
            count += level.len();
            level = self.gather(&level, pegs, [0, 0], |_| true);
        }
        count
    }

    /// Those from which it can still end in the centre, by their number of pegs.
    pub fn winning(&self) -> Vec<Vec<CanonicalKey>> {
        let mut levels = vec![Vec::new(); 33];
        levels[32].push(self.key(self.puzzle.start));
        for pegs in (HALF..32).rev() {
            let has_hope = |key: CanonicalKey| self.puzzle.has_hope(self.position(key, pegs));
            levels[pegs as usize] = self.gather(&levels[pegs as usize + 1], pegs + 1, [0, 0], has_hope);
        }
        for pegs in HALF..=32 {
            // A jump is taken back by making it with pegs and holes swapped.
            let winning = match pegs {
                HALF => self.gather(&levels[HALF as usize], HALF, [0, FULL], |_| true),
                _ => self.gather(&levels[pegs as usize - 1], pegs - 1, [FULL, FULL], |_| true),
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

    /// The sequences of jumps that end in the centre, given the [`Self::winning`] positions.
    pub fn count_solutions(&self, winning: &[Vec<CanonicalKey>]) -> u64 {
        let mut ways: HashMap<CanonicalKey, u64> = winning[1].iter().map(|&key| (key, 1)).collect();
        for (pegs, level) in (2..).zip(&winning[2..]) {
            let count =
                |key: CanonicalKey| self.onward(self.position(key, pegs), 0).filter_map(|child| ways.get(&child)).sum();
            ways = level.iter().map(|&key| (key, count(key))).collect();
        }
        ways.values().sum()
    }
}

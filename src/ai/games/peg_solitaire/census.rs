//! Enumerates every position of the English central game, up to symmetry, by breadth-first search.
//!
//! Swapping pegs and holes reverses the game, so only its first half has to be searched.

use std::{collections::HashMap, ops::BitXor};

use wide::{f32x4, i32x8};

use super::{
    bytes::{ByteSums, ones, retain_branchless},
    key_set::{BLOCKS, KeySet},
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
/// The number of parts in which a bitset is read. They are assigned to the threads round-robin.
const PARTS: usize = 256;
/// The number of pegs at the end of the game's first half.
const HALFWAY_PEGS: u32 = 17;
/// The thread limit. Each thread has a bitset of 32 MB.
const MAX_THREADS: usize = 3;

/// A position without its implied holes, in the least of its eight symmetric images.
type CanonicalKey = u32;

/// The least of eight keys. They are compared as floats, since SSE2 has no minimum of 32-bit integers.
#[inline]
fn least(keys: i32x8) -> CanonicalKey {
    // This bit of the exponent makes every key a normal float, and those are ordered as their bits are.
    const EXPONENT: i32 = 1 << 29;
    let keys = (keys | i32x8::splat(EXPONENT)).to_array().map(|key| f32::from_bits(key as u32));
    let four = f32x4::from(&keys[..4]).fast_min(f32x4::from(&keys[4..]));
    let [a, b, c, d] = four.to_array();
    let two = four.fast_min(f32x4::new([c, d, a, b]));
    let [a, b, c, d] = two.to_array();
    two.fast_min(f32x4::new([b, a, d, c])).to_array()[0].to_bits() ^ EXPONENT as u32
}

pub struct Census {
    problem: PegProblem,
    images: ByteSums<i32x8, 5>,
    /// The XOR mask that a jump along each triple applies to the eight images.
    changes: Vec<i32x8>,
    /// The tables that restore the implied holes: the XOR mask from a key's pegs, and the implied holes of an empty
    /// key for an even and an odd number of pegs.
    implied: (ByteSums<u64, 4>, [u64; 2]),
    /// One for each thread.
    sets: Vec<KeySet>,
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
            sets: (0..threads.clamp(1, MAX_THREADS)).map(|_| KeySet::new()).collect(),
        }
    }

    fn key(&self, pegs: u64) -> CanonicalKey {
        least(self.images.of(pegs, BitXor::bitxor))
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
        ones(self.problem.jumpable_triples(pegs)).map(move |triple| least(images ^ self.changes[triple]))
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
        let threads = self.sets.len();
        on_threads(threads, |thread| {
            let share = level.chunks(level.len().div_ceil(threads).max(1)).nth(thread).unwrap_or_default();
            // Keys are batched so that the bitset's cache misses overlap.
            let mut keys = Vec::new();
            for parents in share.chunks(64) {
                keys.clear();
                for parent in parents {
                    child_keys(parent).for_each(|key| keys.push(key));
                }
                self.sets[thread].insert_all(&keys);
            }
        });
        let drain_part = |part: usize| {
            let mut keys = KeySet::drain(&self.sets, part * BLOCKS / PARTS..(part + 1) * BLOCKS / PARTS);
            retain_branchless(&mut keys, &wanted);
            keys
        };
        let parts = on_threads(threads, |thread| (thread..PARTS).step_by(threads).map(drain_part).collect::<Vec<_>>());
        (0..PARTS).map(|part| parts[part % threads][part / threads].as_slice()).collect::<Vec<_>>().concat()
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

//! A bitset of the census's keys, which is read back in order and in parts.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::{bytes::ones, visited::IMPLIED_HOLES};

const WORDS: usize = 1 << (33 - IMPLIED_HOLES - 6);
const WORDS_PER_BLOCK: usize = 32;
pub const BLOCKS: usize = WORDS / WORDS_PER_BLOCK;

/// One thread fills a set, and then several drain a part each. It is atomic only so that they may take those turns.
pub struct KeySet {
    words: Vec<AtomicU64>,
    /// Whether each block of words has a key. Draining skips the others, so their memory need not be touched.
    is_used: Vec<AtomicBool>,
}

impl KeySet {
    pub fn new() -> Self {
        // Converted in place, the zeroed pages stay unmapped until they are written.
        let words = vec![0; WORDS].into_iter().map(AtomicU64::new).collect();
        Self { words, is_used: (0..BLOCKS).map(|_| AtomicBool::new(false)).collect() }
    }

    pub fn insert_all(&self, keys: &[u32]) {
        let (words, is_used) = (&self.words[..WORDS], &self.is_used[..BLOCKS]);
        for &key in keys {
            let index = key as usize / 64 % WORDS;
            words[index].store(words[index].load(Relaxed) | 1 << (key % 64), Relaxed);
            is_used[index / WORDS_PER_BLOCK].store(true, Relaxed);
        }
    }

    /// Removes the keys in `blocks` from all of `sets`, and returns them in order.
    pub fn drain(sets: &[Self], blocks: Range<usize>) -> Vec<u32> {
        let mut keys = Vec::new();
        for block in blocks {
            let first = block * WORDS_PER_BLOCK;
            let mut words = [0; WORDS_PER_BLOCK];
            let mut nonzero_words = 0;
            for set in sets.iter().filter(|set| set.is_used[block].load(Relaxed)) {
                set.is_used[block].store(false, Relaxed);
                for (index, shared) in set.words[first..first + WORDS_PER_BLOCK].iter().enumerate() {
                    words[index] |= shared.load(Relaxed);
                    shared.store(0, Relaxed);
                    nonzero_words |= u64::from(words[index] != 0) << index;
                }
            }
            for index in ones(nonzero_words) {
                for bit in ones(words[index]) {
                    keys.push((64 * (first + index) + bit) as u32);
                }
            }
        }
        keys
    }
}

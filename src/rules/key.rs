//! Position hashes, which detect repetitions.

use std::hash::{Hash, Hasher};

/// A hasher that, unlike the usual ones, agrees on 32-bit and 64-bit targets, so the computer plays the same on both.
struct StableHasher(u64);

impl Hasher for StableHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u8(byte);
        }
    }

    fn write_u8(&mut self, value: u8) {
        self.write_u64(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = (self.0 ^ value ^ 0x5851_f42d).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub fn key(board: &impl Hash) -> u64 {
    let mut hasher = StableHasher(0);
    board.hash(&mut hasher);
    hasher.finish()
}

//! Bitboard move generation for Two Eats One on the 4×4 board.

/// The pebbles of the side to move, and the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    pub ours: u16,
    pub theirs: u16,
}

const LEFT_FILE: u16 = 0x1111;
const RIGHT_FILE: u16 = 0x8888;

/// Iterates over the set bits, each as a one-bit mask.
fn set_bits(mut bits: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Calls `step` with the start and the end of each step onto an `empty` point, until it returns false.
#[inline]
fn all_steps(pebbles: u16, empty: u16, mut step: impl FnMut(u16, u16) -> bool) -> bool {
    set_bits(pebbles << 4 & empty).all(|to| step(to >> 4, to))
        && set_bits(pebbles >> 4 & empty).all(|to| step(to << 4, to))
        && set_bits((pebbles & !RIGHT_FILE) << 1 & empty).all(|to| step(to >> 1, to))
        && set_bits((pebbles & !LEFT_FILE) >> 1 & empty).all(|to| step(to << 1, to))
}

/// The pebbles of `defenders` that `attackers` capture when one of them has just moved to `to`.
#[inline]
fn captured_by(attackers: u16, defenders: u16, to: u16) -> u16 {
    let point = to.trailing_zeros();
    let along = |first: u32, stride: u32| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| 1_u16 << (index * stride));
        let [attackers, defenders] = [attackers, defenders].map(|side| side >> first & (a | b | c | d));
        let runs = [(a | b, c), (b | c, a), (b | c, d), (c | d, b)];
        let captures =
            runs.into_iter().fold(false, |captures, (pair, one)| captures | (attackers == pair) & (defenders == one));
        if captures { defenders << first } else { 0 }
    };
    along(point & 12, 1) | along(point & 3, 4)
}

impl Sides {
    /// Whether `predicate` holds for every successor. Its second argument is whether the move captured.
    #[inline]
    pub fn all_successors(self, mut predicate: impl FnMut(Self, bool) -> bool) -> bool {
        all_steps(self.ours, !(self.ours | self.theirs), |from, to| {
            let moved = self.ours ^ from ^ to;
            let captured = captured_by(moved, self.theirs, to);
            predicate(Self { ours: self.theirs ^ captured, theirs: moved }, captured != 0)
        })
    }

    /// Calls `visit` with each predecessor that leads here by a move that captures nothing.
    #[inline]
    pub fn for_each_predecessor(self, mut visit: impl FnMut(Self)) {
        all_steps(self.theirs, !(self.ours | self.theirs), |at, before| {
            if captured_by(self.theirs, self.ours, at) == 0 {
                visit(Self { ours: self.theirs ^ at ^ before, theirs: self.ours });
            }
            true
        });
    }
}

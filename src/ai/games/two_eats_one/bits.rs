//! Two Eats One on the 4×4 board, with a bit for each point.

/// The pebbles of the side to move, and the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    pub ours: u16,
    pub theirs: u16,
}

const LEFT_FILE: u16 = 0x1111;
const RIGHT_FILE: u16 = 0x8888;

/// Each set bit by itself.
fn each(mut bits: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Calls `step` with the start and the end of each step onto an `empty` point, until it gives false.
#[inline]
fn all_steps(pebbles: u16, empty: u16, mut step: impl FnMut(u16, u16) -> bool) -> bool {
    each(pebbles << 4 & empty).all(|to| step(to >> 4, to))
        && each(pebbles >> 4 & empty).all(|to| step(to << 4, to))
        && each((pebbles & !RIGHT_FILE) << 1 & empty).all(|to| step(to >> 1, to))
        && each((pebbles & !LEFT_FILE) >> 1 & empty).all(|to| step(to << 1, to))
}

/// The pebbles of `prey` that are eaten by `eaters`, one of which has just reached `to`.
#[inline]
fn meal(eaters: u16, prey: u16, to: u16) -> u16 {
    let point = to.trailing_zeros();
    let along = |first: u32, stride: u32| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|place| 1_u16 << (place * stride));
        let [eaters, prey] = [eaters, prey].map(|side| side >> first & (a | b | c | d));
        let runs = [(a | b, c), (b | c, a), (b | c, d), (c | d, b)];
        let eats = runs.into_iter().fold(false, |eats, (pair, one)| eats | (eaters == pair) & (prey == one));
        if eats { prey << first } else { 0 }
    };
    along(point & 12, 1) | along(point & 3, 4)
}

impl Sides {
    /// Whether `holds` for every position one move on, which is given with whether the move ate.
    #[inline]
    pub fn all_next(self, mut holds: impl FnMut(Self, bool) -> bool) -> bool {
        all_steps(self.ours, !(self.ours | self.theirs), |from, to| {
            let moved = self.ours ^ from ^ to;
            let eaten = meal(moved, self.theirs, to);
            holds(Self { ours: self.theirs ^ eaten, theirs: moved }, eaten != 0)
        })
    }

    /// Calls `reach` with each position that leads here by a move that eats nothing.
    #[inline]
    pub fn each_previous(self, mut reach: impl FnMut(Self)) {
        all_steps(self.theirs, !(self.ours | self.theirs), |at, before| {
            if meal(self.theirs, self.ours, at) == 0 {
                reach(Self { ours: self.theirs ^ at ^ before, theirs: self.ours });
            }
            true
        });
    }
}

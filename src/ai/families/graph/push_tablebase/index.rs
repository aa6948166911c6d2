//! The tablebase index of each 4×4 position, shared by its rotations and reflections.

use super::bits::Sides;

pub const MAX_PEBBLES: u32 = 6;

/// The index data for one placement of the mover's pebbles.
#[derive(Clone, Copy, Default)]
struct Pattern {
    /// The index of the first position with this placement.
    base: u32,
    /// The canonical form: the least of the placement's eight symmetric images.
    canonical: u16,
    /// A bit for each symmetry that gives the canonical form.
    symmetries: u8,
}

pub struct PositionIndex {
    patterns: Vec<Pattern>,
    /// The image of each byte of a bitboard under each symmetry.
    images: Vec<[[u16; 256]; 2]>,
    /// A parallel bit extract (PEXT) table: for each byte of occupied points and byte of pebbles, the pebbles
    /// with the occupied points' bits removed.
    packed: Vec<[u8; 256]>,
    pub len: usize,
}

fn image(symmetry: usize, side: u16) -> u16 {
    let moved = |point: usize| {
        let point = point ^ (3 * (symmetry & 1)) ^ (6 * (symmetry & 2));
        if symmetry & 4 == 0 { point } else { point % 4 * 4 + point / 4 }
    };
    (0..16).map(|point| (side >> point & 1) << moved(point)).sum()
}

impl PositionIndex {
    pub fn new() -> Self {
        let bytes =
            |symmetry: usize| [0, 8].map(|shift| std::array::from_fn(|byte| image(symmetry, (byte as u16) << shift)));
        let pack = |occupied: usize, byte: usize| {
            (0..8).rev().filter(|bit| occupied >> bit & 1 == 0).fold(0, |bits, bit| bits << 1 | (byte >> bit & 1) as u8)
        };
        let mut index = Self {
            patterns: vec![Pattern::default(); 1 << 16],
            images: (0..8).map(bytes).collect(),
            packed: (0..256).map(|occupied| std::array::from_fn(|byte| pack(occupied, byte))).collect(),
            len: 0,
        };
        for side in (0..=u16::MAX).filter(|side| side.count_ones() <= MAX_PEBBLES) {
            let images: [u16; 8] = std::array::from_fn(|symmetry| index.image(symmetry, side));
            let canonical = images.into_iter().fold(side, u16::min);
            let base = if canonical == side { index.len as u32 } else { index.patterns[usize::from(canonical)].base };
            let symmetries = (0..8).map(|symmetry| u8::from(images[symmetry] == canonical) << symmetry).sum();
            index.patterns[usize::from(side)] = Pattern { base, canonical, symmetries };
            index.len += usize::from(canonical == side) << side.count_zeros();
        }
        index
    }

    #[inline]
    fn image(&self, symmetry: usize, side: u16) -> u16 {
        let [low, high] = &self.images[symmetry];
        low[usize::from(side & 255)] | high[usize::from(side >> 8)]
    }

    #[inline]
    pub fn of(&self, sides: Sides) -> usize {
        let Pattern { base, canonical, mut symmetries } = self.patterns[usize::from(sides.ours)];
        let mut theirs = u16::MAX;
        while symmetries != 0 {
            theirs = theirs.min(self.image(symmetries.trailing_zeros() as usize, sides.theirs));
            symmetries &= symmetries - 1;
        }
        let packed =
            |occupied: u16, byte: u16| usize::from(self.packed[usize::from(occupied & 255)][usize::from(byte & 255)]);
        let low_bits = 8 - (canonical as u8).count_ones();
        base as usize + (packed(canonical, theirs) | packed(canonical >> 8, theirs >> 8) << low_bits)
    }

    /// Every position with these numbers of pebbles. Each appears in one orientation, or in several if the mover's
    /// placement is symmetric.
    pub fn positions(&self, ours: u32, theirs: u32) -> impl Iterator<Item = Sides> {
        let placements = |count: u32| (0..=u16::MAX).filter(move |side| side.count_ones() == count);
        let others: Vec<u16> = placements(theirs).collect();
        placements(ours).filter(|&side| self.patterns[usize::from(side)].canonical == side).flat_map(move |ours| {
            others.iter().filter(|&theirs| theirs & ours == 0).map(|&theirs| Sides { ours, theirs }).collect::<Vec<_>>()
        })
    }
}

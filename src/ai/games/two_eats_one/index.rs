//! A number for each position of the 4×4 board, shared by its turns and reflections.

use super::bits::Sides;

pub const MOST_PEBBLES: u32 = 6;

/// What is known of one way to place the mover's pebbles.
#[derive(Clone, Copy, Default)]
struct Pattern {
    /// The number of its first position.
    base: u32,
    /// Its least image.
    least: u16,
    /// A bit for each symmetry that gives that image.
    symmetries: u8,
}

pub struct PositionIndex {
    patterns: Vec<Pattern>,
    /// For each symmetry and byte of a side, where its pebbles go.
    images: Vec<[[u16; 256]; 2]>,
    /// For each byte of taken points and byte of pebbles, the pebbles with the taken points squeezed out.
    squeezed: Vec<[u8; 256]>,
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
        let squeeze = |taken: usize, byte: usize| {
            (0..8).rev().filter(|bit| taken >> bit & 1 == 0).fold(0, |kept, bit| kept << 1 | (byte >> bit & 1) as u8)
        };
        let mut index = Self {
            patterns: vec![Pattern::default(); 1 << 16],
            images: (0..8).map(bytes).collect(),
            squeezed: (0..256).map(|taken| std::array::from_fn(|byte| squeeze(taken, byte))).collect(),
            len: 0,
        };
        for side in (0..=u16::MAX).filter(|side| side.count_ones() <= MOST_PEBBLES) {
            let images: [u16; 8] = std::array::from_fn(|symmetry| index.image(symmetry, side));
            let least = images.into_iter().fold(side, u16::min);
            let base = if least == side { index.len as u32 } else { index.patterns[usize::from(least)].base };
            let symmetries = (0..8).map(|symmetry| u8::from(images[symmetry] == least) << symmetry).sum();
            index.patterns[usize::from(side)] = Pattern { base, least, symmetries };
            index.len += usize::from(least == side) << side.count_zeros();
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
        let Pattern { base, least, mut symmetries } = self.patterns[usize::from(sides.ours)];
        let mut theirs = u16::MAX;
        while symmetries != 0 {
            theirs = theirs.min(self.image(symmetries.trailing_zeros() as usize, sides.theirs));
            symmetries &= symmetries - 1;
        }
        let squeezed =
            |taken: u16, byte: u16| usize::from(self.squeezed[usize::from(taken & 255)][usize::from(byte & 255)]);
        let low_bits = 8 - (least as u8).count_ones();
        base as usize + (squeezed(least, theirs) | squeezed(least >> 8, theirs >> 8) << low_bits)
    }

    /// Every position with so many pebbles a side, in one image or, where the mover's are symmetric, several.
    pub fn positions(&self, ours: u32, theirs: u32) -> impl Iterator<Item = Sides> {
        let with = |count: u32| (0..=u16::MAX).filter(move |side| side.count_ones() == count);
        let others: Vec<u16> = with(theirs).collect();
        with(ours).filter(|&side| self.patterns[usize::from(side)].least == side).flat_map(move |ours| {
            others.iter().filter(|&theirs| theirs & ours == 0).map(|&theirs| Sides { ours, theirs }).collect::<Vec<_>>()
        })
    }
}

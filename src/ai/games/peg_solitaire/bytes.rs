//! Lookup tables that sum a value over the pegs of a bitboard, one byte at a time, and the inner loops that
//! the searches share.

/// For each byte of a bitboard and each value of that byte, the sum over its set bits.
pub struct ByteSums<T, const BYTES: usize>(Vec<[T; 256]>);

impl<T: Copy + Default, const BYTES: usize> ByteSums<T, BYTES> {
    pub fn new(of_bit: impl Fn(usize) -> T, add: impl Fn(T, T) -> T) -> Self {
        let table = |byte: usize| {
            let mut sums = [T::default(); 256];
            for bit in 0..8 {
                let value = of_bit(8 * byte + bit);
                for lower in 0..1_usize << bit {
                    sums[1 << bit | lower] = add(sums[lower], value);
                }
            }
            sums
        };
        Self((0..BYTES).map(table).collect())
    }

    #[inline]
    pub fn of(&self, bits: u64, add: impl Fn(T, T) -> T) -> T {
        let tables = &self.0[..BYTES];
        let mut sum = tables[0][bits as usize & 255];
        for (byte, table) in tables.iter().enumerate().skip(1) {
            sum = add(sum, table[(bits >> (8 * byte)) as usize & 255]);
        }
        sum
    }
}

/// The indices of the set bits.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// [`Vec::retain`] without a branch, for a `keep` whose result cannot be predicted. Its cache misses then overlap too.
#[inline]
pub fn retain_branchless<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(T) -> bool) {
    let mut kept = 0;
    let slice = items.as_mut_slice();
    for index in 0..slice.len() {
        let item = slice[index];
        slice[kept] = item;
        kept += usize::from(keep(item));
    }
    items.truncate(kept);
}

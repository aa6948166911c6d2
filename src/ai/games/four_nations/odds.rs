//! A number for each rank, such as the probability that a piece has it.

use crate::rules::games::luzhanqi::Rank;

pub(super) type ByRank = [f32; Rank::ALL.len()];

pub(super) const ZEROS: ByRank = [0.0; Rank::ALL.len()];

pub(super) fn by_rank(value: impl FnMut(Rank) -> f32) -> ByRank {
    Rank::ALL.map(value)
}

pub(super) fn product(a: &ByRank, b: &ByRank) -> ByRank {
    std::array::from_fn(|index| a[index] * b[index])
}

/// The mean of `values`, weighted by `odds`.
pub(super) fn expected(odds: &ByRank, values: &ByRank) -> f32 {
    product(odds, values).iter().sum()
}

pub(super) fn scaled(values: &ByRank, factor: f32) -> ByRank {
    values.map(|value| value * factor)
}

pub(super) fn largest(a: &ByRank, b: &ByRank) -> ByRank {
    std::array::from_fn(|index| if a[index] > b[index] { a[index] } else { b[index] })
}

/// The weights as probabilities. Zeros stay zeros.
pub(super) fn normalised(weights: &ByRank) -> ByRank {
    scaled(weights, 1.0 / weights.iter().sum::<f32>().max(f32::MIN_POSITIVE))
}

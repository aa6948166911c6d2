//! Playing styles. A style adds a small bonus to the root moves that suit it, before the search.

use rand::RngExt;

use super::SeededRng;

/// What a player likes to do. Each engine measures how well a move suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Balanced,
    /// Runs ahead in a race, and otherwise closes on the enemy.
    Rusher,
    /// Builds ladders in a race, and otherwise keeps its pieces together.
    Builder,
    /// Takes the opponent's moves away.
    Blocker,
    /// Takes the longest chain in a race, and otherwise any capture.
    Trader,
}

/// Gives each move a random bonus of up to `noise`, and then [its bonus for style](add_bonuses).
pub fn with_bonuses<M: Copy>(
    moves: &[M],
    noise: i32,
    min_style_bonus: i32,
    rng: &mut SeededRng,
    measure: impl Fn(M) -> i32,
) -> Vec<(M, i32)> {
    let mut root_moves: Vec<_> = moves.iter().map(|&candidate| (candidate, rng.random_range(0..=noise))).collect();
    add_bonuses(&mut root_moves, noise, min_style_bonus, measure);
    root_moves
}

/// Adds to each move's bonus in proportion to its `measure`. The lowest gets nothing. The highest gets a fifth of the
/// level's `noise`, or `min_style_bonus` if that is more: a larger share would outweigh a character's skill.
pub fn add_bonuses<M: Copy>(root_moves: &mut [(M, i32)], noise: i32, min_style_bonus: i32, measure: impl Fn(M) -> i32) {
    let most = (noise / 5).max(min_style_bonus);
    let measures: Vec<i32> = root_moves.iter().map(|&(candidate, _)| measure(candidate)).collect();
    let Some((&lowest, &highest)) = measures.iter().min().zip(measures.iter().max()) else { return };
    for ((_, bonus), value) in root_moves.iter_mut().zip(&measures) {
        *bonus += most * (value - lowest) / (highest - lowest).max(1);
    }
}

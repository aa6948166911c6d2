//! Playing styles. A style adds a small bonus to the root moves that suit it, before the search.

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

/// Adds to each move's bonus in proportion to its `measure`: nothing for the lowest, and `most` for the highest.
pub fn add_bonuses<M: Copy>(root_moves: &mut [(M, i32)], most: i32, measure: impl Fn(M) -> i32) {
    let measures: Vec<i32> = root_moves.iter().map(|&(candidate, _)| measure(candidate)).collect();
    let Some((&lowest, &highest)) = measures.iter().min().zip(measures.iter().max()) else { return };
    for ((_, bonus), value) in root_moves.iter_mut().zip(&measures) {
        *bonus += most * (value - lowest) / (highest - lowest).max(1);
    }
}

/// A fifth of a level's noise. Any more, and a style would decide a character's strength more than its skill does.
pub fn largest_bonus(noise: i32, at_least: i32) -> i32 {
    (noise / 5).max(at_least)
}

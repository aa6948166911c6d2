//! Scores that mean a win or a loss, in every two-sided search.

pub const WIN: i32 = 1_000_000;
pub const INFINITY: i32 = 2 * WIN;
/// No search looks more plies ahead.
pub const DEEPEST: u32 = 60;
/// Deeper than any search goes, so that scores beyond `WIN - HORIZON` are wins.
const HORIZON: i32 = 500;

pub const fn is_decided(score: i32) -> bool {
    WIN - HORIZON <= score.abs() && score.abs() <= WIN
}

/// The plies to the end, if the score is a win or a loss.
pub const fn plies_to_end(score: i32) -> Option<u32> {
    if is_decided(score) { Some((WIN - score.abs()) as u32) } else { None }
}

/// The same score, counted from `plies` further on: a win or a loss is that much nearer.
pub const fn shifted(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

//! Win and loss scores (mate scores), shared by every two-player search.

pub const WIN: i32 = 1_000_000;
pub const INFINITY: i32 = 2 * WIN;
/// The maximum search depth, in plies.
pub const MAX_DEPTH: u32 = 60;
/// More plies than any search reaches, so that scores beyond `WIN - MAX_PLY` are wins.
const MAX_PLY: i32 = 500;

/// Whether the score is a forced win or loss.
pub const fn is_decided(score: i32) -> bool {
    WIN - MAX_PLY <= score.abs() && score.abs() <= WIN
}

/// The plies to the end, if the score is a win or a loss.
pub const fn plies_to_end(score: i32) -> Option<u32> {
    if is_decided(score) { Some((WIN - score.abs()) as u32) } else { None }
}

/// Mate-distance adjustment: the score as seen `plies` later, when a win or a loss is that much nearer.
pub const fn shifted(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

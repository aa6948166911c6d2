//! Perft: counts move sequences, to compare the move generator with another program's.

use super::GameState;

/// The number of move sequences of exactly `depth`, ignoring endings that depend on history.
pub fn perft(state: &dyn GameState, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut state = state.duplicate();
    state.forget_history();
    let moves = state.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let count_after = |legal| {
        let mut next = state.duplicate();
        next.play(legal).map_or(0, |_| perft(next.as_ref(), depth - 1))
    };
    moves.iter().map(count_after).sum()
}

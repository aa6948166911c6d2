//! Perft: counts move sequences, to compare the move generator with another program's.

use super::{GameState, board::Board};

/// The number of move sequences of exactly `depth`, ignoring endings that depend on history.
pub fn perft(state: &dyn GameState, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if let Some(count) = state.quick_perft(depth) {
        return count;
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

/// [`perft`] without the events and piece identities that a game on screen needs. `depth` is at least 1.
pub(super) fn board_perft(board: &impl Board, depth: u32) -> u64 {
    if board.ending(true).is_some() {
        return 0;
    }
    if depth <= 1 {
        return board.action_count() as u64;
    }
    let count_after = |action| {
        let mut next = board.clone();
        next.apply(action);
        board_perft(&next, depth - 1)
    };
    board.actions().into_iter().map(count_after).sum()
}

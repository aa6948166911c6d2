//! Which moves may be taken back.

use crate::rules::{GameEvent, Match, Ply, Seat};

/// Whether `seat` may offer a take-back. With `allows_reveals`, even of a move that told of an unknown piece.
pub(super) fn is_allowed(game: &Match, seat: Seat, allows_reveals: bool) -> bool {
    // The end of a game shows every unknown piece.
    if game.outcome().is_some() && game.has_unknown_pieces() {
        return false;
    }
    if game.termination().is_some() {
        return true;
    }
    let Some(first) = game.last_choice_by(|mover| mover == seat) else { return false };
    allows_reveals || !game.plies()[first..].iter().any(reveals_something) || !game.has_unknown_pieces()
}

fn reveals_something(ply: &Ply) -> bool {
    ply.events.iter().any(|event| matches!(event, GameEvent::Taken { .. } | GameEvent::Turned { .. }))
}

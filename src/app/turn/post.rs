//! A game that came as a link: the move that it brought, and the reply that it awaits.

use crate::{
    app::{seating::Sitting, table::Post},
    rules::Match,
};

/// The ply at which the last seat to move began its turn.
pub(super) fn last_turn(game: &Match) -> usize {
    let turn = game.plies().chunk_by(|ply, next| ply.seat == next.seat && (game.seats() > 1 || next.continues)).last();
    game.plies().len() - turn.map_or(0, <[_]>::len)
}

pub(super) fn standing(sitting: &Sitting) -> Option<Post> {
    let (game, seat, received_at) = (&sitting.record.game, sitting.correspondent?, sitting.received_at?);
    let is_anothers_turn = game.to_move() != seat && sitting.seats[game.to_move().index()].is_person();
    match game.plies().len() {
        _ if game.outcome().is_some() => Some(Post::Due),
        plies if plies == received_at => Some(Post::Received),
        plies => (plies > received_at && is_anothers_turn).then_some(Post::Due),
    }
}

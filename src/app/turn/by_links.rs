//! A game that came as a link: the move that it brought, and the reply that it awaits.

use crate::{
    app::model::{match_view::LinkStatus, session::Session},
    rules::{Match, Seat},
};

/// The ply at which the last seat to move began its turn.
pub(super) fn last_turn(game: &Match) -> usize {
    let turn = game.plies().chunk_by(|ply, next| ply.seat == next.seat && (game.seats() > 1 || next.continues)).last();
    game.plies().len() - turn.map_or(0, <[_]>::len)
}

/// Whether `seat` belongs to a person who plays by links from elsewhere.
pub(super) fn is_remote(session: &Session, seat: Seat) -> bool {
    session.local.link_seat.is_some_and(|own| own != seat) && session.seats[seat.index()].is_person()
}

pub(super) fn standing(session: &Session) -> Option<LinkStatus> {
    session.local.link_seat?;
    let game = &session.record.game;
    if game.outcome().is_some() || is_remote(session, game.to_move()) {
        Some(LinkStatus::Due)
    } else {
        game.plies().last().is_none_or(|last| is_remote(session, last.seat)).then_some(LinkStatus::Received)
    }
}

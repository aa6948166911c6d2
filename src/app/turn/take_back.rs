//! Which moves may be undone, and what must be kept of an imported game when they are.

use super::by_links;
use crate::{
    app::model::{
        local_state::LocalState,
        session::{Session, SessionPurpose},
    },
    record::Record,
    rules::{GameEvent, Ply},
};

pub(super) fn is_allowed(session: &Session) -> bool {
    let game = &session.record.game;
    // The end of a game shows every unknown piece.
    if game.outcome().is_some() && game.has_unknown_pieces() {
        return false;
    }
    if game.termination().is_some() {
        return true;
    }
    let Some(first) = game.last_choice_by(|seat| session.seats[seat.index()].is_person()) else { return false };
    let plies = &game.plies()[first..];
    let is_fair = session.local.allows_take_backs || !plies.iter().any(shows_something) || !game.has_unknown_pieces();
    is_fair && !plies.iter().any(|ply| by_links::is_remote(session, ply.seat))
}

fn shows_something(ply: &Ply) -> bool {
    ply.events.iter().any(|event| matches!(event, GameEvent::Taken { .. } | GameEvent::Turned { .. }))
}

/// An imported game as it was opened, if a save could overwrite it. A finished entry never is.
pub(super) fn original_to_keep(session: &Session) -> Option<Record> {
    let is_import = session.local.is_imported && session.local.link_seat.is_none();
    let is_stored = session.purpose == SessionPurpose::Play && !session.record.id().is_empty();
    (is_import && is_stored).then(|| redone(session.record.clone())).filter(|record| record.game.outcome().is_none())
}

/// The record with its undone moves played again.
fn redone(mut record: Record) -> Record {
    while record.game.redo() {}
    record.remove_tag("Undone");
    record
}

/// Whether the `saved` text lacks moves or notes of `original`, even with its undone moves.
pub(super) fn loses_part_of(original: &Record, saved: &str) -> bool {
    let Ok(mut saved) = saved.parse::<Record>() else { return false };
    LocalState::read(&mut saved);
    !redone(saved).continues(original)
}

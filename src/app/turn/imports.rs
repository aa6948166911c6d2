//! Keeps an imported game whole when a player undoes its moves and plays others.

use crate::{
    app::model::{
        local_state::LocalState,
        session::{Session, SessionPurpose},
    },
    record::Record,
};

/// An imported game as it was opened, if a save could overwrite it. A finished entry never is.
pub(super) fn original_to_keep(session: &Session) -> Option<Record> {
    let is_import = session.local.is_imported && session.local.link_seat.is_none();
    let is_stored = session.purpose == SessionPurpose::Play && !session.record.id().is_empty();
    if !is_import || !is_stored {
        return None;
    }
    Some(with_undone_moves_redone(session.record.clone())).filter(|record| record.game.outcome().is_none())
}

fn with_undone_moves_redone(mut record: Record) -> Record {
    while record.game.redo() {}
    record.remove_tag("Undone");
    record
}

/// Whether a save of `current` would lack moves or notes of `original`, even counting its undone moves.
pub(super) fn loses_part_of(original: &Record, current: &Record) -> bool {
    if current.game.moves().starts_with(&original.game.moves()) {
        return false;
    }
    // The notes on undone moves are not written, so only the saved text can tell.
    let Ok(mut saved) = current.to_string().parse::<Record>() else { return false };
    LocalState::read(&mut saved);
    !with_undone_moves_redone(saved).continues(original)
}

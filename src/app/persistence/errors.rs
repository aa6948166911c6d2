//! Storage errors, each of which is shown to the player once.

use bevy::prelude::*;

use crate::{
    app::{
        common::{notice::Notice, time::FrameTime},
        platform::{Store, storage_key::StorageKey},
    },
    i18n::Phrase,
};

/// The most errors shown at once, since more would cover the board. All of them are logged.
const MAX_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct StorageErrors {
    reported: Vec<Phrase>,
    pending: Vec<Phrase>,
    unsaved: Option<Phrase>,
    /// The browser has refused to promise that it will keep what is stored.
    pub may_be_deleted: bool,
}

impl StorageErrors {
    pub fn report(&mut self, error: Phrase) {
        if !self.reported.contains(&error) {
            // The web build compiles out the log's warnings, so this writes to the console directly.
            #[cfg(target_family = "wasm")]
            crate::app::platform::web::page::warn(&error.to_string());
            tracing::warn!("{error}");
            self.reported.push(error.clone());
            self.pending.push(error);
        }
    }

    /// Adds the errors that a background task has collected and has already logged.
    pub(super) fn merge(&mut self, other: Self) {
        for error in other.pending {
            if !self.reported.contains(&error) {
                self.reported.push(error.clone());
                self.pending.push(error);
            }
        }
    }

    /// Why the last move could not be saved.
    pub fn unsaved(&self) -> Option<&Phrase> {
        self.unsaved.as_ref()
    }

    pub(super) fn failed_to_save_game(&mut self, cause: Phrase) {
        self.unsaved = Some(cause.clone());
        self.report(cause);
    }

    /// Clears the last save failure, so that it is reported again if it recurs.
    pub(super) fn saved_game(&mut self) {
        let resolved = self.unsaved.take();
        self.reported.retain(|reported| Some(reported) != resolved.as_ref());
    }

    /// Renames a damaged item out of the way, and reports that. Returns false if it could not be moved.
    pub(super) fn set_aside(&mut self, store: &Store, key: StorageKey, cause: Phrase) -> bool {
        let renamed = store.set_aside(key);
        let what = key.name();
        let cause = cause.clipped(60);
        self.report(match &renamed {
            Ok(name) => phrase!("stored-set-aside", what = what, cause = cause, name = name),
            Err(_) => phrase!("stored-unreadable", what = what, cause = cause),
        });
        renamed.is_ok()
    }
}

pub(super) fn show(
    mut storage_errors: ResMut<StorageErrors>,
    mut notice: ResMut<Notice>,
    mut frame_time: ResMut<FrameTime>,
) {
    let more = storage_errors.pending.len().checked_sub(MAX_SHOWN).filter(|&more| more > 0);
    let first = storage_errors.pending.drain(..).take(MAX_SHOWN);
    let all = first.chain(more.map(|count| phrase!("stored-more", count = count)));
    if let Some(all) = all.reduce(|first, last| phrase!("then", first = first, last = last)) {
        *notice = Notice::StorageError(all);
        frame_time.request_redraw();
    }
}

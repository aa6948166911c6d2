//! What the player must be told about their files, each thing once.

use bevy::prelude::*;

use crate::{
    app::{
        common::{notice::Notice, time::FrameTime},
        platform::{Store, storage_key::StorageKey},
    },
    i18n::Phrase,
};

/// More would cover the board. They are all in the log.
const MOST_AT_ONCE: usize = 3;

#[derive(Resource, Default)]
pub struct StorageErrors {
    told: Vec<Phrase>,
    new: Vec<Phrase>,
    unsaved: Option<Phrase>,
    /// The browser has refused to promise that it will keep what is stored.
    pub may_be_deleted: bool,
}

impl StorageErrors {
    pub fn report(&mut self, trouble: Phrase) {
        if !self.told.contains(&trouble) {
            // The page is built without the log's warnings.
            #[cfg(target_family = "wasm")]
            crate::app::platform::web::page::warn(&trouble.to_string());
            warn!("{trouble}");
            self.told.push(trouble.clone());
            self.new.push(trouble);
        }
    }

    /// Takes in what a task has found, and has logged already.
    pub(super) fn merge(&mut self, other: Self) {
        for error in other.new {
            if !self.told.contains(&error) {
                self.told.push(error.clone());
                self.new.push(error);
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

    /// A failure is over, and so worth telling of if it comes back.
    pub(super) fn saved_game(&mut self) {
        let over = self.unsaved.take();
        self.told.retain(|told| Some(told) != over.as_ref());
    }

    /// Moves what is damaged out of the way, and says so. False if it is still there.
    pub(super) fn set_aside(&mut self, store: &Store, key: StorageKey, cause: Phrase) -> bool {
        let (kept, what, cause) = (store.set_aside(key), key.name(), cause.clipped(60));
        self.report(match &kept {
            Ok(name) => phrase!("stored-set-aside", what = what, cause = cause, name = name),
            Err(_) => phrase!("stored-unreadable", what = what, cause = cause),
        });
        kept.is_ok()
    }
}

pub(super) fn show(
    mut storage_errors: ResMut<StorageErrors>,
    mut notice: ResMut<Notice>,
    mut frame_time: ResMut<FrameTime>,
) {
    let more = storage_errors.new.len().checked_sub(MOST_AT_ONCE).filter(|&more| more > 0);
    let first = storage_errors.new.drain(..).take(MOST_AT_ONCE);
    let all = first.chain(more.map(|count| phrase!("stored-more", count = count)));
    if let Some(all) = all.reduce(|first, last| phrase!("then", first = first, last = last)) {
        *notice = Notice::StorageError(all);
        frame_time.request_redraw();
    }
}

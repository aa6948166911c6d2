//! The browser's local storage, with the methods that `store.rs` has for files.

use std::io;

use bevy::prelude::*;

use super::page;
use crate::{
    app::platform::storage_key::{Collection, StorageKey},
    i18n::Phrase,
};

const UNREAD: &str = ".unread-";

#[derive(Resource, Clone)]
pub struct Store;

fn prefix(shelf: Collection) -> &'static str {
    if shelf == Collection::Games { "folkboard.game." } else { "folkboard.army." }
}

fn key(slot: StorageKey) -> String {
    match slot {
        StorageKey::Settings => "folkboard.settings".to_owned(),
        StorageKey::Progress => "folkboard.progress".to_owned(),
        StorageKey::CurrentGame => "folkboard.current".to_owned(),
        StorageKey::On(shelf, name) => format!("{}{name}", prefix(shelf)),
    }
}

fn write(key: &str, text: &str) -> io::Result<()> {
    match page::write_item(key, text).as_deref() {
        None => Ok(()),
        Some("full") => Err(io::ErrorKind::StorageFull.into()),
        Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

impl Store {
    pub fn unwritable(&self, _: StorageKey, cause: &io::Error) -> Phrase {
        if cause.kind() == io::ErrorKind::StorageFull {
            phrase!("browser-has-no-room")
        } else {
            phrase!("browser-keeps-nothing")
        }
    }

    pub fn explain(cause: &io::Error) -> Phrase {
        if cause.kind() == io::ErrorKind::StorageFull { phrase!("browser-full") } else { phrase!("browser-blocks") }
    }

    pub fn read(&self, slot: StorageKey, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_item(&key(slot)).map(|text| text.bytes().take(limit).collect()))
    }

    pub fn replace(&self, slot: StorageKey, text: &str) -> io::Result<()> {
        write(&key(slot), text)
    }

    pub fn remove(&self, slot: StorageKey) -> io::Result<()> {
        page::remove_item(&key(slot));
        Ok(())
    }

    pub fn set_aside(&self, slot: StorageKey) -> io::Result<String> {
        let mut keys = (1..u32::MAX).map(|number| format!("{}{UNREAD}{number}", key(slot)));
        let free = keys.find(|key| page::read_item(key).is_none()).ok_or(io::ErrorKind::AlreadyExists)?;
        write(&free, &page::read_item(&key(slot)).unwrap_or_default())?;
        self.remove(slot).map(|()| free)
    }

    /// Local storage keeps no times, so this is the one in a record's tag.
    pub fn written_at(&self, slot: StorageKey) -> Option<u64> {
        let text = page::read_item(&key(slot))?;
        let (_, rest) = text.split_once("[SavedAt \"")?;
        rest.split('"').next()?.parse().ok()
    }

    pub fn names(&self, shelf: Collection) -> Vec<String> {
        let name = |key: String| Some(key.strip_prefix(prefix(shelf))?.to_owned());
        page::item_keys().into_iter().filter_map(name).filter(|name| !name.contains(UNREAD)).collect()
    }
}

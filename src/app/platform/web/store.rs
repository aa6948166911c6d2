//! The store in the browser's local storage, with the same methods as `native::store`.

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

fn prefix(collection: Collection) -> &'static str {
    match collection {
        Collection::Games => "folkboard.game.",
        Collection::Armies => "folkboard.army.",
        Collection::Rooms => "folkboard.room.",
        Collection::Reviews => "folkboard.review.",
    }
}

fn item_key(key: StorageKey) -> String {
    match key {
        StorageKey::Settings => "folkboard.settings".to_owned(),
        StorageKey::Profiles => "folkboard.profiles".to_owned(),
        StorageKey::Progress => "folkboard.progress".to_owned(),
        StorageKey::CurrentGame => "folkboard.current".to_owned(),
        StorageKey::Item(collection, name) => format!("{}{name}", prefix(collection)),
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

    pub fn read(&self, key: StorageKey, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_item(&item_key(key)).map(|text| text.bytes().take(limit).collect()))
    }

    pub fn replace(&self, key: StorageKey, text: &str) -> io::Result<()> {
        write(&item_key(key), text)
    }

    pub fn remove(&self, key: StorageKey) -> io::Result<()> {
        page::remove_item(&item_key(key));
        Ok(())
    }

    pub fn set_aside(&self, key: StorageKey) -> io::Result<String> {
        let mut keys = (1..u32::MAX).map(|number| format!("{}{UNREAD}{number}", item_key(key)));
        let free = keys.find(|key| page::read_item(key).is_none()).ok_or(io::ErrorKind::AlreadyExists)?;
        write(&free, &page::read_item(&item_key(key)).unwrap_or_default())?;
        self.remove(key).map(|()| free)
    }

    /// When the item was written. Local storage has no timestamps, so this reads the record's `SavedAt` tag.
    pub fn written_at(&self, key: StorageKey) -> Option<u64> {
        let text = page::read_item(&item_key(key))?;
        let (_, rest) = text.split_once("[SavedAt \"")?;
        rest.split('"').next()?.parse().ok()
    }

    pub fn names(&self, collection: Collection) -> Vec<String> {
        let name = |key: String| Some(key.strip_prefix(prefix(collection))?.to_owned());
        page::item_keys().into_iter().filter_map(name).filter(|name| !name.contains(UNREAD)).collect()
    }
}

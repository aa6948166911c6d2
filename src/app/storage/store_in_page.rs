//! The browser's local storage, with the methods that `store.rs` has for files.

use std::io;

use bevy::prelude::*;

use super::Slot;
use crate::{app::page, words::Phrase};

const ARMY_PREFIX: &str = "folkboard.army.";

#[derive(Resource, Clone)]
pub struct Store;

fn key(slot: Slot) -> &'static str {
    match slot {
        Slot::Settings => "folkboard.settings",
        Slot::Progress => "folkboard.progress",
        Slot::CurrentGame => "folkboard.current",
    }
}

fn bytes_of(key: &str, limit: usize) -> Option<Vec<u8>> {
    Some(page::read_item(key)?.bytes().take(limit).collect())
}

fn write(key: &str, text: &str) -> io::Result<()> {
    match page::write_item(key, text).as_deref() {
        None => Ok(()),
        Some("full") => Err(io::ErrorKind::StorageFull.into()),
        Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

impl Store {
    pub fn explain(cause: &io::Error) -> Phrase {
        if cause.kind() == io::ErrorKind::StorageFull { phrase!("browser-full") } else { phrase!("browser-blocks") }
    }

    pub(super) fn read(&self, slot: Slot, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(bytes_of(key(slot), limit))
    }

    pub(super) fn replace(&self, slot: Slot, text: &str) -> io::Result<()> {
        write(key(slot), text)
    }

    pub(super) fn set_aside(&self, slot: Slot) -> io::Result<String> {
        let mut keys = (1..u32::MAX).map(|number| format!("{}.unread-{number}", key(slot)));
        let free = keys.find(|key| page::read_item(key).is_none()).ok_or(io::ErrorKind::AlreadyExists)?;
        write(&free, &page::read_item(key(slot)).unwrap_or_default())?;
        page::remove_item(key(slot));
        Ok(free)
    }

    pub(super) fn armies(&self, limit: usize) -> Vec<(String, Vec<u8>)> {
        let named = |key: String| Some((key.strip_prefix(ARMY_PREFIX)?.to_owned(), bytes_of(&key, limit)?));
        page::item_keys().into_iter().filter_map(named).collect()
    }

    /// Every byte of a `.jql` file is ASCII, so it is stored as it is.
    pub(super) fn add_army(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        let key = format!("{ARMY_PREFIX}{name}");
        if page::read_item(&key).is_some() {
            return Ok(false);
        }
        write(&key, &String::from_utf8_lossy(bytes)).map(|()| true)
    }
}

//! The player's saved Luzhanqi armies. A `.jql` file in their folder is loaded as one too.

use std::io;

use serde::{Deserialize, Serialize};

use super::StorageErrors;
use crate::{
    app::platform::{
        Store,
        storage_key::{Collection, StorageKey},
    },
    i18n::Phrase,
    record::jql,
    rules::games::luzhanqi::{Army, ArmyError},
};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 16;
const EXTENSION: &str = ".json";

#[derive(Serialize, Deserialize)]
struct ArmyFile {
    version: u64,
    /// The army's name, stored only if the file name cannot hold it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default)]
    army: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedArmy {
    pub name: String,
    pub army: Army,
    file: String,
}

fn key(file: &str) -> StorageKey<'_> {
    StorageKey::Item(Collection::Armies, file)
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// Parses an army file. `None` if it comes from a newer release.
fn read(file: &str, bytes: &[u8]) -> Result<Option<SavedArmy>, Phrase> {
    let (name, army) = if file.ends_with(EXTENSION) {
        let stored: ArmyFile = super::json::parse_json(bytes)?;
        if stored.version > VERSION {
            return Ok(None);
        }
        (stored.name, stored.army.as_str().unwrap_or_default().parse().map_err(|cause: ArmyError| cause.phrase())?)
    } else {
        (None, jql::read(bytes).map_err(|cause| cause.phrase())?)
    };
    Ok(Some(SavedArmy { name: name.unwrap_or_else(|| stem(file).to_owned()), army, file: file.to_owned() }))
}

/// The saved armies that can be read, sorted by name.
pub fn saved(store: &Store, storage_errors: &mut StorageErrors) -> Vec<SavedArmy> {
    let mut armies = Vec::new();
    for file in store.names(Collection::Armies) {
        let extension = file.rsplit_once('.').map_or("jql", |(_, extension)| extension);
        match store.read(key(&file), MAX_BYTES).map(|bytes| bytes.map(|bytes| read(&file, &bytes))) {
            _ if !["json", "jql"].contains(&extension.to_lowercase().as_str()) => {}
            Ok(None) => {}
            Ok(Some(Ok(Some(army)))) => armies.push(army),
            Ok(Some(Ok(None))) => storage_errors.report(phrase!("stored-newer-armies")),
            Ok(Some(Err(cause))) => {
                storage_errors.set_aside(store, key(&file), cause);
            }
            Err(cause) => storage_errors.report(phrase!(
                "stored-unreadable",
                what = key(&file).name(),
                cause = Store::explain(&cause)
            )),
        }
    }
    armies.sort_by_cached_key(|saved| saved.name.clone());
    armies
}

/// Saves a new army. If `name` is empty, the army is named after its file.
pub fn save(store: &Store, name: &str, army: &Army) -> io::Result<SavedArmy> {
    let file = unused_file_name(store, name)?;
    write(store, file, name, army)
}

/// Gives a saved army another name, another layout, or both.
pub fn replace(store: &Store, old: &SavedArmy, name: &str, army: &Army) -> io::Result<SavedArmy> {
    if old.name == name && old.file.ends_with(EXTENSION) {
        return write(store, old.file.clone(), name, army);
    }
    let new = save(store, name, army)?;
    delete(store, old).map(|()| new)
}

pub fn delete(store: &Store, saved: &SavedArmy) -> io::Result<()> {
    store.remove(key(&saved.file))
}

fn write(store: &Store, file: String, name: &str, army: &Army) -> io::Result<SavedArmy> {
    let name = if name.is_empty() { stem(&file) } else { name }.to_owned();
    let stored = ArmyFile {
        version: VERSION,
        name: Some(name.clone()).filter(|name| name != stem(&file)),
        army: army.to_string().into(),
    };
    store.replace(key(&file), &(serde_json::to_string_pretty(&stored)? + "\n"))?;
    Ok(SavedArmy { name, army: army.clone(), file })
}

/// An unused file name: `name` without the characters that a file name cannot hold, and with a number if it is taken.
fn unused_file_name(store: &Store, name: &str) -> io::Result<String> {
    let name = name.replace(|character: char| !character.is_alphanumeric() && character != '-', " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("My army");
    // Some file systems are case-insensitive.
    let taken: Vec<String> = store.names(Collection::Armies).iter().map(|file| stem(file).to_lowercase()).collect();
    let mut names = std::iter::once(name.to_owned()).chain((2..u32::MAX).map(|number| format!("{name} {number}")));
    Ok(names.find(|name| !taken.contains(&name.to_lowercase())).ok_or(io::ErrorKind::AlreadyExists)? + EXTENSION)
}

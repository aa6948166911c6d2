//! The game library: every game that has been played or opened, and a copy of the one in progress.
//!
//! An entry is replaced only by the window that last wrote it, or by a record that holds all of it.
//! Anything else becomes a second entry, so windows and tabs need no lock.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
};

use super::StorageErrors;
use crate::{
    app::{
        model::updates::SaveRequest,
        platform::{
            Store,
            storage_key::{Collection, StorageKey},
        },
    },
    i18n::Phrase,
    record::{self, Record, RecordError},
    rules::SetupError,
};

const EXTENSION: &str = ".folk";
const MAX_ID_LENGTH: usize = 32;

/// A game, and its name in the library.
pub struct LibraryEntry {
    pub name: String,
    pub record: Record,
}

fn key(name: &str) -> StorageKey<'_> {
    StorageKey::Item(Collection::Games, name)
}

fn read_bytes(store: &Store, key: StorageKey) -> io::Result<Option<Vec<u8>>> {
    store.read(key, record::MAX_BYTES + 1)
}

pub fn open(store: &Store, name: &str) -> Result<Record, RecordError> {
    record::read(&read_bytes(store, key(name))?.ok_or(io::Error::from(io::ErrorKind::NotFound))?)
}

/// The names of all entries, most recently written first.
pub fn names(store: &Store, storage_errors: &mut StorageErrors) -> Vec<String> {
    current(store, storage_errors);
    let mut names = store.names(Collection::Games);
    names.retain(|name| name.ends_with(EXTENSION));
    names.sort_by_cached_key(|name| Reverse(store.written_at(key(name))));
    names
}

/// Loads an entry, or `None` if it cannot be read. A damaged one is set aside, and one from a newer release is left as
/// it is.
pub fn entry(store: &Store, name: String, storage_errors: &mut StorageErrors) -> Option<LibraryEntry> {
    match open(store, &name) {
        Ok(record) => return Some(LibraryEntry { name, record }),
        // Another window has deleted it.
        Err(RecordError::Io(cause)) if cause.kind() == io::ErrorKind::NotFound => {}
        Err(cause @ RecordError::Io(_)) => {
            storage_errors.report(phrase!("stored-unreadable", what = key(&name).name(), cause = cause.phrase()))
        }
        Err(
            RecordError::NewerFormat(_)
            | RecordError::Setup(
                SetupError::UnknownGame { .. }
                | SetupError::UnknownOption { .. }
                | SetupError::NoOptions(_)
                | SetupError::BadValue { .. },
            ),
        ) => storage_errors.report(phrase!("stored-newer-games")),
        Err(cause) => {
            storage_errors.set_aside(store, key(&name), cause.phrase());
        }
    }
    None
}

#[cfg(test)]
pub fn entries<'a>(store: &'a Store, storage_errors: &'a mut StorageErrors) -> impl Iterator<Item = LibraryEntry> + 'a {
    names(store, storage_errors).into_iter().filter_map(move |name| entry(store, name, storage_errors))
}

/// The contents of the save slot for the game in progress.
enum CurrentGame {
    Nothing,
    Game(Box<Record>),
    /// The slot must not be overwritten: it is from a newer release, or is damaged and could not be set aside.
    Untouchable,
}

fn read_current(store: &Store, storage_errors: &mut StorageErrors) -> CurrentGame {
    let read = || read_bytes(store, StorageKey::CurrentGame)?.map(|bytes| record::read(&bytes)).transpose();
    match read() {
        Ok(record) => record.map_or(CurrentGame::Nothing, |record| CurrentGame::Game(Box::new(record))),
        Err(RecordError::NewerFormat(_)) => {
            storage_errors.report(phrase!("stored-newer-current"));
            CurrentGame::Untouchable
        }
        Err(cause) if storage_errors.set_aside(store, StorageKey::CurrentGame, cause.phrase()) => CurrentGame::Nothing,
        Err(_) => CurrentGame::Untouchable,
    }
}

/// The game in progress, with its name in the library unless it could not be added there.
pub fn current(store: &Store, storage_errors: &mut StorageErrors) -> Option<(Record, Option<String>)> {
    let CurrentGame::Game(mut record) = read_current(store, storage_errors) else { return None };
    let name = add(store, &mut record).ok();
    // The library entry is written first, so it is a move ahead if the process was killed between the two writes.
    let library_copy = name.as_ref().and_then(|name| open(store, name).ok());
    Some((library_copy.unwrap_or(*record), name))
}

/// Adds a record, unless an entry already contains all of it. Returns the name of the entry that now contains it.
pub fn add(store: &Store, record: &mut Record) -> io::Result<String> {
    add_as_of(store, record, record::now())
}

/// Adds a record from a backup, which keeps its date.
pub(super) fn restore(store: &Store, record: &mut Record) -> io::Result<String> {
    add_as_of(store, record, record.saved_at().unwrap_or_else(record::now))
}

fn add_as_of(store: &Store, record: &mut Record, saved_at: u64) -> io::Result<String> {
    // The same record gets the same id, and so is added once.
    record.identify(BuildHasherDefault::<DefaultHasher>::default().hash_one(record.to_string()));
    let holders = versions(store, record).into_iter().filter(|entry| entry.record.continues(record));
    if let Some(holder) = holders.min_by_key(|entry| length(&entry.record)) {
        return Ok(holder.name);
    }
    record.set_saved_at(saved_at);
    write_entry(store, record, record)
}

/// The longest entry that continues the game of `record` beyond its last move, if there is one.
pub fn later_version(store: &Store, record: &Record) -> Option<LibraryEntry> {
    if record.id().is_empty() {
        return None;
    }
    let later = versions(store, record).into_iter().filter(|entry| entry.record.continues(record));
    later.filter(|entry| length(&entry.record) > length(record)).max_by_key(|entry| length(&entry.record))
}

/// A sort key for how far a game has gone.
fn length(record: &Record) -> (usize, bool) {
    (record.game.plies().len(), record.game.termination().is_some())
}

/// Saves the game in progress, and returns its name in the library. `last_name` is what the previous save returned.
pub(super) fn save(
    store: &Store,
    request: &SaveRequest,
    last_name: Option<&str>,
    storage_errors: &mut StorageErrors,
) -> Result<String, Phrase> {
    let holds_earlier = |key: StorageKey| {
        read_bytes(store, key).is_ok_and(|bytes| bytes.as_deref() == Some(request.earlier.as_bytes()))
    };
    // The fast path, taken for nearly every move: both files are as this window left them, so no record need be parsed.
    if let Some(name) = last_name
        && request.is_mid_game
        && request.superseded.is_none()
        && request.text.len() <= record::MAX_BYTES
        && holds_earlier(key(name))
        && holds_earlier(StorageKey::CurrentGame)
    {
        let written =
            [key(name), StorageKey::CurrentGame].into_iter().try_for_each(|key| store.replace(key, &request.text));
        return written.map(|()| name.to_owned()).map_err(|cause| store.unwritable(StorageKey::CurrentGame, &cause));
    }
    // A record that cannot be parsed again must not replace one that can.
    let read =
        |text: &str| text.parse().map_err(|cause: RecordError| phrase!("stored-past-limit", cause = cause.phrase()));
    let record: Record = read(&request.text)?;
    let earlier: Record = read(&request.earlier)?;
    let mut save = || {
        let is_ours = holds_earlier(StorageKey::CurrentGame);
        let mut displaced = if is_ours { CurrentGame::Nothing } else { read_current(store, storage_errors) };
        if let CurrentGame::Game(other) = &mut displaced {
            add(store, other)?;
        }
        let name = match &request.superseded {
            Some(original) => write_new_entry(store, &record, original)?,
            None => write_entry(store, &record, &earlier)?,
        };
        if !matches!(displaced, CurrentGame::Untouchable) {
            store.replace(StorageKey::CurrentGame, &request.text)?;
        }
        Ok(name)
    };
    save().map_err(|cause| store.unwritable(StorageKey::CurrentGame, &cause))
}

pub fn delete(store: &Store, name: &str, storage_errors: &mut StorageErrors) -> io::Result<()> {
    if current(store, storage_errors).is_some_and(|(_, current)| current.as_deref() == Some(name)) {
        store.remove(StorageKey::CurrentGame)?;
    }
    super::reviews::delete(store, name)?;
    store.remove(key(name))
}

/// Saves an analysis in place of its `earlier` entry, and returns its name. An entry's name comes from its text, so the
/// earlier one cannot hold another window's work.
pub fn save_analysis(store: &Store, record: &Record, earlier: Option<&str>) -> Result<String, Phrase> {
    // One that is past a record's limits must not replace one that can be opened.
    let mut record: Record = record.to_string().parse().map_err(|cause: RecordError| cause.phrase())?;
    let name = add(store, &mut record).map_err(|cause| Store::explain(&cause))?;
    if let Some(earlier) = earlier.filter(|&earlier| earlier != name) {
        store.remove(key(earlier)).map_err(|cause| Store::explain(&cause))?;
    }
    Ok(name)
}

/// Writes `record`, whose previous version was `earlier`. It replaces the entry that is `earlier` or a prefix of it, or
/// else becomes a new entry. A finished game's entry stays as it is when its last moves are taken back.
fn write_entry(store: &Store, record: &Record, earlier: &Record) -> io::Result<String> {
    let (finished, open): (Vec<LibraryEntry>, Vec<LibraryEntry>) =
        versions(store, record).into_iter().partition(|entry| entry.record.game.outcome().is_some());
    let text = earlier.to_string();
    let prefixes = open.into_iter().filter(|entry| earlier.continues(&entry.record));
    let nearest = prefixes.max_by_key(|entry| (entry.record.game.plies().len(), entry.record.to_string() == text));
    let nearest = nearest.map(|entry| entry.name);
    if let Some(same) = finished.into_iter().find(|entry| record.continues(&entry.record)) {
        store.replace(key(&same.name), &record.to_string())?;
        if let Some(name) = &nearest {
            store.remove(key(name))?;
        }
        return Ok(same.name);
    }
    let name = nearest.or_else(|| unused_name(store, record)).ok_or(io::ErrorKind::AlreadyExists)?;
    store.replace(key(&name), &record.to_string()).map(|()| name)
}

/// Writes `record` as a new entry, and leaves `original` in the library whole.
fn write_new_entry(store: &Store, record: &Record, original: &Record) -> io::Result<String> {
    if !versions(store, original).iter().any(|entry| entry.record.continues(original)) {
        write_entry(store, original, original)?;
    }
    let name = unused_name(store, record).ok_or(io::ErrorKind::AlreadyExists)?;
    store.replace(key(&name), &record.to_string()).map(|()| name)
}

fn unused_name(store: &Store, record: &Record) -> Option<String> {
    let stem = stem(record);
    let taken = store.names(Collection::Games);
    let numbered = (2..u32::MAX).map(|number| format!("{stem}.{number}{EXTENSION}"));
    std::iter::once(format!("{stem}{EXTENSION}")).chain(numbered).find(|name| !taken.contains(name))
}

/// The entries with the id of `record`. There are several if the game has branched.
fn versions(store: &Store, record: &Record) -> Vec<LibraryEntry> {
    let start = stem(record) + ".";
    let names =
        store.names(Collection::Games).into_iter().filter(|name| name.starts_with(&start) && name.ends_with(EXTENSION));
    names.filter_map(|name| Some(LibraryEntry { record: open(store, &name).ok()?, name })).collect()
}

/// The stem of a record's file name. The id is untrusted, so only its letters and digits are used.
pub(super) fn stem(record: &Record) -> String {
    let id: String = record.id().chars().filter(char::is_ascii_alphanumeric).take(MAX_ID_LENGTH).collect();
    format!("{}-{}", record.game.game().info().id, id.to_ascii_lowercase())
}

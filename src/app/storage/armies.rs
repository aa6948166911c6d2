//! A player's own Luzhanqi armies, kept as `.jql` files.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::Store;
use crate::{record::jql, rules::luzhanqi::Army};

/// Those that can be read, by name.
pub fn saved(store: &Store) -> Vec<(String, Army)> {
    let stored = store.armies(jql::LENGTH + 1).into_iter();
    let mut armies: Vec<_> = stored.filter_map(|(name, bytes)| Some((name, jql::read(&bytes).ok()?))).collect();
    armies.sort_by(|a, b| a.0.cmp(&b.0));
    armies
}

/// Saves under `name`, less whatever a file's name cannot hold, and with a number if that is taken.
pub fn save(store: &Store, name: &str, army: &Army) -> io::Result<()> {
    let name = name.replace(|character: char| !character.is_alphanumeric() && character != '-', " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("My army");
    for name in std::iter::once(name.to_owned()).chain((2..1000).map(|number| format!("{name} {number}"))) {
        if store.add_army(&name, &jql::write(army))? {
            return Ok(());
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Never replaces a file.
pub fn export(path: &Path, army: &Army) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(&jql::write(army))
}

//! A player's own Luzhanqi armies, kept as `.jql` files.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::Folders;
use crate::{record::jql, rules::luzhanqi::Army};

/// Those that can be read, by name.
pub fn saved(folders: &Folders) -> Vec<(String, Army)> {
    let named = |path: PathBuf| Some((path.file_stem()?.to_string_lossy().into_owned(), jql::open(&path).ok()?));
    let paths = fs::read_dir(folders.armies()).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut armies: Vec<_> = paths.filter(|path| path.is_file()).filter_map(named).collect();
    armies.sort_by(|a, b| a.0.cmp(&b.0));
    armies
}

/// Saves under `name`, less whatever a file's name cannot hold, and with a number if that is taken.
pub fn save(folders: &Folders, name: &str, army: &Army) -> io::Result<()> {
    let name = name.replace(|character: char| !character.is_alphanumeric() && character != '-', " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("My army");
    let numbered = (2..1000).map(|number| format!("{name} {number}"));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folders.armies().join(name + ".jql"));
    fs::create_dir_all(folders.armies())?;
    export(&paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?, army)
}

/// Never replaces a file.
pub fn export(path: &Path, army: &Army) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(&jql::write(army))
}

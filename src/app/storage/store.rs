//! Where files live, and how they are replaced without risk.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use directories::ProjectDirs;
use tempfile::NamedTempFile;

use super::Slot;
use crate::words::Phrase;

#[derive(Resource, Clone)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// `FOLKBOARD_HOME`, or else the platform's folders.
    pub fn usual() -> Self {
        match (
            std::env::var_os("FOLKBOARD_HOME").filter(|home| !home.is_empty()),
            ProjectDirs::from("", "", "Folkboard"),
        ) {
            (Some(home), _) => Self::all_in(Path::new(&home)),
            (None, Some(dirs)) => Self { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() },
            (None, None) => Self::all_in(Path::new(".folkboard")),
        }
    }

    pub fn all_in(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    /// Why something failed, as a clause.
    pub fn explain(cause: &io::Error) -> Phrase {
        Phrase::of_io(cause.kind(), cause.kind())
    }

    fn path(&self, slot: Slot) -> PathBuf {
        match slot {
            Slot::Settings => self.config.join("settings.json"),
            Slot::Progress => self.data.join("progress.json"),
            Slot::CurrentGame => self.data.join("current.folk"),
        }
    }

    /// At most `limit` bytes, or `None` if nothing is stored.
    pub(super) fn read(&self, slot: Slot, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read(&self.path(slot), limit) {
            Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Writes a new file and renames it, so that a crash leaves the old text or the new, never a part.
    pub(super) fn replace(&self, slot: Slot, text: &str) -> io::Result<()> {
        let path = self.path(slot);
        let replace = || {
            let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
            fs::create_dir_all(folder)?;
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_data()?;
            file.persist(&path)?;
            Ok(())
        };
        replace().map_err(|cause: io::Error| io::Error::new(cause.kind(), format!("{path:?}: {cause}")))
    }

    /// Moves a file that cannot be read out of the way, and gives its new name.
    pub(super) fn set_aside(&self, slot: Slot) -> io::Result<String> {
        let path = self.path(slot);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut names = (1..u32::MAX).map(|number| format!("unread-{number}-{name}"));
        let free = names.find(|name| !path.with_file_name(name).exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&path, path.with_file_name(&free))?;
        Ok(free)
    }

    /// Each army's name, and at most `limit` of its bytes.
    pub(super) fn armies(&self, limit: usize) -> Vec<(String, Vec<u8>)> {
        let named = |path: PathBuf| Some((path.file_stem()?.to_string_lossy().into_owned(), read(&path, limit).ok()?));
        let paths = fs::read_dir(self.data.join("armies")).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.is_file()).filter_map(named).collect()
    }

    /// False, with nothing changed, if the name is taken.
    pub(super) fn add_army(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        let folder = self.data.join("armies");
        fs::create_dir_all(&folder)?;
        match File::create_new(folder.join(format!("{name}.jql"))) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            file => file?.write_all(bytes).map(|()| true),
        }
    }
}

fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

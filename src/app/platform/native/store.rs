//! Where files live, and how they are replaced without risk.

use std::{
    fs::{self, DirEntry, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;
use directories::ProjectDirs;

use crate::{
    app::platform::storage_key::{Collection, StorageKey},
    i18n::Phrase,
};

const DRAFT_PREFIX: &str = ".folkboard-draft-";
const LONGEST_WRITE: Duration = Duration::from_secs(60 * 60);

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

    /// What to tell the player when `key` cannot be written. It is the same for all that share its folder.
    pub fn unwritable(&self, key: StorageKey, cause: &io::Error) -> Phrase {
        phrase!("stored-unwritable", folder = self.home(key).display().to_string(), cause = Self::explain(cause))
    }

    /// Why something failed, as a clause.
    pub fn explain(cause: &io::Error) -> Phrase {
        Phrase::of_io(cause.kind(), cause.kind())
    }

    fn home(&self, key: StorageKey) -> &Path {
        if matches!(key, StorageKey::Settings) { &self.config } else { &self.data }
    }

    fn folder(&self, collection: Collection) -> PathBuf {
        self.data.join(if collection == Collection::Games { "games" } else { "armies" })
    }

    fn path(&self, key: StorageKey) -> PathBuf {
        match key {
            StorageKey::Settings => self.home(key).join("settings.json"),
            StorageKey::Progress => self.home(key).join("progress.json"),
            StorageKey::CurrentGame => self.home(key).join("current.folk"),
            StorageKey::Item(collection, name) => self.folder(collection).join(name),
        }
    }

    /// At most `limit` bytes, or `None` if nothing is stored.
    pub fn read(&self, key: StorageKey, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.path(key)).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
            Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(|_| Some(bytes)),
        }
    }

    pub fn replace(&self, key: StorageKey, text: &str) -> io::Result<()> {
        let path = self.path(key);
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        write_whole(&path, text.as_bytes())
    }

    pub fn remove(&self, key: StorageKey) -> io::Result<()> {
        fs::remove_file(self.path(key)).or_else(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(cause),
        })
    }

    /// Moves a file that cannot be read out of the way, and gives its new name.
    pub fn set_aside(&self, key: StorageKey) -> io::Result<String> {
        let (path, home) = (self.path(key), self.home(key));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut names = (1..u32::MAX).map(|number| format!("unread-{number}-{name}"));
        let free = names.find(|name| !home.join(name).exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&path, home.join(&free))?;
        Ok(free)
    }

    pub fn names(&self, collection: Collection) -> Vec<String> {
        let names = entries(&self.folder(collection)).filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    pub fn written_at(&self, key: StorageKey) -> Option<SystemTime> {
        fs::metadata(self.path(key)).and_then(|about| about.modified()).ok()
    }

    /// Removes what programs that were killed left half written. A draft that is new may be another window's.
    pub fn sweep(&self) {
        let is_draft = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        let is_stale = |entry: &DirEntry| {
            let age = entry.metadata().and_then(|about| about.modified()).ok().and_then(|time| time.elapsed().ok());
            age.is_some_and(|age| age > LONGEST_WRITE)
        };
        for folder in
            [self.config.clone(), self.data.clone(), self.folder(Collection::Games), self.folder(Collection::Armies)]
        {
            entries(&folder).filter(is_draft).filter(is_stale).for_each(|draft| drop(fs::remove_file(draft.path())));
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Writes a new file and renames it, so that a crash or a full disk leaves the old bytes or the new, never a part.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // Opened in the usual way, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

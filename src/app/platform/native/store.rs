//! The store on disk: its folders, and atomic replacement of its files.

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

const TEMP_PREFIX: &str = ".folkboard-draft-";
const STALE_TEMP_AGE: Duration = Duration::from_secs(60 * 60);

#[derive(Resource, Clone)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The store in `FOLKBOARD_HOME`, or else in the platform's standard folders.
    pub fn from_environment() -> Self {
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

    /// The message for when `key` cannot be written. It is the same for all keys in one folder.
    pub fn unwritable(&self, key: StorageKey, cause: &io::Error) -> Phrase {
        phrase!("stored-unwritable", folder = self.home(key).display().to_string(), cause = Self::explain(cause))
    }

    /// Describes an I/O error, as a clause.
    pub fn explain(cause: &io::Error) -> Phrase {
        Phrase::of_io(cause.kind(), cause.kind())
    }

    fn home(&self, key: StorageKey) -> &Path {
        if matches!(key, StorageKey::Settings) { &self.config } else { &self.data }
    }

    fn folder(&self, collection: Collection) -> PathBuf {
        self.data.join(match collection {
            Collection::Games => "games",
            Collection::Armies => "armies",
            Collection::Rooms => "rooms",
            Collection::Reviews => "reviews",
        })
    }

    /// The database of the server inside the game.
    pub fn rooms_database(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.data)?;
        Ok(self.data.join("hosted-rooms.sqlite"))
    }

    fn path(&self, key: StorageKey) -> PathBuf {
        match key {
            StorageKey::Settings => self.home(key).join("settings.json"),
            StorageKey::Profiles => self.home(key).join("profiles.json"),
            StorageKey::Progress => self.home(key).join("progress.json"),
            StorageKey::CurrentGame => self.home(key).join("current.folk"),
            StorageKey::Item(collection, name) => self.folder(collection).join(name),
        }
    }

    /// Reads at most `limit` bytes. `None` if nothing is stored.
    pub fn read(&self, key: StorageKey, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.path(key)).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
            Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(|_| Some(bytes)),
        }
    }

    pub fn replace(&self, key: StorageKey, text: &str) -> io::Result<()> {
        let path = self.path(key);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        write_atomically(&path, text.as_bytes())
    }

    pub fn remove(&self, key: StorageKey) -> io::Result<()> {
        fs::remove_file(self.path(key)).or_else(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(cause),
        })
    }

    /// Renames a file that cannot be read out of the way, and returns its new name.
    pub fn set_aside(&self, key: StorageKey) -> io::Result<String> {
        let path = self.path(key);
        let home = self.home(key);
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
        fs::metadata(self.path(key)).and_then(|metadata| metadata.modified()).ok()
    }

    /// Removes the temporary files that killed processes left behind. A recent one is kept, since another window may be
    /// writing it.
    pub fn remove_stale_temp_files(&self) {
        let is_temp_file = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with(TEMP_PREFIX);
        let is_stale = |entry: &DirEntry| {
            let age =
                entry.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
            age.is_some_and(|age| age > STALE_TEMP_AGE)
        };
        let collections =
            [Collection::Games, Collection::Armies, Collection::Rooms, Collection::Reviews].map(|it| self.folder(it));
        for folder in [self.config.clone(), self.data.clone()].into_iter().chain(collections) {
            for temp_file in entries(&folder).filter(is_temp_file).filter(is_stale) {
                let _ = fs::remove_file(temp_file.path());
            }
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Writes a temporary file and renames it, so that a crash or a full disk leaves the old bytes or the new, never a
/// part.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // `File::create_new` gives the file normal permissions, and not the private ones of a temporary file.
    let mut temp_file = tempfile::Builder::new().prefix(TEMP_PREFIX).make_in(folder, |path| File::create_new(path))?;
    temp_file.write_all(bytes)?;
    temp_file.as_file().sync_data()?;
    temp_file.persist(path)?;
    Ok(())
}

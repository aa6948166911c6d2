//! Where files live, and how they are replaced without risk.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use directories::ProjectDirs;
use tempfile::NamedTempFile;

#[derive(Resource, Clone)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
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

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub(super) fn armies(&self) -> PathBuf {
        self.data.join("armies")
    }

    pub(super) fn current_game(&self) -> PathBuf {
        self.data.join("current.folk")
    }
}

/// Writes a new file and renames it, so that a crash leaves the old text or the new, never a part.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// Moves a file that cannot be read out of the way, and gives its new name.
pub(super) fn set_aside(path: &Path) -> io::Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut names = (1..u32::MAX).map(|number| format!("unread-{number}-{name}"));
    let free = names.find(|name| !path.with_file_name(name).exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, path.with_file_name(&free))?;
    Ok(free)
}

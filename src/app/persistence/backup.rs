//! The backup: one JSON file with the settings, the profiles, the library, the armies and the rooms' tokens.
//!
//! Restoring one replaces the settings. Everything else is added to what is here, so nothing is lost.

use std::{collections::BTreeMap, io};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    StorageErrors, armies,
    autosave::Autosave,
    library,
    persistent::{self, Persistent},
    rooms::{self, KnownRoom},
};
use crate::{
    app::{
        common::{notice::Notice, schedule::GameSystems},
        platform::{
            Store,
            messages::{FileReceived, LARGEST_FILE, PlatformRequest},
        },
        profiles::Profiles,
        settings::Settings,
    },
    i18n::Phrase,
    record::{self, Record},
    rules::games::luzhanqi::Army,
};

const FORMAT: &str = "folkboard backup";
const VERSION: u64 = 1;
const FILE_NAME: &str = "folkboard-backup.json";
/// The format is named within this many characters of the start.
const HEAD_LENGTH: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackUp>()
        .add_systems(Update, (back_up.run_if(on_message::<BackUp>), restore_received).in_set(GameSystems::Entry));
}

/// Asks for a backup to be offered for saving.
#[derive(Message)]
pub struct BackUp;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u64,
    /// These two are as in their own files, with their own versions.
    settings: Value,
    profiles: Value,
    /// Records, the oldest first.
    games: Vec<String>,
    /// By name. Several can share one.
    armies: BTreeMap<String, Vec<String>>,
    rooms: Vec<KnownRoom>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(SystemParam)]
struct Stored<'w> {
    store: Res<'w, Store>,
    storage_errors: ResMut<'w, StorageErrors>,
    autosave: ResMut<'w, Autosave>,
    settings: ResMut<'w, Settings>,
    profiles: ResMut<'w, Profiles>,
}

/// Whether `bytes` are a backup, even a damaged one.
pub fn is_backup(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(2 * HEAD_LENGTH)]);
    head.trim_start().starts_with('{') && head.contains(&format!("\"{FORMAT}\""))
}

fn with_version<K: Persistent>(resource: &K) -> Value {
    let mut entries = persistent::as_json(resource);
    entries["version"] = K::VERSION.into();
    entries
}

fn back_up(mut stored: Stored, mut requests: MessageWriter<PlatformRequest>, mut notice: ResMut<Notice>) {
    stored.autosave.wait();
    let (store, storage_errors) = (&*stored.store, &mut *stored.storage_errors);
    let names = library::names(store, storage_errors).into_iter().rev();
    let games =
        names.filter_map(|name| Some(library::entry(store, name, storage_errors)?.record.to_string())).collect();
    let mut saved_armies: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for saved in armies::saved(store, storage_errors) {
        saved_armies.entry(saved.name).or_default().push(saved.army.to_string());
    }
    let backup = Backup {
        format: FORMAT.to_owned(),
        version: VERSION,
        settings: with_version(&*stored.settings),
        profiles: with_version(&*stored.profiles),
        games,
        armies: saved_armies,
        rooms: rooms::known(store),
    };
    match serde_json::to_vec_pretty(&backup) {
        Ok(bytes) if bytes.len() <= LARGEST_FILE => {
            requests.write(PlatformRequest::Save { name: FILE_NAME.to_owned(), bytes });
        }
        _ => *notice = Notice::Error(phrase!("backup-too-large").sentence()),
    }
}

fn restore_received(mut files: MessageReader<FileReceived>, mut stored: Stored, mut notice: ResMut<Notice>) {
    for FileReceived(bytes) in files.read().filter(|FileReceived(bytes)| is_backup(bytes)) {
        *notice = match stored.restore(bytes) {
            Ok(summary) => Notice::Success(summary),
            Err(cause) => Notice::Error(phrase!("restore-fails", cause = cause.clipped(60))),
        };
    }
}

impl Stored<'_> {
    /// All of the backup is read before anything is changed.
    fn restore(&mut self, bytes: &[u8]) -> Result<Phrase, Phrase> {
        if bytes.len() > LARGEST_FILE {
            return Err(phrase!("backup-too-large"));
        } else if super::json::parse_json::<Versioned>(bytes)?.version > VERSION {
            return Err(phrase!("backup-newer"));
        }
        let backup: Backup = super::json::parse_json(bytes)?;
        let read_game = |text: &String| record::read(text.as_bytes()).map_err(|cause| cause.phrase());
        let games: Vec<Record> = backup.games.iter().map(read_game).collect::<Result<_, _>>()?;
        let mut named_armies: Vec<(&str, Army)> = Vec::new();
        for (name, texts) in &backup.armies {
            for text in texts {
                named_armies.push((name, text.parse::<Army>().map_err(|cause| cause.phrase())?));
            }
        }
        let settings = persistent::load(self.settings.clone(), &migrated::<Settings>(backup.settings)?);
        let profiles: Profiles = serde_json::from_value(migrated::<Profiles>(backup.profiles)?)
            .ok()
            .filter(Persistent::is_valid)
            .ok_or(phrase!("backup-bad-profile"))?;

        let summary = phrase!("restored", profiles = profiles.all().len(), games = games.len());
        self.add_to_store(games, &named_armies, &backup.rooms).map_err(|cause| Store::explain(&cause))?;
        self.profiles.restore(profiles, record::now());
        // These belong to the device.
        let Settings { window, full_screen, quality, quality_found, .. } = *self.settings;
        *self.settings = Settings { window, full_screen, quality, quality_found, ..settings };
        Ok(summary)
    }

    fn add_to_store(&mut self, games: Vec<Record>, new_armies: &[(&str, Army)], rooms: &[KnownRoom]) -> io::Result<()> {
        self.autosave.wait();
        for mut game in games {
            library::restore(&self.store, &mut game)?;
        }
        let here = armies::saved(&self.store, &mut self.storage_errors);
        for (name, army) in new_armies {
            if !here.iter().any(|saved| saved.name == *name && saved.army == *army) {
                armies::save(&self.store, name, army)?;
            }
        }
        rooms.iter().try_for_each(|room| rooms::restore(&self.store, room))
    }
}

fn migrated<K: Persistent>(mut entries: Value) -> Result<Value, Phrase> {
    match entries["version"].as_u64().unwrap_or(1) {
        version if version > K::VERSION => return Err(phrase!("backup-newer")),
        version if version < K::VERSION => K::migrate(&mut entries),
        _ => {}
    }
    Ok(entries)
}

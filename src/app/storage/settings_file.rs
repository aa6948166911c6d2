//! `settings.json`, read so that one bad or unknown entry costs nothing else.

use std::io;

use bevy::prelude::*;
use serde_json::{Map, Value};

use super::{Slot, Store};
use crate::app::settings::Settings;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 20;

type Entries = Map<String, Value>;

#[derive(Resource, Default)]
pub(super) struct SettingsFile {
    /// What the file held, so that entries unknown to this release are written back.
    entries: Entries,
    /// The file is one that this release must not replace.
    protected: bool,
}

impl SettingsFile {
    /// The file, the settings in it, and what to tell the player about it.
    pub fn load(store: &Store, usual: Settings) -> (Self, Settings, Option<String>) {
        let entries = match read(store) {
            Ok(entries) => entries,

            Err(cause) => {
                let kept = store.set_aside(Slot::Settings);
                let trouble = match &kept {
                    Ok(name) => format!("The settings could not be read ({cause}). They are kept as {name}."),
                    Err(_) => format!("The settings could not be read ({cause})."),
                };
                return (Self { protected: kept.is_err(), ..default() }, usual, Some(trouble));
            }
        };
        let protected = entries.get("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION);
        let trouble =
            protected.then(|| "The settings come from a newer release, so changes will not be saved.".to_owned());
        let known = serde_json::to_value(&usual).unwrap_or_default();
        let settings =
            leaves(&known, &Value::Object(entries.clone()), "").into_iter().fold(usual, |settings, (place, value)| {
                with_entry(&settings, &place, value).filter(Settings::is_sound).unwrap_or(settings)
            });
        (Self { entries, protected }, settings, trouble)
    }

    pub fn save(&self, store: &Store, settings: &Settings) -> io::Result<()> {
        if self.protected {
            return Ok(());
        }
        let mut entries = Value::Object(self.entries.clone());
        // By way of text, which keeps 0.8 from becoming 0.800000011920929.
        overlay(&mut entries, serde_json::from_str(&serde_json::to_string(settings)?)?);
        entries["version"] = VERSION.into();
        store.replace(Slot::Settings, &(serde_json::to_string_pretty(&entries)? + "\n"))
    }
}

fn read(store: &Store) -> io::Result<Entries> {
    let Some(bytes) = store.read(Slot::Settings, MAX_BYTES)? else { return Ok(Entries::new()) };
    Ok(serde_json::from_str(&crate::record::decode(&bytes))?)
}

/// The single settings in `stored`, each with its JSON pointer. `usual` says which there are.
fn leaves(usual: &Value, stored: &Value, place: &str) -> Vec<(String, Value)> {
    match usual.as_object().filter(|group| !group.is_empty()) {
        Some(group) => {
            let within =
                |(key, usual): (&String, &Value)| Some(leaves(usual, stored.get(key)?, &format!("{place}/{key}")));
            group.iter().filter_map(within).flatten().collect()
        }
        None => vec![(place.to_owned(), stored.clone())],
    }
}

/// Writes `new` over `old`, keeping the entries that only `old` has.
fn overlay(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            new.into_iter().for_each(|(key, value)| overlay(old.entry(key).or_insert(Value::Null), value))
        }
        (old, new) => *old = new,
    }
}

fn with_entry(settings: &Settings, place: &str, value: Value) -> Option<Settings> {
    let mut all = serde_json::to_value(settings).ok()?;
    *all.pointer_mut(place)? = value;
    serde_json::from_value(all).ok()
}

//! The settings and the progress, each a JSON file that is read so that one bad or unknown entry costs nothing else.

use std::io;

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Slot, Store};
use crate::{app::flow::Notice, words::Phrase};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 20;

type Entries = Map<String, Value>;

pub(super) trait Kept: Resource + Serialize + DeserializeOwned {
    const SLOT: Slot;

    /// What to call it, in the plural.
    fn name() -> Phrase;

    /// Whether every value is one that the screens could have set.
    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Default)]
struct File {
    /// What the file held, so that entries unknown to this release are written back.
    entries: Entries,
    /// The file is one that this release must not replace.
    protected: bool,
}

/// Loads the resource, with `usual` for what the store says nothing of, and saves it whenever it changes.
pub(super) fn keep<K: Kept>(app: &mut App, store: &Store, usual: K) {
    let (file, loaded, trouble) = File::load(store, usual);
    if let Some(trouble) = trouble {
        app.insert_resource(Notice::Trouble(trouble));
    }
    let save = move |kept: Res<K>, store: Res<Store>, mut notice: ResMut<Notice>, mut warned: Local<bool>| {
        if let Err(cause) = file.save(&store, &*kept)
            && !std::mem::replace(&mut *warned, true)
        {
            warn!("{} cannot be saved: {cause}", K::name());
            *notice = Notice::Trouble(phrase!("stored-fails", what = K::name(), cause = Store::explain(&cause)));
        }
    };
    app.insert_resource(loaded)
        .add_systems(Last, save.run_if(resource_changed::<K>.and_then(not(resource_added::<K>))));
}

impl File {
    /// The file, what is in it, and what to tell the player about it.
    fn load<K: Kept>(store: &Store, usual: K) -> (Self, K, Option<Phrase>) {
        let entries = match read(store, K::SLOT) {
            Ok(entries) => entries,
            Err(cause) => {
                let kept = store.set_aside(K::SLOT);
                let trouble = match &kept {
                    Ok(name) => phrase!("stored-set-aside", what = K::name(), cause = cause, name = name),
                    Err(_) => phrase!("stored-unreadable", what = K::name(), cause = cause),
                };
                return (Self { protected: kept.is_err(), ..default() }, usual, Some(trouble));
            }
        };
        let protected = entries.get("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION);
        let known = serde_json::to_value(&usual).unwrap_or_default();
        let loaded = leaves(&known, &Value::Object(entries.clone()), "")
            .into_iter()
            .fold(usual, |kept, (place, value)| with_entry(&kept, &place, value).filter(K::is_valid).unwrap_or(kept));
        (Self { entries, protected }, loaded, protected.then(|| phrase!("stored-newer", what = K::name())))
    }

    fn save<K: Kept>(&self, store: &Store, kept: &K) -> io::Result<()> {
        if self.protected {
            return Ok(());
        }
        let mut entries = Value::Object(self.entries.clone());
        // By way of text, which keeps 0.8 from becoming 0.800000011920929.
        overlay(&mut entries, serde_json::from_str(&serde_json::to_string(kept)?)?);
        entries["version"] = VERSION.into();
        store.replace(K::SLOT, &(serde_json::to_string_pretty(&entries)? + "\n"))
    }
}

fn read(store: &Store, slot: Slot) -> Result<Entries, Phrase> {
    let Some(bytes) = store.read(slot, MAX_BYTES).map_err(|cause| Store::explain(&cause))? else {
        return Ok(Entries::new());
    };
    serde_json::from_str(&crate::record::decode(&bytes))
        .map_err(|cause| phrase!("stored-damaged", cause = cause.to_string()))
}

/// The single entries in `stored`, each with its JSON pointer. `usual` says which there are.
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

fn with_entry<K: Kept>(kept: &K, place: &str, value: Value) -> Option<K> {
    let mut all = serde_json::to_value(kept).ok()?;
    *all.pointer_mut(place)? = value;
    serde_json::from_value(all).ok()
}

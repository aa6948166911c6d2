//! The settings and the progress, each a JSON file that is read so that one bad or unknown entry costs nothing else.

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::StorageErrors;
use crate::{
    app::platform::{Store, storage_key::StorageKey},
    i18n::Phrase,
};

const MAX_BYTES: usize = 1 << 20;

pub(super) trait Persistent: Resource + Serialize + DeserializeOwned {
    const KEY: StorageKey<'static>;
    const VERSION: u64;
    /// Whether its lists are sets that only grow, so that what two windows add can be joined.
    const HAS_SETS: bool = false;

    /// Brings the entries of an older file up to [`Self::VERSION`].
    fn migrate(_entries: &mut Value) {}

    /// Whether every value is one that the screens could have set.
    fn is_sound(&self) -> bool {
        true
    }
}

/// Loads the resource, with `usual` for what the store says nothing of, and saves it whenever it changes.
pub(super) fn keep<K: Persistent>(app: &mut App, store: &Store, usual: K) {
    let (stored, _) = read::<K>(store, &mut app.world_mut().resource_mut());
    let loaded = leaves(&as_json(&usual), &stored, "")
        .into_iter()
        .fold(usual, |kept, (place, value)| with_entry(&kept, &place, value).filter(K::is_sound).unwrap_or(kept));
    let mut written = Value::Null;
    let save = move |kept: Res<K>, store: Res<Store>, mut storage_errors: ResMut<StorageErrors>| {
        let now = as_json(&*kept);
        // What flags change before the first frame holds for one run only.
        if written.is_null() || now != written && write::<K>(&store, &written, &now, &mut storage_errors) {
            written = now;
        }
    };
    app.insert_resource(loaded).add_systems(Last, save.run_if(resource_changed::<K>).before(super::errors::show));
}

/// By way of text, which keeps 0.8 from becoming 0.800000011920929.
fn as_json(kept: &impl Serialize) -> Value {
    serde_json::to_string(kept).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}

/// The file's entries, and whether this release may replace it.
fn read<K: Persistent>(store: &Store, storage_errors: &mut StorageErrors) -> (Value, bool) {
    let key = K::KEY;
    let read = || -> Result<Map<String, Value>, Phrase> {
        let Some(bytes) = store.read(key, MAX_BYTES).map_err(|cause| Store::explain(&cause))? else {
            return Ok(Map::new());
        };
        super::json::parse_json(&bytes)
    };
    let mut entries: Value = match read() {
        Ok(entries) => entries.into(),
        Err(cause) => return (Map::new().into(), storage_errors.set_aside(store, key, cause)),
    };
    let version = entries["version"].as_f64().unwrap_or(1.0);
    if version > K::VERSION as f64 {
        storage_errors.report(phrase!("stored-newer", what = key.name()));
        return (entries, false);
    }
    if version < K::VERSION as f64 {
        K::migrate(&mut entries);
    }
    (entries, true)
}

/// Changes in the file only what differs from `before` to `now`. The rest may be another window's or another release's.
fn write<K: Persistent>(store: &Store, before: &Value, now: &Value, storage_errors: &mut StorageErrors) -> bool {
    let key = K::KEY;
    let (mut stored, may_replace) = read::<K>(store, storage_errors);
    if !may_replace {
        return false;
    }
    merge::<K>(&mut stored, before, now);
    stored["version"] = K::VERSION.into();
    let written = store.replace(key, &format!("{stored:#}\n"));
    written.map_err(|cause| storage_errors.report(store.unwritable(key, &cause))).is_ok()
}

fn merge<K: Persistent>(stored: &mut Value, before: &Value, now: &Value) {
    match (stored, now) {
        (Value::Object(stored), Value::Object(now)) => {
            for (key, now) in now {
                merge::<K>(stored.entry(key).or_insert_with(|| now.clone()), &before[key], now);
            }
        }
        (Value::Array(stored), Value::Array(now)) if K::HAS_SETS && stored.iter().all(Value::is_string) => {
            stored.extend(now.iter().cloned());
            stored.sort_by_cached_key(Value::to_string);
            stored.dedup();
        }
        (stored, _) if before != now => *stored = now.clone(),
        _ => {}
    }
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

fn with_entry<K: Persistent>(kept: &K, place: &str, value: Value) -> Option<K> {
    let mut all = serde_json::to_value(kept).ok()?;
    *all.pointer_mut(place)? = value;
    serde_json::from_value(all).ok()
}

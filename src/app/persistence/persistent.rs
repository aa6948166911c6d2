//! Resources that are saved as JSON files: the settings and the profiles. A bad or unknown entry does not affect the
//! others.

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
    /// Whether the resource's lists of text are grow-only sets, so that additions from two windows can be merged.
    const HAS_SETS: bool = false;

    /// Migrates the entries of an older file to [`Self::VERSION`].
    fn migrate(_entries: &mut Value) {}

    /// Whether every value is one that the UI could have set.
    fn is_valid(&self) -> bool {
        true
    }
}

/// The stored entries, migrated to the present version.
pub(super) fn read_entries<K: Persistent>(store: &Store, storage_errors: &mut StorageErrors) -> Value {
    read::<K>(store, storage_errors).0
}

/// The resource that `stored` describes, with `defaults` for the entries that are missing or invalid.
pub(super) fn load<K: Persistent>(defaults: K, stored: &Value) -> K {
    let entries = leaves(&as_json(&defaults), stored, &[]);
    with_valid_entries(defaults, &entries)
}

/// Applies the entries together, and finds any bad ones by bisection. Each try converts the whole resource, so trying
/// them one by one would take quadratic time.
fn with_valid_entries<K: Persistent>(resource: K, entries: &[(Vec<String>, Value)]) -> K {
    match with_entries(&resource, entries).filter(K::is_valid) {
        Some(loaded) => loaded,
        None if entries.len() <= 1 => resource,
        None => {
            let (first, second) = entries.split_at(entries.len() / 2);
            with_valid_entries(with_valid_entries(resource, first), second)
        }
    }
}

/// Inserts the resource, and saves it whenever it changes.
pub(super) fn register<K: Persistent>(app: &mut App, loaded: K) {
    let mut written = Value::Null;
    let save = move |resource: Res<K>, store: Res<Store>, mut storage_errors: ResMut<StorageErrors>| {
        let now = as_json(&*resource);
        // The first run only takes a baseline, so that changes made by command-line flags are not saved.
        if written.is_null() || now != written && write::<K>(&store, &written, &now, &mut storage_errors) {
            written = now;
        }
    };
    app.insert_resource(loaded).add_systems(Last, save.run_if(resource_changed::<K>).before(super::errors::show));
}

/// Converts to JSON by way of text, which keeps 0.8 from becoming 0.800000011920929.
pub(super) fn as_json(resource: &impl Serialize) -> Value {
    serde_json::to_string(resource).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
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

/// Writes only the entries that differ between `before` and `now`, since the file's other entries may come from another
/// window or another release. Returns whether it succeeded.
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
            stored.retain(|key, _| now.contains_key(key) || before.get(key).is_none());
            for (key, now) in now {
                merge::<K>(stored.entry(key).or_insert_with(|| now.clone()), &before[key], now);
            }
        }
        (Value::Array(stored), Value::Array(now)) if K::HAS_SETS && stored.iter().chain(now).all(Value::is_string) => {
            stored.extend(now.iter().cloned());
            stored.sort_by_cached_key(Value::to_string);
            stored.dedup();
        }
        (stored, _) if before != now => *stored = now.clone(),
        _ => {}
    }
}

/// The leaf values in `stored`, each with its path. The shape of `defaults` decides which there are: where that has an
/// empty map, each stored entry is one.
fn leaves(defaults: &Value, stored: &Value, path: &[String]) -> Vec<(Vec<String>, Value)> {
    let path_to = |key: &String| [path, std::slice::from_ref(key)].concat();
    match defaults.as_object() {
        Some(group) if group.is_empty() => {
            stored.as_object().into_iter().flatten().map(|(key, value)| (path_to(key), value.clone())).collect()
        }
        Some(group) => {
            let child_leaves =
                |(key, defaults): (&String, &Value)| Some(leaves(defaults, stored.get(key)?, &path_to(key)));
            group.iter().filter_map(child_leaves).flatten().collect()
        }
        None => vec![(path.to_vec(), stored.clone())],
    }
}

fn with_entries<K: Persistent>(resource: &K, entries: &[(Vec<String>, Value)]) -> Option<K> {
    let mut all = serde_json::to_value(resource).ok()?;
    for (path, value) in entries {
        let (last, parents) = path.split_last()?;
        let parent = parents.iter().try_fold(&mut all, |parent, key| parent.get_mut(key))?;
        parent.as_object_mut()?.insert(last.clone(), value.clone());
    }
    serde_json::from_value(all).ok()
}

//! A player's own Luzhanqi armies. A `.jql` file that is put among them counts as one too.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Shelf, Slot, Store, Troubles};
use crate::{
    record::{self, jql},
    rules::luzhanqi::{Army, ArmyError},
    words::Phrase,
};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 16;
const ENDING: &str = ".json";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(default)]
    army: serde_json::Value,
}

/// `None` if it comes from a newer release.
fn read(name: &str, bytes: &[u8]) -> Result<Option<Army>, Phrase> {
    if !name.ends_with(ENDING) {
        return jql::read(bytes).map(Some).map_err(|cause| cause.phrase());
    }
    let Stored { version, army } = serde_json::from_str(&record::decode(bytes))
        .map_err(|cause| phrase!("stored-damaged", cause = cause.to_string()))?;
    let army = (version <= VERSION).then(|| army.as_str().unwrap_or_default().parse());
    army.transpose().map_err(|cause: ArmyError| cause.phrase())
}

/// Those that can be read, by name.
pub fn saved(store: &Store, troubles: &mut Troubles) -> Vec<(String, Army)> {
    let mut armies = Vec::new();
    for file in store.names(Shelf::Armies) {
        let (name, ending) = file.rsplit_once('.').unwrap_or((&file, "jql"));
        let slot = Slot::On(Shelf::Armies, &file);
        match store.read(slot, MAX_BYTES).map(|bytes| bytes.map(|bytes| read(&file, &bytes))) {
            _ if !["json", "jql"].contains(&ending.to_lowercase().as_str()) => {}
            Ok(None) => {}
            Ok(Some(Ok(Some(army)))) => armies.push((name.to_owned(), army)),
            Ok(Some(Ok(None))) => troubles.tell(phrase!("stored-newer-armies")),
            Ok(Some(Err(cause))) => drop(troubles.set_aside(store, slot, cause)),
            Err(cause) => {
                troubles.tell(phrase!("stored-unreadable", what = slot.name(), cause = Store::explain(&cause)))
            }
        }
    }
    armies.sort_by_cached_key(|(name, _)| name.clone());
    armies
}

/// Saves under `name`, less whatever a file's name cannot hold, and with a number if that is taken.
pub fn save(store: &Store, name: &str, army: &Army) -> io::Result<()> {
    let name = name.replace(|character: char| !character.is_alphanumeric() && character != '-', " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("My army");
    // Some systems tell no names apart by their case.
    let taken: Vec<String> = store.names(Shelf::Armies).iter().map(|file| file.to_lowercase()).collect();
    let is_free = |name: &String| taken.iter().all(|file| file.split('.').next() != Some(&name.to_lowercase()));
    let mut names = std::iter::once(name.to_owned()).chain((2..u32::MAX).map(|number| format!("{name} {number}")));
    let file = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)? + ENDING;
    let text = serde_json::to_string_pretty(&Stored { version: VERSION, army: army.to_string().into() })?;
    store.replace(Slot::On(Shelf::Armies, &file), &(text + "\n"))
}

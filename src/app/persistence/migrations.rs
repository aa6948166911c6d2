//! Migrations of stored files from older versions.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    StorageErrors,
    persistent::{self, Persistent},
};
use crate::{
    app::{
        platform::{Store, storage_key::StorageKey},
        profiles::{Profile, progress::Progress},
    },
    rules::catalogue::GAMES,
};

/// The progress file of a release with no profiles.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(transparent)]
struct SharedProgress(Progress);

impl Persistent for SharedProgress {
    const KEY: StorageKey<'static> = StorageKey::Progress;
    const VERSION: u64 = 1;
}

/// The first profile, which takes over the progress file and the settings' personal bests. Both stay as they are.
pub(super) fn first_profile(store: &Store, settings: &Value, storage_errors: &mut StorageErrors) -> Profile {
    let stored = persistent::read_entries::<SharedProgress>(store, storage_errors);
    let mut profile = Profile { progress: persistent::load(SharedProgress::default(), &stored).0, ..default() };
    for &game in GAMES {
        for (options, best) in settings["games"][game.info().id]["bests"].as_object().into_iter().flatten() {
            if let Ok(best) = serde_json::from_value(best.clone()) {
                profile.stats_mut(game).bests.insert(options.clone(), best);
            }
        }
    }
    profile
}

/// Migrates the settings from version 1, which stored every option, chosen or not, so its `goal=filled` stands for the
/// default.
pub(super) fn settings_1_to_2(settings: &mut Value) {
    let with_new_goal = |options: &str| options.replace("goal=filled", "goal=reachable");
    if let Some(Value::Array(options)) = settings.pointer_mut("/games/chinese-checkers/options") {
        for option in options {
            if let Value::String(pair) = option {
                *pair = with_new_goal(pair);
            }
        }
    }
    // Personal bests are keyed by the text of their options. With one player, the two goals are the same game.
    if let Some(Value::Object(bests)) = settings.pointer_mut("/games/chinese-checkers/bests") {
        *bests = std::mem::take(bests).into_iter().map(|(options, best)| (with_new_goal(&options), best)).collect();
    }
    if let Some(redo) = settings.pointer_mut("/keys/redo")
        && *redo == json!(["R", "Ctrl+Y"])
    {
        *redo = json!(["R", "Ctrl+Y", "Ctrl+Shift+Z"]);
    }
}

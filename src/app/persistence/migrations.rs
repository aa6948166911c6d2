//! Migrations of stored files from older versions.

use serde_json::{Value, json};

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

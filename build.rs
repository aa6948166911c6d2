//! Lists the folders in `assets/games`, so that no list of games is kept by hand. `game_list!` includes each list.

use std::{env, error::Error, fs, path::Path};

const FOLDER: &str = "assets/games";

/// The files that every game has.
const REQUIRED: [&str; 7] = ["game.toml", "en.ftl", "zh.ftl", "rules.en.md", "rules.zh.md", "lessons.toml", "card.jpg"];
const OPTIONAL: [&str; 2] = ["ladder.txt", "puzzles.txt"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let ids = game_ids()?;
    write_list("rules", ids.iter().map(|id| format!("&crate::rules::games::{}::{}", module(id), type_name(id))))?;
    write_list("engines", ids.iter().map(|id| format!("({id:?}, crate::ai::games::{}::ENGINE)", module(id))))?;
    for name in REQUIRED.into_iter().chain(OPTIONAL) {
        let include = if name.ends_with(".jpg") { "include_bytes" } else { "include_str" };
        let mut entries = Vec::new();
        for id in &ids {
            let path = format!("{FOLDER}/{id}/{name}");
            if Path::new(&path).is_file() {
                entries.push(format!("({id:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")))"));
            } else if REQUIRED.contains(&name) {
                return Err(format!("{path} is missing").into());
            }
        }
        write_list(name, entries.into_iter())?;
    }
    Ok(())
}

/// The names of the games' folders, by the `order` in each one's `game.toml`.
fn game_ids() -> Result<Vec<String>, Box<dyn Error>> {
    let mut games: Vec<(i64, String)> = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        if !entry.path().is_dir() {
            continue;
        }
        let id = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{FOLDER}/{id}/game.toml");
        let text = fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let definition: toml::Table = text.parse().map_err(|cause| format!("{path}: {cause}"))?;
        let order = definition.get("order").and_then(toml::Value::as_integer);
        games.push((order.ok_or_else(|| format!("{path}: `order` must be a whole number"))?, id));
    }
    games.sort();
    Ok(games.into_iter().map(|(_, id)| id).collect())
}

/// `two_eats_one` for `two-eats-one`.
fn module(id: &str) -> String {
    id.replace('-', "_")
}

/// `TwoEatsOne` for `two-eats-one`.
fn type_name(id: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    id.split('-').map(capitalised).collect()
}

/// Writes a slice expression.
fn write_list(name: &str, entries: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
    let path = Path::new(&env::var("OUT_DIR")?).join(format!("{name}.rs"));
    Ok(fs::write(path, format!("&[{}]", entries.collect::<Vec<_>>().join(",\n")))?)
}

//! Lists the folders in `assets/games`, so that no list of games is kept by hand. `game_list!` includes each list.

use std::{env, error::Error, fs, path::Path};

const FOLDER: &str = "assets/games";

/// The files that every game has.
const REQUIRED: [&str; 7] = ["game.toml", "en.ftl", "zh.ftl", "rules.en.md", "rules.zh.md", "lessons.toml", "card.jpg"];
const OPTIONAL: [&str; 3] = ["ladder.txt", "puzzles.txt", "weights.toml"];
/// The files that the web page fetches on demand, except for the games at the front. `scripts/web` puts them in the site.
const FETCHED: [&str; 4] = ["rules.en.md", "rules.zh.md", "lessons.toml", "card.jpg"];
/// The engines in `src/rules/families`.
const FAMILIES: [&str; 4] = ["graph", "ranked", "sowing", "blocks"];
/// Those whose evaluation has weights.
const FITTED_FAMILIES: [&str; 3] = ["graph", "ranked", "sowing"];
/// How many games lead every list.
const AT_FRONT: usize = 7;

struct Game {
    id: String,
    order: i64,
    /// The expressions for its rules and its engine.
    rules: String,
    engine: String,
    /// The path of the function that fits its `weights.toml`, if it can have one.
    fitter: Option<String>,
    /// The fields of its `ShelfLabel` that come from its folder.
    shelf: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let games = games()?;
    write_list("rules", games.iter().map(|game| format!("&{}", game.rules)))?;
    write_list("engines", games.iter().map(|game| format!("({:?}, {})", game.id, game.engine)))?;
    write_list("fitters", games.iter().filter_map(|game| Some(format!("({:?}, {})", game.id, game.fitter.as_ref()?))))?;
    let label =
        |(index, game): (usize, &Game)| format!("ShelfLabel {{ {}, is_at_front: {} }}", game.shelf, index < AT_FRONT);
    write_list("shelf", games.iter().enumerate().map(label))?;
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for name in REQUIRED.into_iter().chain(OPTIONAL) {
        let include = if name.ends_with(".jpg") { "include_bytes" } else { "include_str" };
        let mut entries = Vec::new();
        let embedded = if is_web && FETCHED.contains(&name) { AT_FRONT } else { games.len() };
        for Game { id, .. } in games.iter().take(embedded) {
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

/// A game for each folder, in the order of the shelf.
fn games() -> Result<Vec<Game>, Box<dyn Error>> {
    let mut games = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let folder = entry?.path();
        if let Some(id) = folder.file_name().and_then(|name| name.to_str()).filter(|_| folder.is_dir()) {
            games.push(read_game(id).map_err(|cause| format!("{FOLDER}/{id}/game.toml: {cause}"))?);
        }
    }
    games.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
    Ok(games)
}

fn read_game(id: &str) -> Result<Game, Box<dyn Error>> {
    let definition: toml::Table = fs::read_to_string(format!("{FOLDER}/{id}/game.toml"))?.parse()?;
    let order = definition.get("order").and_then(toml::Value::as_integer).ok_or("`order` must be a whole number")?;
    let module = id.replace('-', "_");
    let (rules, engine) = match definition.get("family").map(toml::Value::as_str) {
        None => {
            (format!("crate::rules::games::{module}::{}", type_name(id)), format!("crate::ai::games::{module}::ENGINE"))
        }
        Some(Some(family)) if FAMILIES.contains(&family) => {
            (family_rules(family, id, &definition)?, family_engine(family, &definition)?)
        }
        Some(_) => return Err(format!("`family` must be one of {FAMILIES:?}, or be left out").into()),
    };
    Ok(Game {
        id: id.to_owned(),
        order,
        rules,
        engine,
        fitter: fitter(id, &definition),
        shelf: read_shelf(id, &definition)?,
    })
}

/// A game of a family is fitted by the family's engine. One with an engine of its own is fitted only if it has weights.
fn fitter(id: &str, definition: &toml::Table) -> Option<String> {
    let family = definition.get("family")?.as_str().filter(|family| FITTED_FAMILIES.contains(family))?;
    let has_weights = Path::new(&format!("{FOLDER}/{id}/weights.toml")).is_file();
    match own_engine(definition) {
        Some(module) => has_weights.then(|| format!("crate::ai::games::{module}::fit")),
        None => Some(format!("crate::ai::families::{family}::training::fit")),
    }
}

/// The module of `src/ai/games` that plays a game in place of its family's engine.
fn own_engine(definition: &toml::Table) -> Option<&str> {
    definition.get("computer")?.get("engine")?.as_str()
}

fn read_shelf(id: &str, definition: &toml::Table) -> Result<String, Box<dyn Error>> {
    let field = |key: &str| definition.get("shelf")?.get(key);
    let family = field("family").and_then(toml::Value::as_str).ok_or("`shelf.family` must be a name")?;
    let pinyin = field("pinyin").and_then(toml::Value::as_str).ok_or("`shelf.pinyin` must be text")?;
    let minutes = field("minutes").and_then(toml::Value::as_integer).ok_or("`shelf.minutes` must be a whole number")?;
    // A test says what is wrong with a faulty course.
    let course: toml::Table =
        fs::read_to_string(format!("{FOLDER}/{id}/lessons.toml")).unwrap_or_default().parse().unwrap_or_default();
    let lessons = course.get("lesson").and_then(toml::Value::as_array).into_iter().flatten();
    let lessons: Vec<&str> = lessons.filter_map(|lesson| lesson.get("id")?.as_str()).collect();
    let family = type_name(family);
    Ok(format!("id: {id:?}, family: Family::{family}, pinyin: {pinyin:?}, minutes: {minutes}, lessons: &{lessons:?}"))
}

fn family_rules(family: &str, id: &str, definition: &toml::Table) -> Result<String, Box<dyn Error>> {
    let mut kinds = String::new();
    for kind in definition.get("kinds").and_then(toml::Value::as_array).into_iter().flatten() {
        let field = |key: &str| kind.get(key).and_then(toml::Value::as_str).ok_or(format!("`kinds` lacks `{key}`"));
        let letter: char = field("letter")?.parse().map_err(|_| "`kinds`: a `letter` is one character")?;
        let (id, chinese) = (field("id")?, field("chinese")?);
        let (first, second) = chinese.split_once('/').unwrap_or((chinese, chinese));
        let rank = kind.get("rank").and_then(toml::Value::as_integer);
        kinds += &format!(
            "crate::rules::PieceKind {{ letter: {letter:?}, id: {id:?}, chinese_names: [{first:?}, {second:?}], rank: {rank:?} }},"
        );
    }
    let info = format!("crate::rules::GameInfo {{ id: {id:?}, kinds: &[{kinds}] }}");
    Ok(format!("crate::rules::families::{family}::{}Game(&{info})", type_name(family)))
}

fn family_engine(family: &str, definition: &toml::Table) -> Result<String, Box<dyn Error>> {
    let computer = definition.get("computer").ok_or("the table `computer` is missing")?;
    if let Some(module) = own_engine(definition) {
        return Ok(format!("crate::ai::games::{module}::ENGINE"));
    }
    let number = |key: &str| {
        let value = computer.get(key).and_then(toml::Value::as_integer).filter(|&value| value > 0);
        value.ok_or(format!("`computer.{key}` must be a whole number above 0"))
    };
    let has_puzzles = computer.get("puzzles").is_some();
    Ok(format!("crate::ai::families::{family}::engine({has_puzzles}, {}, {})", number("blunder")?, number("span")?))
}

/// `PegSolitaire` for `peg-solitaire`.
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

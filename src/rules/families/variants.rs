//! What every family shares: a `game.toml` has `[rules]`, and each value of an `[[option]]` is a patch on them.
//!
//! A variant is a game's rules under one choice of options, compiled into the family's own tables.

use std::sync::OnceLock;

use serde::Deserialize;
use toml::{Table, Value};

use crate::{
    game_files::{GameFiles, file_of},
    rules::{Choice, GameInfo, GameRules, OptionRole, OptionSpec, Options},
};

pub const FILES: GameFiles = game_list!("game.toml");

const TESTED: &str = "the definitions are built in, and a test compiles them";

#[derive(Deserialize)]
struct GameFile {
    /// The id of a game on whose rules these are a patch.
    extends: Option<String>,
    rules: Table,
    #[serde(default, rename = "option")]
    options: Vec<OptionDefinition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OptionDefinition {
    key: String,
    /// Whether the set-up screen shows it at once, and not among the house rules.
    #[serde(default)]
    basic: bool,
    /// The default comes first.
    values: Vec<OptionValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OptionValue {
    value: String,
    /// A patch on `[rules]`.
    #[serde(default)]
    rules: Table,
}

/// A game's options, and its rules under every choice of them.
struct Variants<V> {
    options: Vec<OptionDefinition>,
    /// Each is compiled when it is first needed. The last option's value changes fastest.
    tables: Vec<(Table, OnceLock<V>)>,
}

impl<V> Variants<V> {
    fn read(text: &str) -> Result<Self, String> {
        let parse = |text: &str| toml::from_str::<GameFile>(text).map_err(|cause| cause.to_string());
        let GameFile { extends, mut rules, options } = parse(text)?;
        if let Some(id) = extends {
            let parent = file_of(FILES, &id).ok_or(format!("`extends`: there is no game `{id}`"))?;
            rules = patched(&parse(parent)?.rules, &rules);
        }
        let mut tables = vec![rules];
        for OptionDefinition { key, values, .. } in &options {
            if values.len() < 2 {
                return Err(format!("the option `{key}` needs two `values`"));
            }
            tables = tables.iter().flat_map(|table| values.iter().map(|value| patched(table, &value.rules))).collect();
        }
        Ok(Self { tables: tables.into_iter().map(|table| (table, OnceLock::new())).collect(), options })
    }
}

/// Compiles a `[rules]` table. The error names the field that is at fault.
type Compile<V> = fn(&'static GameInfo, &Table) -> Result<V, String>;

/// The compiled variants of one family's games.
pub struct Family<V> {
    compile: Compile<V>,
    games: [OnceLock<Variants<V>>; FILES.len()],
}

impl<V> Family<V> {
    pub const fn new(compile: Compile<V>) -> Self {
        Self { compile, games: [const { OnceLock::new() }; FILES.len()] }
    }

    fn variants(&self, game: &dyn GameRules) -> &Variants<V> {
        let index = FILES.iter().position(|(id, _)| *id == game.info().id).expect(TESTED);
        self.games[index].get_or_init(|| Variants::read(FILES[index].1).expect(TESTED))
    }

    /// The variant of a game of this family. A missing option has its default.
    pub fn variant(&self, game: &dyn GameRules, chosen: &Options) -> &V {
        let Variants { options, tables } = self.variants(game);
        let index = options.iter().fold(0, |index, OptionDefinition { key, values, .. }| {
            index * values.len() + values.iter().position(|it| chosen.get(key) == Some(&it.value)).unwrap_or(0)
        });
        let (table, compiled) = &tables[index];
        compiled.get_or_init(|| (self.compile)(game.info(), table).expect(TESTED))
    }

    pub fn options(&'static self, game: &dyn GameRules) -> Vec<OptionSpec> {
        let spec = |OptionDefinition { key, basic, values }: &'static OptionDefinition| OptionSpec {
            key,
            role: if *basic { OptionRole::Basic } else { OptionRole::HouseRule },
            choices: values.iter().map(|it| Choice::new(&it.value)).collect(),
        };
        self.variants(game).options.iter().map(spec).collect()
    }

    /// The first fault of a game's definition, with the name of its file, once `old` in it is replaced by `new`.
    #[cfg(test)]
    pub fn fault(&self, game: &dyn GameRules, old: &str, new: &str) -> Option<String> {
        let id = game.info().id;
        let compiled = Variants::<V>::read(&file_of(FILES, id)?.replace(old, new)).and_then(|variants| {
            variants.tables.iter().try_for_each(|(table, _)| (self.compile)(game.info(), table).map(drop))
        });
        compiled.err().map(|cause| format!("assets/games/{id}/game.toml: {cause}"))
    }
}

/// Whether the game's definition names this family.
#[cfg(test)]
pub fn is_of_family(game: &dyn GameRules, family: &str) -> bool {
    let table = file_of(FILES, game.info().id).and_then(|text| text.parse::<Table>().ok());
    table.is_some_and(|table| table.get("family").and_then(Value::as_str) == Some(family))
}

/// `table` with `changes` applied: tables are merged, and any other value is replaced.
pub fn patched(table: &Table, changes: &Table) -> Table {
    let mut table = table.clone();
    for (key, change) in changes {
        let value = match (table.get(key), change) {
            (Some(Value::Table(inner)), Value::Table(changes)) => Value::Table(patched(inner, changes)),
            _ => change.clone(),
        };
        table.insert(key.clone(), value);
    }
    table
}

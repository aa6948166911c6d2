//! The `graph` family: games for two on a board of points and lines, with one kind of piece to a side.

mod board;
mod definition;
mod position;
#[cfg(test)]
mod tests;
mod variant;

use std::sync::{LazyLock, OnceLock};

use self::definition::{Definition, GameFile, OptionDefinition, patch};
pub use self::{position::Position, variant::Variant};
use crate::{
    game_files::GameFiles,
    rules::{
        Choice, GameInfo, GameRules, GameState, Handicap, OptionRole, OptionSpec, Options, Point, SetupError,
        board_state::BoardState,
    },
};

const FILES: GameFiles = game_list!("game.toml");

pub const fn bit(point: Point) -> u64 {
    1 << point.index()
}

pub fn points_in(set: u64) -> impl Iterator<Item = Point> + Clone {
    Point::all_in(set.into())
}

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct GraphGame(pub &'static GameInfo);

/// A game's options, and a variant for every choice of them.
struct Compiled {
    options: Vec<OptionDefinition>,
    /// The last option's value changes fastest.
    variants: Vec<Variant>,
}

/// Reads a definition. The error names the file and the field.
fn compile(id: &str, text: &str) -> Result<Compiled, String> {
    let read = || {
        let GameFile { rules, options } = toml::from_str(text).map_err(|cause| cause.to_string())?;
        let mut tables = vec![rules];
        for OptionDefinition { key, values } in &options {
            if values.len() < 2 {
                return Err(format!("the option `{key}` needs two `values`"));
            }
            let patched = tables.iter().flat_map(|table| {
                values.iter().map(|value| {
                    let mut table = table.clone();
                    patch(&mut table, &value.rules);
                    table
                })
            });
            tables = patched.collect();
        }
        let variant =
            |table: toml::Table| Variant::new(&table.try_into::<Definition>().map_err(|cause| cause.to_string())?);
        Ok(Compiled { variants: tables.into_iter().map(variant).collect::<Result<_, _>>()?, options })
    };
    read().map_err(|cause| format!("assets/games/{id}/game.toml: {cause}"))
}

/// The game's definition, which is compiled when it is first needed.
fn compiled(id: &str) -> &'static Compiled {
    static CACHE: LazyLock<Vec<OnceLock<Compiled>>> = LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
    let index = FILES.iter().position(|(own, _)| *own == id).expect("the list of games is made from these files");
    CACHE[index]
        .get_or_init(|| compile(id, FILES[index].1).expect("the definitions are built in, and a test reads them"))
}

#[cfg(any(feature = "training", test))]
pub fn includes(game: &dyn GameRules) -> bool {
    let table = crate::game_files::file_of(FILES, game.info().id).and_then(|text| text.parse::<toml::Table>().ok());
    table.is_some_and(|table| table.get("family").and_then(toml::Value::as_str) == Some("graph"))
}

/// The variant of a game of this family. A missing option has its default.
pub fn variant(game: &dyn GameRules, chosen: &Options) -> &'static Variant {
    let Compiled { options, variants } = compiled(game.info().id);
    let index = options.iter().fold(0, |index, OptionDefinition { key, values }| {
        index * values.len() + values.iter().position(|it| chosen.get(key) == Some(&it.value)).unwrap_or(0)
    });
    &variants[index]
}

impl GameRules for GraphGame {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        let spec = |OptionDefinition { key, values }: &'static OptionDefinition| OptionSpec {
            key,
            role: OptionRole::HouseRule,
            choices: values.iter().map(|it| Choice::new(&it.value)).collect(),
        };
        compiled(self.0.id).options.iter().map(spec).collect()
    }

    fn handicap(&self) -> Option<Handicap> {
        variant(self, &Options::default()).has_handicap.then_some(Handicap::PiecesOff(1))
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        let variant = variant(self, options);
        let position = position.map_or(Ok(Position::start(variant)), |text| Position::read(variant, text))?;
        Ok(Box::new(BoardState::new(position)))
    }
}

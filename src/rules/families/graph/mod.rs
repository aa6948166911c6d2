//! The `graph` family: games for two on a board of points and lines, with one kind of piece to a side.
//!
//! A position is a few bitboards of `N` words. Most boards fit one word, and the code is compiled once more for the
//! large ones.

mod board;
mod captures;
mod definition;
mod endings;
mod moves;
mod point_set;
mod position;
mod refusals;
mod side;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod variant;

use std::{
    any::Any,
    sync::{LazyLock, OnceLock},
};

use self::{
    board::GraphBoard,
    definition::{Definition, GameFile, OptionDefinition, patched},
};
pub use self::{point_set::PointSet, position::Position, variant::Variant};
use crate::{
    game_files::GameFiles,
    rules::{
        Choice, GameInfo, GameRules, GameState, Handicap, OptionRole, OptionSpec, Options, Seat, SetupError,
        board_state::BoardState,
    },
};

const FILES: GameFiles = game_list!("game.toml");

/// The words in a bitboard of up to 64 points, and in one of a 17×17 board.
pub const SMALL: usize = 1;
pub const LARGE: usize = 5;

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct GraphGame(pub &'static GameInfo);

/// A [`Variant`] of either size.
type AnyVariant = Box<dyn Any + Send + Sync>;

/// A game's options, and its rules under every choice of them.
struct Rules {
    options: Vec<OptionDefinition>,
    /// Each is compiled when it is first needed. The last option's value changes fastest.
    variants: Vec<(toml::Table, OnceLock<AnyVariant>)>,
}

fn read(text: &str) -> Result<Rules, String> {
    let GameFile { rules, options } = toml::from_str(text).map_err(|cause| cause.to_string())?;
    let mut tables = vec![rules];
    for OptionDefinition { key, values, .. } in &options {
        if values.len() < 2 {
            return Err(format!("the option `{key}` needs two `values`"));
        }
        tables = tables.iter().flat_map(|table| values.iter().map(|value| patched(table, &value.rules))).collect();
    }
    Ok(Rules { variants: tables.into_iter().map(|table| (table, OnceLock::new())).collect(), options })
}

/// The error names the field that is at fault.
fn compile(table: &toml::Table) -> Result<AnyVariant, String> {
    let definition: Definition = table.clone().try_into().map_err(|cause| cause.to_string())?;
    let board = GraphBoard::new(&definition.board).map_err(|cause| format!("`board`: {cause}"))?;
    if board.layout.points().count() <= PointSet::<SMALL>::CAPACITY {
        Ok(Box::new(Variant::<SMALL>::new(&definition, board)?))
    } else {
        Ok(Box::new(Variant::<LARGE>::new(&definition, board)?))
    }
}

const TESTED: &str = "the definitions are built in, and a test compiles them";

fn rules(game: &dyn GameRules) -> &'static Rules {
    static CACHE: LazyLock<Vec<OnceLock<Rules>>> = LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
    let index = FILES.iter().position(|(id, _)| *id == game.info().id).expect(TESTED);
    CACHE[index].get_or_init(|| read(FILES[index].1).expect(TESTED))
}

#[cfg(any(feature = "training", test))]
pub fn includes(game: &dyn GameRules) -> bool {
    let table = crate::game_files::file_of(FILES, game.info().id).and_then(|text| text.parse::<toml::Table>().ok());
    table.is_some_and(|table| table.get("family").and_then(toml::Value::as_str) == Some("graph"))
}

/// The variant of a game of this family, if its board is of this size. A missing option has its default.
pub fn variant<const N: usize>(game: &dyn GameRules, chosen: &Options) -> Option<&'static Variant<N>> {
    let Rules { options, variants } = rules(game);
    let index = options.iter().fold(0, |index, OptionDefinition { key, values, .. }| {
        index * values.len() + values.iter().position(|it| chosen.get(key) == Some(&it.value)).unwrap_or(0)
    });
    let (table, compiled) = &variants[index];
    compiled.get_or_init(|| compile(table).expect(TESTED)).downcast_ref()
}

fn start<const N: usize>(variant: &'static Variant<N>, text: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
    let position = text.map_or(Ok(Position::start(variant)), |text| Position::read(variant, text))?;
    Ok(Box::new(BoardState::new(position)))
}

impl GameRules for GraphGame {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        let spec = |OptionDefinition { key, basic, values }: &'static OptionDefinition| OptionSpec {
            key,
            role: if *basic { OptionRole::Basic } else { OptionRole::HouseRule },
            choices: values.iter().map(|it| Choice::new(&it.value)).collect(),
        };
        rules(self).options.iter().map(spec).collect()
    }

    fn handicap(&self) -> Option<Handicap> {
        let usual = Options::default();
        let large = || variant::<LARGE>(self, &usual).map(|variant| variant.handicap);
        let pieces = variant::<SMALL>(self, &usual).map(|variant| variant.handicap).or_else(large)?;
        (pieces > 0).then_some(Handicap::PiecesOff(pieces))
    }

    fn counts_pieces(&self) -> bool {
        variant::<SMALL>(self, &Options::default()).is_none_or(|variant| {
            let dwindles = |seat: Seat| variant.can_lose_pieces(seat) && variant.sides[seat.index()].total > 1;
            !variant.first_removes && Seat::all(2).any(dwindles)
        })
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        match variant::<SMALL>(self, options) {
            Some(small) => start(small, position),
            None => start(variant::<LARGE>(self, options).expect(TESTED), position),
        }
    }
}

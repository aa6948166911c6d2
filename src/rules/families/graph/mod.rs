//! The `graph` family: games for two on a board of points and lines, with one kind of piece to a side.
//!
//! A position is a few bitboards of `N` words. Most boards fit one word, and the code is compiled once more for the
//! large ones.

mod board;
mod captures;
mod definition;
mod endings;
mod moves;
mod position;
mod refusals;
mod rows;
mod side;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod variant;

use std::any::Any;

use self::{board::GraphBoard, definition::Definition};
pub use self::{position::Position, rows::Rows, variant::Variant};
use super::variants::Family;
pub use crate::rules::point_set::PointSet;
use crate::rules::{
    GameInfo, GameRules, GameState, Handicap, OptionSpec, Options, Piece, Point, Seat, SetupError, Threat, View,
    board_state::BoardState,
};

/// The words in a bitboard of up to 64 points, and in one of a 19×19 board.
pub const SMALL: usize = 1;
pub const LARGE: usize = 6;

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct GraphGame(pub &'static GameInfo);

/// A [`Variant`] of either size.
type AnyVariant = Box<dyn Any + Send + Sync>;

static FAMILY: Family<AnyVariant> = Family::new(compile);

fn compile(_: &GameInfo, table: &toml::Table) -> Result<AnyVariant, String> {
    let definition: Definition = table.clone().try_into().map_err(|cause| cause.to_string())?;
    let board = GraphBoard::new(&definition.board).map_err(|cause| format!("`board`: {cause}"))?;
    if board.layout.points().count() <= PointSet::<SMALL>::CAPACITY {
        Ok(Box::new(Variant::<SMALL>::new(&definition, board)?))
    } else {
        Ok(Box::new(Variant::<LARGE>::new(&definition, board)?))
    }
}

#[cfg(test)]
pub fn includes(game: &dyn GameRules) -> bool {
    super::variants::is_of_family(game, "graph")
}

/// The variant of a game of this family, if its board is of this size. A missing option has its default.
pub fn variant<const N: usize>(game: &dyn GameRules, chosen: &Options) -> Option<&'static Variant<N>> {
    FAMILY.variant(game, chosen).downcast_ref()
}

/// The rows that win, in a game that is won by one.
pub fn rows(game: &dyn GameRules, chosen: &Options) -> Option<Rows> {
    variant::<SMALL>(game, chosen).map_or_else(|| variant::<LARGE>(game, chosen)?.rows, |small| small.rows)
}

/// The points on which a seat has pieces.
pub fn stones_of(view: &View, seat: Seat) -> PointSet<LARGE> {
    view.pieces.iter().filter(|piece| piece.face.owner == Some(seat)).filter_map(Piece::point).collect()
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
        FAMILY.options(self)
    }

    fn handicap(&self) -> Option<Handicap> {
        let usual = Options::default();
        let large = || variant::<LARGE>(self, &usual).map(|variant| variant.handicap);
        let pieces = variant::<SMALL>(self, &usual).map(|variant| variant.handicap).or_else(large)?;
        (pieces > 0).then_some(Handicap::PiecesOff(pieces))
    }

    fn counts_pieces(&self) -> bool {
        let is_for_rows = rows(self, &Options::default()).is_some();
        !is_for_rows
            && variant::<SMALL>(self, &Options::default()).is_none_or(|variant| {
                let dwindles = |seat: Seat| variant.can_lose_pieces(seat) && variant.sides[seat.index()].total > 1;
                !variant.first_removes && Seat::all(2).any(dwindles)
            })
    }

    fn shows_threats(&self) -> bool {
        rows(self, &Options::default()).is_some()
    }

    fn threats(&self, options: &Options, view: &View) -> Vec<Threat> {
        let Some(rows) = rows(self, options).filter(|_| view.outcome.is_none()) else { return Vec::new() };
        let stones = [0, 1].map(|index| stones_of(view, Seat::from_index(index)));
        let all: PointSet<LARGE> = (0..rows.size.pow(2)).map(Point::from_index).collect();
        let empty = all & !stones[0] & !stones[1];
        Seat::all(2).flat_map(|seat| rows.threats(seat, stones[seat.index()], empty)).collect()
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        match variant::<SMALL>(self, options) {
            Some(small) => start(small, position),
            None => start(variant::<LARGE>(self, options).expect("a board is small or large"), position),
        }
    }
}

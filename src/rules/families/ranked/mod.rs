//! The `ranked` family: games for two on a grid, with several kinds of piece that capture by moving onto an enemy.
//!
//! `docs/ranked-games.md` describes their definitions. A set of points is a `u128` bitboard.

mod board;
mod definition;
mod hidden;
mod movement;
mod piece;
mod position;
mod refusals;
#[cfg(test)]
mod tests;
mod text;
mod variant;

pub use self::{
    board::MAX_POINTS,
    movement::Targets,
    piece::{Piece, bit},
    position::Position,
    variant::Variant,
};
use super::variants::Family;
use crate::rules::{
    Face, GameInfo, GameRules, GameState, Handicap, OptionSpec, Options, PieceKind, Seat, SetupError, View,
    board_state::BoardState,
};

/// A game of the family. `build.rs` makes one for each folder whose definition names it.
pub struct RankedGame(pub &'static GameInfo);

static FAMILY: Family<Variant> = Family::new(Variant::compile);

/// The variant of a game of this family. A missing option has its default.
pub fn variant(game: &dyn GameRules, chosen: &Options) -> &'static Variant {
    FAMILY.variant(game, chosen)
}

impl GameRules for RankedGame {
    fn info(&self) -> &'static GameInfo {
        self.0
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        FAMILY.options(self)
    }

    fn handicap(&self) -> Option<Handicap> {
        variant(self, &Options::default()).handicap.map(Handicap::KindsOff)
    }

    fn has_xiangqi_notation(&self) -> bool {
        variant(self, &Options::default()).has_xiangqi_notation
    }

    fn rank(&self, options: &Options, kind: &PieceKind) -> Option<u8> {
        let variant = variant(self, options);
        let below = variant.ranks.iter().rev().position(|&index| variant.kinds[index].letter == kind.letter)?;
        Some(below as u8 + 1)
    }

    fn unturned(&self, options: &Options, view: &View) -> Option<Vec<Face>> {
        let variant = variant(self, options);
        variant.is_shuffled.then(|| Position::from_view(variant, view).unturned_faces())
    }

    fn deal(&self, options: &Options, seed: u64) -> Option<String> {
        let variant = variant(self, options);
        variant.is_shuffled.then(|| hidden::deal(variant, seed))
    }

    fn redeal(&self, options: &Options, _: &View, _: &[Option<Seat>], seed: u64) -> Option<String> {
        self.deal(options, seed)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        let variant = variant(self, options);
        let usual = (!variant.is_shuffled).then_some(variant.start.as_str());
        let text = position.or(usual).ok_or(SetupError::NoPosition)?;
        Ok(Box::new(BoardState::new(Position::read(variant, text)?)))
    }
}

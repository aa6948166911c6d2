//! Four-nation Luzhanqi. Its pieces move and fight by the code of the game for two.
//! `assets/games/four-nations/rules.en.md` states the rules in words.

mod cross;
mod position;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use self::cross::CROSS_MAP;
use self::{position::Position, state::State};
use super::luzhanqi::{self, Arm, Army, KINDS, deduction};
use crate::rules::{
    Choice, GameInfo, GameRules, GameState, OptionRole, OptionSpec, Options, PieceId, Ply, SetupError, View,
};

pub const ID: &str = "four-nations";

pub struct FourNations;

/// The board with no pieces, under these options.
pub fn empty_board(options: &Options) -> luzhanqi::Position {
    let seats = if options.get("players") == Some("2") { 2 } else { 4 };
    luzhanqi::Position::empty(&CROSS_MAP, seats, options)
}

impl GameRules for FourNations {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &KINDS }
    }

    fn options(&self, _chosen: &Options) -> Vec<OptionSpec> {
        let choice = Choice::new;
        vec![
            OptionSpec {
                key: "mode",
                role: OptionRole::Basic,
                choices: vec![choice("hidden"), choice("partners"), choice("open")],
            },
            OptionSpec { key: "players", role: OptionRole::Seats, choices: vec![choice("4"), choice("2")] },
            OptionSpec { key: "skips", role: OptionRole::HouseRule, choices: vec![choice("off"), choice("5")] },
        ]
    }

    fn allows_skips(&self, options: &Options) -> bool {
        options.get("skips") == Some("5")
    }

    fn arms(&self, options: &Options) -> Vec<Arm> {
        CROSS_MAP.arms(empty_board(options).seats)
    }

    fn deal_around(&self, options: &Options, armies: &[Option<Army>], seed: u64) -> Option<String> {
        let mut board = empty_board(options);
        board.deploy(armies, seed);
        Some(State::new(Position::new(board, options)).position())
    }

    fn possible_kinds(&self, options: &Options, view: &View, plies: &[Ply], piece: PieceId) -> Option<Vec<char>> {
        deduction::possible_letters(&empty_board(options), view, plies, piece)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(State::new(text::read(options, position.ok_or(SetupError::NoPosition)?)?)))
    }
}

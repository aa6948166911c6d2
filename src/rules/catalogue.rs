//! The list of games.

use super::{
    GameRules, SetupError,
    games::{
        chinese_checkers::ChineseCheckers, luzhanqi::Luzhanqi, peg_solitaire::PegSolitaire, pong_hau_ki::PongHauKi,
        sheep_and_tigers::SheepAndTigers, tank_mule_lion::TankMuleLion, two_eats_one::TwoEatsOne,
    },
};

pub const GAMES: &[&dyn GameRules] =
    &[&ChineseCheckers, &PegSolitaire, &TwoEatsOne, &SheepAndTigers, &TankMuleLion, &Luzhanqi, &PongHauKi];

pub fn find(id: &str) -> Result<&'static dyn GameRules, SetupError> {
    let found = GAMES.iter().find(|game| game.info().id.eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| SetupError::UnknownGame {
        given: id.to_owned(),
        valid: GAMES.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", "),
    })
}

//! The rules of each game.

pub mod chinese_checkers;
pub mod four_nations;
pub mod luzhanqi;
pub mod peg_solitaire;

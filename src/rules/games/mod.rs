//! The rules of each game.

pub mod chinese_checkers;
pub mod luzhanqi;
pub mod peg_solitaire;

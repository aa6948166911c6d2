//! The engine of each game.

pub mod banqi;
pub mod chinese_checkers;
pub mod four_nations;
pub mod gomoku;
pub mod luzhanqi;
pub mod peg_solitaire;
pub mod tank_mule_lion;

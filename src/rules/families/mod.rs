//! Engines that read a game's rules from its `game.toml`. A game of one of these families needs no code of its own.

pub mod blocks;
pub mod graph;
pub mod ranked;
pub mod sowing;
pub mod variants;

//! The rules, records and computer players of Folkboard's board games.
//!
//! With `default-features = false` it needs neither Bevy nor any system package.
//! Positions, moves and options are written as in `docs/notation.md`.
//!
//! ```
//! use folkboard::Game;
//!
//! let mut game = Game::new("two-eats-one", "layout=four", 0)?;
//! assert!(game.play("a1-a3").is_err());
//! game.play("a1-a2")?;
//! while let Some(reply) = game.computer_move(if game.to_move() == 1 { 3 } else { 1 }, 7) {
//!     game.play(&reply)?;
//! }
//! println!("{:?}\n{}", game.outcome(), game.record());
//!
//! let link = game.link("https://example.org/folkboard/")?;
//! assert_eq!(Game::read(link.as_bytes())?.position(), game.position());
//! # Ok::<(), folkboard::Error>(())
//! ```

#![warn(missing_docs)]
// Only the native game with its terminal program uses everything. The other builds leave parts unused.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[macro_use]
mod game_files;
#[macro_use]
mod i18n;

mod ai;
mod api;
#[cfg(feature = "gui")]
mod app;
mod args;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(test)]
mod determinism;
mod look;
mod online;
mod picture;
mod record;
mod room;
mod rules;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
mod server;

#[cfg(feature = "training")]
#[doc(hidden)]
pub use ai::training::main as run_training;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use ai::worker::answer;
pub use api::{Error, Game, Outcome, games};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::bench::main as run_bench;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::main as run_game;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main as run_cli;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
#[doc(hidden)]
pub use server::main as run_server;

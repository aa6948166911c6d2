//! Folkboard's programs: `folkboard`, `folkboard-cli`, and the web page's worker.
//!
//! The supported interfaces are their commands, flags and files; the crate exports no library
//! API. `docs/architecture.md` explains how the modules fit together.

// Only the native game with its terminal program uses everything. The other builds leave parts unused.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[macro_use]
mod words;

mod ai;
#[cfg(feature = "gui")]
mod app;
mod args;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod record;
mod rules;

#[cfg(feature = "training")]
#[doc(hidden)]
pub use ai::chinese_checkers::training::main as run_training;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use ai::post::answer;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::main as run_game;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main as run_cli;

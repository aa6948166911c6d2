//! Folkboard's two programs, `folkboard` and `folkboard-cli`.
//!
//! The supported interfaces are their commands, flags and files; the crate exports no library
//! API. `docs/architecture.md` explains how the modules fit together.

// Without the window, the parts of the rules that only the screen asks about go unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
#[cfg(feature = "gui")]
mod app;
mod args;
mod cli;
mod record;
mod rules;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::main as run_game;
#[doc(hidden)]
pub use cli::main as run_cli;

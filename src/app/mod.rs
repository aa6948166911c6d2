//! The Bevy app: the plugins that make up the windowed game, on the desktop and on the web.

mod animation;
mod audio;
#[cfg(feature = "bench")]
pub mod bench;
mod board;
mod common;
mod downloads;
mod input;
mod launch;
mod learn;
mod look;
mod model;
mod persistence;
mod platform;
mod profiles;
mod settings;
mod shelf;
#[cfg(test)]
mod sowing_tests;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod ui;

pub use self::launch::main;

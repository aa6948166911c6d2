//! The entry points. This module imports every plugin, so it sits above them and not in `platform`.

pub mod assemble;
pub mod flags;
#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(any(target_family = "wasm", test))]
mod query;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::native::main;
#[cfg(target_family = "wasm")]
pub use self::web::main;

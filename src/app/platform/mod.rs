//! The platform layer for the desktop and the web. `native` and `web` export the same names.

pub mod graphics_failure;
pub mod messages;
#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod storage_key;
#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::native::{ai_task::AiTask, files, large_chinese_font, speaker, store::Store};
#[cfg(target_family = "wasm")]
pub use self::web::{ai_task::AiTask, files, large_chinese_font, speaker, store::Store};

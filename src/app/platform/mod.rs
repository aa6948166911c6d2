//! The platform layer for the desktop and the web. `native` and `web` export the same names.

mod download_status;
pub mod graphics_failure;
pub mod messages;
#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod storage_key;
#[cfg(target_family = "wasm")]
pub mod web;

pub use self::download_status::DownloadStatus;
#[cfg(not(target_family = "wasm"))]
pub use self::native::{
    ai_task::AiTask,
    downloads, files, large_chinese_font,
    socket::{Network, Socket},
    speaker,
    store::Store,
    timer,
};
#[cfg(target_family = "wasm")]
pub use self::web::{
    ai_task::AiTask,
    downloads, files, large_chinese_font,
    socket::{Network, Socket},
    speaker,
    store::Store,
    timer,
};

/// The server that the build was told of with `FOLKBOARD_SERVER`. Failing that, a page tries the site that it came from.
pub fn usual_server() -> Option<String> {
    let built_in = option_env!("FOLKBOARD_SERVER").filter(|server| !server.is_empty()).map(str::to_owned);
    built_in.or_else(|| cfg!(target_family = "wasm").then(files::usual_site))
}

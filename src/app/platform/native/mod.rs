//! Files, threads, sockets, sound and the window on Windows, macOS and Linux.

pub mod ai_task;
mod audio_output;
pub mod downloads;
pub mod fatal;
pub mod files;
pub mod hosting;
pub mod pads;
pub mod screenshot;
pub mod socket;
pub mod speaker;
pub mod store;
pub mod timer;
pub mod window_size;

use std::borrow::Cow;

/// A font with far more Chinese characters, for names.
pub fn large_chinese_font() -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(include_bytes!("../../../../assets/fonts/FolkboardKai-Names.ttf")))
}

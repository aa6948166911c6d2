//! The platform layer in a browser, implemented by the JavaScript in `web/page`.

pub mod ai_task;
pub mod downloads;
pub mod files;
pub mod pads;
pub mod page;
pub mod socket;
pub mod speaker;
pub mod store;
pub mod timer;

use std::borrow::Cow;

/// A font with far more Chinese characters, for names. It is fetched on the first call, and `None` until it arrives.
pub fn large_chinese_font() -> Option<Cow<'static, [u8]>> {
    page::large_font().map(Cow::Owned)
}

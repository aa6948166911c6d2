//! Fetches files of the site on demand. The page wakes the game as each arrives.

use super::page;
pub use super::page::{can_keep_downloads as can_keep, read_download as read, retry_downloads as retry};
use crate::app::platform::DownloadStatus;

/// Starts to fetch those of the files that have not been asked for yet.
pub fn fetch(names: Vec<String>) -> DownloadStatus {
    status(page::download_files(&names.join(" "), false))
}

/// Like [`fetch`], but a file counts only once the service worker has cached it.
pub fn keep(names: Vec<String>) -> DownloadStatus {
    status(page::download_files(&names.join(" "), true))
}

fn status(share: Option<f32>) -> DownloadStatus {
    match share {
        None => DownloadStatus::Failed,
        Some(share) if share < 1.0 => DownloadStatus::Underway(share),
        Some(_) => DownloadStatus::Done,
    }
}

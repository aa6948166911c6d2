//! The twin of the web's downloads. Every file is embedded here, so there is nothing to fetch.

use crate::app::platform::DownloadStatus;

pub fn fetch(_names: Vec<String>) -> DownloadStatus {
    DownloadStatus::Done
}

pub fn keep(_names: Vec<String>) -> DownloadStatus {
    DownloadStatus::Done
}

pub fn can_keep() -> bool {
    false
}

pub fn read(_name: &str) -> Option<Vec<u8>> {
    None
}

pub fn retry() {}

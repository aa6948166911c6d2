//! How far the download of some files has got.

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only the web page downloads"))]
pub enum DownloadStatus {
    /// The share of the files that have arrived, from 0 to 1.
    Underway(f32),
    Done,
    Failed,
}

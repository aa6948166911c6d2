//! File dialogs and the clipboard in a browser.

use bevy::prelude::*;

use super::page;
pub use super::page::site as usual_site;
use crate::{
    app::{
        common::notice::Notice,
        platform::messages::{FileReceived, LARGEST_FILE, PlatformRequest},
    },
    i18n::Phrase,
};

pub fn plugin(app: &mut App) {
    page::watch_files(LARGEST_FILE + 1);
    app.add_systems(PreUpdate, handle_requests);
}

fn handle_requests(
    mut platform_requests: MessageReader<PlatformRequest>,
    mut files: MessageWriter<FileReceived>,
    mut notice: ResMut<Notice>,
    mut pending_confirmation: Local<Option<Phrase>>,
) {
    for request in platform_requests.read() {
        match request {
            PlatformRequest::Copy(text, confirmation) => {
                page::copy(text);
                *pending_confirmation = Some(confirmation.clone());
            }
            PlatformRequest::Paste => page::paste(),
            PlatformRequest::Open(extension) => page::ask_for_file(extension),
            PlatformRequest::Save { name, bytes } => page::download(name, bytes),
        }
    }
    if let Some(confirmation) = pending_confirmation.take_if(|_| page::has_copied()) {
        *notice = Notice::Success(confirmation);
    }
    files.write_batch(std::iter::from_fn(page::take_file).map(FileReceived));
}

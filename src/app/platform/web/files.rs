//! Files and the clipboard, by way of the page.

use bevy::prelude::*;

use super::page;
pub use super::page::site as usual_site;
use crate::{
    app::{
        common::notice::Notice,
        platform::messages::{FileReceived, PlatformRequest},
    },
    i18n::Phrase,
    record::MAX_BYTES,
};

pub fn plugin(app: &mut App) {
    page::watch_arrivals(MAX_BYTES + 1);
    app.add_systems(PreUpdate, exchange);
}

fn exchange(
    mut platform_requests: MessageReader<PlatformRequest>,
    mut files: MessageWriter<FileReceived>,
    mut notice: ResMut<Notice>,
    mut receipt: Local<Option<Phrase>>,
) {
    for request in platform_requests.read() {
        match request {
            PlatformRequest::Copy(text, words) => {
                page::copy(text);
                *receipt = Some(words.clone());
            }
            PlatformRequest::Paste => page::paste(),
            PlatformRequest::Open(extension) => page::ask_for_file(extension),
            PlatformRequest::Save { name, bytes } => page::download(name, bytes),
        }
    }
    if let Some(receipt) = receipt.take_if(|_| page::has_copied()) {
        *notice = Notice::Success(receipt);
    }
    files.write_batch(std::iter::from_fn(page::take_arrival).map(FileReceived));
}

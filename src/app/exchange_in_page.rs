//! Files and the clipboard, by way of the page.

use bevy::prelude::*;

pub use super::page::site as usual_site;
use super::{
    flow::{Arrival, Favour, Notice},
    page,
};
use crate::{record::MAX_BYTES, words::Phrase};

pub(super) fn plugin(app: &mut App) {
    page::watch_arrivals(MAX_BYTES + 1);
    app.add_systems(PreUpdate, exchange);
}

fn exchange(
    mut favours: MessageReader<Favour>,
    mut arrivals: MessageWriter<Arrival>,
    mut notice: ResMut<Notice>,
    mut receipt: Local<Option<Phrase>>,
) {
    for favour in favours.read() {
        match favour {
            Favour::Copy(text, words) => {
                page::copy(text);
                *receipt = Some(words.clone());
            }
            Favour::Paste => page::paste(),
            Favour::Open(extension) => page::ask_for_file(extension),
            Favour::Save { name, bytes } => page::download(name, bytes),
        }
    }
    if let Some(receipt) = receipt.take_if(|_| page::has_copied()) {
        *notice = Notice::Receipt(receipt);
    }
    arrivals.write_batch(std::iter::from_fn(page::take_arrival).map(Arrival));
}

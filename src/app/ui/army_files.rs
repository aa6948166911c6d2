//! Bringing an army in from a `.jql` file, and taking one out.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    army::Muster,
    inbox,
    widgets::{Weight, buttons},
};
use crate::{
    app::flow::{Arrival, Favour, Notice},
    record::jql,
    rules::luzhanqi::Army,
};

pub(super) fn show(ui: &mut Ui, army: &Army) -> Option<Favour> {
    match buttons(ui, Weight::Plain, [(say!("import"), true), (say!("export"), true)]) {
        [true, _] => Some(Favour::Open("jql")),
        [_, true] => Some(Favour::Save { name: "army.jql".to_owned(), bytes: jql::write(army) }),
        _ => None,
    }
}

pub(super) fn import(mut arrivals: MessageReader<Arrival>, mut muster: ResMut<Muster>, mut notice: ResMut<Notice>) {
    for Arrival(bytes) in arrivals.read().filter(|Arrival(bytes)| !inbox::holds_a_game(bytes)) {
        // Only a good file may touch `muster`: a change to it sets the board out afresh, which clears the notice.
        match jql::read(bytes) {
            Ok(army) => muster.replace(army),
            Err(cause) => *notice = Notice::Refusal(phrase!("unopenable", cause = cause.phrase().sentence())),
        }
    }
}

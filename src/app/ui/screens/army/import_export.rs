//! Imports and exports armies as `.jql` files.

use bevy::prelude::{MessageWriter, *};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        common::notice::Notice,
        model::requests::TurnRequest,
        persistence::backup,
        platform::messages::{FileReceived, PlatformRequest},
        ui::{
            nav::loader,
            widgets::{ButtonStyle, buttons},
        },
    },
    record::jql,
    rules::games::luzhanqi::Army,
};

pub fn show(ui: &mut Ui, army: &Army) -> Option<PlatformRequest> {
    match buttons(ui, ButtonStyle::Plain, [(tr!("import"), true), (tr!("export"), true)]) {
        [true, _] => Some(PlatformRequest::Open("jql")),
        [_, true] => Some(PlatformRequest::Save { name: "army.jql".to_owned(), bytes: jql::write(army) }),
        _ => None,
    }
}

pub fn import(
    mut files: MessageReader<FileReceived>,
    mut requests: MessageWriter<TurnRequest>,
    mut notice: ResMut<Notice>,
) {
    for FileReceived(bytes) in
        files.read().filter(|FileReceived(bytes)| !loader::holds_a_game(bytes) && !backup::is_backup(bytes))
    {
        match jql::read(bytes) {
            Ok(army) => {
                requests.write(TurnRequest::Arrange(army));
            }
            Err(cause) => *notice = Notice::Error(phrase!("unopenable", cause = cause.phrase().sentence())),
        }
    }
}

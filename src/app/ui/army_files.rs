//! Bringing an army in from a `.jql` file, and taking one out.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) use self::platform::{import_given, show};
use super::{
    army::Muster,
    widgets::{Weight, buttons},
};
use crate::{
    app::{flow::Notice, storage::Store},
    record::jql::{self, JqlError},
    rules::luzhanqi::Army,
    words::Phrase,
};

/// Only a good file may touch `muster`: a change to it sets the board out afresh, which clears the notice.
fn import(read: Result<Army, JqlError>, muster: &mut ResMut<Muster>, notice: &mut Notice) {
    match read {
        Ok(army) => muster.replace(army),
        Err(cause) => *notice = Notice::Refusal(phrase!("file-unusable", cause = cause.phrase().sentence())),
    }
}

pub(super) fn outcome(written: std::io::Result<()>, success: Phrase) -> Notice {
    match written {
        Ok(()) => Notice::Remark(success),
        Err(cause) => Notice::Refusal(phrase!("army-unwritten", cause = Store::explain(&cause))),
    }
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::path::Path;

    use super::*;
    use crate::app::{
        storage::armies,
        ui::{typing, widgets::aside},
    };

    pub(in crate::app::ui) fn show(ui: &mut Ui, path: &mut String, muster: &mut ResMut<Muster>, notice: &mut Notice) {
        aside(ui, say!("drop-a-file"));
        typing::field(ui, path, [say!("file-path"), "army.jql"], 1024, ui.available_width());
        let path = path.trim();
        let [importing, exporting] =
            buttons(ui, Weight::Plain, [say!("import"), say!("export")].map(|label| (label, !path.is_empty())));
        if importing {
            import(jql::open(Path::new(path)), muster, notice);
        } else if exporting {
            *notice = outcome(armies::export(Path::new(path), muster.army()), phrase!("army-exported"));
        }
    }

    pub(in crate::app::ui) fn import_given(
        mut drops: MessageReader<FileDragAndDrop>,
        mut muster: ResMut<Muster>,
        mut notice: ResMut<Notice>,
    ) {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
                import(jql::open(path_buf), &mut muster, &mut notice);
            }
        }
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use super::*;
    use crate::app::page;

    pub(in crate::app::ui) fn show(ui: &mut Ui, _path: &mut String, muster: &mut ResMut<Muster>, _notice: &mut Notice) {
        let [importing, exporting] = buttons(ui, Weight::Plain, [(say!("import"), true), (say!("export"), true)]);
        if importing {
            page::ask_for_file(".jql", jql::LENGTH + 1);
        } else if exporting {
            page::download("army.jql", &jql::write(muster.army()));
        }
    }

    pub(in crate::app::ui) fn import_given(mut muster: ResMut<Muster>, mut notice: ResMut<Notice>) {
        if let Some(bytes) = page::take_file() {
            import(jql::read(&bytes), &mut muster, &mut notice);
        }
    }
}

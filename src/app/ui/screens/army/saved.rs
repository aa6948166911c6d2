//! A player's own armies on the army screen: choosing, saving, replacing, renaming and deleting them.

use std::io;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        common::notice::Notice,
        persistence::{
            StorageErrors,
            armies::{self, SavedArmy},
        },
        platform::Store,
        ui::widgets::{self, ButtonStyle, button, buttons, text_field},
    },
    i18n::Phrase,
    rules::games::luzhanqi::Army,
};

const MAX_NAME_LENGTH: usize = 14;

#[derive(Default)]
pub struct SavedArmies {
    typed_name: String,
    /// The cached armies, read when first needed and again after a change.
    list: Option<Vec<SavedArmy>>,
    /// The layouts that the current player has chosen or saved.
    used: Vec<Army>,
    /// The layouts that the other player used. They are hidden, since they may resemble that player's army.
    hidden: Vec<Army>,
}

impl SavedArmies {
    pub fn load(&mut self, store: &Store, storage_errors: &mut StorageErrors) {
        self.list.get_or_insert_with(|| armies::saved(store, storage_errors));
    }

    /// Prepares the screen for the next player, who must learn nothing about `army`.
    pub fn hand_over(&mut self, army: &Army) {
        self.typed_name.clear();
        self.hidden = std::mem::take(&mut self.used);
        self.hidden.push(army.clone());
    }

    fn shown(&self) -> Vec<SavedArmy> {
        self.list.iter().flatten().filter(|saved| !self.hidden.contains(&saved.army)).cloned().collect()
    }

    /// Shows the saved armies, and returns the one that was clicked.
    pub fn choices(&mut self, ui: &mut Ui, current: &Army) -> Option<Army> {
        let shown = self.shown();
        let mut clicked = None;
        let selected = self.selected(current);
        for row in shown.chunks(2) {
            let choices: Vec<_> = row.iter().map(|saved| (Some(saved.clone()), saved.name.as_str())).collect();
            clicked = widgets::choose(ui, &selected, &choices).flatten().or(clicked);
        }
        let SavedArmy { name, army, .. } = clicked?;
        self.typed_name = name;
        self.used.push(army.clone());
        Some(army)
    }

    /// The saved army that is on the board. If several match, the one whose name is typed is preferred.
    fn selected(&self, current: &Army) -> Option<SavedArmy> {
        let matching = self.shown().into_iter().filter(|saved| saved.army == *current);
        matching.min_by_key(|saved| saved.name != self.typed_name.trim())
    }

    pub fn controls(&mut self, ui: &mut Ui, current: &Army, store: &Store, notice: &mut Notice) {
        let name = self.typed_name.trim().to_owned();
        let same_name = self.shown().into_iter().find(|saved| saved.name == name);
        let selected = self.selected(current);
        let row = ui.horizontal(|ui| {
            let width = ui.available_width() - 100.0;
            text_field::field(ui, &mut self.typed_name, [tr!("name-army"); 2], MAX_NAME_LENGTH, width);
            button(ui, if same_name.is_some() { tr!("replace") } else { tr!("save") }, ButtonStyle::Plain, true)
        });
        let can_rename = selected.is_some() && !name.is_empty() && same_name.is_none();
        let [renames, deletes] =
            buttons(ui, ButtonStyle::Plain, [(tr!("rename"), can_rename), (tr!("delete"), selected.is_some())]);
        let saved = |written: io::Result<SavedArmy>| written.map(|saved| phrase!("army-saved", name = saved.name));
        let result: io::Result<Phrase> = match (same_name, selected) {
            (Some(old), _) if row.inner => saved(armies::replace(store, &old, &name, current)),
            (None, _) if row.inner => saved(armies::save(store, &name, current)),
            (_, Some(old)) if renames => saved(armies::replace(store, &old, &name, current)),
            (_, Some(old)) if deletes => armies::delete(store, &old).map(|()| phrase!("army-deleted", name = old.name)),
            _ => return,
        };
        *notice = match result {
            Ok(message) => Notice::Success(message),
            Err(cause) => Notice::Error(phrase!("army-unwritten", cause = Store::explain(&cause))),
        };
        self.used.push(current.clone());
        self.list = None;
    }
}

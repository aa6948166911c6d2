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

const LONGEST_NAME: usize = 14;

#[derive(Default)]
pub struct SavedArmies {
    typed_name: String,
    /// Read when first needed, and again after a change.
    list: Option<Vec<SavedArmy>>,
    /// The layouts that the person at work has chosen or saved.
    used: Vec<Army>,
    /// Those that the other person used, which may be close to their army.
    hidden: Vec<Army>,
}

impl SavedArmies {
    pub fn load(&mut self, store: &Store, storage_errors: &mut StorageErrors) {
        self.list.get_or_insert_with(|| armies::saved(store, storage_errors));
    }

    /// The screen goes to the next person, who must learn nothing of `army`.
    pub fn pass_on(&mut self, army: &Army) {
        self.typed_name.clear();
        self.hidden = std::mem::take(&mut self.used);
        self.hidden.push(army.clone());
    }

    fn shown(&self) -> Vec<SavedArmy> {
        self.list.iter().flatten().filter(|saved| !self.hidden.contains(&saved.army)).cloned().collect()
    }

    /// Gives the army that was clicked.
    pub fn choices(&mut self, ui: &mut Ui, current: &Army) -> Option<Army> {
        let (shown, mut clicked) = (self.shown(), None);
        let chosen = self.chosen(current);
        for row in shown.chunks(2) {
            let choices: Vec<_> = row.iter().map(|saved| (Some(saved.clone()), saved.name.as_str())).collect();
            clicked = widgets::choose(ui, &chosen, &choices).flatten().or(clicked);
        }
        let SavedArmy { name, army, .. } = clicked?;
        self.typed_name = name;
        self.used.push(army.clone());
        Some(army)
    }

    /// The saved army that is on the board. Of several that are alike, the one whose name is typed.
    fn chosen(&self, current: &Army) -> Option<SavedArmy> {
        let alike = self.shown().into_iter().filter(|saved| saved.army == *current);
        alike.min_by_key(|saved| saved.name != self.typed_name.trim())
    }

    pub fn controls(&mut self, ui: &mut Ui, current: &Army, store: &Store, notice: &mut Notice) {
        let name = self.typed_name.trim().to_owned();
        let namesake = self.shown().into_iter().find(|saved| saved.name == name);
        let chosen = self.chosen(current);
        let row = ui.horizontal(|ui| {
            let width = ui.available_width() - 100.0;
            text_field::field(ui, &mut self.typed_name, [tr!("name-army"); 2], LONGEST_NAME, width);
            button(ui, if namesake.is_some() { tr!("replace") } else { tr!("save") }, ButtonStyle::Plain, true)
        });
        let can_rename = chosen.is_some() && !name.is_empty() && namesake.is_none();
        let [renames, deletes] =
            buttons(ui, ButtonStyle::Plain, [(tr!("rename"), can_rename), (tr!("delete"), chosen.is_some())]);
        let saved = |written: io::Result<SavedArmy>| written.map(|saved| phrase!("army-saved", name = saved.name));
        let done: io::Result<Phrase> = match (namesake, chosen) {
            (Some(old), _) if row.inner => saved(armies::replace(store, &old, &name, current)),
            (None, _) if row.inner => saved(armies::save(store, &name, current)),
            (_, Some(old)) if renames => saved(armies::replace(store, &old, &name, current)),
            (_, Some(old)) if deletes => armies::delete(store, &old).map(|()| phrase!("army-deleted", name = old.name)),
            _ => return,
        };
        *notice = match done {
            Ok(receipt) => Notice::Success(receipt),
            Err(cause) => Notice::Error(phrase!("army-unwritten", cause = Store::explain(&cause))),
        };
        self.used.push(current.clone());
        self.list = None;
    }
}

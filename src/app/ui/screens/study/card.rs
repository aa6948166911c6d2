//! The card that lessons, puzzles, reviews and analysis are drawn on.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    app::{
        common::seeds::Seeds,
        learn::Activity,
        model::{match_view::MatchView, session::Session},
        settings::{Settings, progress::Progress},
        ui::{focus::guard, theme, widgets::panels::Panels},
    },
    i18n::Phrase,
    record::Record,
};

const WIDTH: f32 = 400.0;

/// What the contents of a card take up even when they need less, if there is room.
const LEAST_HEIGHT: f32 = 300.0;

/// Of an upright screen's height.
const PORTRAIT_SHARE: f32 = 0.44;

/// Where a panel's buttons lead.
pub enum StudyAction {
    Stay,
    Back,
    Open(Option<Activity>),
    Replace(Option<Activity>),
    Play(Option<Session>),
    Refuse(Phrase),
    Share(Box<Record>),
    SetUp,
}

/// What the panels draw on.
pub struct StudyCard<'a, 'w, 's> {
    pub panels: Panels<'w, 's>,
    pub match_view: &'a MatchView,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub seeds: &'a mut Seeds,
}

impl StudyCard<'_, '_, '_> {
    /// Says which of Leave and `onward` were clicked. `onward` changes its meaning, so each new one is guarded.
    pub fn card(
        &mut self,
        name: &str,
        title: &str,
        onward: &str,
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; 2] {
        let is_new = guard::is_new(&self.panels.context(), onward);
        let [leaves, goes_on] = self.card_with(name, title, PORTRAIT_SHARE, [tr!("leave"), onward], contents);
        [leaves, goes_on && !is_new]
    }

    /// The card keeps its height, so that the board stays where it is.
    pub fn card_with<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        portrait_share: f32,
        buttons: [&str; N],
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; N] {
        let is_portrait = self.panels.is_portrait();
        let title = RichText::new(title).font(theme::display(if is_portrait { 22.0 } else { 28.0 }));
        let heading = |ui: &mut Ui| drop(ui.add(egui::Label::new(title).truncate()));
        self.panels.form(name, [WIDTH, portrait_share], heading, buttons, |ui| {
            let foot = CardBottom(ui.cursor().top() + ui.available_height().min(LEAST_HEIGHT));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, foot);
            ui.expand_to_include_y(foot.0);
        })
    }
}

/// Where a card's contents end, unless they need more room.
#[derive(Clone, Copy)]
pub struct CardBottom(f32);

impl CardBottom {
    /// Puts the next row of buttons there, where it stays as the words above it change.
    pub fn reach(self, ui: &mut Ui) {
        ui.add_space((self.0 - ui.cursor().top() - theme::CONTROL_HEIGHT).max(0.0));
    }
}

//! The card that every study is drawn on.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    app::{
        common::seeds::Seeds,
        learn::Activity,
        model::{match_view::MatchView, session::Session},
        profiles::progress::Progress,
        settings::Settings,
        ui::{
            focus::guard,
            theme,
            widgets::{ButtonStyle, panels::Panels},
        },
    },
    i18n::Phrase,
    record::Record,
};

const WIDTH: f32 = 400.0;

/// The minimum height of a card's contents, if there is room.
const MIN_HEIGHT: f32 = 300.0;

/// The usual and the greatest fractions of a portrait screen's height that a card takes.
pub type PortraitShares = [f32; 2];

/// For a card whose contents are meant to scroll.
pub const FIXED: PortraitShares = [0.44, 0.44];
/// For a card that should grow rather than let its text scroll.
pub const GROWING: PortraitShares = [0.44, 0.58];

/// The action that a card's buttons request.
pub enum StudyAction {
    Stay,
    Back,
    Open(Option<Activity>),
    Replace(Option<Activity>),
    Play(Option<Session>),
    Refuse(Phrase),
    Share(Box<Record>),
    SaveAnalysis,
    SetUp,
}

/// The context that each activity's card is drawn with.
pub struct StudyCard<'a, 'w, 's> {
    pub panels: Panels<'w, 's>,
    pub match_view: &'a MatchView,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub seeds: &'a mut Seeds,
}

impl StudyCard<'_, '_, '_> {
    /// Shows a card with a Leave button and a primary button, and returns which were clicked.
    /// The primary button changes its meaning, so a click just after its label changes is ignored.
    pub fn card(
        &mut self,
        name: &str,
        title: &str,
        portrait_shares: PortraitShares,
        primary_label: &str,
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; 2] {
        let is_new = guard::is_new(&self.panels.context(), primary_label);
        let [leaves, primary_clicked] =
            self.card_with(name, title, portrait_shares, [tr!("leave"), primary_label], contents);
        [leaves, primary_clicked && !is_new]
    }

    /// Shows a card with the given buttons. It keeps its height, so that the board stays where it is.
    pub fn card_with<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        portrait_shares: PortraitShares,
        buttons: [&str; N],
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; N] {
        self.styled_card(name, title, portrait_shares, (buttons, ButtonStyle::Primary), contents)
    }

    /// Shows a card with no primary button, for when the thing to do is on the board.
    pub fn quiet_card<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        buttons: [&str; N],
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; N] {
        // It may have come up under the second click of a double click on a primary button.
        let is_new = guard::is_new(&self.panels.context(), name);
        self.styled_card(name, title, GROWING, (buttons, ButtonStyle::Second), contents)
            .map(|clicked| clicked && !is_new)
    }

    fn styled_card<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        [usual_share, greatest_share]: PortraitShares,
        buttons: ([&str; N], ButtonStyle),
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; N] {
        let is_portrait = self.panels.is_portrait();
        let title = RichText::new(title).font(theme::display(if is_portrait { 22.0 } else { 28.0 }));
        let heading = |ui: &mut Ui| {
            ui.add(egui::Label::new(title).truncate());
        };
        let spare = if is_portrait { (greatest_share - usual_share) * self.panels.screen().height() } else { 0.0 };
        self.panels.styled_form(name, [WIDTH, greatest_share], heading, buttons, |ui| {
            let bottom = CardBottom(ui.cursor().top() + (ui.available_height() - spare).min(MIN_HEIGHT));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, bottom);
            ui.expand_to_include_y(bottom.0);
        })
    }
}

/// The y coordinate at which a card's contents end, unless they need more room.
#[derive(Clone, Copy)]
pub struct CardBottom(f32);

impl CardBottom {
    /// Pushes the next row of buttons to the bottom, so that it stays put as the text above it changes.
    pub fn add_spacer(self, ui: &mut Ui) {
        ui.add_space((self.0 - ui.cursor().top() - theme::CONTROL_HEIGHT).max(0.0));
    }
}

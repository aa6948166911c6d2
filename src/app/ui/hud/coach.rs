//! The coach's buttons, and the warning before a blunder.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    ai,
    app::{
        model::{match_view::MatchView, requests::TurnRequest},
        settings::{CoachMode, Settings},
        ui::{
            focus::{
                guard,
                screen_reader::{self, Topic},
            },
            nav::states::Menu,
            schedule::UiSystems,
            text::wording,
            widgets::{ButtonStyle, button, panels::Panels, paragraph},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_blunder_warning.in_set(UiSystems::Menus).run_if(in_state(Menu::None)));
}

/// Shows the rewind button if the coach knows an earlier winnable position, and otherwise the coach's mode.
pub fn buttons(
    ui: &mut Ui,
    match_view: &MatchView,
    settings: &mut ResMut<Settings>,
    requests: &mut MessageWriter<TurnRequest>,
) {
    if match_view.hints.coaching.as_ref().is_some_and(|coaching| coaching.last_winnable.is_some()) {
        if button(ui, tr!("coach-rewind"), ButtonStyle::Floating, true) {
            requests.write(TurnRequest::Rewind);
        }
    } else if ai::has_coach(match_view.game) && match_view.room.is_none() && !match_view.local.forbids_help {
        let (label, next) = match settings.coach_mode() {
            CoachMode::Off => (tr!("coach-off"), CoachMode::Warns),
            CoachMode::Warns => (tr!("coach-warning"), CoachMode::Marks),
            CoachMode::Marks => (tr!("coach-on"), CoachMode::Off),
        };
        if button(ui, label, ButtonStyle::Floating, true) {
            settings.set_coach_mode(next);
        }
    }
}

fn show_blunder_warning(mut panels: Panels, match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>) {
    let Some((suspected_blunder, reply)) = &match_view.hints.suspected_blunder else { return };
    panels.dialog("doubt", 400.0, |ui| {
        guard::panel(ui, "doubt");
        let text = tr!("doubt-words", move = wording::short_move(match_view.geometry.layout, suspected_blunder));
        let why = reply.iter().map(|reply| tr!("allows", advice = wording::advice(&match_view, reply)));
        let text = wording::joined(std::iter::once(text).chain(why));
        screen_reader::say(ui.ctx(), Topic::Task, &text);
        ui.heading(tr!("doubt-title"));
        paragraph::plain(ui, &text);
        if button(ui, tr!("doubt-think"), ButtonStyle::Primary, true) {
            requests.write(TurnRequest::ConfirmMove(false));
        }
        if button(ui, tr!("doubt-play"), ButtonStyle::Plain, true) {
            requests.write(TurnRequest::ConfirmMove(true));
        }
    });
}

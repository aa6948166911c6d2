//! The hot-seat curtain: a dialog shown between two people's turns in a game with hidden information.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::{
    model::{animation::AnimationStatus, match_view::MatchView, requests::TurnRequest},
    ui::{
        focus::guard,
        nav::states::{Menu, Screen},
        schedule::UiSystems,
        text::wording,
        widgets::{ButtonStyle, button, panels::Panels, paragraph},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_curtain_down = |match_view: Res<MatchView>, animation: Res<AnimationStatus>| {
        match_view.is_curtained && animation.actor.is_none()
    };
    let should_show = in_state(Screen::Board).and_then(in_state(Menu::None)).and_then(is_curtain_down);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(should_show));
}

fn show(mut panels: Panels, match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>) {
    panels.dialog("curtain", 420.0, |ui| {
        guard::panel(ui, "curtain");
        ui.heading(wording::turn(&match_view, match_view.view.to_move));
        paragraph::plain(ui, tr!("covered"));
        if button(ui, tr!("show-my-pieces"), ButtonStyle::Primary, true) {
            requests.write(TurnRequest::LiftCurtain);
        }
    });
}

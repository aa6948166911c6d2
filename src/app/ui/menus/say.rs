//! The fixed phrases that a player can say in a room, and the switch that mutes the others'.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        model::online::RoomRequest,
        settings::Settings,
        ui::{
            nav::states::{Menu, Menus},
            schedule::UiSystems,
            text::room_wording,
            widgets::{self, ButtonStyle, panels::Panels},
        },
    },
    online::protocol::{Reaction, Request},
};

const ROWS: [[Reaction; 2]; 5] = [
    [Reaction::Hello, Reaction::GoodLuck],
    [Reaction::WellPlayed, Reaction::Wow],
    [Reaction::Oops, Reaction::Thinking],
    [Reaction::YourMove, Reaction::BackSoon],
    [Reaction::Thanks, Reaction::GoodGame],
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Say)));
}

fn show(mut panels: Panels, mut settings: ResMut<Settings>, mut menu: Menus, mut requests: MessageWriter<RoomRequest>) {
    let mut said = None;
    let mut shows_reactions = settings.reactions;
    let is_done = panels.page("say", 420.0, tr!("say"), tr!("back-to-game"), |ui| {
        for row in ROWS {
            let pressed =
                widgets::buttons(ui, ButtonStyle::Plain, row.map(|reaction| (room_wording::reaction(reaction), true)));
            said =
                row.into_iter().zip(pressed).find_map(|(reaction, is_pressed)| is_pressed.then_some(reaction)).or(said);
        }
        widgets::row(ui, tr!("others-phrases"), 150.0, |ui| {
            widgets::pick(ui, &mut shows_reactions, &[(true, tr!("phrases-shown")), (false, tr!("phrases-muted"))]);
        });
    });
    settings.reborrow().map_unchanged(|settings| &mut settings.reactions).set_if_neq(shows_reactions);
    if let Some(reaction) = said {
        requests.write(RoomRequest::Send(Request::Say(reaction)));
    }
    if is_done || said.is_some() {
        menu.close();
    }
}

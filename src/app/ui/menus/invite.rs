//! A room's invitation during its game, for those who would watch, and the host's lock.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        model::{
            match_view::MatchView,
            online::{Hosting, RoomConnection, RoomRequest},
        },
        platform::messages::PlatformRequest,
        ui::{
            nav::states::{Menu, Menus},
            schedule::UiSystems,
            widgets::{self, ButtonStyle, button, invitation::Invitation, panels::Panels, paragraph},
        },
    },
    online::protocol::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Invite)));
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    connection: Res<RoomConnection>,
    hosting: Res<Hosting>,
    mut menu: Menus,
    mut requests: MessageWriter<RoomRequest>,
    mut platform_requests: MessageWriter<PlatformRequest>,
) {
    let (Some(room), Some(connection)) = (match_view.room.as_ref().map(|room| &room.info), &connection.0) else {
        return menu.close();
    };
    let invitation = Invitation::new(&connection.server, room, &hosting);
    let mut wants_copy = false;
    let is_done = panels.page("invite", 460.0, tr!("invite"), tr!("back-to-game"), |ui| {
        paragraph::plain(ui, if room.is_locked { tr!("invite-locked") } else { tr!("invite-watchers") });
        invitation.show(ui);
        wants_copy = button(ui, invitation.copy_label(), ButtonStyle::Plain, true);
        if room.you.is_some() && room.you == room.host {
            let mut is_locked = room.is_locked;
            widgets::row(ui, tr!("lock-room"), 150.0, |ui| widgets::switch(ui, &mut is_locked));
            if is_locked != room.is_locked {
                requests.write(RoomRequest::Send(Request::Lock(is_locked)));
            }
        }
    });
    if wants_copy {
        platform_requests.write(invitation.copy_request());
    }
    if is_done || wants_copy {
        menu.close();
    }
}

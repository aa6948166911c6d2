//! The buttons beside the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{move_list::OpenReplay, result::ResultCard};
use crate::{
    app::{
        board::camera::CameraRig,
        model::{input::CameraCommand, match_view::MatchView, online::RoomRequest, requests::TurnRequest},
        settings::ViewMode,
        ui::{
            nav::states::{Menu, Menus},
            widgets::{ButtonStyle, button, icon_buttons, icons::Icon},
        },
    },
    online::protocol::Request,
};

#[derive(Clone, Copy)]
pub enum ToolbarLayout {
    /// Two rows, above the move list.
    Wide,
    /// Two rows, with a button for the move list.
    Short,
    /// One row. The rules and the menu are at the top of the screen.
    Portrait,
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct HudButtons<'w> {
    pub requests: MessageWriter<'w, TurnRequest>,
    room_requests: MessageWriter<'w, RoomRequest>,
    camera_commands: MessageWriter<'w, CameraCommand>,
    pub replays: MessageWriter<'w, OpenReplay>,
    pub menu: Menus<'w>,
    pub result: ResMut<'w, ResultCard>,
    rig: Res<'w, CameraRig>,
}

impl HudButtons<'_> {
    pub fn show(&mut self, ui: &mut Ui, match_view: &MatchView, view: ViewMode, layout: ToolbarLayout) {
        // A live game has neither Redo nor hints, so the room's own buttons take their places.
        let room = match_view.room.as_ref();
        let can_hint = match_view.move_options.is_some() && !match_view.local.forbids_help;
        let undo = (Icon::UNDO, tr!("undo"), match_view.can_undo);
        let [second, third] = match room {
            Some(room) => [(Icon::SPEECH, tr!("say"), room.info.you.is_some()), (Icon::INVITE, tr!("invite"), true)],
            None => [(Icon::REDO, tr!("redo"), match_view.can_redo), (Icon::HINT, tr!("hint"), can_hint)],
        };
        let view = match view {
            _ if self.rig.is_moved() => (Icon::RESET, tr!("reset"), true),
            ViewMode::Flat => (Icon::CUBE, "3D", true),
            ViewMode::Orbit => (Icon::GRID, "2D", true),
        };
        let [moves, rules, menu] =
            [(Icon::LIST, tr!("moves"), true), (Icon::BOOK, tr!("rules"), true), (Icon::MENU, tr!("menu"), true)];
        let ([undo, second, third], [switch, moves, rules, menu]) = match layout {
            ToolbarLayout::Wide => {
                let first_row = icon_buttons(ui, [undo, second, third], true);
                let [switch, rules, menu] = icon_buttons(ui, [view, rules, menu], true);
                (first_row, [switch, false, rules, menu])
            }
            ToolbarLayout::Short => {
                (icon_buttons(ui, [undo, second, third], true), icon_buttons(ui, [view, moves, rules, menu], false))
            }
            ToolbarLayout::Portrait => {
                let [undo, second, third, switch, moves] = icon_buttons(ui, [undo, second, third, view, moves], true);
                ([undo, second, third], [switch, moves, false, false])
            }
        };
        if undo {
            self.requests.write(TurnRequest::Undo);
        }
        if second || third {
            if room.is_some() {
                self.menu.open(if second { Menu::Say } else { Menu::Invite });
            } else {
                self.requests.write(if second { TurnRequest::Redo } else { TurnRequest::Hint });
            }
        }
        if switch {
            self.camera_commands.write(if self.rig.is_moved() {
                CameraCommand::Reset
            } else {
                CameraCommand::SwitchView
            });
        }
        for (is_clicked, opened) in [(moves, Menu::Moves), (rules, Menu::Book), (menu, Menu::Pause)] {
            if is_clicked {
                self.menu.open(opened);
            }
        }
    }

    /// Offers to have the computer play for someone whom the game has been waiting for.
    pub fn offer_stand_in(&mut self, ui: &mut Ui, match_view: &MatchView) {
        if let Some(seat) = match_view.room.as_ref().and_then(|room| room.absent)
            && button(ui, tr!("let-computer-play"), ButtonStyle::Floating, true)
        {
            self.room_requests.write(RoomRequest::Send(Request::StandIn(seat)));
        }
    }

    pub fn offer_result(&mut self, ui: &mut Ui) {
        if self.result.is_dismissed && button(ui, tr!("show-result"), ButtonStyle::Primary, true) {
            self.result.is_dismissed = false;
        }
    }
}

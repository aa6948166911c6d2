//! The buttons beside the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::result::ResultCard;
use crate::{
    app::{
        board::camera::CameraRig,
        model::{input::CameraCommand, match_view::MatchView, online::RoomRequest, requests::TurnRequest},
        settings::ViewMode,
        ui::{
            nav::states::{Menu, Menus},
            widgets::{ButtonStyle, button, buttons},
        },
    },
    online::protocol::Request,
};

#[derive(bevy::ecs::system::SystemParam)]
pub struct HudButtons<'w> {
    pub requests: MessageWriter<'w, TurnRequest>,
    room_requests: MessageWriter<'w, RoomRequest>,
    camera_commands: MessageWriter<'w, CameraCommand>,
    pub menu: Menus<'w>,
    pub result: ResMut<'w, ResultCard>,
    rig: Res<'w, CameraRig>,
}

impl HudButtons<'_> {
    /// Shows the buttons in two rows, or in one if `is_compact`. In one row, the move list takes the menu's place.
    pub fn show(&mut self, ui: &mut Ui, match_view: &MatchView, view: ViewMode, is_compact: bool) {
        // A live game has neither Redo nor hints, so the room's own buttons take their places.
        let room = match_view.room.as_ref();
        let undo = (tr!("undo"), match_view.can_undo);
        let moves = match room {
            Some(room) => [undo, (tr!("say"), room.info.you.is_some()), (tr!("invite"), true)],
            None => [undo, (tr!("redo"), match_view.can_redo), (tr!("hint"), match_view.move_options.is_some())],
        };
        let view = match view {
            _ if self.rig.is_moved() => tr!("reset"),
            ViewMode::Flat => "3D",
            ViewMode::Orbit => "2D",
        };
        let ([undo, second, third], [switch, more]) = if is_compact {
            let [undo, second, third, switch, more] =
                buttons(ui, ButtonStyle::Floating, [moves[0], moves[1], moves[2], (view, true), (tr!("moves"), true)]);
            ([undo, second, third], [switch, more])
        } else {
            let first = buttons(ui, ButtonStyle::Floating, moves);
            let [switch, rules, more] =
                buttons(ui, ButtonStyle::Floating, [view, tr!("rules"), tr!("menu")].map(|label| (label, true)));
            if rules {
                self.menu.open(Menu::Book);
            }
            (first, [switch, more])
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
        if more {
            self.menu.open(if is_compact { Menu::Moves } else { Menu::Pause });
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

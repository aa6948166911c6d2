//! Passes key and pad actions to the panels, and decides where Back and Menu lead.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::{
    narration,
    navigator::LeaveStudy,
    states::{Menu, Menus, Screen},
};
use crate::app::{
    common::time::{FrameTime, Pause},
    model::{
        devices::Devices,
        input::SelectedPoint,
        match_view::MatchView,
        requests::TurnRequest,
        ui_input::{InputTarget, PendingUiInput, UiInput, UiInputCapture},
    },
    platform::messages::PlatformRequest,
    settings::bindings::InputAction,
    ui::{
        focus::{
            self,
            owner::{FocusOwner, FocusRequests},
        },
        schedule::UiSystems,
        widgets::text_field,
    },
};

/// A press that opens a screen takes this many more frames to have it drawn.
const FRAMES_TO_OPEN: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FocusOwner>()
        .add_systems(EguiPrimaryContextPass, (obey.in_set(UiSystems::Prepare), settle.in_set(UiSystems::Finish)));
}

#[derive(SystemParam)]
struct BackNavigation<'w> {
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    menu: Menus<'w>,
    selection: ResMut<'w, SelectedPoint>,
    match_view: Res<'w, MatchView>,
    requests: MessageWriter<'w, TurnRequest>,
    leave: MessageWriter<'w, LeaveStudy>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

impl BackNavigation<'_> {
    fn go_back(&mut self, focus_owner: &mut FocusOwner, is_on_board: bool) {
        match **self.screen {
            screen if self.menu.current() != Menu::None => self.menu.go_back(screen),
            _ if self.match_view.guessing.is_some() => {
                self.requests.write(TurnRequest::StopGuessing);
            }
            _ if self.match_view.draw_offer.is_some() => {
                self.requests.write(TurnRequest::AnswerDraw(false));
            }
            _ if self.match_view.hints.suspected_blunder.is_some() => {
                self.requests.write(TurnRequest::ConfirmMove(false));
            }
            _ if self.selection.0.is_some() => self.selection.0 = None,
            // One stray press must not throw a lesson or an analysis away.
            Screen::Study if is_on_board => focus_owner.is_away = true,
            screen if focus_owner.is_away && screen != Screen::Study => focus_owner.is_away = false,
            Screen::Board => self.menu.open(Menu::Pause),
            Screen::Study => {
                self.leave.write(LeaveStudy);
            }
            screen => screen.parent().into_iter().for_each(|parent| self.next_screen.set(parent)),
        }
    }
}

fn obey(
    mut context: Single<&mut EguiContext>,
    pending_input: Res<PendingUiInput>,
    devices: Res<Devices>,
    mut focus_owner: ResMut<FocusOwner>,
    mut capture: ResMut<UiInputCapture>,
    mut way: BackNavigation,
) {
    let context = context.get_mut();
    let last = std::mem::take(&mut focus_owner.focus_requests);
    capture.panels.clear();
    if **way.screen != Screen::Army {
        way.selection.set_if_neq(SelectedPoint(None));
    }
    if way.screen.is_changed() && **way.screen == Screen::Board {
        focus::with(context, focus::Focus::forget);
    }
    focus_owner.is_away &= !way.screen.is_changed() && devices.last.controller().is_some();
    let is_on_board = devices.last.controller().is_some() && capture.target == InputTarget::Board;
    if let Some(UiInput::Action(action)) = pending_input.0.clone().filter(|word| !text_field::takes(context, word)) {
        let obey = |action: InputAction| focus::with(context, |focus| focus.obey(action));
        match (action, **way.screen, way.menu.current()) {
            (InputAction::Back, ..) => way.go_back(&mut focus_owner, is_on_board),
            (InputAction::Menu, Screen::Board, Menu::None) => way.menu.open(Menu::Pause),
            (InputAction::Rules, _, Menu::Book) => way.menu.close(),
            (InputAction::Rules, Screen::Board | Screen::Study | Screen::Setup | Screen::Lessons, Menu::None) => {
                way.menu.open(Menu::Book)
            }
            (InputAction::Paste, ..) => {
                way.platform_requests.write(PlatformRequest::Paste);
            }
            (InputAction::Describe, ..) => narration::describe_board(context, &way.match_view),
            (InputAction::Menu, Screen::Study, Menu::None) => focus_owner.is_away = last.board_is_in_use,
            (InputAction::Menu, _, Menu::None) if matches!(**way.screen, Screen::Setup | Screen::Army) => {
                focus::with(context, focus::Focus::go_to_first);
                focus_owner.is_away = false;
                obey(InputAction::Confirm);
            }
            (InputAction::Menu, _, Menu::None) => obey(InputAction::Confirm),
            (InputAction::Menu, ..) => way.menu.close(),
            (InputAction::Panels, ..) => focus_owner.is_away ^= last.board_is_in_use && !last.has_dialog,
            _ => obey(action),
        }
    }
    if matches!(pending_input.0, Some(UiInput::Action(action)) if !action.repeats()) {
        focus_owner.frames_to_wait = FRAMES_TO_OPEN + 1;
    }
    let is_shown = devices.last.controller().is_some() && capture.target != InputTarget::Board;
    focus::with(context, |focus| focus.is_shown = is_shown);
}

/// The resources that say who gets the next press.
#[derive(SystemParam)]
struct InputRouting<'w> {
    focus_owner: ResMut<'w, FocusOwner>,
    capture: ResMut<'w, UiInputCapture>,
    pending_input: ResMut<'w, PendingUiInput>,
}

fn settle(
    mut context: Single<&mut EguiContext>,
    screen: Res<State<Screen>>,
    menu: Menus,
    mut routing: InputRouting,
    mut pause: ResMut<Pause>,
    mut frame_time: ResMut<FrameTime>,
) {
    let context = context.get_mut();
    routing.pending_input.0 = None;
    routing.focus_owner.frames_to_wait = routing.focus_owner.frames_to_wait.saturating_sub(1);
    let is_laid_out = focus::with(context, |focus| focus.finish(egui::Id::new(**screen)));
    routing.focus_owner.is_away &= routing.focus_owner.focus_requests.board_is_in_use;
    let FocusRequests { board_is_in_use, has_dialog, is_binding } = routing.focus_owner.focus_requests;
    let target = match () {
        () if is_binding => InputTarget::Rebinding,
        () if text_field::is_open(context) => InputTarget::Text,
        () if board_is_in_use && !has_dialog && routing.focus_owner.is_away != screen.begins_on_board() => {
            InputTarget::Board
        }
        () => InputTarget::Panels,
    };
    routing.capture.is_unsettled = !is_laid_out || menu.is_changing() || routing.focus_owner.frames_to_wait > 0;
    routing.capture.modal = has_dialog || matches!(**screen, Screen::Title | Screen::Games);
    if std::mem::replace(&mut routing.capture.target, target) != target || routing.capture.is_unsettled {
        frame_time.request_redraw();
    }
    if **screen != Screen::Title {
        pause.is_paused = menu.current() != Menu::None || **screen == Screen::Games;
    }
}

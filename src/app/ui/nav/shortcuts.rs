//! Passes keyboard and gamepad actions to the panels, and decides where Back and Menu lead.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::{
    narration,
    navigator::LeaveStudy,
    selection::PickerMode,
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

/// The number of frames between a press that opens a screen and that screen being drawn.
const FRAMES_TO_OPEN: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FocusOwner>().add_systems(
        EguiPrimaryContextPass,
        (handle_input.in_set(UiSystems::Prepare), update_input_routing.in_set(UiSystems::Finish)),
    );
}

#[derive(SystemParam)]
struct BackNavigation<'w> {
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    picker_mode: Res<'w, PickerMode>,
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
            _ if self.match_view.question.is_some() => {
                self.requests.write(TurnRequest::Answer(false));
            }
            _ if self.match_view.hints.suspected_blunder.is_some() => {
                self.requests.write(TurnRequest::ConfirmMove(false));
            }
            _ if self.selection.0.is_some() => self.selection.0 = None,
            // One stray press must not throw a lesson or an analysis away.
            Screen::Study if is_on_board => focus_owner.is_switched = true,
            screen if focus_owner.is_switched && screen != Screen::Study => focus_owner.is_switched = false,
            Screen::Board => self.menu.open(Menu::Pause),
            Screen::Study => {
                self.leave.write(LeaveStudy);
            }
            screen => {
                if let Some(parent) = screen.parent(*self.picker_mode) {
                    self.next_screen.set(parent);
                }
            }
        }
    }
}

fn handle_input(
    mut context: Single<&mut EguiContext>,
    pending_input: Res<PendingUiInput>,
    devices: Res<Devices>,
    mut focus_owner: ResMut<FocusOwner>,
    mut capture: ResMut<UiInputCapture>,
    mut navigation: BackNavigation,
) {
    let context = context.get_mut();
    let last_requests = std::mem::take(&mut focus_owner.focus_requests);
    capture.panels.clear();
    if **navigation.screen != Screen::Army {
        navigation.selection.set_if_neq(SelectedPoint(None));
    }
    if navigation.screen.is_changed() && **navigation.screen == Screen::Board {
        focus::with(context, focus::Focus::clear_history);
    }
    focus_owner.is_switched &= !navigation.screen.is_changed() && devices.last.controller().is_some();
    let is_on_board = devices.last.controller().is_some() && capture.target == InputTarget::Board;
    if let Some(UiInput::Action(action)) = pending_input.0.clone().filter(|input| !text_field::consumes(context, input))
    {
        let send_to_focus = |action: InputAction| focus::with(context, |focus| focus.handle_action(action));
        match (action, **navigation.screen, navigation.menu.current()) {
            (InputAction::Back, ..) => navigation.go_back(&mut focus_owner, is_on_board),
            (InputAction::Menu, Screen::Board, Menu::None) => navigation.menu.open(Menu::Pause),
            (InputAction::Rules, _, Menu::Book) => navigation.menu.close(),
            (InputAction::Rules, Screen::Board | Screen::Study | Screen::Setup | Screen::Lessons, Menu::None) => {
                navigation.menu.open(Menu::Book)
            }
            (InputAction::Paste, ..) => {
                navigation.platform_requests.write(PlatformRequest::Paste);
            }
            (InputAction::Describe, ..) => narration::describe_board(context, &navigation.match_view),
            (InputAction::Menu, Screen::Study, Menu::None) => focus_owner.is_switched = last_requests.board_is_in_use,
            (InputAction::Menu, _, Menu::None) if matches!(**navigation.screen, Screen::Setup | Screen::Army) => {
                focus::with(context, focus::Focus::go_to_first);
                focus_owner.is_switched = false;
                send_to_focus(InputAction::Confirm);
            }
            (InputAction::Menu, _, Menu::None) => send_to_focus(InputAction::Confirm),
            (InputAction::Menu, ..) => navigation.menu.close(),
            (InputAction::Panels, ..) => {
                focus_owner.is_switched ^= last_requests.board_is_in_use && !last_requests.has_dialog
            }
            _ => send_to_focus(action),
        }
    }
    if matches!(pending_input.0, Some(UiInput::Action(action)) if !action.repeats()) {
        focus_owner.frames_to_wait = FRAMES_TO_OPEN + 1;
    }
    let is_shown = devices.last.controller().is_some() && capture.target != InputTarget::Board;
    focus::with(context, |focus| focus.is_shown = is_shown);
}

/// The resources that decide where the next press is routed.
#[derive(SystemParam)]
struct InputRouting<'w> {
    focus_owner: ResMut<'w, FocusOwner>,
    capture: ResMut<'w, UiInputCapture>,
    pending_input: ResMut<'w, PendingUiInput>,
}

fn update_input_routing(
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
    routing.focus_owner.is_switched &= routing.focus_owner.focus_requests.board_is_in_use;
    let FocusRequests { board_is_in_use, has_dialog, is_binding } = routing.focus_owner.focus_requests;
    let target = if is_binding {
        InputTarget::Rebinding
    } else if text_field::is_open(context) {
        InputTarget::Text
    } else if board_is_in_use && !has_dialog && routing.focus_owner.is_switched != screen.begins_on_board() {
        InputTarget::Board
    } else {
        InputTarget::Panels
    };
    routing.capture.is_unsettled = !is_laid_out || menu.is_changing() || routing.focus_owner.frames_to_wait > 0;
    routing.capture.modal =
        has_dialog || matches!(**screen, Screen::Title | Screen::Games | Screen::Friends | Screen::Profiles);
    let target_changed = routing.capture.target != target;
    routing.capture.target = target;
    if target_changed || routing.capture.is_unsettled {
        frame_time.request_redraw();
    }
    if !screen.has_demo() {
        pause.is_paused = menu.current() != Menu::None || matches!(**screen, Screen::Games | Screen::Library);
    }
}

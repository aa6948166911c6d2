//! Routes each key or button press to whatever has the focus: the board, the panels, or a typed move.

use std::{collections::VecDeque, f32::consts::FRAC_PI_6};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::intents::{Intent, IntentQueue, PressKind};
use crate::app::{
    common::time::FrameTime,
    model::{
        devices::{Device, Devices},
        input::{CameraCommand, MoveDraft},
        match_view::MatchView,
        requests::TurnRequest,
        ui_input::{InputTarget, PendingUiInput, UiInput, UiInputCapture},
    },
    settings::{Settings, bindings::InputAction},
};

/// The length limit of a typed move, which allows for the longest chain written in full.
const MAX_TYPED_MOVE_LENGTH: usize = 160;
const ZOOM_PER_PRESS: f32 = 1.12;

pub(super) struct InputPress {
    pub device: Device,
    pub input: RawInput,
    pub is_repeat: bool,
    pub is_waypoint: bool,
}

pub(super) enum RawInput {
    /// A key or a button, and what it types.
    Named { name: String, text: Option<String> },
    /// A direction on the screen, with y down.
    Stick(Vec2),
}

/// The presses waiting to be routed. Order matters, since one press can change where the next goes.
#[derive(Resource, Default)]
pub(super) struct PressQueue(VecDeque<InputPress>);

impl PressQueue {
    /// Queues a press. Auto-repeats are dropped unless the queue is empty, so that they do not pile up in slow frames
    /// and continue after the release.
    pub fn push(&mut self, press: InputPress) {
        if !press.is_repeat || self.0.is_empty() {
            self.0.push_back(press);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Dispatcher<'w> {
    settings: Res<'w, Settings>,
    capture: Res<'w, UiInputCapture>,
    match_view: Res<'w, MatchView>,
    devices: ResMut<'w, Devices>,
    move_draft: ResMut<'w, MoveDraft>,
    pending_input: ResMut<'w, PendingUiInput>,
    intents: ResMut<'w, IntentQueue>,
    requests: MessageWriter<'w, TurnRequest>,
    camera_commands: MessageWriter<'w, CameraCommand>,
}

pub(super) fn dispatch_presses(
    mut presses: ResMut<PressQueue>,
    mut dispatcher: Dispatcher,
    mut frame_time: ResMut<FrameTime>,
) {
    if dispatcher.capture.modal && dispatcher.move_draft.typed.is_some() {
        dispatcher.move_draft.typed = None;
    }
    while let Some(press) = presses.0.pop_front_if(|_| !dispatcher.capture.is_unsettled) {
        frame_time.request_redraw();
        if dispatcher.dispatch(press) == NextPress::AfterThisFrame {
            break;
        }
    }
    if !presses.0.is_empty() {
        frame_time.request_redraw();
    }
}

/// When the next press can be dispatched.
#[derive(PartialEq)]
enum NextPress {
    AtOnce,
    AfterThisFrame,
}

const DIRECTIONS: [(InputAction, Vec2); 4] = [
    (InputAction::Up, Vec2::NEG_Y),
    (InputAction::Down, Vec2::Y),
    (InputAction::Left, Vec2::NEG_X),
    (InputAction::Right, Vec2::X),
];

impl Dispatcher<'_> {
    fn dispatch(&mut self, press: InputPress) -> NextPress {
        let (name, text) = match &press.input {
            RawInput::Named { name, text } => (name.as_str(), text.as_deref()),
            RawInput::Stick(toward) => return self.dispatch_stick(&press, *toward),
        };
        let is_key = press.device == Device::Keyboard;
        let bound = press.device.controller().and_then(|controller| self.settings.bindings(controller).action(name));
        match (self.capture.target, text) {
            (InputTarget::Rebinding, _) if press.is_repeat => NextPress::AtOnce,
            (InputTarget::Rebinding, _) => self.send_to_ui(UiInput::Binding(press.device, name.to_owned())),
            (InputTarget::Text, Some(text)) => self.send_to_ui(UiInput::Text(text.to_owned())),
            (InputTarget::Text, None) if name == "Backspace" => self.send_to_ui(UiInput::Backspace),
            // Enter and Escape end text entry, whatever they are bound to.
            (InputTarget::Text, None) if name == "Enter" => self.dispatch_action(&press, Some(InputAction::Confirm)),
            (InputTarget::Text, None) if name == "Escape" => self.dispatch_action(&press, Some(InputAction::Back)),
            _ if is_key && self.move_draft.typed.is_some() => self.edit_move(name, text),
            _ => self.dispatch_action(&press, bound),
        }
    }

    fn dispatch_stick(&mut self, press: &InputPress, toward: Vec2) -> NextPress {
        self.devices.last = press.device;
        if self.capture.target == InputTarget::Board {
            return self.push_intent(press, Intent::Step(toward));
        }
        let nearest = DIRECTIONS.into_iter().max_by(|a, b| a.1.dot(toward).total_cmp(&b.1.dot(toward)));
        self.dispatch_action(press, nearest.map(|(action, _)| action))
    }

    fn dispatch_action(&mut self, press: &InputPress, action: Option<InputAction>) -> NextPress {
        let Some(action) = action.filter(|action| !press.is_repeat || action.repeats()) else {
            return NextPress::AtOnce;
        };
        // Mouse users also press Esc and shortcuts, which must not bring up the keyboard cursor.
        let moves_focus =
            action <= InputAction::Previous && action != InputAction::Back || action == InputAction::Panels;
        if moves_focus || press.device != Device::Keyboard {
            self.devices.last = press.device;
        }
        let is_captured = self.capture.modal || self.capture.target == InputTarget::Text;
        let is_playing = !is_captured && self.match_view.purpose.takes_moves();
        let is_on_board = self.capture.target == InputTarget::Board;
        let is_holding =
            self.move_draft.held.is_some() || self.move_draft.is_unconfirmed || self.move_draft.typed.is_some();
        if let Some(command) = camera_command(action).filter(|_| !is_captured) {
            self.camera_commands.write(command);
            return NextPress::AtOnce;
        }
        match (action, DIRECTIONS.into_iter().find(|&(direction, _)| direction == action)) {
            (_, Some((_, toward))) if is_on_board => self.push_intent(press, Intent::Step(toward)),
            (InputAction::Next | InputAction::Previous, _) if is_on_board => {
                self.push_intent(press, Intent::Cycle { forward: action == InputAction::Next })
            }
            (InputAction::Confirm, _) if is_on_board => {
                self.push_intent(
                    press,
                    Intent::Press(if press.is_waypoint { PressKind::Waypoint } else { PressKind::Play }),
                );
                self.push_intent(press, Intent::Release);
                NextPress::AfterThisFrame
            }
            (InputAction::Back, _) if is_on_board && is_holding => {
                self.move_draft.typed = None;
                self.push_intent(press, Intent::Back);
                NextPress::AfterThisFrame
            }
            (InputAction::Undo, _) if is_playing => self.send_request(TurnRequest::Undo),
            (InputAction::Redo, _) if is_playing => self.send_request(TurnRequest::Redo),
            (InputAction::Hint, _) if is_playing => self.send_request(TurnRequest::Hint),
            (InputAction::TypeMove, _) if is_playing => {
                self.move_draft.typed = Some(String::new());
                NextPress::AtOnce
            }
            // A gamepad has no spare button for the rules, and this one is unused until a piece is held.
            (InputAction::Waypoint, _) if press.device.pad().is_some() && is_playing && !is_holding => {
                self.send_to_ui(UiInput::Action(InputAction::Rules))
            }
            (InputAction::Waypoint, _) => NextPress::AtOnce,
            _ => self.send_to_ui(UiInput::Action(action)),
        }
    }

    /// Applies a key to the typed move. An egui text field would take a frame to gain focus, and lose what a quick
    /// typist enters meanwhile.
    fn edit_move(&mut self, key: &str, text: Option<&str>) -> NextPress {
        let Some(mut line) = self.move_draft.typed.take() else { return NextPress::AtOnce };
        match (key, text) {
            ("Enter", _) if !line.trim().is_empty() => {
                self.intents.push(Device::Keyboard, Intent::Type(line));
                return NextPress::AfterThisFrame;
            }
            ("Enter" | "Escape", _) => return NextPress::AtOnce,
            ("Backspace", _) => {
                line.pop();
            }
            (_, Some(_)) if line.len() >= MAX_TYPED_MOVE_LENGTH => {}
            // Points have Latin names, whatever the keyboard's alphabet.
            (_, Some(text)) if !text.is_ascii() && key.len() == 1 => line.push_str(&key.to_lowercase()),
            (_, Some(text)) if text != "/" && !text.contains(char::is_whitespace) => line.push_str(text),
            _ => {}
        }
        self.move_draft.typed = Some(line);
        NextPress::AtOnce
    }

    fn push_intent(&mut self, press: &InputPress, intent: Intent) -> NextPress {
        self.intents.push(press.device, intent);
        NextPress::AtOnce
    }

    fn send_request(&mut self, request: TurnRequest) -> NextPress {
        self.requests.write(request);
        NextPress::AfterThisFrame
    }

    fn send_to_ui(&mut self, input: UiInput) -> NextPress {
        self.pending_input.0 = Some(input);
        NextPress::AfterThisFrame
    }
}

fn camera_command(action: InputAction) -> Option<CameraCommand> {
    Some(match action {
        InputAction::TurnLeft => CameraCommand::Orbit(Vec2::X * -FRAC_PI_6),
        InputAction::TurnRight => CameraCommand::Orbit(Vec2::X * FRAC_PI_6),
        InputAction::ZoomIn => CameraCommand::Zoom(ZOOM_PER_PRESS),
        InputAction::ZoomOut => CameraCommand::Zoom(ZOOM_PER_PRESS.recip()),
        InputAction::Zoom => CameraCommand::SwitchZoom,
        InputAction::SwitchView => CameraCommand::SwitchView,
        InputAction::ResetView => CameraCommand::Reset,
        _ => return None,
    })
}

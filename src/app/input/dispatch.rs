//! Passes each press of a key or a button to whoever has the focus: the board, the panels, or a typed move.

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

/// Room for the longest chain spelt out.
const LONGEST_MOVE: usize = 160;
const ZOOM_A_PRESS: f32 = 1.12;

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

/// In order, since who gets a press can depend on what the one before it did.
#[derive(Resource, Default)]
pub(super) struct PressQueue(VecDeque<InputPress>);

impl PressQueue {
    /// Repeats do not pile up behind slow frames, to run on after the release.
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

pub(super) fn pass_on(mut presses: ResMut<PressQueue>, mut dispatcher: Dispatcher, mut frame_time: ResMut<FrameTime>) {
    if dispatcher.capture.modal && dispatcher.move_draft.typed.is_some() {
        dispatcher.move_draft.typed = None;
    }
    while let Some(press) = presses.0.pop_front_if(|_| !dispatcher.capture.is_unsettled) {
        frame_time.request_redraw();
        if dispatcher.pass(press) == NextPress::AfterThisFrame {
            break;
        }
    }
    if !presses.0.is_empty() {
        frame_time.request_redraw();
    }
}

/// When the next press can be passed on.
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
    fn pass(&mut self, press: InputPress) -> NextPress {
        let (name, text) = match &press.input {
            RawInput::Named { name, text } => (name.as_str(), text.as_deref()),
            RawInput::Stick(toward) => return self.push_stick(&press, *toward),
        };
        let is_key = press.device == Device::Keyboard;
        let bound = press.device.controller().and_then(|controller| self.settings.bindings(controller).action(name));
        match (self.capture.target, text) {
            (InputTarget::Rebinding, _) if press.is_repeat => NextPress::AtOnce,
            (InputTarget::Rebinding, _) => self.tell(UiInput::Binding(press.device, name.to_owned())),
            (InputTarget::Text, Some(text)) => self.tell(UiInput::Text(text.to_owned())),
            (InputTarget::Text, None) if name == "Backspace" => self.tell(UiInput::Backspace),
            // Whatever they are bound to, these end the typing.
            (InputTarget::Text, None) if name == "Enter" => self.act(&press, Some(InputAction::Confirm)),
            (InputTarget::Text, None) if name == "Escape" => self.act(&press, Some(InputAction::Back)),
            _ if is_key && self.move_draft.typed.is_some() => self.edit_move(name, text),
            _ => self.act(&press, bound),
        }
    }

    fn push_stick(&mut self, press: &InputPress, toward: Vec2) -> NextPress {
        self.devices.last = press.device;
        if self.capture.target == InputTarget::Board {
            return self.intend(press, Intent::Step(toward));
        }
        let nearest = DIRECTIONS.into_iter().max_by(|a, b| a.1.dot(toward).total_cmp(&b.1.dot(toward)));
        self.act(press, nearest.map(|(action, _)| action))
    }

    fn act(&mut self, press: &InputPress, action: Option<InputAction>) -> NextPress {
        let Some(action) = action.filter(|action| !press.is_repeat || action.repeats()) else {
            return NextPress::AtOnce;
        };
        // Someone who holds the mouse also uses Esc and the shortcuts, and wants no cursor for that.
        let moves_focus =
            action <= InputAction::Previous && action != InputAction::Back || action == InputAction::Panels;
        if moves_focus || press.device != Device::Keyboard {
            self.devices.last = press.device;
        }
        let is_shut_out = self.capture.modal || self.capture.target == InputTarget::Text;
        let is_playing = !is_shut_out && self.match_view.purpose.takes_moves();
        let is_on_board = self.capture.target == InputTarget::Board;
        let is_holding =
            self.move_draft.held.is_some() || self.move_draft.is_unconfirmed || self.move_draft.typed.is_some();
        if let Some(command) = steering(action).filter(|_| !is_shut_out) {
            self.camera_commands.write(command);
            return NextPress::AtOnce;
        }
        match (action, DIRECTIONS.into_iter().find(|&(direction, _)| direction == action)) {
            (_, Some((_, toward))) if is_on_board => self.intend(press, Intent::Step(toward)),
            (InputAction::Next | InputAction::Previous, _) if is_on_board => {
                self.intend(press, Intent::Cycle { forward: action == InputAction::Next })
            }
            (InputAction::Confirm, _) if is_on_board => {
                self.intend(
                    press,
                    Intent::Press(if press.is_waypoint { PressKind::Waypoint } else { PressKind::Play }),
                );
                self.intend(press, Intent::Release);
                NextPress::AfterThisFrame
            }
            (InputAction::Back, _) if is_on_board && is_holding => {
                self.move_draft.typed = None;
                self.intend(press, Intent::Back);
                NextPress::AfterThisFrame
            }
            (InputAction::Undo, _) if is_playing => self.ask(TurnRequest::Undo),
            (InputAction::Redo, _) if is_playing => self.ask(TurnRequest::Redo),
            (InputAction::Hint, _) if is_playing => self.ask(TurnRequest::Hint),
            (InputAction::TypeMove, _) if is_playing => {
                self.move_draft.typed = Some(String::new());
                NextPress::AtOnce
            }
            // A pad has no button to spare, and this one does nothing until a piece is held.
            (InputAction::Waypoint, _) if press.device.pad().is_some() && is_playing && !is_holding => {
                self.tell(UiInput::Action(InputAction::Rules))
            }
            (InputAction::Waypoint, _) => NextPress::AtOnce,
            _ => self.tell(UiInput::Action(action)),
        }
    }

    /// An egui field would take a frame to gain focus, and lose what a quick typist enters meanwhile.
    fn edit_move(&mut self, key: &str, text: Option<&str>) -> NextPress {
        let Some(mut line) = self.move_draft.typed.take() else { return NextPress::AtOnce };
        match (key, text) {
            ("Enter", _) if !line.trim().is_empty() => {
                self.intents.push(Device::Keyboard, Intent::Type(line));
                return NextPress::AfterThisFrame;
            }
            ("Enter" | "Escape", _) => return NextPress::AtOnce,
            ("Backspace", _) => drop(line.pop()),
            (_, Some(_)) if line.len() >= LONGEST_MOVE => {}
            // Points have Latin names, whatever the keyboard's alphabet.
            (_, Some(text)) if !text.is_ascii() && key.len() == 1 => line.push_str(&key.to_lowercase()),
            (_, Some(text)) if text != "/" && !text.contains(char::is_whitespace) => line.push_str(text),
            _ => {}
        }
        self.move_draft.typed = Some(line);
        NextPress::AtOnce
    }

    fn intend(&mut self, press: &InputPress, intent: Intent) -> NextPress {
        self.intents.push(press.device, intent);
        NextPress::AtOnce
    }

    fn ask(&mut self, request: TurnRequest) -> NextPress {
        self.requests.write(request);
        NextPress::AfterThisFrame
    }

    fn tell(&mut self, word: UiInput) -> NextPress {
        self.pending_input.0 = Some(word);
        NextPress::AfterThisFrame
    }
}

fn steering(action: InputAction) -> Option<CameraCommand> {
    Some(match action {
        InputAction::TurnLeft => CameraCommand::Orbit(Vec2::X * -FRAC_PI_6),
        InputAction::TurnRight => CameraCommand::Orbit(Vec2::X * FRAC_PI_6),
        InputAction::ZoomIn => CameraCommand::Zoom(ZOOM_A_PRESS),
        InputAction::ZoomOut => CameraCommand::Zoom(ZOOM_A_PRESS.recip()),
        InputAction::Zoom => CameraCommand::SwitchZoom,
        InputAction::SwitchView => CameraCommand::SwitchView,
        InputAction::ResetView => CameraCommand::Reset,
        _ => return None,
    })
}

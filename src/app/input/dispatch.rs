//! Passes each press of a key or a button to whoever has the focus: the board, the panels, or a typed move.

use std::{collections::VecDeque, f32::consts::FRAC_PI_6};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::intents::{Force, Intent, Intents};
use crate::app::{
    bindings::Action,
    devices::{Device, Devices},
    flow::{Clock, Errand, Hand, Listener, Request, Shield, Steer, Word},
    settings::Settings,
    table::Table,
};

/// Room for the longest chain spelt out.
const LONGEST_MOVE: usize = 160;
const ZOOM_A_PRESS: f32 = 1.12;

pub(super) struct Press {
    pub device: Device,
    pub input: Input,
    pub is_repeat: bool,
    pub is_waypoint: bool,
}

pub(super) enum Input {
    /// A key or a button, and what it types.
    Named { name: String, text: Option<String> },
    /// A direction on the screen, with y down.
    Stick(Vec2),
}

/// In order, since who gets a press can depend on what the one before it did.
#[derive(Resource, Default)]
pub(super) struct Presses(VecDeque<Press>);

impl Presses {
    /// Repeats do not pile up behind slow frames, to run on after the release.
    pub fn push(&mut self, press: Press) {
        if !press.is_repeat || self.0.is_empty() {
            self.0.push_back(press);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Dispatcher<'w> {
    settings: Res<'w, Settings>,
    shield: Res<'w, Shield>,
    table: Res<'w, Table>,

    devices: ResMut<'w, Devices>,
    hand: ResMut<'w, Hand>,
    errand: ResMut<'w, Errand>,
    intents: ResMut<'w, Intents>,
    requests: MessageWriter<'w, Request>,
    steer: MessageWriter<'w, Steer>,
}

pub(super) fn pass_on(mut presses: ResMut<Presses>, mut dispatcher: Dispatcher, mut clock: ResMut<Clock>) {
    if dispatcher.shield.modal && dispatcher.hand.typed.is_some() {
        dispatcher.hand.typed = None;
    }
    while let Some(press) = presses.0.pop_front_if(|_| !dispatcher.shield.is_unsettled) {
        clock.keep_drawing();
        if dispatcher.pass(press) == Next::AfterThisFrame {
            break;
        }
    }
    if !presses.0.is_empty() {
        clock.keep_drawing();
    }
}

/// When the next press can be passed on.
#[derive(PartialEq)]
enum Next {
    AtOnce,
    AfterThisFrame,
}

const DIRECTIONS: [(Action, Vec2); 4] =
    [(Action::Up, Vec2::NEG_Y), (Action::Down, Vec2::Y), (Action::Left, Vec2::NEG_X), (Action::Right, Vec2::X)];

impl Dispatcher<'_> {
    fn pass(&mut self, press: Press) -> Next {
        let (name, text) = match &press.input {
            Input::Named { name, text } => (name.as_str(), text.as_deref()),
            Input::Stick(toward) => return self.push_stick(&press, *toward),
        };
        let is_key = press.device == Device::Keyboard;
        let bound = press.device.controller().and_then(|controller| self.settings.bindings(controller).action(name));
        match (self.shield.listener, text) {
            (Listener::Binder, _) if press.is_repeat => Next::AtOnce,
            (Listener::Binder, _) => self.tell(Word::Input(press.device, name.to_owned())),
            (Listener::Text, Some(text)) => self.tell(Word::Write(text.to_owned())),
            (Listener::Text, None) if name == "Backspace" => self.tell(Word::Erase),
            // Whatever they are bound to, these end the typing.
            (Listener::Text, None) if name == "Enter" => self.act(&press, Some(Action::Confirm)),
            (Listener::Text, None) if name == "Escape" => self.act(&press, Some(Action::Back)),
            _ if is_key && self.hand.typed.is_some() => self.edit_move(name, text),
            _ => self.act(&press, bound),
        }
    }

    fn push_stick(&mut self, press: &Press, toward: Vec2) -> Next {
        self.devices.last = press.device;
        if self.shield.listener == Listener::Board {
            return self.intend(press, Intent::Step(toward));
        }
        let nearest = DIRECTIONS.into_iter().max_by(|a, b| a.1.dot(toward).total_cmp(&b.1.dot(toward)));
        self.act(press, nearest.map(|(action, _)| action))
    }

    fn act(&mut self, press: &Press, action: Option<Action>) -> Next {
        let Some(action) = action.filter(|action| !press.is_repeat || action.repeats()) else { return Next::AtOnce };
        // Someone who holds the mouse also uses Esc and the shortcuts, and wants no cursor for that.
        let moves_focus = action <= Action::Previous && action != Action::Back || action == Action::Panels;
        if moves_focus || press.device != Device::Keyboard {
            self.devices.last = press.device;
        }
        let is_shut_out = self.shield.modal || self.shield.listener == Listener::Text;
        let is_playing = !is_shut_out && self.table.purpose.takes_moves();
        let is_on_board = self.shield.listener == Listener::Board;
        let is_holding = self.hand.held.is_some() || self.hand.is_unconfirmed || self.hand.typed.is_some();
        if let Some(command) = steering(action).filter(|_| !is_shut_out) {
            self.steer.write(command);
            return Next::AtOnce;
        }
        match (action, DIRECTIONS.into_iter().find(|&(direction, _)| direction == action)) {
            (_, Some((_, toward))) if is_on_board => self.intend(press, Intent::Step(toward)),
            (Action::Next | Action::Previous, _) if is_on_board => {
                self.intend(press, Intent::Cycle { forward: action == Action::Next })
            }
            (Action::Confirm, _) if is_on_board => {
                self.intend(press, Intent::Press(if press.is_waypoint { Force::Waypoint } else { Force::Play }));
                self.intend(press, Intent::Release);
                Next::AfterThisFrame
            }
            (Action::Back, _) if is_on_board && is_holding => {
                self.hand.typed = None;
                self.intend(press, Intent::Back);
                Next::AfterThisFrame
            }
            (Action::Undo, _) if is_playing => self.ask(Request::Undo),
            (Action::Redo, _) if is_playing => self.ask(Request::Redo),
            (Action::Hint, _) if is_playing => self.ask(Request::Hint),
            (Action::TypeMove, _) if is_playing => {
                self.hand.typed = Some(String::new());
                Next::AtOnce
            }
            // A pad has no button to spare, and this one does nothing until a piece is held.
            (Action::Waypoint, _) if press.device.pad().is_some() && is_playing && !is_holding => {
                self.tell(Word::Do(Action::Rules))
            }
            (Action::Waypoint, _) => Next::AtOnce,
            _ => self.tell(Word::Do(action)),
        }
    }

    /// An egui field would take a frame to gain focus, and lose what a quick typist enters meanwhile.
    fn edit_move(&mut self, key: &str, text: Option<&str>) -> Next {
        let Some(mut line) = self.hand.typed.take() else { return Next::AtOnce };
        match (key, text) {
            ("Enter", _) if !line.trim().is_empty() => {
                self.intents.push(Device::Keyboard, Intent::Type(line));
                return Next::AfterThisFrame;
            }
            ("Enter" | "Escape", _) => return Next::AtOnce,
            ("Backspace", _) => drop(line.pop()),
            (_, Some(_)) if line.len() >= LONGEST_MOVE => {}
            // Points have Latin names, whatever the keyboard's alphabet.
            (_, Some(text)) if !text.is_ascii() && key.len() == 1 => line.push_str(&key.to_lowercase()),
            (_, Some(text)) if text != "/" && !text.contains(char::is_whitespace) => line.push_str(text),
            _ => {}
        }
        self.hand.typed = Some(line);
        Next::AtOnce
    }

    fn intend(&mut self, press: &Press, intent: Intent) -> Next {
        self.intents.push(press.device, intent);
        Next::AtOnce
    }

    fn ask(&mut self, request: Request) -> Next {
        self.requests.write(request);
        Next::AfterThisFrame
    }

    fn tell(&mut self, word: Word) -> Next {
        self.errand.0 = Some(word);
        Next::AfterThisFrame
    }
}

fn steering(action: Action) -> Option<Steer> {
    Some(match action {
        Action::TurnLeft => Steer::Orbit(Vec2::X * -FRAC_PI_6),
        Action::TurnRight => Steer::Orbit(Vec2::X * FRAC_PI_6),
        Action::ZoomIn => Steer::Zoom(ZOOM_A_PRESS),
        Action::ZoomOut => Steer::Zoom(ZOOM_A_PRESS.recip()),
        Action::Zoom => Steer::SwitchZoom,
        Action::SwitchView => Steer::SwitchView,
        Action::ResetView => Steer::Reset,
        _ => return None,
    })
}

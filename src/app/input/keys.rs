//! Keyboard input: tracks the modifiers, and turns key events into named presses.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::dispatch::{InputPress, PressQueue, RawInput};
use crate::app::{
    model::{
        devices::Device,
        ui_input::{InputTarget, UiInputCapture},
    },
    settings::{
        Settings,
        bindings::{Bindings, InputAction},
    },
};

#[derive(Default)]
pub(super) struct Modifiers {
    shift: bool,
    /// Ctrl, or a Mac's Command.
    command: bool,
    /// Alt. Windows reports AltGr, which types characters, as Ctrl with Alt.
    alt: bool,
    pub waypoint: bool,
}

impl Modifiers {
    pub fn update(&mut self, event: &WindowEvent, keys: &Bindings) {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, state, .. }) => {
                match logical_key {
                    Key::Shift => self.shift = state.is_pressed(),
                    Key::Control | Key::Super | Key::Meta => self.command = state.is_pressed(),
                    Key::Alt => self.alt = state.is_pressed(),
                    _ => {}
                }
                if plain_name(logical_key).is_some_and(|name| keys.action(&name) == Some(InputAction::Waypoint)) {
                    self.waypoint = state.is_pressed();
                }
            }
            WindowEvent::KeyboardFocusLost(_) => *self = default(),
            _ => {}
        }
    }

    fn is_command(&self) -> bool {
        self.command && !self.alt
    }

    /// Returns the key's name in the bindings. Shift is named only with Tab, or with Ctrl and a letter. Elsewhere it is
    /// part of a character, or is held for a waypoint.
    fn name(&self, input: &KeyboardInput, keys: &Bindings) -> Option<String> {
        let key = plain_name(&input.logical_key)?;
        let latin = latin_letter(input);
        let is_letter = latin.is_some() || key.chars().all(char::is_alphabetic);
        let prefix = match input.logical_key {
            Key::Tab if self.shift => "Shift+",
            Key::Character(_) if self.is_command() && self.shift && is_letter => "Ctrl+Shift+",
            Key::Character(_) if self.is_command() => "Ctrl+",
            _ => "",
        };
        let name = format!("{prefix}{key}");
        match latin {
            Some(letter) if keys.action(&name).is_none() => Some(format!("{prefix}{letter}")),
            _ => Some(name),
        }
    }
}

/// For a letter of another alphabet, such as Russian or Greek, the Latin letter that shares its key.
fn latin_letter(input: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &input.logical_key else { return None };
    let letter = format!("{:?}", input.key_code).strip_prefix("Key")?.parse().ok()?;
    (!typed.is_ascii()).then_some(letter)
}

fn plain_name(key: &Key) -> Option<String> {
    match key {
        Key::Character(character) => Some(character.to_uppercase()),
        Key::Unidentified(_) | Key::Dead(_) | Key::Control | Key::Super | Key::Meta | Key::Alt | Key::AltGraph => None,
        named => Some(format!("{named:?}")),
    }
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    settings: Res<Settings>,
    capture: Res<UiInputCapture>,
    mut presses: ResMut<PressQueue>,
    mut modifiers: Local<Modifiers>,
) {
    for event in events.read() {
        modifiers.update(event, &settings.keys);
        let WindowEvent::KeyboardInput(input) = event else { continue };
        // When rebinding, Shift counts on release, since until then it may be the start of Shift+Tab.
        let counts_on_release = input.logical_key == Key::Shift && capture.target == InputTarget::Rebinding;
        if input.state.is_pressed() == counts_on_release {
            continue;
        }
        let Some(name) = modifiers.name(input, &settings.keys) else { continue };
        let text = match &input.logical_key {
            Key::Character(characters) if !modifiers.is_command() => Some(characters.to_string()),
            Key::Space => Some(" ".to_owned()),
            _ => None,
        };
        presses.push(InputPress {
            device: Device::Keyboard,
            input: RawInput::Named { name, text },
            is_repeat: input.repeat,
            is_waypoint: modifiers.waypoint,
        });
    }
}

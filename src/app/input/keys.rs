//! Keyboard shortcuts, and the line in which a move is typed.

use std::f32::consts::FRAC_PI_6;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Intent, Intents};
use crate::app::flow::{Hand, Request, Shield, Steer};

/// Room for the longest chain spelt out.
const LONGEST_MOVE: usize = 160;
const ZOOM_A_PRESS: f32 = 1.12;

enum Shortcut {
    Ask(Request),
    Steer(Steer),
    TypeMove,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut hand: ResMut<Hand>,
    mut shield: ResMut<Shield>,
    mut intents: ResMut<Intents>,
    mut requests: MessageWriter<Request>,
    mut steer: MessageWriter<Steer>,
) {
    for event in events.read() {
        let WindowEvent::KeyboardInput(input) = event else { continue };
        if !input.state.is_pressed() {
            continue;
        }
        if input.logical_key == Key::Escape {
            if hand.typed.take().is_none() {
                shield.escaped |= shield.modal || hand.held.is_none();
                intents.push(Intent::Back);
            }
        } else if shield.modal || shield.takes_keys {
            hand.typed = None;
        } else if hand.typed.is_some() {
            if let Some(text) = edit(&mut hand.typed, input) {
                intents.push(Intent::Type(text));
            }
        } else {
            match shortcut(&input.logical_key) {
                Some(Shortcut::Ask(request)) => {
                    requests.write(request);
                }
                Some(Shortcut::Steer(command)) => {
                    steer.write(command);
                }
                Some(Shortcut::TypeMove) => hand.typed = Some(String::new()),
                None => {}
            }
        }
    }
}

/// Ctrl changes no character, so Ctrl+Z and Ctrl+Y arrive here as Z and Y.
fn shortcut(key: &Key) -> Option<Shortcut> {
    let Key::Character(character) = key else { return None };
    Some(match character.to_lowercase().as_str() {
        "/" => Shortcut::TypeMove,
        "u" | "z" => Shortcut::Ask(Request::Undo),
        "r" | "y" => Shortcut::Ask(Request::Redo),
        "h" => Shortcut::Ask(Request::Hint),
        "v" => Shortcut::Steer(Steer::SwitchView),
        "c" => Shortcut::Steer(Steer::Reset),
        "q" => Shortcut::Steer(Steer::Orbit(Vec2::X * -FRAC_PI_6)),
        "e" => Shortcut::Steer(Steer::Orbit(Vec2::X * FRAC_PI_6)),
        "+" | "=" => Shortcut::Steer(Steer::Zoom(ZOOM_A_PRESS)),
        "-" => Shortcut::Steer(Steer::Zoom(ZOOM_A_PRESS.recip())),
        _ => return None,
    })
}

/// Edits the open line, and gives its text when Enter closes it.
///
/// An egui field would take a frame to gain focus, and lose what a quick typist enters meanwhile.
fn edit(line: &mut Option<String>, input: &KeyboardInput) -> Option<String> {
    let text = line.as_mut()?;
    match &input.logical_key {
        Key::Enter => return line.take().filter(|text| !text.trim().is_empty()),
        Key::Backspace => text.truncate(text.char_indices().last().map_or(0, |(start, _)| start)),
        Key::Character(characters) if text.len() < LONGEST_MOVE && characters != "/" => text.push_str(characters),
        _ => {}
    }
    None
}

//! Gamepad input: connections, buttons, sticks and auto-repeat.

use std::collections::BTreeMap;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent},
    prelude::*,
};

use super::dispatch::{InputPress, PressQueue, RawInput};
use crate::app::{
    common::{notice::Notice, time::FrameTime},
    model::{
        devices::{self, Device, Devices, PadFamily},
        input::CameraCommand,
        match_view::MatchView,
        session::SessionPurpose,
        ui_input::UiInputCapture,
    },
    settings::{
        Settings,
        bindings::{Bindings, InputAction},
    },
};

/// Hysteresis: a stick or trigger is down from when it exceeds this until it falls below `RELEASE_THRESHOLD`.
const PRESS_THRESHOLD: f32 = 0.55;
const RELEASE_THRESHOLD: f32 = 0.35;
/// The right stick's dead zone, which hides drift.
const CAMERA_DEAD_ZONE: f32 = 0.25;
const RADIANS_PER_SECOND: Vec2 = Vec2::new(2.2, 1.1);
const FIRST_REPEAT_SECONDS: f32 = 0.36;
const REPEAT_SECONDS: f32 = 0.12;
/// The most that one frame adds to the repeat timer, so that a slow frame does not turn a tap into a hold.
const MAX_FRAME_SECONDS: f32 = 0.05;

#[derive(Default)]
pub(super) struct PadState {
    down: Vec<&'static str>,
    left_stick: Vec2,
    right_stick: Vec2,
    is_pushed: bool,
    /// The last input, if it auto-repeats and is still held, and the seconds until its next repeat.
    held: Option<(HeldInput, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum HeldInput {
    Button(&'static str),
    Stick,
}

fn button_name(button: GamepadButton) -> Option<&'static str> {
    Some(match button {
        GamepadButton::South => "South",
        GamepadButton::East => "East",
        GamepadButton::North => "North",
        GamepadButton::West => "West",
        GamepadButton::C => "C",
        GamepadButton::Z => "Z",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::Select => "Select",
        GamepadButton::Start => "Start",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::DPadUp => "DPadUp",
        GamepadButton::DPadDown => "DPadDown",
        GamepadButton::DPadLeft => "DPadLeft",
        GamepadButton::DPadRight => "DPadRight",
        GamepadButton::Mode | GamepadButton::Other(_) => return None,
    })
}

/// The read-only state needed to interpret gamepad input.
#[derive(SystemParam)]
pub(super) struct PadContext<'w> {
    settings: Res<'w, Settings>,
    capture: Res<'w, UiInputCapture>,
    match_view: Res<'w, MatchView>,
}

/// The presses, notice and camera commands that gamepad input produces.
#[derive(SystemParam)]
pub(super) struct PadOutput<'w> {
    presses: ResMut<'w, PressQueue>,
    notice: ResMut<'w, Notice>,
    camera_commands: MessageWriter<'w, CameraCommand>,
}

/// Reads the raw messages, which keep the order of presses made within one frame.
pub(super) fn read(
    mut events: MessageReader<RawGamepadEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    context: PadContext,
    mut devices: ResMut<Devices>,
    mut output: PadOutput,
    mut frame_time: ResMut<FrameTime>,
    mut pads: Local<BTreeMap<Entity, PadState>>,
) {
    // Gamepads that were connected at start-up are reported only by `GamepadConnectionEvent`.
    let mut events: Vec<_> =
        connections.read().cloned().map(RawGamepadEvent::from).chain(events.read().cloned()).collect();
    let mut press = |entity: Entity, pad: &PadState, held: HeldInput, is_repeat: bool| {
        output.presses.push(pad.press(entity, held, is_repeat, &context.settings.buttons));
    };
    if devices.are_pads_muted {
        events.retain(|event| matches!(event, RawGamepadEvent::Connection(_)));
        pads.clear();
    }
    for event in events {
        if devices::is_deliberate(&event) {
            frame_time.request_redraw();
        }
        match event {
            RawGamepadEvent::Connection(change) if change.connected() => {
                devices.plug_in(change.gamepad);
                if let GamepadConnection::Connected { vendor_id: Some(vendor), .. } = change.connection {
                    devices.families.extend(PadFamily::of_vendor(vendor).map(|family| (change.gamepad, family)));
                }
                if !devices.are_pads_muted {
                    devices.last = Device::Pad(change.gamepad);
                }
            }
            RawGamepadEvent::Connection(change) => {
                pads.remove(&change.gamepad);
                let freed = devices.unplug(change.gamepad);
                if let Some(seat) = context
                    .match_view
                    .people()
                    .find(|seat| context.match_view.purpose != SessionPurpose::Demo && freed.contains(seat))
                {
                    let name = context.match_view.seat_config(seat).display_name();
                    *output.notice = Notice::Info(phrase!("pad-unplugged", name = name));
                }
            }
            RawGamepadEvent::Button(change) => {
                devices.plug_in(change.gamepad);
                let pad = pads.entry(change.gamepad).or_default();
                if let Some(name) = button_name(change.button)
                    .filter(|name| pad.set_button(name, change.value, &context.settings.buttons))
                {
                    press(change.gamepad, pad, HeldInput::Button(name), false);
                }
            }
            RawGamepadEvent::Axis(change) => {
                devices.plug_in(change.gamepad);
                let pad = pads.entry(change.gamepad).or_default();
                // A flick that began and ended within this frame still counts.
                let before = pad.left_stick;
                let was_pushed = pad.is_pushed;
                pad.set_axis(change.axis, change.value);
                if !was_pushed && before.length() > PRESS_THRESHOLD && pad.left_stick.length() < RELEASE_THRESHOLD {
                    press(change.gamepad, &PadState { left_stick: before, ..default() }, HeldInput::Stick, false);
                }
                pad.is_pushed &= pad.left_stick.length() > RELEASE_THRESHOLD;
            }
        }
    }
    for (&entity, pad) in pads.iter_mut() {
        // The stick is sampled once a frame, since the two axes of one push arrive as separate events.
        if let Some((held, is_repeat)) = pad.tick(frame_time.delta.min(MAX_FRAME_SECONDS)) {
            press(entity, pad, held, is_repeat);
        }
        let tilt = pad.right_stick.length();
        let is_orbiting = tilt > CAMERA_DEAD_ZONE && !context.capture.modal;
        if is_orbiting {
            let speed = ((tilt - CAMERA_DEAD_ZONE) / (1.0 - CAMERA_DEAD_ZONE)).min(1.0);
            output
                .camera_commands
                .write(CameraCommand::Orbit(pad.right_stick / tilt * speed * RADIANS_PER_SECOND * frame_time.delta));
            devices.last = Device::Pad(entity);
        }
        if is_orbiting || pad.held.is_some() {
            frame_time.request_redraw();
        }
    }
}

impl PadState {
    /// Records a button's value, and returns whether it has just gone down.
    fn set_button(&mut self, name: &'static str, value: f32, buttons: &Bindings) -> bool {
        let is_new = value > PRESS_THRESHOLD && !self.down.contains(&name);
        if is_new {
            self.down.push(name);
            let repeats = buttons.action(name).is_some_and(InputAction::repeats);
            self.held = repeats.then_some((HeldInput::Button(name), FIRST_REPEAT_SECONDS));
        } else if value < RELEASE_THRESHOLD {
            self.down.retain(|&down| down != name);
            self.held.take_if(|(held, _)| *held == HeldInput::Button(name));
        }
        is_new
    }

    fn set_axis(&mut self, axis: GamepadAxis, value: f32) {
        match axis {
            GamepadAxis::LeftStickX => self.left_stick.x = value,
            GamepadAxis::LeftStickY => self.left_stick.y = value,
            GamepadAxis::RightStickX => self.right_stick.x = value,
            GamepadAxis::RightStickY => self.right_stick.y = value,
            _ => {}
        }
    }

    /// Advances the repeat timer. Returns the input to press now, and whether it is a repeat.
    fn tick(&mut self, seconds: f32) -> Option<(HeldInput, bool)> {
        if !self.is_pushed && self.left_stick.length() > PRESS_THRESHOLD {
            self.is_pushed = true;
            self.held = Some((HeldInput::Stick, FIRST_REPEAT_SECONDS));
            return Some((HeldInput::Stick, false));
        }
        self.held.take_if(|(held, _)| *held == HeldInput::Stick && !self.is_pushed);
        let (held, wait) = self.held.as_mut()?;
        *wait -= seconds;
        if *wait <= 0.0 {
            *wait = REPEAT_SECONDS;
            Some((*held, true))
        } else {
            None
        }
    }

    fn press(&self, entity: Entity, held: HeldInput, is_repeat: bool, buttons: &Bindings) -> InputPress {
        let input = match held {
            HeldInput::Button(name) => RawInput::Named { name: name.to_owned(), text: None },
            HeldInput::Stick => RawInput::Stick(self.left_stick.normalize_or_zero() * Vec2::new(1.0, -1.0)),
        };
        let is_waypoint = self.down.iter().any(|name| buttons.action(name) == Some(InputAction::Waypoint));
        InputPress { device: Device::Pad(entity), input, is_repeat, is_waypoint }
    }
}

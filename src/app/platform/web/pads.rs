//! Converts the browser's gamepad state into Bevy's gamepad messages.
//!
//! gilrs cannot rumble in a browser, and would miss a press that falls between two frames. The page has to poll the
//! pads anyway, to wake the game, so it queues the changes that it sees.

use std::collections::BTreeMap;

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    },
    prelude::*,
};

use super::page;

/// The buttons, in the order of the Gamepad API's standard mapping.
const BUTTONS: [GamepadButton; 16] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};
/// The axes, each with a sign, since the browser's y axis points down.
const AXES: [(GamepadAxis, f32); 4] = [
    (GamepadAxis::LeftStickX, 1.0),
    (GamepadAxis::LeftStickY, -1.0),
    (GamepadAxis::RightStickX, 1.0),
    (GamepadAxis::RightStickY, -1.0),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<PadEntities>()
        .add_systems(PreUpdate, read.before(InputSystems))
        .add_systems(PostUpdate, rumble);
}

/// The entity for each of the browser's gamepad indices.
#[derive(Resource, Default)]
struct PadEntities(BTreeMap<u32, Entity>);

fn read(mut commands: Commands, mut ports: ResMut<PadEntities>, mut events: MessageWriter<RawGamepadEvent>) {
    for &[port, control, value] in page::take_pad_changes().as_chunks().0 {
        let pad = *ports.0.entry(port as u32).or_insert_with(|| commands.spawn(Name::new("Gamepad")).id());
        let axis = (control as usize).checked_sub(BUTTONS.len()).and_then(|axis| AXES.get(axis));
        events.write(match (BUTTONS.get(control as usize), axis) {
            (Some(&button), _) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            (_, Some(&(axis, sign))) => RawGamepadAxisChangedEvent::new(pad, axis, sign * value).into(),
            _ if value == 0.0 => GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected).into(),
            _ => {
                // The value of a connection is the maker's USB id, or 1 if the browser does not give it.
                let connected =
                    GamepadConnection::Connected { name: default(), vendor_id: Some(value as u16), product_id: None };
                GamepadConnectionEvent::new(pad, connected).into()
            }
        });
    }
}

fn rumble(mut requests: MessageReader<GamepadRumbleRequest>, ports: Res<PadEntities>) {
    for request in requests.read() {
        if let GamepadRumbleRequest::Add { gamepad, intensity, duration } = request
            && let Some((&port, _)) = ports.0.iter().find(|&(_, pad)| pad == gamepad)
        {
            page::rumble(port, intensity.strong_motor, duration.as_secs_f32() * 1000.0);
        }
    }
}

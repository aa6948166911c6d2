//! Wakes the game for gamepad input, and ignores pads while another window has the focus.

use std::thread;

use bevy::{prelude::*, window::PrimaryWindow};
use gilrs::EventType;

use crate::app::{
    common::{redraw::Waker, time::Pause},
    model::devices::{Devices, PAD_JITTER},
};

/// Starts a thread that blocks on gamepad events and wakes the event loop. Bevy itself reads the pads only during a
/// frame.
pub fn watch_pads(waker: Waker) {
    let watch = move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            let event = pads.next_event_blocking(None);
            if event.is_some_and(|event| !is_jitter(event.event)) && !waker.wake() {
                return;
            }
        }
    };
    if let Err(cause) = thread::Builder::new().name("pads".to_owned()).spawn(watch) {
        warn!("a gamepad will not wake the game: {cause}");
    }
}

fn is_jitter(event: EventType) -> bool {
    matches!(event, EventType::AxisChanged(_, value, _) | EventType::ButtonChanged(_, value, _) if value.abs() < PAD_JITTER)
}

/// Ignores pads while the window is unfocused. Unlike keys, pad input reaches every program.
pub fn mute_pads_when_unfocused(
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<Pause>,
    mut devices: ResMut<Devices>,
) {
    devices.are_pads_muted = !window.focused || pause.is_screenshot;
}

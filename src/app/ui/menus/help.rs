//! The controls of the device used last, in words.

use crate::app::{
    model::devices::Device,
    settings::{
        Settings,
        bindings::{Controller, InputAction},
    },
    ui::text::wording,
};

/// Each a heading and its sentences.
pub fn entries(device: Device, settings: &Settings) -> Vec<(&'static str, String)> {
    let controller = device.controller().unwrap_or(Controller::Keyboard);
    let localized = |start: Option<&str>, actions: &[InputAction]| {
        let sentence = |&action: &InputAction| {
            let input = wording::input(wording::input_for(settings, controller, action)?);
            Some(tr!("help-input", input = input, action = action.label()))
        };
        wording::joined(
            start
                .map(str::to_owned)
                .into_iter()
                .chain(actions.iter().filter_map(sentence).filter(|_| device != Device::Touch)),
        )
    };
    let picking = [InputAction::Next, InputAction::Confirm, InputAction::Waypoint, InputAction::Panels];
    let looking = [
        InputAction::TurnRight,
        InputAction::ZoomIn,
        InputAction::Zoom,
        InputAction::SwitchView,
        InputAction::ResetView,
    ];
    let (moving, turning) = match device {
        Device::Touch => (Some(tr!("help-touch-move")), Some(tr!("help-touch-look"))),
        Device::Mouse => (Some(tr!("help-mouse-move")), Some(tr!("help-mouse-look"))),
        Device::Keyboard => (None, None),
        Device::Pad(_) => (Some(tr!("help-left-stick")), Some(tr!("help-right-stick"))),
    };
    let entries = [
        (tr!("help-move"), localized(moving, &picking)),
        (tr!("help-look"), localized(turning, &looking)),
        (
            tr!("help-undo"),
            localized(None, &[InputAction::Undo, InputAction::Redo, InputAction::Hint, InputAction::Rules]),
        ),
        (tr!("help-type"), localized(None, &[InputAction::TypeMove, InputAction::Describe])),
    ];
    entries.into_iter().filter(|(_, words)| !words.is_empty()).collect()
}

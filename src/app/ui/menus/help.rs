//! Help text on the controls of the device that was used last.

use crate::app::{
    model::devices::Device,
    settings::{
        Settings,
        bindings::{Controller, InputAction},
    },
    ui::text::wording,
};

/// The help entries for `device`, each a heading and its text.
pub fn entries(device: Device, settings: &Settings) -> Vec<(&'static str, String)> {
    let controller = device.controller().unwrap_or(Controller::Keyboard);
    let describe = |intro: Option<&str>, actions: &[InputAction]| {
        let sentence = |&action: &InputAction| {
            let input = wording::input(wording::input_for(settings, controller, action)?);
            Some(tr!("help-input", input = input, action = action.label()))
        };
        wording::joined(
            intro
                .map(str::to_owned)
                .into_iter()
                .chain(actions.iter().filter_map(sentence).filter(|_| device != Device::Touch)),
        )
    };
    let move_actions = [InputAction::Next, InputAction::Confirm, InputAction::Waypoint, InputAction::Panels];
    let camera_actions = [
        InputAction::TurnRight,
        InputAction::ZoomIn,
        InputAction::Zoom,
        InputAction::SwitchView,
        InputAction::ResetView,
    ];
    let (move_intro, camera_intro) = match device {
        Device::Touch => (Some(tr!("help-touch-move")), Some(tr!("help-touch-look"))),
        Device::Mouse => (Some(tr!("help-mouse-move")), Some(tr!("help-mouse-look"))),
        Device::Keyboard => (None, None),
        Device::Pad(_) => (Some(tr!("help-left-stick")), Some(tr!("help-right-stick"))),
    };
    let entries = [
        (tr!("help-move"), describe(move_intro, &move_actions)),
        (tr!("help-look"), describe(camera_intro, &camera_actions)),
        (
            tr!("help-undo"),
            describe(None, &[InputAction::Undo, InputAction::Redo, InputAction::Hint, InputAction::Rules]),
        ),
        (tr!("help-type"), describe(None, &[InputAction::TypeMove, InputAction::Describe])),
    ];
    entries.into_iter().filter(|(_, words)| !words.is_empty()).collect()
}

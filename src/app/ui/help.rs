//! The controls of the device used last, in words.

use super::wording;
use crate::app::{
    bindings::{Action, Controller},
    devices::Device,
    settings::Settings,
};

/// Each a heading and its sentences.
pub(super) fn entries(device: Device, settings: &Settings) -> Vec<(&'static str, String)> {
    let controller = device.controller().unwrap_or(Controller::Keyboard);
    let said = |start: Option<&str>, actions: &[Action]| {
        let sentence = |&action: &Action| {
            let input = wording::input(wording::input_for(settings, controller, action)?);
            Some(say!("help-input", input = input, action = action.label()))
        };
        wording::joined(
            start
                .map(str::to_owned)
                .into_iter()
                .chain(actions.iter().filter_map(sentence).filter(|_| device != Device::Touch)),
        )
    };
    let picking = [Action::Next, Action::Confirm, Action::Waypoint, Action::Panels];
    let looking = [Action::TurnRight, Action::ZoomIn, Action::Zoom, Action::SwitchView, Action::ResetView];
    let (moving, turning) = match device {
        Device::Touch => (Some(say!("help-touch-move")), Some(say!("help-touch-look"))),
        Device::Mouse => (Some(say!("help-mouse-move")), Some(say!("help-mouse-look"))),
        Device::Keyboard => (None, None),
        Device::Pad(_) => (Some(say!("help-left-stick")), Some(say!("help-right-stick"))),
    };
    let entries = [
        (say!("help-move"), said(moving, &picking)),
        (say!("help-look"), said(turning, &looking)),
        (say!("help-undo"), said(None, &[Action::Undo, Action::Redo, Action::Hint, Action::Rules])),
        (say!("help-type"), said(None, &[Action::TypeMove, Action::Describe])),
    ];
    entries.into_iter().filter(|(_, words)| !words.is_empty()).collect()
}

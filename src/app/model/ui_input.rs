//! How input is divided between the board and the panels.

use bevy::prelude::*;

use super::devices::Device;
use crate::app::settings::bindings::InputAction;

/// What the panels keep from the board. Written by `ui`.
#[derive(Resource, Default)]
pub struct UiInputCapture {
    /// In the window's logical pixels.
    pub panels: Vec<Rect>,
    /// A menu is up, so the board takes no input at all.
    pub modal: bool,
    /// Who gets what is asked with keys and pads.
    pub target: InputTarget,
    /// The panels are changing, so the next press must wait until it can be told who gets it.
    pub is_unsettled: bool,
    /// The part of the window that is free for the board.
    pub free: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputTarget {
    #[default]
    Board,
    Panels,
    /// Panels in which letters are text, not shortcuts.
    Text,
    /// Whatever is pressed next is wanted for itself, to be bound.
    Rebinding,
}

/// One thing that `input` has for the panels, which take it in the same frame.
#[derive(Resource, Default)]
pub struct PendingUiInput(pub Option<UiInput>);

#[derive(Clone, Debug, PartialEq)]
pub enum UiInput {
    Action(InputAction),
    Text(String),
    Backspace,
    /// The name of a key or button, for [`InputTarget::Rebinding`].
    Binding(Device, String),
}

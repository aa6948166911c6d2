//! Input routing between the board and the UI panels.

use bevy::prelude::*;

use super::devices::Device;
use crate::app::settings::bindings::InputAction;

/// The input that the UI captures, and that the board therefore ignores. Written by `ui`.
#[derive(Resource, Default)]
pub struct UiInputCapture {
    /// The panels' rectangles, in logical pixels.
    pub panels: Vec<Rect>,
    /// A menu is open, so the board takes no input at all.
    pub modal: bool,
    /// The receiver of keyboard and pad input.
    pub target: InputTarget,
    /// The UI is changing, so the next press stays queued until its target is known.
    pub is_unsettled: bool,
    /// The part of the window that is free for the board.
    pub free: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputTarget {
    #[default]
    Board,
    Panels,
    /// A text field has the focus, so letters are text and not shortcuts.
    Text,
    /// The next key or button is captured as a new binding.
    Rebinding,
}

/// The input event that `input` has routed to the UI, which consumes it in the same frame.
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

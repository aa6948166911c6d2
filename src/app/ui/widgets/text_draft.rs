//! The text that is being typed into a field.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use crate::app::model::devices::Device;

/// The state of the text field that is being edited.
#[derive(Clone)]
pub struct TextDraft {
    pub field: Id,
    pub title: String,
    pub text: String,
    /// The text as it was, which Back restores.
    pub original: String,
    pub limit: usize,
    pub is_shifted: bool,
    pub is_done: bool,
    /// How the text is entered. It is still `None` in the pass that opens the field.
    pub method: Option<TextInputMethod>,
    /// Whether the field was drawn in this pass. If it was not, the draft is dropped.
    pub was_drawn: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TextInputMethod {
    InPlace,
    VirtualKeyboard,
    /// An HTML input on the web page. Nothing else brings up a phone's keyboard or an IME.
    #[cfg(target_family = "wasm")]
    Page,
}

impl TextInputMethod {
    pub fn for_device(device: Device) -> Self {
        match device {
            #[cfg(target_family = "wasm")]
            Device::Mouse | Device::Keyboard | Device::Touch => Self::Page,
            #[cfg(not(target_family = "wasm"))]
            Device::Mouse | Device::Keyboard => Self::InPlace,
            _ => Self::VirtualKeyboard,
        }
    }
}

//! The text that is being typed into a field.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use crate::app::model::devices::Device;

/// The text of the field that is being filled.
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
    /// Not yet chosen in the pass that opens it.
    pub way: Option<TextInputMethod>,
    /// Its field was drawn in this pass.
    pub is_wanted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TextInputMethod {
    InPlace,
    VirtualKeyboard,
    /// Only the page's own field brings up a phone's keyboard or an input method.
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

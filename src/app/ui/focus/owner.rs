//! Whether the keyboard and gamepads control the board or the panels.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct FocusOwner {
    /// The focus has switched from the screen's default, which is the board in a game and the panels elsewhere.
    pub is_switched: bool,
    /// The requests that the screens have made in this pass.
    pub focus_requests: FocusRequests,
    pub frames_to_wait: u8,
}

#[derive(Default)]
pub struct FocusRequests {
    pub board_is_in_use: bool,
    pub has_dialog: bool,
    pub is_binding: bool,
}

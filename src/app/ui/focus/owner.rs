//! Whether keys and pads work the board or the panels.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct FocusOwner {
    /// The focus has left the place where its screen begins: the board in a game, and elsewhere the panels.
    pub is_away: bool,
    /// What the screens have said in this pass.
    pub focus_requests: FocusRequests,
    pub frames_to_wait: u8,
}

#[derive(Default)]
pub struct FocusRequests {
    pub board_is_in_use: bool,
    pub has_dialog: bool,
    pub is_binding: bool,
}

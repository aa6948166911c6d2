//! The games in this window, and which of them has the board.

use bevy::prelude::*;

use super::{local_game::LocalGame, online::OnlineGame};

/// The game in progress, which is local or online, and in front of it any room that only borrows the board.
#[derive(Resource, Default)]
pub(super) struct ActiveSession {
    pub game: Option<LocalGame>,
    pub online: Option<OnlineGame>,
    /// A preview, the title's demonstration or a study. A local game waits behind it, and an online one goes on.
    pub overlay: Option<LocalGame>,
}

impl ActiveSession {
    /// The local game that has the board, if one has.
    pub fn on_board(&mut self) -> Option<&mut LocalGame> {
        self.overlay.as_mut().or(self.game.as_mut())
    }

    pub fn online_on_board(&mut self) -> Option<&mut OnlineGame> {
        self.online.as_mut().filter(|_| self.overlay.is_none())
    }
}

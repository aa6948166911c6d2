//! What a game, local or online, has yet to tell the other plugins.

use crate::{
    app::model::{requests::StudyInput, updates::MatchUpdate},
    room::PlayedPly,
    rules::Ply,
};

#[derive(Default)]
pub(super) struct ClientOutput {
    pub updates: Vec<MatchUpdate>,
    pub study_inputs: Vec<StudyInput>,
    pub view_changed: bool,
    pub needs_save: bool,
}

impl ClientOutput {
    /// Has a ply animated. `plies` are the game's, at least as far as that one.
    pub fn show_ply(&mut self, PlayedPly { index, ply, view }: &PlayedPly, plies: &[Ply]) {
        let chain_index = plies.iter().take(index + 1).rev().take_while(|ply| ply.continues).count();
        self.updates.push(MatchUpdate::Played {
            seat: ply.seat,
            events: ply.events.clone(),
            chain_index,
            view: view.clone(),
        });
    }
}

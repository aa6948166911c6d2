//! Turn order. In local play a [`Room`](crate::room::Room) runs in this process, and this plugin is its client for every
//! seat: `host` alone holds the room, and `client` builds what the screen shows from its updates. In `online` the room
//! is on a server, and the client has one seat or none.

mod active_session;
mod by_links;
mod client;
mod clocks;
mod computer;
mod curtain;
mod hint_search;
mod hints;
mod host;
mod imports;
mod local_game;
mod online;
mod online_systems;
mod output;
mod par;
mod requests;
mod take_back;
#[cfg(test)]
mod tests;
mod view_model;

use bevy::prelude::{MessageWriter, *};

use self::active_session::ActiveSession;
use super::{
    common::schedule::GameSystems,
    model::{
        match_view::MatchView,
        requests::StudyInput,
        updates::{MatchUpdate, SaveRequest},
    },
    platform::Network,
};

pub fn plugin(app: &mut App) {
    let systems = (
        clocks::advance,
        requests::handle,
        online_systems::handle_requests,
        online_systems::exchange,
        computer::answer_draw_offer,
        computer::play,
        hint_search::run,
        clocks::pause_or_run,
        publish,
        online_systems::publish,
        par::publish,
        clocks::publish,
    );
    app.init_resource::<ActiveSession>()
        .init_resource::<Network>()
        .add_systems(Update, systems.chain().in_set(GameSystems::Turn));
}

/// Passes on to the other plugins what this frame has changed.
fn publish(
    mut session: ResMut<ActiveSession>,
    mut match_view: ResMut<MatchView>,
    mut updates: MessageWriter<MatchUpdate>,
    mut saves: MessageWriter<SaveRequest>,
    mut study_inputs: MessageWriter<StudyInput>,
) {
    let Some(game) = session.on_board() else { return };
    game.tick();
    let output = std::mem::take(&mut game.client.output);
    if output.needs_save && game.client.is_saved_game() {
        saves.write(game.host.save_request(&game.client.seats, &game.client.local));
    }
    if output.view_changed {
        *match_view = game.client.match_view(game.hints.view());
    }
    updates.write_batch(output.updates);
    study_inputs.write_batch(output.study_inputs);
}

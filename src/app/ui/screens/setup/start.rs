//! Starts a game, or a preview of one, from the remembered set-up.

use bevy::prelude::*;

use crate::{
    app::{
        common::seeds::Seeds,
        model::{
            local_state::LocalState,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        settings::Settings,
    },
    rules::{GameRules, Match, Options},
};

pub fn begin(
    game: &'static dyn GameRules,
    options: &Options,
    settings: &Settings,
    purpose: SessionPurpose,
    seeds: &mut Seeds,
) -> Option<TurnRequest> {
    // A preview has a fixed seed, so its deal survives option changes and reveals nothing about the real deal.
    let dealt = Match::dealt(game, options, if purpose == SessionPurpose::Preview { 0 } else { seeds.draw() }).ok()?;
    let local = initial_local_state(&dealt, settings);
    let session = Session::new(dealt, &settings.of(game).seats, purpose, seeds.draw());
    Some(TurnRequest::Begin(Box::new(Session { local, arranges_armies: purpose == SessionPurpose::Play, ..session })))
}

fn initial_local_state(game: &Match, settings: &Settings) -> LocalState {
    LocalState { allows_take_backs: game.has_unknown_pieces() && settings.of(game.game()).take_backs, ..default() }
}

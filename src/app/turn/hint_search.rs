//! Runs the searches behind hints, the coach and the blunder check. They see only the mover's replica.

use bevy::prelude::*;

use super::active_session::ActiveSession;
use crate::{
    ai,
    app::{common::time::FrameTime, model::session::SessionPurpose, platform::AiTask, settings::Settings},
    rules::Seat,
};

pub(super) fn run(mut active: ResMut<ActiveSession>, settings: Res<Settings>, mut frame_time: ResMut<FrameTime>) {
    let Some(game) = active.on_board().filter(|game| game.client.purpose == SessionPurpose::Play) else { return };
    let (client, hints) = (&mut game.client, &mut game.hints);
    let wants_coach = settings.coach && !client.local.forbids_help;
    let is_coached = wants_coach && ai::has_coach(client.public().game) && client.is_person(Seat::FIRST);
    client.local.is_helped |= is_coached && !client.is_over();
    let shows_threats = wants_coach && client.public().game.shows_threats();
    client.local.is_helped |= shows_threats && !client.is_over();
    if shows_threats != hints.threats.is_some() {
        let public = client.public();
        hints.threats = shows_threats.then(|| public.game.threats(&public.options, &public.status.view));
        client.output.view_changed = true;
    }
    if !is_coached && hints.coaching.is_some() {
        hints.coaching = None;
        client.output.view_changed = true;
    }
    client.output.view_changed |= hints.coaching.is_some() && hints.only_warns == settings.coach_arrows;
    hints.only_warns = !settings.coach_arrows;
    if let Some(request) = hints.next_request(is_coached).filter(|_| hints.task.is_none()) {
        hints.task = Some(AiTask::start(client.movers_replica().information_set(), request));
    }
    if hints.task.is_some() {
        frame_time.request_redraw();
    }
    if let Some(response) = AiTask::finish(&mut hints.task) {
        client.output.view_changed = true;
        if hints.take_response(response) {
            game.release_held_move(true);
        }
    }
}

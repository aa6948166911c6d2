//! The computer's seats: its moves and its answers to a draw offer, both worked out off the frame.

use bevy::prelude::*;

use super::{active_session::ActiveSession, client::Client, local_game::LocalGame};
use crate::{
    ai::{
        Player,
        request::{AiRequest, AiResponse},
    },
    app::{
        common::time::{FrameTime, Pause},
        model::animation::AnimationStatus,
        platform::AiTask,
        settings::Settings,
    },
    room::SeatAction,
    rules::{GameEvent, Move},
};

/// Seconds of stillness before the computer moves, so that moves can be told apart.
const MOVE_DELAY: f32 = 0.35;
/// Further seconds for which a character ponders a hard move.
const PONDER_DELAY: f32 = 0.8;
/// A chain of this many hops takes some thinking about.
const STRIKING_HOPS: usize = 3;

/// Also plays a person's forced pass.
pub(super) fn play(
    mut active: ResMut<ActiveSession>,
    animation: Res<AnimationStatus>,
    pause: Res<Pause>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
) {
    let Some(game) = active.on_board().filter(|_| !pause.is_paused && !pause.is_screenshot) else { return };
    let Some(mover) = game.client.mover().filter(|_| !game.client.awaits_person()) else { return };
    // The task is polled once a frame, so frames must keep coming.
    frame_time.request_redraw();
    if let Player::Computer(strategy) = mover
        && game.pending_move.task.is_none()
        && let Some(info_set) = game.host.information_set(game.client.to_move())
    {
        game.pending_move.task = Some(AiTask::start(info_set, AiRequest::Move(strategy, game.host.seed)));
    }
    let delay = MOVE_DELAY + if mover.character().is_some() && is_hard_move(&game.client) { PONDER_DELAY } else { 0.0 };
    if !animation.busy && game.client.output.updates.is_empty() {
        game.pending_move.waited +=
            if animation.is_skipping { delay } else { frame_time.delta * settings.animation_speed };
    }
    if game.pending_move.waited < delay {
        return;
    }
    if mover == Player::Human {
        game.play(&Move::Pass);
    } else if let Some(response) = AiTask::finish(&mut game.pending_move.task) {
        act_on(response, game);
    }
}

/// Whether the computer must answer a person's capture, check or long chain.
fn is_hard_move(client: &Client) -> bool {
    let last = client.public().plies.last().filter(|ply| client.is_person(ply.seat));
    last.is_some_and(|ply| ply.losses().1 || ply.hops() >= STRIKING_HOPS || ply.events.contains(&GameEvent::Checked))
}

pub(super) fn act_on(response: AiResponse, game: &mut LocalGame) {
    let (seat, version) = (game.client.to_move(), game.client.public().status.version);
    // A solitaire that the computer has moved in sets no personal best.
    game.client.local.is_imported |= game.client.is_overdue() && game.client.seats.len() == 1;
    game.client.local.is_helped |= game.client.is_overdue();
    match response {
        _ if game.host.is_hopeless() => game.send(seat, SeatAction::Resign),
        AiResponse::Move(decision) => game.play(&decision.chosen),
        _ => {}
    }
    // Nothing was played, and asking again would get the same answer for ever.
    if game.client.public().status.version == version {
        let name = game.client.seats[seat.index()].display_name();
        game.set_player(seat, Player::Human);
        game.client.remarks.push(phrase!("computer-found-no-move", name = name));
    }
}

pub(super) fn answer_draw_offer(mut active: ResMut<ActiveSession>, mut frame_time: ResMut<FrameTime>) {
    let Some(game) = active.on_board() else { return };
    let Some((_, seat)) = game.client.draw_question().filter(|&(_, asked)| !game.client.is_person(asked)) else {
        return;
    };
    frame_time.request_redraw();
    if game.pending_move.draw_task.is_none() {
        match game.host.information_set(seat) {
            Some(info_set) => game.pending_move.draw_task = Some(AiTask::start(info_set, AiRequest::Draw(seat))),
            // It has not moved yet, so it has no lead to give up.
            None => return game.send(seat, SeatAction::Answer(true)),
        }
    }
    if let Some(response) = AiTask::finish(&mut game.pending_move.draw_task) {
        game.send(seat, SeatAction::Answer(response == AiResponse::Draw(true)));
    }
}

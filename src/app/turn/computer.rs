//! The computer's moves, worked out off the frame.

use bevy::prelude::*;

use super::{ActiveSession, referee::Referee};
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
    rules::Move,
};

/// Seconds of stillness before the computer moves, so that moves can be told apart.
const BEAT: f32 = 0.35;

/// A move on its way. Dropping it cancels it.
#[derive(Default)]
pub(super) struct PendingAiMove {
    search: Option<AiTask>,
    waited: f32,
}

pub(super) fn think(
    mut chair: ResMut<ActiveSession>,
    animation: Res<AnimationStatus>,
    pause: Res<Pause>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
) {
    let Some(referee) = chair.referee.as_mut().filter(|_| !pause.unwatched && !pause.still) else { return };
    let Some(mover) = referee.mover().filter(|_| !referee.awaits_person()) else { return };
    // Frames keep coming while it thinks, which is also how its answer is noticed.
    frame_time.request_redraw();
    if let (Player::Computer(strategy), None) = (mover, &referee.pending_move.search) {
        let question = AiRequest::Move(strategy, referee.session.seed);
        referee.pending_move.search = Some(AiTask::start(referee.game().knowledge(), question));
    }
    if !animation.busy && referee.news.updates.is_empty() {
        referee.pending_move.waited +=
            if animation.is_skipping { BEAT } else { frame_time.delta * settings.animation_speed };
    }
    if referee.pending_move.waited < BEAT {
        return;
    }
    if mover == Player::Human {
        referee.attempt(Move::Pass, false);
    } else if let Some(answer) = AiTask::finish(&mut referee.pending_move.search) {
        act_on(answer, referee);
    }
}

pub(super) fn act_on(answer: AiResponse, referee: &mut Referee) {
    let seat = referee.game().to_move();
    match answer {
        _ if referee.game().state().is_hopeless() => referee.resign(seat),
        AiResponse::Move(decision) if referee.game().state().check(&decision.chosen).is_ok() => {
            referee.play(&decision.chosen)
        }
        // Asking again would get the same answer, for ever.
        _ => {
            let name = referee.session.seats[seat.index()].display_name();
            referee.hand_over(seat, Player::Human);
            referee.session.remarks.push(phrase!("computer-found-no-move", name = name));
        }
    }
}

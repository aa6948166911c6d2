//! The computer's moves, worked out off the frame.

use bevy::prelude::*;

use super::{Chair, referee::Referee};
use crate::{
    ai::question::{Answer, Question},
    app::{
        flow::{Clock, Pause, Stage},
        search::Search,
        settings::Settings,
    },
    args::Player,
    rules::Move,
};

/// Seconds of stillness before the computer moves, so that moves can be told apart.
const BEAT: f32 = 0.35;

/// A move on its way. Dropping it cancels it.
#[derive(Default)]
pub(super) struct Thought {
    search: Option<Search>,
    waited: f32,
}

pub(super) fn think(
    mut chair: ResMut<Chair>,
    stage: Res<Stage>,
    pause: Res<Pause>,
    settings: Res<Settings>,
    mut clock: ResMut<Clock>,
) {
    let Some(referee) = chair.referee.as_mut().filter(|_| !pause.unwatched && !pause.still) else { return };
    let Some(mover) = referee.mover().filter(|_| !referee.awaits_person()) else { return };
    // Frames keep coming while it thinks, which is also how its answer is noticed.
    clock.keep_drawing();
    if let (Player::Computer(strategy), None) = (mover, &referee.thought.search) {
        let question = Question::Move(strategy, referee.sitting.seed);
        referee.thought.search = Some(Search::start(referee.game().knowledge(), question));
    }
    if !stage.busy && referee.news.happenings.is_empty() {
        referee.thought.waited += if stage.hurried { BEAT } else { clock.delta * settings.animation_speed };
    }
    if referee.thought.waited < BEAT {
        return;
    }
    if mover == Player::Human {
        referee.attempt(Move::Pass, false);
    } else if let Some(answer) = Search::finish(&mut referee.thought.search) {
        act_on(answer, referee);
    }
}

pub(super) fn act_on(answer: Answer, referee: &mut Referee) {
    let seat = referee.game().to_move();
    match answer {
        _ if referee.game().state().is_hopeless() => referee.resign(seat),
        Answer::Move(decision) if referee.game().state().check(&decision.chosen).is_ok() => {
            referee.play(&decision.chosen)
        }
        // Asking again would get the same answer, for ever.
        _ => {
            let name = referee.sitting.seats[seat.index()].called();
            referee.hand_over(seat, Player::Human);
            referee.sitting.remarks.push(phrase!("computer-found-no-move", name = name));
        }
    }
}

//! The computer's moves and hints, worked out off the frame.

use bevy::prelude::*;

use super::{Chair, referee::Referee, search::Search};
use crate::{
    ai::{Level, Strategy},
    app::{
        flow::{Clock, Pause, Stage},
        settings::Settings,
    },
    args::Player,
    rules::Termination,
};

/// Seconds of stillness before the computer moves, so that moves can be told apart.
const BEAT: f32 = 0.35;
const HINTS: Strategy = Strategy::Level(Level::nearest(4));

/// A search under way. Dropping it cancels it.
pub(super) struct Thought {
    search: Search,
    waited: f32,
}

impl Thought {
    fn start(referee: &Referee, strategy: Strategy) -> Self {
        Self { search: Search::start(referee.game().knowledge(), strategy, referee.sitting.seed), waited: 0.0 }
    }
}

pub(super) fn think(
    mut chair: ResMut<Chair>,
    stage: Res<Stage>,
    pause: Res<Pause>,
    settings: Res<Settings>,
    mut clock: ResMut<Clock>,
) {
    let Some(referee) = chair.0.as_mut().filter(|_| !pause.unwatched && !pause.still) else { return };
    let is_hint = referee.awaits_person();
    let strategy = match referee.mover() {
        Some(Player::Computer(strategy)) => strategy,
        Some(Player::Human) if !is_hint || referee.hints_asked > 0 && referee.hint.is_none() => HINTS,
        _ => return,
    };
    // Frames keep coming while it thinks, which is also how its answer is noticed.
    clock.keep_drawing();
    let mut thought = referee.thought.take().unwrap_or_else(|| Thought::start(referee, strategy));
    let is_showing = stage.busy || !referee.news.happenings.is_empty();
    if !is_showing {
        thought.waited += if stage.hurried { BEAT } else { clock.delta * settings.animation_speed };
    }
    let answer = if is_hint || thought.waited >= BEAT { thought.search.result() } else { None };
    match answer {
        Some(Some(decision)) if is_hint => {
            referee.hint = Some(decision.chosen);
            referee.news.table_changed = true;
        }
        Some(Some(_)) if referee.game().state().is_hopeless() => {
            referee.terminate(Termination::Resigned(referee.game().to_move()))
        }
        Some(Some(decision)) => referee.play(&decision.chosen),
        Some(None) => {}
        None => referee.thought = Some(thought),
    }
}

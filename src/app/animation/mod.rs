//! Shows what has happened, one thing after another. It knows events, and no game.

mod choreography;
mod flight;
mod poise;
mod steps;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::prelude::*;

use self::{choreography::Choreographer, flight::Flight};
use super::{
    board::BoardLayout,
    flow::{Clock, Happening, Hurry, Stage, Step},
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (queue_happenings, lay_board, start_next, flight::fly, poise::settle, report_stage);
    app.init_resource::<Programme>().add_systems(Update, systems.chain().in_set(Step::Animate));
}

/// What is still to be shown. A queue, since messages expire and a chain takes a while.
#[derive(Resource, Default)]
struct Programme(VecDeque<Happening>);

fn queue_happenings(
    mut happenings: MessageReader<Happening>,
    mut hurries: MessageReader<Hurry>,
    mut programme: ResMut<Programme>,
    mut stage: ResMut<Stage>,
) {
    let mut hurry = hurries.read().count() > 0;
    for happening in happenings.read() {
        if matches!(happening, Happening::Arranged { .. }) {
            programme.0.clear();
            hurry = true;
        }
        programme.0.push_back(happening.clone());
    }
    // Only what is already in flight is hurried, not the move that this very input makes.
    stage.hurried |= hurry && stage.busy;
}

fn lay_board(mut commands: Commands, programme: Res<Programme>, boards: Query<(Entity, &BoardLayout)>) {
    let Some(&Happening::Arranged { floor, .. }) = programme.0.front() else { return };
    if !boards.iter().any(|(_, board)| board.floor == floor) {
        boards.iter().for_each(|(old, _)| commands.entity(old).despawn());
        BoardLayout::spawn(&mut commands, floor);
    }
}

fn start_next(
    mut programme: ResMut<Programme>,
    flights: Query<&Flight>,
    mut stage: ResMut<Stage>,
    mut choreographer: Choreographer,
) {
    let follows_on = matches!(programme.0.front(), Some(Happening::Played { .. }));
    if flights.iter().all(|flight| flight.is_aside && follows_on)
        && let Some(next) = programme.0.pop_front()
    {
        stage.actor = if let Happening::Played { seat, .. } = next { Some(seat) } else { None };
        stage.hurried &= !programme.0.is_empty();
        choreographer.stage(&next);
    }
}

fn report_stage(
    programme: Res<Programme>,
    flights: Query<(), With<Flight>>,
    table: Res<Table>,
    mut stage: ResMut<Stage>,
    mut clock: ResMut<Clock>,
) {
    stage.busy = !flights.is_empty() || !programme.0.is_empty();
    if stage.busy {
        clock.keep_drawing();
    } else {
        stage.actor = None;
        stage.hurried &= table.prompt.is_none();
    }
}

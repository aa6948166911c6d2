//! Asks the solver for the par of the puzzle on the board, once for each start.

use bevy::prelude::*;

use crate::{
    ai::{
        analysis::evaluation::Evaluation,
        request::{AiRequest, AiResponse},
    },
    app::{
        common::time::FrameTime,
        model::match_view::{MatchView, Par},
        platform::AiTask,
    },
    rules::{InformationSet, Piece, View},
};

#[derive(Default)]
pub(super) struct ParSearch {
    /// The game's id and the starting position that the task and the par are about.
    start: Option<(&'static str, View)>,
    task: Option<AiTask>,
    par: Option<Par>,
}

/// The starting position, if the board shows a game that has a par. A piece's identity says where it began.
fn start_of(match_view: &MatchView) -> Option<View> {
    let view = &match_view.view;
    let began_solved = view.outcome.is_some() && match_view.plies.is_empty();
    if !view.has_par() || match_view.purpose.is_study() || began_solved {
        return None;
    }
    let pieces = view.pieces.iter().map(|&piece| Piece { at: piece.id.start, ..piece }).collect();
    Some(View { pieces, outcome: None, ..view.clone() })
}

pub(super) fn publish(
    mut match_view: ResMut<MatchView>,
    mut search: Local<ParSearch>,
    mut frame_time: ResMut<FrameTime>,
) {
    let Some(start) = start_of(&match_view) else { return };
    let (game, layout) = (match_view.game, match_view.geometry.layout);
    if search.start.as_ref().is_none_or(|(id, known)| *id != game.info().id || *known != start) {
        let options = match_view.options.clone();
        let info_set = InformationSet { game, options, layout, start: start.clone(), plies: Vec::new(), now: start };
        let start = Some((game.info().id, info_set.start.clone()));
        *search = ParSearch { start, task: Some(AiTask::start(info_set, AiRequest::Evaluations)), par: None };
    }
    if search.task.is_some() {
        // The task is polled once a frame, so frames must keep coming.
        frame_time.request_redraw();
    }
    if let Some(AiResponse::Evaluations(moves)) = AiTask::finish(&mut search.task) {
        search.par = moves.first().map(|(_, best)| match *best {
            Evaluation::Wins(moves) => Par::Moves(moves as usize),
            _ => Par::Unsolvable,
        });
    }
    if match_view.par != search.par {
        match_view.par = search.par;
    }
}

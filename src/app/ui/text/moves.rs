//! Moves as text, in the notation that the settings choose.

use std::cell::Cell;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        model::match_view::MatchView,
        settings::{Locale, Settings},
        ui::schedule::UiSystems,
    },
    rules::{Match, Move, MoveWriter, relative::Script},
};

thread_local! {
    /// A thread-local like the UI language, and likewise valid only in egui's pass.
    static SCRIPT: Cell<Option<Script>> = const { Cell::new(None) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, update_script.before(UiSystems::Prepare));
}

fn update_script(settings: Res<Settings>, locale: Res<Locale>) {
    SCRIPT.set(settings.move_notation(locale.language(&settings)).script());
}

/// The script for xiangqi's moves, or `None` for coordinates.
pub fn script() -> Option<Script> {
    SCRIPT.get()
}

/// The writer for the position on the board.
pub fn on_board(match_view: &MatchView) -> MoveWriter {
    MoveWriter::at(match_view.game, match_view.geometry.layout, &match_view.view, script())
}

/// The writer for the start of the match on the board.
pub fn at_start(match_view: &MatchView) -> MoveWriter {
    MoveWriter::at_start(match_view.game, match_view.geometry.layout, &match_view.view, script())
}

/// The writer for the position after the first `plies` of a match.
pub fn in_match(game: &Match, plies: usize) -> MoveWriter {
    MoveWriter::in_match(game, plies, script())
}

/// The writer for a match's latest position.
pub fn at_end(game: &Match) -> MoveWriter {
    in_match(game, game.plies().len())
}

pub fn text(writer: &MoveWriter, played: &Move) -> String {
    match played {
        Move::Resign(_) => tr!("move-resigns").to_owned(),
        _ => writer.write(played),
    }
}

/// The text of each move of a line that begins at the writer's position.
pub fn line(writer: &MoveWriter, moves: &[Move]) -> Vec<String> {
    moves.iter().enumerate().map(|(index, played)| text(&writer.after(&moves[..index]), played)).collect()
}

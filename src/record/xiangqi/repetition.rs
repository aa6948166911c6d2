//! Lets a game go on past a position's third occurrence, as tournament games often do, by cutting out the cycle.

use super::side_lines::comment;
use crate::{
    record::{Record, model::Note},
    rules::{Reason, notation},
};

/// If a repetition has just ended the game, takes back the moves since the position last stood, and keeps them as a
/// comment. The position is then the same, and the game is not over. Returns whether it did.
pub(super) fn leave_out(record: &mut Record) -> bool {
    let game = &mut record.game;
    if !game.outcome().is_some_and(|outcome| matches!(outcome.reason, Reason::Repetition | Reason::PerpetualCheck)) {
        return false;
    }
    let position = game.position();
    let Some(kept) = (0..game.plies().len()).rfind(|&plies| game.state_after(plies).position() == position) else {
        return false;
    };
    let cycle: Vec<_> = game.plies()[kept..].iter().map(|ply| ply.played.clone()).collect();
    for _ in &cycle {
        game.undo();
    }
    for note in record.notes.iter_mut().rev().take_while(|note| note.after_moves > kept) {
        note.after_moves = kept;
        // A side line would now replace the wrong move.
        if note.text.starts_with('(') {
            note.text = comment(&note.text);
        }
    }
    let text = comment(&format!("repeated: {}", notation::write_moves(game.layout(), &cycle)));
    record.notes.push(Note { after_moves: kept, text });
    true
}

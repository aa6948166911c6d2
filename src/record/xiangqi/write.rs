//! Writes a xiangqi record as PGN.

use super::{
    lexer,
    moves::{FirstRank, write_iccs},
    side_lines::Transcriber,
};
use crate::{
    record::{Record, RecordError, model::LOCAL_TAGS, write::escaped},
    rules::{
        GameState, Move, Seat, Viewer, fen, notation,
        relative::{self, Mailbox, Script},
    },
};

/// The tags that mean nothing to another program, without any seat's number.
const OWN_TAGS: [&str; 10] =
    ["Seat", "Player", "Colour", "GameId", "SavedAt", "Kind", "Clock", "TimeLeft", "OutOfTime", "Guesses"];
/// The tags that the writer makes itself.
const WRITTEN_TAGS: [&str; 5] = ["Red", "Black", "Result", "Variant", "FEN"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PgnNotation {
    Iccs,
    Relative(Script),
}

impl PgnNotation {
    fn name(self) -> &'static str {
        match self {
            Self::Iccs => "ICCS",
            Self::Relative(Script::Wxf) => "WXF",
            Self::Relative(Script::Chinese) => "Chinese",
        }
    }

    fn write(self, state: &dyn GameState, played: &Move) -> String {
        let text = match self {
            Self::Iccs => write_iccs(played),
            Self::Relative(script) => relative::write(&Mailbox::of(&state.view(Viewer::Omniscient)), played, script),
        };
        text.unwrap_or_else(|| notation::write_move(state.layout(), played))
    }
}

/// The record as PGN, with a line for each round. Only xiangqi and its variants have it.
pub fn write_pgn(record: &Record, notation: PgnNotation) -> Result<String, RecordError> {
    let game = &record.game;
    if !game.game().has_xiangqi_notation() {
        return Err(RecordError::Foreign(phrase!("pgn-other-game")));
    }
    let result = match game.outcome().map(|outcome| outcome.winners.first().copied()) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(winner)) if winner == Seat::FIRST => "1-0",
        Some(Some(_)) => "0-1",
    };
    Ok(format!("{}{}\n{result}\n", tags(record, notation, result), movetext(record, notation)))
}

fn tags(record: &Record, notation: PgnNotation, result: &str) -> String {
    let game = &record.game;
    let start = fen::write(&game.restarted());
    let id = game.game().info().id;
    let mut tags = vec![("Game", "Chinese Chess")];
    tags.extend((id != "xiangqi").then_some(("Variant", id)));
    let is_shared = |name: &str| {
        let name = name.trim_end_matches(|character: char| character.is_ascii_digit());
        !OWN_TAGS.iter().chain(&LOCAL_TAGS).chain(&WRITTEN_TAGS).any(|own| own.eq_ignore_ascii_case(name))
    };
    tags.extend(record.tags.iter().filter(|(name, _)| is_shared(name)).map(|(name, value)| (&**name, &**value)));
    tags.extend([("Red", "Seat1"), ("Black", "Seat2")].map(|(name, own)| (name, record.tag(own).unwrap_or_default())));
    tags.push(("Result", result));
    tags.extend((id != "xiangqi" || game.unusual_start().is_some()).then_some(("FEN", start.as_str())));
    tags.push(("Format", notation.name()));
    tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect()
}

fn movetext(record: &Record, notation: PgnNotation) -> String {
    let game = &record.game;
    let write = |state: &dyn GameState, played: &Move| notation.write(state, played);
    let mut transcriber = Transcriber { first_rank: FirstRank::One, write: &write, cut_at: None };
    let followed = game.plies().iter().zip(&record.annotated).take_while(|(ply, noted)| ply.played == **noted).count();
    let mut notes = record.notes.iter().filter(|note| note.after_moves <= followed).peekable();
    let mut text = String::new();
    let mut round = 0;
    for plies in 0..=game.plies().len() {
        let before = plies.checked_sub(1).map(|last| game.state_after(last));
        if let Some(state) = before {
            let ply = &game.plies()[plies - 1];
            if ply.seat == Seat::FIRST || plies == 1 {
                round += 1;
                text += &format!("\n{round}.{}", if ply.seat == Seat::FIRST { "" } else { " ..." });
            }
            text += &format!(" {}", notation.write(state, &ply.played));
        }
        while let Some(note) = notes.next_if(|note| note.after_moves == plies) {
            for item in lexer::items(&note.text) {
                text.push(if plies == 0 { '\n' } else { ' ' });
                text += &transcriber.note(&item, before);
            }
        }
    }
    text
}

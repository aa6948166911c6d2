//! Forsyth–Edwards Notation (FEN) for xiangqi's positions.

use super::{Match, Seat, SetupError, Viewer, notation};
use crate::i18n::quoted;

/// The fields after the side to move: two that only chess uses, and the two counters.
const TRAILING_FIELDS: usize = 4;

/// The position's own text for a FEN, or `None` if `text` is not one. The rules have yet to validate it.
///
/// Red moves first if no side is given. The counters are dropped, since a position has no history.
pub fn to_position(text: &str) -> Option<Result<String, SetupError>> {
    let text = notation::plain_text(text);
    let is_label = |word: &&str| ["position", "fen", "fen:"].iter().any(|label| word.eq_ignore_ascii_case(label));
    let mut fields = text.split([' ', '\n', '[', ']', '"']).filter(|field| !field.is_empty()).skip_while(is_label);
    // No xiangqi board is full, so the position's own text always has a dot.
    let board = fields.next().filter(|board| board.contains('/') && !board.contains('.'))?;
    let seat = match fields.next().unwrap_or("w").to_ascii_lowercase().as_str() {
        "w" | "r" | "1" => 1,
        "b" | "2" => 2,
        other => return Some(Err(SetupError::BadPosition(phrase!("fen-side", given = quoted(other))))),
    };
    let is_known =
        |index: usize, field: &str| index < TRAILING_FIELDS && (field == "-" || field.parse::<u32>().is_ok());
    if let Some((_, field)) = fields.enumerate().find(|&(index, field)| !is_known(index, field)) {
        return Some(Err(SetupError::BadPosition(phrase!("fen-field", given = quoted(field)))));
    }
    Some(Ok(format!("{} {seat}", board.chars().map(expand).collect::<String>())))
}

fn expand(character: char) -> String {
    match character {
        '1'..='9' => ".".repeat(character as usize - '0' as usize),
        // The World Xiangqi Federation's letters for the horse and the elephant.
        'H' => "N".to_owned(),
        'h' => "n".to_owned(),
        'E' => "B".to_owned(),
        'e' => "b".to_owned(),
        other => other.to_string(),
    }
}

/// The current position as a FEN. Its counters count from the start of the match.
pub fn write(game: &Match) -> String {
    let view = game.view(Viewer::Omniscient);
    let row_text = |row: &Vec<_>| row.iter().map(|&point| notation::text_at(&view, point)).collect::<String>();
    let mut board = game.layout().rows().iter().map(row_text).collect::<Vec<_>>().join("/");
    for length in (1..=9).rev() {
        board = board.replace(&".".repeat(length), &length.to_string());
    }
    let side = if view.to_move == Seat::FIRST { 'w' } else { 'b' };
    let quiet = game.plies().iter().rev().take_while(|ply| !ply.losses().1).count();
    let round = 1 + game.plies().iter().filter(|ply| ply.seat != Seat::FIRST).count();
    format!("{board} {side} - - {quiet} {round}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        Options, catalogue,
        testing::{game, play},
    };

    const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

    fn read(text: &str) -> Result<String, String> {
        let game = Match::new(catalogue::find("xiangqi").unwrap(), &Options::default(), Some(text));
        game.map(|game| game.position()).map_err(|cause| cause.to_string())
    }

    #[test]
    fn every_usual_spelling_of_the_start_is_the_start() {
        let start = game("xiangqi", "", None).position();
        let federation = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r".to_owned();
        let endings = ["", " w", " r", " w - -", " w - - 0 1", " W 0 1"].map(|ending| format!("{START}{ending}"));
        let wrapped = [format!("position fen {START} w"), format!("[FEN \"{START} w - - 0 1\"]\n")];
        for text in endings.into_iter().chain(wrapped).chain([federation]) {
            assert_eq!(read(&text), Ok(start.clone()), "{text}");
        }
        assert_eq!(read(&format!("{START} b")), Ok(start.replace(" 1", " 2")));
        assert!(to_position(&start).is_none());
    }

    #[test]
    fn a_faulty_fen_is_refused_with_its_fault() {
        for (text, fault) in [
            (format!("{START} x"), "not \"x\""),
            (format!("{START} w - - 0 1 moves h2e2"), "\"moves\""),
            (START.replace("1c5c1", "1c6c1"), "row 3 from the top must be 9 long, not 10"),
            (START.replace("RNBAK", "RNBQK"), "'Q' on d1"),
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1".to_owned(), "10 rows, not 8"),
        ] {
            let error = read(&text).unwrap_err();
            assert!(error.contains(fault), "{error}");
        }
    }

    #[test]
    fn the_counters_follow_the_moves() {
        let mut game = game("xiangqi", "", None);
        assert_eq!(write(&game), format!("{START} w - - 0 1"));
        play(&mut game, "h3-e3 h10-g8 e3-e7 g8-e7 h1-g3");
        assert_eq!(write(&game), "rnbakab1r/9/1c5c1/p1p1n1p1p/9/9/P1P1P1P1P/1C4N2/9/RNBAKAB1R b - - 1 3");
    }
}

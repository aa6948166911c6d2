//! Reads a position of the capturing game, which has `o` for a marble and ends in a field such as `score=3,1`.

use super::{
    super::{Holes, MAX_SEATS, star::STAR},
    MARBLES,
};
use crate::{
    i18n::quoted,
    rules::{Face, Seat, SetupError, notation},
};

type Scores = [u8; MAX_SEATS];

/// The marbles, the seat to move and the scores, which are all zero if the text has none.
pub(super) fn read(players: usize, text: &str) -> Result<(Holes, Seat, Scores), SetupError> {
    let text = notation::plain_text(text);
    let words: Vec<&str> = text.split_whitespace().collect();
    let (board_and_seat, fields) = words.split_at(words.len().min(2));
    let (glyphs, to_move) = notation::read_position(&STAR.layout, players, "", &board_and_seat.join(" "))?;
    if let Some(&glyph) = glyphs.iter().find(|glyph| glyph.letter != Face::COMMON.letter) {
        return Err(notation::bad_piece(&STAR.layout, glyph, phrase!("piece-common")));
    }
    let scores = match fields {
        [] => Ok(Scores::default()),
        [field] => read_scores(players, field)
            .ok_or_else(|| phrase!("position-seat-scores", given = quoted(field), seats = players)),
        [_, extra, ..] => Err(phrase!("position-field", given = quoted(extra))),
    };
    let scores = scores.map_err(SetupError::BadPosition)?;
    let found = glyphs.len() + scores.map(usize::from).iter().sum::<usize>();
    if found > MARBLES {
        return Err(SetupError::BadPosition(phrase!("position-too-many-marbles", found = found, most = MARBLES)));
    }
    Ok((glyphs.iter().map(|glyph| glyph.point).collect(), to_move, scores))
}

fn read_scores(players: usize, field: &str) -> Option<Scores> {
    let numbers = field.strip_prefix("score=")?.split(',').map(|number| number.parse::<u8>().ok());
    let mut scores = numbers.collect::<Option<Vec<u8>>>().filter(|scores| scores.len() == players)?;
    scores.resize(MAX_SEATS, 0);
    scores.try_into().ok()
}

//! Parses a move in relative notation, and finds the piece that it means.

use super::{
    Direction, NUMERALS, Tandem,
    mailbox::{Mailbox, Spot},
};
use crate::rules::{
    GameState, Move, Viewer,
    notation::{self, NotationError},
};

/// A move as written, before it is matched to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelativeMove {
    letter: char,
    file: Option<i32>,
    tandem: Option<Tandem>,
    direction: Direction,
    number: i32,
    /// Whether it is written as Red's moves often are: in Chinese numerals, or with a capital letter.
    pub looks_red: Option<bool>,
}

/// The move that `text` means in `state`, or `None` if it is not in relative notation. The move may be illegal.
pub fn read(state: &dyn GameState, text: &str) -> Option<Result<Move, NotationError>> {
    let characters: Vec<char> = notation::plain_text(text).trim().chars().collect();
    let (written, length) = RelativeMove::scan(&characters)?;
    characters[length..].iter().all(|mark| "!?+#".contains(*mark)).then(|| written.resolve(state))
}

fn letter(character: char) -> Option<char> {
    match character.to_ascii_uppercase() {
        'K' | '帅' | '帥' | '将' | '將' => Some('K'),
        'A' | '仕' | '士' => Some('A'),
        'B' | 'E' | '相' | '象' => Some('B'),
        'N' | 'H' | '马' | '馬' | '傌' => Some('N'),
        'R' | '车' | '車' | '俥' => Some('R'),
        'C' | '炮' | '砲' | '包' => Some('C'),
        'P' | '兵' | '卒' => Some('P'),
        'M' | '旗' => Some('M'),
        _ => None,
    }
}

fn number(character: char) -> Option<i32> {
    let position = ('1'..='9').position(|digit| digit == character);
    position.or_else(|| NUMERALS[0].iter().position(|&numeral| numeral == character)).map(|index| index as i32 + 1)
}

fn direction(character: char) -> Option<Direction> {
    match character {
        '+' | '进' | '進' => Some(Direction::Forward),
        '-' | '退' => Some(Direction::Backward),
        '=' | '.' | '平' => Some(Direction::Sideways),
        _ => None,
    }
}

fn tandem(character: char) -> Option<Tandem> {
    match character {
        '+' | '前' => Some(Tandem::Front),
        '=' | '中' => Some(Tandem::Middle),
        '-' | '后' | '後' => Some(Tandem::Rear),
        _ => None,
    }
}

fn nth(character: char) -> Option<Tandem> {
    number(character).filter(|&place| place <= 5).map(|place| Tandem::Nth(place as u8))
}

/// The kind, the file and the place in a tandem that the characters before the direction name.
fn piece(head: &[char]) -> Option<(char, Option<i32>, Option<Tandem>)> {
    match *head {
        // 前兵七
        [place, kind, file] if !place.is_ascii() => Some((letter(kind)?, Some(number(file)?), Some(tandem(place)?))),
        [kind, after] if letter(kind).is_some() => match (letter(kind)?, after) {
            ('P', 'a'..='e') => Some(('P', None, Some(Tandem::Nth(after as u8 - b'a' + 1)))),
            ('P', '.') => Some(('P', None, Some(Tandem::Middle))),
            (kind, _) if number(after).is_some() => Some((kind, number(after), None)),
            (kind, _) => Some((kind, None, Some(tandem(after)?))),
        },
        // 前炮, +C, 二兵
        [place, kind] if letter(kind).is_some() => {
            let is_soldier = letter(kind) == Some('P');
            Some((letter(kind)?, None, Some(tandem(place).or(nth(place).filter(|_| is_soldier))?)))
        }
        // Only soldiers go unnamed: 前七, +7, 27
        [place, file] => Some(('P', Some(number(file)?), Some(tandem(place).or(nth(place))?))),
        _ => None,
    }
}

impl RelativeMove {
    /// The move at the start of `text`, and how many characters it takes. Full-width characters must be normalised.
    pub fn scan(text: &[char]) -> Option<(Self, usize)> {
        const LONGEST: usize = 12;
        let symbols: Vec<(usize, char)> =
            text.iter().copied().enumerate().take(LONGEST).filter(|&(_, symbol)| symbol != ' ').collect();
        [4, 5].into_iter().find_map(|count| {
            let length = symbols.get(count - 1)?.0 + 1;
            let written: Vec<char> = symbols[..count].iter().map(|&(_, symbol)| symbol).collect();
            let &[ref head @ .., way, last] = written.as_slice() else { return None };
            // Only Chinese may be spaced out, and `12.3` is not a move.
            let is_other_text = length > count || way == '.' && head.iter().all(char::is_ascii_digit);
            if way.is_ascii() && is_other_text {
                return None;
            }
            let (letter, file, tandem) = piece(head)?;
            let initial = head.iter().find(|symbol| symbol.is_ascii_alphabetic());
            let looks_red = if way.is_ascii() { initial.map(char::is_ascii_uppercase) } else { Some(!last.is_ascii()) };
            Some((Self { letter, file, tandem, direction: direction(way)?, number: number(last)?, looks_red }, length))
        })
    }

    /// The move that this means in `state`. Where several pieces fit, it is the one whose move is legal.
    pub fn resolve(&self, state: &dyn GameState) -> Result<Move, NotationError> {
        let (board, seat) = (Mailbox::of(&state.view(Viewer::Omniscient)), state.to_move());
        let mut files = board.files_of(seat, self.letter);
        // A banner goes by the name of the piece whose move it makes.
        if files.is_empty() && "NRC".contains(self.letter) {
            files = board.files_of(seat, 'M');
        }
        let pieces = self.pieces_among(files);
        let as_move = |&from: &Spot| Some(Move::go(from.point(seat)?, self.target(from)?.point(seat)?));
        let moves: Vec<Move> = pieces.iter().filter_map(as_move).collect();
        let mut legal = moves.iter().filter(|attempt| state.check(attempt).is_ok());
        match (legal.next().or(moves.first()), legal.next()) {
            (Some(first), Some(second)) => Err(NotationError::ambiguous(state.layout(), first, second)),
            (Some(only), None) => Ok(only.clone()),
            (None, _) if pieces.is_empty() => Err(NotationError::NoSuchPiece),
            (None, _) => Err(NotationError::NoSuchTarget),
        }
    }

    fn pieces_among(&self, mut files: Vec<Vec<Spot>>) -> Vec<Spot> {
        files.retain(|spots| self.file.is_none_or(|file| spots[0].file == file));
        let Some(tandem) = self.tandem else { return files.concat() };
        files.retain(|spots| spots.len() > 1);
        match tandem {
            Tandem::Front => files.iter().map(|spots| spots[0]).collect(),
            Tandem::Middle => files.iter().filter(|it| it.len() % 2 == 1).map(|it| it[it.len() / 2]).collect(),
            Tandem::Rear => files.iter().map(|spots| spots[spots.len() - 1]).collect(),
            // With no file given, the count runs on from one file to the next.
            Tandem::Nth(place) => files.concat().get(usize::from(place) - 1).copied().into_iter().collect(),
        }
    }

    /// Where the piece on `from` would land. A piece that changes file as it advances gives the file, not a distance.
    fn target(&self, from: Spot) -> Option<Spot> {
        let sign = match self.direction {
            Direction::Forward => 1,
            Direction::Backward => -1,
            Direction::Sideways => return (!"ABN".contains(self.letter)).then_some(Spot { file: self.number, ..from }),
        };
        let ranks = match (self.letter, (self.number - from.file).abs()) {
            ('A', 1) | ('N', 2) => 1,
            ('B', 2) | ('N', 1) => 2,
            ('A' | 'B' | 'N', _) => return None,
            _ => return Some(Spot { rank: from.rank + sign * self.number, ..from }),
        };
        Some(Spot { file: self.number, rank: from.rank + sign * ranks })
    }
}

//! The notations of a move in a PGN file: relative, by coordinates, or algebraic as in chess.

use crate::{
    i18n::Phrase,
    rules::{GameState, Move, Point, Viewer, grid::Grid, notation::NotationError, relative::RelativeMove},
};

const GRID: Grid = Grid { files: 9, ranks: 10 };

/// The number of Red's back rank. ICCS counts from 0. Folkboard and a few other programs count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstRank {
    Zero = 0,
    One = 1,
}

/// A file from 0, and a rank as written.
type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum WrittenMove {
    Relative(RelativeMove),
    /// `H2-E2` or `h2e2`.
    Coordinates([Square; 2]),
    /// `Che2`, `Rxb0` or `a4`, as XBoard writes. `file` and `rank` are the piece's, where they are given.
    Algebraic {
        letter: char,
        file: Option<i32>,
        rank: Option<i32>,
        to: Square,
    },
}

impl WrittenMove {
    /// The move at the start of `text`, and how many characters it takes.
    pub fn scan(text: &[char]) -> Option<(Self, usize)> {
        const LONGEST: usize = 9;
        if let Some((written, length)) = RelativeMove::scan(text) {
            let runs_on = text[length - 2].is_ascii() && text.get(length).is_some_and(char::is_ascii_digit);
            return (!runs_on).then_some((Self::Relative(written), length));
        }
        let word: String = text.iter().take(LONGEST).take_while(|c| c.is_ascii_alphanumeric() || **c == '-').collect();
        // `H2g4` is a horse's move, whereas `H2G4` and `h2g4` are coordinates.
        Some((algebraic(&word).or_else(|| coordinates(&word))?, word.len()))
    }

    pub fn has_ranks(&self) -> bool {
        !matches!(self, Self::Relative(_))
    }

    /// The move that this means in `state`. It may be illegal.
    pub fn resolve(&self, state: &dyn GameState, first_rank: FirstRank) -> Result<Move, Phrase> {
        let first = first_rank as i32;
        let point = |(file, rank): Square| {
            GRID.at((file, rank - first)).ok_or_else(|| phrase!("pgn-rank", first = first, last = first + 9))
        };
        match *self {
            Self::Relative(written) => written.resolve(state).map_err(|cause| cause.phrase()),
            Self::Coordinates([from, to]) => Ok(Move::go(point(from)?, point(to)?)),
            Self::Algebraic { letter, file, rank, to } => {
                let (view, target) = (state.view(Viewer::Omniscient), point(to)?);
                let fits = |from: Point| {
                    let (own_file, own_rank) = GRID.coordinates(from);
                    view.piece_at(from).is_some_and(|piece| piece.face.letter.eq_ignore_ascii_case(&letter))
                        && file.is_none_or(|file| file == own_file)
                        && rank.is_none_or(|rank| rank - first == own_rank)
                };
                let mut moves = state.legal_moves();
                moves.retain(|legal| legal.ends().is_some_and(|(from, to)| to == target && fits(from)));
                match moves.as_slice() {
                    [] => Err(NotationError::NoSuchTarget.phrase()),
                    [only] => Ok(only.clone()),
                    [one, other, ..] => Err(NotationError::ambiguous(state.layout(), one, other).phrase()),
                }
            }
        }
    }
}

/// A move in ICCS, such as `H2-E2`.
pub(super) fn write_iccs(played: &Move) -> Option<String> {
    let name = |point: Point| {
        let (file, rank) = GRID.coordinates(point);
        format!("{}{rank}", char::from(b'A' + file as u8))
    };
    played.ends().map(|(from, to)| format!("{}-{}", name(from), name(to)))
}

fn file_of(letter: char) -> Option<i32> {
    ('a'..='i').position(|file| file == letter).map(|file| file as i32)
}

fn rank_of(digits: &str) -> Option<i32> {
    (0..=10).find(|rank| rank.to_string() == digits)
}

/// The square with which `word` ends, and what comes before it without any `-` or `x`.
fn split_target(word: &str) -> Option<(&str, Square)> {
    let (before, target) = word.split_at(word.rfind(|c: char| !c.is_ascii_digit())?);
    let square = (file_of(target.chars().next()?)?, rank_of(&target[1..])?);
    Some((before.strip_suffix(['-', 'x']).unwrap_or(before), square))
}

fn coordinates(word: &str) -> Option<WrittenMove> {
    let word = word.to_ascii_lowercase();
    let (before, to) = split_target(&word)?;
    let ("", from) = split_target(before)? else { return None };
    Some(WrittenMove::Coordinates([from, to]))
}

fn algebraic(word: &str) -> Option<WrittenMove> {
    let (before, to) = split_target(word)?;
    let (letter, origin) = match before.chars().next() {
        Some('H') => ('N', &before[1..]),
        Some('E') => ('B', &before[1..]),
        Some(letter @ ('K' | 'A' | 'B' | 'N' | 'R' | 'C' | 'P' | 'M')) => (letter, &before[1..]),
        _ => ('P', before),
    };
    let file = origin.chars().next().and_then(file_of);
    let digits = &origin[usize::from(file.is_some())..];
    let rank = if digits.is_empty() { None } else { Some(rank_of(digits)?) };
    // `h2e2` names no piece, and `H2-e2` is coordinates with a capital.
    let is_coordinates = rank.is_some() && (origin == before || file.is_none() && word.contains('-'));
    (!is_coordinates).then_some(WrittenMove::Algebraic { letter, file, rank, to })
}

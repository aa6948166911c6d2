//! Formats a move in relative notation.

use std::cmp::Ordering;

use super::{
    Direction, NUMERALS, Tandem,
    mailbox::{Mailbox, Spot},
};
use crate::rules::{Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Wxf,
    Chinese,
}

/// Each kind's letter in a position, its letter in WXF, and its names for Red and for Black.
const KINDS: [(char, char, [char; 2]); 8] = [
    ('K', 'K', ['帅', '将']),
    ('A', 'A', ['仕', '士']),
    ('B', 'E', ['相', '象']),
    ('N', 'H', ['马', '马']),
    ('R', 'R', ['车', '车']),
    ('C', 'C', ['炮', '炮']),
    ('P', 'P', ['兵', '卒']),
    ('M', 'M', ['旗', '旗']),
];

/// The text of a move that is about to be played on `board`. `None` if it is not the move of a piece there.
pub fn write(board: &Mailbox, played: &Move, script: Script) -> Option<String> {
    let (from, to) = played.ends()?;
    let (seat, letter) = board.piece_at(from)?;
    let [from, to] = [from, to].map(|point| Spot::of(point, seat));
    let direction = match to.rank.cmp(&from.rank) {
        Ordering::Greater => Direction::Forward,
        Ordering::Less => Direction::Backward,
        Ordering::Equal => Direction::Sideways,
    };
    let number = if to.file == from.file { (to.rank - from.rank).abs() } else { to.file };
    // A banner's leap is written as a horse's, or else its file would be read as a distance.
    let is_leap = letter == 'M' && to.file != from.file && to.rank != from.rank;
    let mut files = board.files_of(seat, letter);
    files.retain(|spots| spots.len() > 1);
    // Of two advisors or elephants on a file, only one can advance and only the other retreat.
    let own_file = files.iter().find(|spots| spots.contains(&from)).filter(|_| !"AB".contains(letter));
    let symbols = Symbols { script, seat };
    let kind = symbols.kind(if is_leap { 'N' } else { letter })?;
    let file = symbols.number(from.file)?;
    let head = match own_file {
        None => [kind, file],
        Some(spots) => {
            let place = spots.iter().position(|&spot| spot == from)? as u8 + 1;
            let tandem = match (script, spots.len(), place) {
                (Script::Wxf, 2, 1) if files.len() == 1 => Tandem::Front,
                (Script::Wxf, 2, 2) if files.len() == 1 => Tandem::Rear,
                (Script::Chinese, 2 | 3, 1) => Tandem::Front,
                (Script::Chinese, 3, 2) => Tandem::Middle,
                (Script::Chinese, 2 | 3, _) => Tandem::Rear,
                _ => Tandem::Nth(place),
            };
            match (script, tandem) {
                (Script::Wxf, Tandem::Nth(_)) => [symbols.tandem(tandem)?, file],
                (Script::Wxf, _) => [kind, symbols.tandem(tandem)?],
                (Script::Chinese, _) => [symbols.tandem(tandem)?, if files.len() > 1 { file } else { kind }],
            }
        }
    };
    Some(head.into_iter().chain([symbols.direction(direction), symbols.number(number)?]).collect())
}

/// The characters that one side uses in one script.
struct Symbols {
    script: Script,
    seat: Seat,
}

impl Symbols {
    fn pick(&self, wxf: char, chinese: char) -> char {
        if self.script == Script::Wxf { wxf } else { chinese }
    }

    fn kind(&self, letter: char) -> Option<char> {
        let &(_, wxf, chinese) = KINDS.iter().find(|kind| kind.0 == letter)?;
        Some(self.pick(wxf, *chinese.get(self.seat.index())?))
    }

    fn number(&self, number: i32) -> Option<char> {
        self.numeral(number, self.seat)
    }

    fn numeral(&self, number: i32, seat: Seat) -> Option<char> {
        let chinese = *NUMERALS.get(seat.index())?.get(usize::try_from(number - 1).ok()?)?;
        Some(self.pick(char::from_digit(number as u32, 10)?, chinese))
    }

    fn direction(&self, direction: Direction) -> char {
        match direction {
            Direction::Forward => self.pick('+', '进'),
            Direction::Backward => self.pick('-', '退'),
            Direction::Sideways => self.pick('=', '平'),
        }
    }

    fn tandem(&self, tandem: Tandem) -> Option<char> {
        match tandem {
            Tandem::Front => Some(self.pick('+', '前')),
            Tandem::Middle => Some(self.pick('=', '中')),
            Tandem::Rear => Some(self.pick('-', '后')),
            // Both sides count their soldiers in Chinese numerals.
            Tandem::Nth(place) => self.numeral(place.into(), Seat::FIRST),
        }
    }
}

//! Reads `.jgs` files, the QQ game's replays of four-nation Luzhanqi.
//!
//! A file states what each move did. The rules play the moves, and a file that disagrees with them is refused.

mod events;
#[cfg(test)]
mod tests;

use std::ops::Range;

use encoding_rs::GBK;

use self::events::Replay;
use super::{MAX_MOVES, Record, RecordError, jql};
use crate::{
    i18n::Phrase,
    rules::{
        GameRules, Match, Options, Point, Seat,
        games::four_nations::{CROSS_MAP, FourNations},
    },
};

pub(super) const SIGNATURE: &[u8] = b"QQGame JQS";

// Offsets into the file, and into a player's block.
const PLAYER_COUNT: usize = 25;
const EVENT_COUNT: usize = 26;
const FIRST_BLOCK: usize = 32;
const BLOCK_LENGTH: usize = 88;
const NAME: Range<usize> = 8..28;
const ARMY: Range<usize> = 28..58;
const FIRST_EVENT: usize = 412;
const EVENT_LENGTH: usize = 10;

type Event = [u8; EVENT_LENGTH];

/// Which of the file's four colours has each seat.
#[derive(Clone, Copy)]
struct Seating(&'static [u8]);

impl Seating {
    const FOUR: Self = Self(&[0, 3, 2, 1]);
    const UPRIGHT_PAIR: Self = Self(&[0, 2]);
    /// The board is turned, to bring the first of these to the bottom.
    const SIDEWAYS_PAIR: Self = Self(&[3, 1]);

    fn seat(self, colour: u8) -> Option<Seat> {
        self.0.iter().position(|&seated| seated == colour).map(Seat::from_index)
    }

    fn point(self, [u, v]: [u8; 2]) -> Option<Point> {
        let (u, v) = (i32::from(u), i32::from(v));
        let (file, rank) = if self.0 == Self::SIDEWAYS_PAIR.0 { (16 - u, v + 1) } else { (16 - v, 17 - u) };
        let letter = ('a'..='q').nth(usize::try_from(file).ok()?)?;
        CROSS_MAP.layout.find(&format!("{letter}{rank}"))
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    let (header, rest) = bytes.split_at_checked(FIRST_EVENT).ok_or(refusal(phrase!("jgs-no-header")))?;
    let count = usize::from(u16::from_le_bytes([header[EVENT_COUNT], header[EVENT_COUNT + 1]]));
    if count > MAX_MOVES {
        return Err(RecordError::TooManyMoves);
    }
    let (events, _) = rest.as_chunks::<EVENT_LENGTH>();
    let events =
        events.get(..count).ok_or(refusal(phrase!("jgs-cut-short", expected = count, found = events.len())))?;
    let block = |colour: u8| &header[FIRST_BLOCK + BLOCK_LENGTH * usize::from(colour)..][..BLOCK_LENGTH];
    let seating = match header[PLAYER_COUNT] {
        4 => Seating::FOUR,
        2 if block(0)[ARMY].iter().any(|&code| code != 0) => Seating::UPRIGHT_PAIR,
        2 => Seating::SIDEWAYS_PAIR,
        given => return Err(refusal(phrase!("jgs-players", given = given))),
    };
    let blocks: Vec<&[u8]> = seating.0.iter().map(|&colour| block(colour)).collect();
    let mut record = Record::new(Replay::play(start(&blocks)?, seating, events)?);
    for (number, block) in (1..).zip(blocks) {
        record.set_or_remove_tag(&format!("Seat{number}"), &name(&block[NAME]));
    }
    Ok(record)
}

fn refusal(cause: Phrase) -> RecordError {
    RecordError::Foreign(cause)
}

/// The game with each block's army, and seat 1 to move.
fn start(blocks: &[&[u8]]) -> Result<Match, RecordError> {
    let mut options = Options::default();
    options.set("players", &blocks.len().to_string());
    options.set("skips", "5");
    let mut armies = Vec::new();
    for (seat, block) in (1_usize..).zip(blocks) {
        let army = jql::read_slots(&block[ARMY]);
        armies.push(Some(army.map_err(|cause| refusal(phrase!("jgs-army", seat = seat, cause = cause.phrase())))?));
    }
    Ok(Match::new(&FourNations, &options, FourNations.deal_around(&options, &armies, 0).as_deref())?)
}

/// A name that fills its field may end in half a character, which is left out.
fn name(field: &[u8]) -> String {
    let bytes = field.split(|&byte| byte == 0).next().unwrap_or_default();
    let (text, _) = GBK.decode_without_bom_handling(bytes);
    text.trim_end_matches(char::REPLACEMENT_CHARACTER).replace(char::is_control, " ").trim().to_owned()
}

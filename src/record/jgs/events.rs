//! Plays a replay's events, and checks each against the rules.

use super::{Event, Seating, refusal};
use crate::{
    i18n::Phrase,
    record::RecordError,
    rules::{GameEvent, Match, Move, Reason, Seat, Termination, View, Viewer, notation},
};

const MOVE: u8 = 0x5f;
const NOTICE: u8 = 0xf5;

// The kinds of notice.
const TIME_RAN_OUT: u8 = 2;
const SEAT_IS_OUT: u8 = 3;
const WATCHER_LEFT: u8 = 4;
const END: u8 = 5;

pub(super) struct Replay {
    game: Match,
    seating: Seating,
    /// The seats that the last move put out, and that the file has yet to say so of.
    unannounced: Vec<(Seat, Reason)>,
}

impl Replay {
    /// Plays the events from `start`, whose seat to move is replaced by the one that acts first.
    pub fn play(start: Match, seating: Seating, events: &[Event]) -> Result<Match, RecordError> {
        let view = start.view(Viewer::Omniscient);
        let first = events.iter().find_map(|event| actor(event, seating, &view)).unwrap_or(Seat::FIRST);
        let game = start.restarted_with(first)?;
        let mut replay = Self { game, seating, unannounced: Vec::new() };
        for (number, event) in (1_usize..).zip(events) {
            let is_last = number == events.len();
            let followed = if is_last { replay.end(event) } else { replay.follow(event) };
            followed.map_err(|cause| refusal(phrase!("jgs-event", number = number, cause = cause)))?;
        }
        if events.is_empty() { Err(refusal(phrase!("jgs-no-end"))) } else { Ok(replay.game) }
    }

    fn follow(&mut self, event: &Event) -> Result<(), Phrase> {
        let seat = |colour: u8| self.seating.seat(colour).ok_or(phrase!("jgs-unknown-event"));
        match *event {
            [NOTICE, WATCHER_LEFT, ..] => Ok(()),
            [NOTICE, SEAT_IS_OUT, colour, why @ (1 | 2), ..] => {
                let exit = (seat(colour)?, if why == 1 { Reason::Flag } else { Reason::NoMove });
                let index = self.unannounced.iter().position(|&other| other == exit);
                self.unannounced.remove(index.ok_or(phrase!("jgs-wrong-exit"))?);
                Ok(())
            }
            _ if !self.unannounced.is_empty() => Err(phrase!("jgs-wrong-exit")),
            [MOVE, bits, from_u, from_v, to_u, to_v, ..] => self.go(bits, [from_u, from_v], [to_u, to_v]),
            [NOTICE, TIME_RAN_OUT, colour, ..] => self.pass(seat(colour)?, false),
            [NOTICE, SEAT_IS_OUT, colour, 3, ..] => self.pass(seat(colour)?, true),
            [NOTICE, SEAT_IS_OUT, colour, 4 | 6, ..] => self.checked(&Move::Resign(seat(colour)?)).map(drop),
            _ => Err(phrase!("jgs-unknown-event")),
        }
    }

    fn checked(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Phrase> {
        let text = notation::write_move(self.game.layout(), attempt);
        let plies =
            self.game.play(attempt).map_err(|cause| phrase!("jgs-illegal", text = text, cause = cause.phrase()))?;
        Ok(plies.iter().flat_map(|ply| ply.events.clone()).collect())
    }

    fn go(&mut self, bits: u8, from: [u8; 2], to: [u8; 2]) -> Result<(), Phrase> {
        let (from, to) = self.seating.point(from).zip(self.seating.point(to)).ok_or(phrase!("jgs-off-board"))?;
        let events = self.checked(&Move::go(from, to))?;
        let (attacker_goes, defender_goes) = self.game.plies().last().map(|ply| ply.losses()).unwrap_or_default();
        if bits & 0b11 != u8::from(attacker_goes) << 1 | u8::from(defender_goes) {
            return Err(phrase!("jgs-wrong-battle"));
        }
        self.unannounced = events.iter().filter_map(GameEvent::exit).collect();
        Ok(())
    }

    fn pass(&mut self, seat: Seat, is_last: bool) -> Result<(), Phrase> {
        if seat != self.game.to_move() {
            return Err(phrase!("jgs-wrong-turn"));
        }
        let goes_out = self.checked(&Move::Pass)?.iter().any(|event| event.exit().is_some());
        if goes_out == is_last { Ok(()) } else { Err(phrase!("jgs-wrong-exit")) }
    }

    fn end(&mut self, event: &Event) -> Result<(), Phrase> {
        let [NOTICE, END, _, how, ..] = *event else { return Err(phrase!("jgs-no-end")) };
        match (how, self.game.outcome().map(|outcome| outcome.reason)) {
            (1 | 2, None) => self.game.terminate(Termination::Agreed).map_err(|cause| cause.phrase()),
            (1 | 2, Some(Reason::Quiet)) | (6 | 7, None) => Ok(()),
            (4 | 8, Some(reason)) if reason != Reason::Quiet => Ok(()),
            _ => Err(phrase!("jgs-wrong-end")),
        }
    }
}

/// The seat whose turn an event takes, if it takes one.
fn actor(event: &Event, seating: Seating, start: &View) -> Option<Seat> {
    match *event {
        [MOVE, _, u, v, ..] => start.piece_at(seating.point([u, v])?)?.face.owner,
        [NOTICE, TIME_RAN_OUT, colour, ..] => seating.seat(colour),
        _ => None,
    }
}

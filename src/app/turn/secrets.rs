//! Whose knowledge the screen shows, and what that person guesses of the rest.

use std::collections::BTreeMap;

use crate::{
    app::model::session::{Session, SessionPurpose},
    record::Record,
    rules::{PieceId, Place, Point, Seat, View, Viewer},
};

#[derive(Default)]
pub(super) struct Secrets {
    /// The seat that has lifted the curtain for its turn.
    unveiled: Option<Seat>,
    pub guessing: Option<Point>,
}

impl Secrets {
    pub fn turn_is_now(&mut self, seat: Seat) {
        self.unveiled = self.unveiled.filter(|&unveiled| unveiled == seat);
        self.guessing = None;
    }

    pub fn lift_curtain(&mut self, session: &mut Session) {
        if self.is_curtained(session) {
            self.unveiled = Some(session.record.game.to_move());
            session.local.needs_curtain = false;
        }
    }

    /// A seat has gone from a person to the computer or back, so whoever is looking may not be its player.
    pub fn drop_curtain(&mut self, session: &mut Session) {
        self.unveiled = None;
        session.local.needs_curtain = session.record.game.state().has_secrets();
    }

    pub fn is_curtained(&self, session: &Session) -> bool {
        let game = &session.record.game;
        let people = session.people();
        let is_shared = people.len() > 1 || session.local.needs_curtain && people.contains(&game.to_move());
        let has_secrets =
            session.purpose == SessionPurpose::Play && game.state().has_secrets() && game.outcome().is_none();
        is_shared && has_secrets && self.unveiled.is_none()
    }

    pub fn viewer(&self, session: &Session) -> Viewer {
        match (session.purpose, session.people().as_slice()) {
            (SessionPurpose::Study { is_veiled: false, .. }, _) if session.record.game.state().has_secrets() => {
                Viewer::Omniscient
            }
            (SessionPurpose::Arrange(seat) | SessionPurpose::Study { seat, .. }, _) => Viewer::Seat(seat),
            (SessionPurpose::Play | SessionPurpose::Preview, &[seat]) if !session.local.needs_curtain => {
                Viewer::Seat(seat)
            }
            _ => self.unveiled.map_or(Viewer::Spectator, Viewer::Seat),
        }
    }

    /// The seat to look at the board from.
    pub fn facing(session: &Session) -> Option<Seat> {
        let game = &session.record.game;
        match (session.purpose, session.people().as_slice()) {
            (SessionPurpose::Arrange(seat) | SessionPurpose::Study { seat, .. }, _)
            | (SessionPurpose::Play, &[seat]) => Some(seat),
            (SessionPurpose::Play, [_, _, ..]) if game.state().has_secrets() => Some(game.to_move()),
            _ => session.local.link_seat,
        }
    }

    pub fn guesses(&self, session: &Session) -> BTreeMap<PieceId, char> {
        if let Viewer::Seat(seat) = self.viewer(session) {
            read_guesses(&session.record, seat)
        } else {
            BTreeMap::new()
        }
    }

    /// Sets or clears the mover's guess at the chosen piece. False if none is chosen.
    pub fn guess(&mut self, record: &mut Record, view: &View, letter: Option<char>) -> bool {
        let Some(piece) = self.guessing.take().and_then(|point| view.piece_at(point)) else { return false };
        let mut guesses = read_guesses(record, view.to_move);
        guesses.remove(&piece.id);
        guesses.extend(letter.map(|letter| (piece.id, letter)));
        let pair = |(id, letter): (PieceId, char)| match id.start {
            Place::Point(start) => Some(format!("{}={letter}", record.game.layout().name(start))),
            Place::Tray(_) => None,
        };
        let text = guesses.into_iter().filter_map(pair).collect::<Vec<_>>().join(" ");
        record.set_tag(&format!("Guesses{}", view.to_move), &text);
        true
    }
}

/// They are kept in the record, as each piece's starting point and a letter, so that they are saved.
fn read_guesses(record: &Record, seat: Seat) -> BTreeMap<PieceId, char> {
    let guess = |pair: &str| {
        let (start, letter) = pair.split_once('=')?;
        Some((PieceId::on(record.game.layout().find(start)?), letter.parse().ok()?))
    };
    record.tag(&format!("Guesses{seat}")).unwrap_or_default().split_whitespace().filter_map(guess).collect()
}

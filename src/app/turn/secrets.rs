//! Whose knowledge the screen shows, and what that person guesses of the rest.

use std::collections::BTreeMap;

use crate::{
    app::seating::{Purpose, Sitting},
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

    pub fn lift_curtain(&mut self, sitting: &mut Sitting) {
        if self.is_curtained(sitting) {
            self.unveiled = Some(sitting.record.game.to_move());
            sitting.local.needs_curtain = false;
        }
    }

    /// A seat has gone from a person to the computer or back, so whoever is looking may not be its player.
    pub fn drop_curtain(&mut self, sitting: &mut Sitting) {
        self.unveiled = None;
        sitting.local.needs_curtain = sitting.record.game.state().has_secrets();
    }

    pub fn is_curtained(&self, sitting: &Sitting) -> bool {
        let game = &sitting.record.game;
        let people = sitting.people();
        let is_shared = people.len() > 1 || sitting.local.needs_curtain && people.contains(&game.to_move());
        let has_secrets = sitting.purpose == Purpose::Play && game.state().has_secrets() && game.outcome().is_none();
        is_shared && has_secrets && self.unveiled.is_none()
    }

    pub fn viewer(&self, sitting: &Sitting) -> Viewer {
        match (sitting.purpose, sitting.people().as_slice()) {
            (Purpose::Study { is_veiled: false, .. }, _) if sitting.record.game.state().has_secrets() => {
                Viewer::Referee
            }
            (Purpose::Arrange(seat) | Purpose::Study { seat, .. }, _) => Viewer::Seat(seat),
            (Purpose::Play | Purpose::Preview, &[seat]) if !sitting.local.needs_curtain => Viewer::Seat(seat),
            _ => self.unveiled.map_or(Viewer::Onlooker, Viewer::Seat),
        }
    }

    /// The seat to look at the board from.
    pub fn facing(sitting: &Sitting) -> Option<Seat> {
        let game = &sitting.record.game;
        match (sitting.purpose, sitting.people().as_slice()) {
            (Purpose::Arrange(seat) | Purpose::Study { seat, .. }, _) | (Purpose::Play, &[seat]) => Some(seat),
            (Purpose::Play, [_, _, ..]) if game.state().has_secrets() => Some(game.to_move()),
            _ => sitting.local.link_seat,
        }
    }

    pub fn guesses(&self, sitting: &Sitting) -> BTreeMap<PieceId, char> {
        if let Viewer::Seat(seat) = self.viewer(sitting) {
            read_guesses(&sitting.record, seat)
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

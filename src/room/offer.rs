//! Offers, which take effect once every other seat that is concerned has accepted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferKind {
    Draw,
    /// Undoes the offering seat's last move and all that followed it, or else a resignation or an agreed draw.
    TakeBack,
    /// Plays an undone move again, with the computers' replies to it.
    Redo,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub offered_by: Seat,
    /// The seats that have yet to accept, in seat order.
    pub waiting: Vec<Seat>,
    /// When it lapses, on the clock of the room's host.
    pub deadline: Option<Duration>,
}

impl Offer {
    pub(super) fn new(kind: OfferKind, offered_by: Seat, view: &View, deadline: Option<Duration>) -> Self {
        // A draw cannot change the place of a seat that has finished, but a take-back can.
        let is_concerned = |seat: Seat| match kind {
            OfferKind::Draw => view.is_in_play(seat),
            OfferKind::TakeBack | OfferKind::Redo => !view.standings[seat.index()].resigned,
        };
        let waiting = Seat::all(view.standings.len()).filter(|&seat| seat != offered_by && is_concerned(seat));
        Self { kind, offered_by, waiting: waiting.collect(), deadline }
    }
}

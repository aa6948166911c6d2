//! Whose take-back the Undo button asks for.

use super::client::Client;
use crate::{room::Recipient, rules::Seat};

impl Client {
    /// The person who moved last, or anyone if the game ended by choice. `None` if there is nothing to undo.
    pub fn seat_to_take_back(&self) -> Option<Seat> {
        if self.local.forbids_help {
            return None;
        }
        let public = self.public();
        let mut seat = Seat::FIRST;
        if public.status.termination.is_none() {
            let first = public.plies.iter().rposition(|ply| self.is_person(ply.seat) && ply.is_choice())?;
            // Someone who plays by links is not here to agree.
            if public.plies[first..].iter().any(|ply| self.is_remote(ply.seat)) {
                return None;
            }
            seat = public.plies[first].seat;
        }
        self.replica(Recipient::Seat(seat)).status.can_take_back.then_some(seat)
    }
}

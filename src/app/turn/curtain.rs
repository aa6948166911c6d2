//! Hot-seat secrecy: whose replica the screen shows, and the curtain that covers it while the screen is passed on.

use super::client::Client;
use crate::{app::model::session::SessionPurpose, room::Recipient};

impl Client {
    /// Whether all secrets are covered until the next person says that they alone are looking.
    pub fn is_curtained(&self) -> bool {
        if !self.public().has_secrets {
            return false;
        }
        if let Some(seat) = self.arranging_seat() {
            return self.unveiled != Some(seat);
        }
        let people = self.people();
        // On a computer's turn there is nobody to lift it, and the screen shows what a spectator sees.
        let is_shared = (people.len() > 1 || self.local.needs_curtain) && people.contains(&self.to_move());
        is_shared && self.purpose == SessionPurpose::Play && !self.is_over() && self.unveiled.is_none()
    }

    pub fn lift_curtain(&mut self) {
        if self.is_curtained() {
            self.unveiled = Some(self.arranging_seat().unwrap_or(self.to_move()));
            self.local.needs_curtain = false;
        }
    }

    /// For when a seat has gone from a person to the computer or back, so that whoever is looking may not be its player.
    pub fn drop_curtain(&mut self) {
        self.unveiled = None;
        self.local.needs_curtain = self.public().has_secrets;
    }

    /// After a change of position: the curtain falls when the turn passes, and when the set-up phase ends.
    pub fn update_curtain(&mut self, was_arranging: bool) {
        if self.arranging_seat().is_none() && (was_arranging || self.unveiled != Some(self.to_move())) {
            self.unveiled = None;
        }
    }

    /// The recipient whose knowledge the screen shows.
    pub fn viewer(&self) -> Recipient {
        if let Some(seat) = self.arranging_seat() {
            return if self.is_curtained() { Recipient::Spectator } else { Recipient::Seat(seat) };
        }
        match (self.purpose, self.people().as_slice()) {
            (SessionPurpose::Study { seat, .. }, _) => Recipient::Seat(seat),
            (SessionPurpose::Play | SessionPurpose::Preview, &[seat]) if !self.local.needs_curtain => {
                Recipient::Seat(seat)
            }
            _ => self.unveiled.map_or(Recipient::Spectator, Recipient::Seat),
        }
    }
}

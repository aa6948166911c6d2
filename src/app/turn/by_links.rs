//! A game by links, in which each turn is sent as a link and only one person is at this screen.

use super::client::Client;
use crate::{
    app::model::match_view::LinkStatus,
    rules::{Ply, Seat},
};

impl Client {
    /// Whether `seat` belongs to a person who plays from elsewhere.
    pub fn is_remote(&self, seat: Seat) -> bool {
        self.local.link_seat.is_some_and(|own| own != seat) && self.is_person(seat)
    }

    /// The ply at which the last seat to move began its turn.
    pub fn start_of_last_turn(&self) -> usize {
        let is_same_turn = |ply: &Ply, next: &Ply| ply.seat == next.seat && (self.seats.len() > 1 || next.continues);
        let plies = &self.public().plies;
        plies.len() - plies.chunk_by(is_same_turn).last().map_or(0, <[Ply]>::len)
    }

    pub fn link_status(&self) -> Option<LinkStatus> {
        self.local.link_seat?;
        if self.is_over() || self.is_remote(self.to_move()) {
            Some(LinkStatus::Due)
        } else {
            self.public().plies.last().is_none_or(|last| self.is_remote(last.seat)).then_some(LinkStatus::Received)
        }
    }
}

//! The endings that a position alone decides. `BoardState` adds the draws.

use super::{Position, definition::Blocked};
use crate::rules::{Reason, Seat, board::Board};

impl<const N: usize> Position<N> {
    /// The winner and the reason.
    pub(super) fn result(&self, can_move: bool) -> Option<(Seat, Reason)> {
        let (mover, last_mover) = (self.to_move, self.to_move.rival());
        for seat in [last_mover, mover] {
            if let Some(reason) = self.win_of(seat) {
                return Some((seat, reason));
            }
        }
        for seat in [last_mover, mover] {
            if self.side(seat).survives.is_some_and(|moves| self.moves_made >= moves) {
                return Some((seat, Reason::Escaped));
            }
        }
        if can_move {
            return None;
        }
        if self.variant.placing.is_some() && !self.owes_removal() && self.empty_points().is_empty() {
            return Some((Seat::FIRST.rival(), Reason::Full));
        }
        Some(match self.side(mover).blocked {
            Blocked::Loses | Blocked::Removes => (last_mover, Reason::NoMove),
            Blocked::Wins => (mover, Reason::NoMove),
            Blocked::Trapped | Blocked::Passes => (last_mover, Reason::Trapped),
        })
    }

    /// The same in a game that is won by a row, where a full board is a draw.
    pub(super) fn result_by_rows(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        match [self.to_move.rival(), self.to_move].into_iter().find(|seat| self.has_row[seat.index()]) {
            Some(winner) => Some((Some(winner), Reason::Line)),
            None => (!can_move).then_some((None, Reason::Full)),
        }
    }

    fn win_of(&self, seat: Seat) -> Option<Reason> {
        let (own, enemy) = (self.pieces[seat.index()], self.pieces[seat.rival().index()]);
        let enemy_side = self.side(seat.rival());
        let mut winning_shapes = self.variant.shapes.iter().filter(|shape| shape.prize.is_none());
        if self.variant.has_winning_shapes && winning_shapes.any(|shape| shape.points.is_within(own)) {
            Some(Reason::Line)
        } else if own.meets(self.side(seat).goal) {
            Some(Reason::Goal)
        } else if self.count(seat.rival()) < enemy_side.least {
            Some(Reason::Eaten)
        } else {
            (own.meets(enemy_side.door) && enemy.meets(enemy_side.trap)).then_some(Reason::Trapped)
        }
    }
}

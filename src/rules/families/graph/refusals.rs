//! Says which rule an illegal action breaks.

use super::{
    Position,
    definition::{Blocked, Content, Placement},
};
use crate::rules::{
    Point, Refusal,
    board::{Action, Board},
};

impl<const N: usize> Position<N> {
    /// The reason, if what the mover must do now rules the action out, whichever piece it names.
    pub(super) fn refusal_of_phase(&self, action: Action) -> Option<Refusal> {
        let (side, is_placing) = (self.side(self.to_move), self.hands[self.to_move.index()] > 0);
        let is_enemy = |point: Point| self.pieces[self.to_move.rival().index()].contains(point);
        match action {
            Action::Remove(point) if self.owes_removal() && is_enemy(point) => {
                Some(if self.arrival.is_some() { Refusal::NotCaught } else { Refusal::Protected })
            }
            _ if self.owes_removal() => Some(Refusal::RemoveFirst),
            Action::Go(..) | Action::Place(_) if self.places_pairs() => Some(Refusal::NotAPair),
            Action::Place(point) if is_placing && !self.occupied().contains(point) => {
                let is_centre_only = self.variant.rows.is_some() && self.actions().len() == 1;
                Some(if is_centre_only { Refusal::Rule("centre-first".to_owned()) } else { Refusal::BarredFirst })
            }
            Action::Go(..) if self.variant.rows.is_some() => Some(Refusal::Rule("stones-stay".to_owned())),
            Action::Go(from, _) if self.pinned.contains(from) => Some(Refusal::Pinned),
            Action::Pass if side.blocked == Blocked::Passes => Some(Refusal::MustMove),
            _ => None,
        }
    }

    /// The reason why the mover's piece on `from` cannot go to `to` or, if that is `None`, anywhere.
    pub(super) fn refusal_of_move(&self, from: Point, to: Option<Point>) -> Refusal {
        let seat = self.to_move;
        let side = self.side(seat);
        if self.hands[seat.index()] > 0 {
            return if side.places == Placement::AtOnce { Refusal::PlaceFirst } else { Refusal::HandFirst };
        }
        let targets = self.targets(seat, from);
        if to.map_or(!targets.is_empty(), |to| targets.contains(to)) {
            return if self.bait.is_some() { Refusal::BaitFirst } else { Refusal::TrapTooSoon };
        }
        let Some(to) = to else { return Refusal::HemmedIn };
        let may_land_on_enemies = side.routes.iter().flatten().any(|route| route.kind.onto != Content::Empty);
        let open = self.holding(if may_land_on_enemies { Content::EmptyOrEnemy } else { Content::Empty }, seat);
        if open.contains(to) { side.rule.clone().map_or(Refusal::OneStep, Refusal::Rule) } else { Refusal::Occupied }
    }
}

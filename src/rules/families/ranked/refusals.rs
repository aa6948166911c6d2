//! Names the rule that an illegal move breaks.

use super::{Position, bit};
use crate::rules::{Point, Refusal, board::Board};

impl Position {
    /// Why the mover's piece on `from` cannot go to `to` or, if that is `None`, cannot move at all.
    pub(super) fn refusal(&self, from: Point, to: Option<Point>) -> Refusal {
        let Some(piece) = self.piece(from) else { return Refusal::NoPiece };
        let tried = to.map_or(u128::MAX, bit);
        if let Some(open) = Point::all_in(self.destinations(from) & tried).next() {
            let mut next = *self;
            next.play(from, open);
            return match (next.kings_face(), self.variant.has_general()) {
                (true, true) => Refusal::GeneralsFacing,
                (true, false) => Refusal::KingsFacing,
                (false, true) => Refusal::GeneralExposed,
                (false, false) => Refusal::KingExposed,
            };
        }
        let Some(to) = to else { return Refusal::HemmedIn };
        let (variant, board) = (self.variant, &self.variant.board);
        let wrong_move = Refusal::WrongMove(variant.kinds[piece.kind()].id.to_owned());
        let leaps = variant.movement(piece, from).leaps.iter().filter(|leap| (leap.moves | leap.takes) & tried != 0);
        let blockers = leaps.fold(0, |all, leap| all | leap.legs) & self.occupied();
        if self.army(self.to_move()) & tried != 0 {
            Refusal::Occupied
        } else if self.face_down & tried != 0 {
            Refusal::FaceDown
        } else if board.dens[piece.owner().index()] & tried != 0 {
            Refusal::OwnDen
        } else if board.water & tried != 0 && !variant.swimmers[piece.kind()] {
            Refusal::CannotSwim
        } else if blockers & board.water != 0 {
            Refusal::SwimmerInTheWay
        } else if blockers != 0 {
            Refusal::LegBlocked
        } else if self.targets(from).attacks & self.occupied() & tried != 0 {
            self.capture_refusal(from, to).unwrap_or(wrong_move)
        } else {
            wrong_move
        }
    }
}

//! Client-side prediction: a player's own move is shown at once, and checked against the server's when that comes.

use crate::{
    room::{PlayedPly, Replica},
    rules::{GameEvent, Move, MoveStyle, Place, Ply, Seat, View, Viewer},
};

pub(super) struct Prediction {
    /// The plies that the move makes, each with the position after it.
    pub plies: Vec<(Ply, View)>,
}

impl Prediction {
    /// `None` if the move is illegal, or if what it does depends on a piece that `seat` does not know.
    pub fn of(replica: &Replica, seat: Seat, attempt: &Move) -> Option<Self> {
        let Some(mut game) = replica.information_set().as_match() else {
            return Self::of_plain_step(replica, seat, attempt);
        };
        let first = game.plies().len();
        game.play(attempt).ok()?;
        let with_view =
            |index: usize| (game.plies()[index].clone(), game.state_after(index + 1).view(Viewer::Seat(seat)));
        Some(Self { plies: (first..game.plies().len()).map(with_view).collect() })
    }

    /// Among unknown pieces the rules cannot be run here, but a move to an empty point meets none of them.
    fn of_plain_step(replica: &Replica, seat: Seat, attempt: &Move) -> Option<Self> {
        let (from, to) = attempt.ends()?;
        let route = replica.legal_moves.iter().find(|legal| legal.ends() == Some((from, to)))?;
        let mut view = replica.status.view.clone();
        if view.piece_at(to).is_some() {
            return None;
        }
        let piece = view.pieces.iter_mut().rfind(|piece| piece.at == Place::Point(from))?;
        piece.at = Place::Point(to);
        let events = vec![GameEvent::Moved { piece: piece.id, path: route.path(), style: MoveStyle::Slide }];
        view.to_move = Seat::from_index((seat.index() + 1) % view.standings.len());
        view.moves_for = view.to_move;
        Some(Self { plies: vec![(Ply { seat, played: attempt.without_route(), events, continues: false }, view)] })
    }

    /// The position after the move. Only the server may say that the game is over.
    pub fn view(&self) -> Option<View> {
        self.plies.last().map(|(_, view)| View { outcome: None, ..view.clone() })
    }

    /// How many of the server's plies have been shown already. `None` if they are not the ones that were predicted.
    pub fn confirmed_by(&self, played: &[&PlayedPly]) -> Option<usize> {
        let sorted = |view: &View| {
            let mut pieces = view.pieces.clone();
            pieces.sort();
            pieces
        };
        let is_same = |((ply, view), played): (&(Ply, View), &&PlayedPly)| {
            ply.seat == played.ply.seat && sorted(view) == sorted(&played.view) && view.heaps == played.view.heaps
        };
        (played.len() >= self.plies.len() && self.plies.iter().zip(played).all(is_same)).then_some(self.plies.len())
    }
}

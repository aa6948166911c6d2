//! The [`GameState`] implementation of [`Capture`].

use super::{
    super::{Holes, star::STAR},
    Capture, MARBLES, chains,
};
use crate::rules::{
    Face, GameEvent, GameResult, GameState, Layout, Move, MoveStyle, Piece, PieceId, Place, Point, Refusal, Seat,
    Standing, View, Viewer,
};

impl Capture {
    fn piece_on(&self, hole: Point) -> PieceId {
        PieceId::on(self.origins[hole.index()])
    }

    /// Carries out a checked chain.
    fn hop_along(&mut self, path: Vec<Point>) -> Vec<GameEvent> {
        let (from, to) = (path[0], path[path.len() - 1]);
        let mut events =
            vec![GameEvent::Moved { piece: self.piece_on(from), path: path.clone(), style: MoveStyle::Hops }];
        for over in path.windows(2).filter_map(|link| chains::hopped(link[0], link[1])) {
            let piece = self.piece_on(over);
            self.marbles = self.marbles - Holes::only(over);
            self.taken[self.to_move.index()].push(piece);
            events.push(GameEvent::Taken { piece, from: over, by: Vec::new() });
        }
        self.marbles = self.marbles.moved(from, to);
        self.origins[to.index()] = self.origins[from.index()];
        self.end_turn();
        events
    }

    fn standing(&self, seat: Seat) -> Standing {
        Standing {
            count: self.score(seat),
            total: MARBLES,
            // An equal share of all the marbles is half way, however many play.
            share: ((self.score(seat) * self.players) as f32 / (2 * MARBLES) as f32).min(1.0),
            finished: false,
            resigned: self.resigned.contains(&seat),
            partner: None,
        }
    }
}

impl GameState for Capture {
    fn layout(&self) -> &'static Layout {
        &STAR.layout
    }

    fn seats(&self) -> usize {
        self.players
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.result().is_some() {
            return Vec::new();
        }
        let from_hole = |from: Point| chains::targets(self.marbles, from).iter().map(move |to| Move::go(from, to));
        self.marbles.iter().flat_map(from_hole).collect()
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        match attempt {
            _ if self.result().is_some() => Err(Refusal::GameOver),
            Move::Go { from, .. } if !self.marbles.has(*from) => Err(Refusal::NoPiece),
            Move::Go { .. } => Move::along(&chains::trace(self.marbles, &attempt.path())?).ok_or(Refusal::NoChange),
            Move::Pass => Err(Refusal::MustMove),
            Move::Resign(seat) if self.resigned.contains(seat) => Err(Refusal::AlreadyOut),
            Move::Resign(_) => Ok(attempt.clone()),
            Move::Place(_) => Err(Refusal::NoPlacing),
            Move::Turn(_) => Err(Refusal::NoTurning),
            Move::Remove(_) => Err(Refusal::NoRemoving),
        }
    }

    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal> {
        match self.check(attempt)? {
            Move::Resign(seat) => {
                self.resign(seat);
                Ok(vec![GameEvent::Resigned(seat)])
            }
            chain => Ok(self.hop_along(chain.path())),
        }
    }

    fn check_pick(&self, from: Point) -> Result<(), Refusal> {
        if self.result().is_some() {
            Err(Refusal::GameOver)
        } else if !self.marbles.has(from) {
            Err(Refusal::NoPiece)
        } else if chains::hops(self.marbles, from).next().is_none() {
            Err(Refusal::MustCapture)
        } else {
            Ok(())
        }
    }

    fn links(&self, from: Point) -> Vec<(Point, Point)> {
        let others = self.marbles - Holes::only(from);
        let onward = |hole: Point| chains::hops(others, hole).map(move |(_, next)| (hole, next));
        chains::landings(self.marbles, from).iter().flat_map(onward).collect()
    }

    fn routes_matter(&self) -> bool {
        true
    }

    fn outcome(&self) -> Option<GameResult> {
        self.result()
    }

    fn ranking(&self) -> Vec<Vec<Seat>> {
        self.places().into_iter().flatten().map(|seat| vec![seat]).collect()
    }

    fn plays_resignations(&self) -> bool {
        true
    }

    fn view(&self, _: Viewer) -> View {
        let on_board =
            |hole: Point| Piece { id: self.piece_on(hole), face: Face::COMMON, at: Place::Point(hole), layer: 0 };
        let in_tray = |seat: Seat| {
            let face = Face { owner: Some(seat), ..Face::COMMON };
            self.taken[seat.index()].iter().zip(0..).map(move |(&id, layer)| Piece {
                id,
                face,
                at: Place::Tray(seat),
                layer,
            })
        };
        let seats = Seat::all(self.players);
        let scores: Vec<String> = seats.clone().map(|seat| self.score(seat).to_string()).collect();
        View {
            pieces: self.marbles.iter().map(on_board).chain(seats.clone().flat_map(in_tray)).collect(),
            to_move: self.to_move,
            moves_for: self.to_move,
            standings: seats.map(|seat| self.standing(seat)).collect(),
            outcome: self.result(),
            fields: format!("score={}", scores.join(",")),
            ..View::default()
        }
    }

    fn forget_history(&mut self) {}

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }
}

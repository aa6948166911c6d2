//! The [`GameState`] implementation of [`Race`].

use super::{Holes, Race, Variant, opening, route};
use crate::rules::{
    Face, GameEvent, GameResult, GameState, Layout, Move, MoveStyle, Piece, PieceId, Place, Point, Refusal, Seat,
    Standing, View, Viewer, Warning, Zone,
};

/// How many rounds ahead of a stall players are warned.
const WARNING_ROUNDS: usize = 10;

impl Race {
    fn occupied(&self) -> Holes {
        Variant::occupied(&self.armies)
    }

    fn check_owner(&self, from: Point) -> Result<(), Refusal> {
        if self.result().is_some() {
            Err(Refusal::GameOver)
        } else if self.armies[self.moving_army().index()].has(from) {
            Ok(())
        } else if self.armies[self.to_move.index()].has(from) {
            Err(Refusal::HelpPartner)
        } else if self.occupied().has(from) {
            Err(Refusal::NotYours)
        } else {
            Err(Refusal::NoPiece)
        }
    }

    fn counts_as_finished(&self, seat: Seat) -> bool {
        self.is_placed(seat) || self.variant.has_finished(&self.armies, seat)
    }

    fn move_events(&self, from: Point, to: Point, path: Vec<Point>) -> Vec<GameEvent> {
        let variant = &self.variant;
        let owner = self.moving_army();
        let style = if variant.star.neighbours(from).has(to) { MoveStyle::Slide } else { MoveStyle::Hops };
        let home = variant.camp(owner).home;
        let is_first_move = self.armies[owner.index()] == home && self.best[owner.index()] == self.distance(owner);
        let opened = opening::name(variant, owner, from, to).filter(|_| is_first_move);
        std::iter::once(GameEvent::Moved { piece: PieceId::on(self.origins[from.index()]), path, style })
            .chain(opened.map(GameEvent::Opened))
            .collect()
    }

    fn standing(&self, seat: Seat) -> Standing {
        let camp = self.variant.camp(seat);
        let [start, finish] = [camp.home, camp.goal].map(|holes| self.variant.distance(seat, holes) as f32);
        let finished = self.counts_as_finished(seat);
        let resigned = self.has_resigned(seat);
        let covered = if resigned { 0.0 } else { (start - self.distance(seat) as f32) / (start - finish) };
        Standing {
            count: (self.armies[seat.index()] & camp.goal).len(),
            total: self.variant.marbles,
            share: if finished { 1.0 } else { covered.clamp(0.0, 1.0) },
            finished,
            resigned,
            partner: self.variant.partner(seat),
        }
    }
}

impl GameState for Race {
    fn layout(&self) -> &'static Layout {
        &self.variant.star.layout
    }

    fn seats(&self) -> usize {
        self.variant.players()
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.result().is_some() {
            return Vec::new();
        }
        let moves: Vec<Move> =
            self.variant.moves(&self.armies, self.moving_army()).map(|(from, to)| Move::go(from, to)).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    fn routed_moves(&self) -> Vec<Move> {
        if self.result().is_some() {
            return Vec::new();
        }
        let (occupied, owner) = (self.occupied(), self.moving_army());
        let marbles = self.armies[owner.index()].iter();
        let moves: Vec<Move> =
            marbles.flat_map(|from| route::moves_from(&self.variant, occupied, owner, from)).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        match attempt {
            _ if self.result().is_some() => Err(Refusal::GameOver),
            Move::Go { from, .. } => {
                self.check_owner(*from)?;
                let path = route::trace(&self.variant, self.occupied(), self.moving_army(), &attempt.path())?;
                Move::along(&path).ok_or(Refusal::NoChange)
            }
            Move::Pass if self.legal_moves() == [Move::Pass] => Ok(Move::Pass),
            Move::Pass => Err(Refusal::MustMove),
            Move::Resign(seat) if self.is_racing(*seat) => Ok(attempt.clone()),
            Move::Resign(_) => Err(Refusal::AlreadyOut),
            Move::Place(_) => Err(Refusal::NoPlacing),
            Move::Turn(_) => Err(Refusal::NoTurning),
            Move::Remove(_) => Err(Refusal::NoRemoving),
        }
    }

    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal> {
        let checked = self.check(attempt)?;
        let mut events = match checked {
            Move::Go { from, to, .. } => self.move_events(from, to, checked.path()),
            Move::Resign(seat) => vec![GameEvent::Resigned(seat)],
            _ => vec![GameEvent::Passed],
        };
        let racing: Vec<Seat> = self.variant.seats().filter(|&seat| !self.counts_as_finished(seat)).collect();
        match checked {
            Move::Resign(seat) => self.resign(seat),
            _ => self.advance(checked.ends()),
        }
        events.extend(racing.into_iter().filter(|&seat| self.counts_as_finished(seat)).map(GameEvent::Finished));
        Ok(events)
    }

    fn check_pick(&self, from: Point) -> Result<(), Refusal> {
        self.check_owner(from)?;
        let targets = self.variant.targets(self.occupied(), self.moving_army(), from);
        if targets.is_empty() { Err(Refusal::HemmedIn) } else { Ok(()) }
    }

    fn links(&self, from: Point) -> Vec<(Point, Point)> {
        let landings = self.variant.landings(self.occupied(), self.moving_army(), from);
        let others = self.occupied() - Holes::only(from);
        let onward = |hole: Point| (self.variant.hops(others, hole) & landings).iter().map(move |next| (hole, next));
        landings.iter().flat_map(onward).collect()
    }

    fn outcome(&self) -> Option<GameResult> {
        self.result()
    }

    fn ranking(&self) -> Vec<Vec<Seat>> {
        let racing = self.unplaced().into_iter().map(|(_, side)| side);
        self.placed.iter().cloned().chain(racing).chain(self.resigned.iter().cloned()).collect()
    }

    fn plays_resignations(&self) -> bool {
        self.seats() > 1
    }

    fn view(&self, _: Viewer) -> View {
        let marbles = |owner: Seat| {
            let face = Face::new(owner, owner.digit());
            self.armies[owner.index()].iter().map(move |at| Piece {
                id: PieceId::on(self.origins[at.index()]),
                face,
                at: Place::Point(at),
                layer: 0,
            })
        };
        let zone = |seat: Seat| {
            let camp = self.variant.camp(seat);
            Zone { seat, home: camp.home.to_vec(), goal: camp.goal.to_vec() }
        };
        let mut pieces = Vec::with_capacity(self.variant.players() * self.variant.marbles);
        pieces.extend(self.variant.seats().flat_map(marbles));
        View {
            pieces,
            to_move: self.to_move,
            moves_for: self.moving_army(),
            standings: self.variant.seats().map(|seat| self.standing(seat)).collect(),
            zones: self.variant.seats().map(zone).collect(),
            warning: Some(self.moves_until_stall())
                .filter(|&left| left <= WARNING_ROUNDS * self.round_length())
                .map(Warning::Stall),
            title: None,
            outcome: self.result(),
            fields: String::new(),
            heaps: None,
        }
    }

    fn forget_history(&mut self) {
        self.restart_counters();
    }

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }
}

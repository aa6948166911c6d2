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
        } else if self.armies[self.army_moved(from).index()].has(from) {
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
        self.is_placed(seat) || self.variant.armies_of(seat).all(|army| self.variant.has_finished(&self.armies, army))
    }

    fn move_events(&self, from: Point, to: Point, path: Vec<Point>) -> Vec<GameEvent> {
        let variant = &self.variant;
        let owner = self.army_moved(from);
        let style = if variant.star.neighbours(from).has(to) { MoveStyle::Slide } else { MoveStyle::Hops };
        let home = variant.camp(owner).home;
        let is_first_move = self.armies[owner.index()] == home && self.best[owner.index()] == self.distance(owner);
        let opened = opening::name(variant, owner, from, to).filter(|_| is_first_move);
        std::iter::once(GameEvent::Moved { piece: PieceId::on(self.origins[from.index()]), path, style })
            .chain(opened.map(GameEvent::Opened))
            .collect()
    }

    fn standing(&self, seat: Seat) -> Standing {
        let (camp, armies) = (self.variant.camp(seat), self.variant.armies_of(seat));
        let [start, finish] = [camp.home, camp.goal].map(|holes| self.variant.distance(seat, holes) as f32);
        let distance = armies.clone().map(|army| self.distance(army)).sum::<u32>() as f32 / self.variant.sets() as f32;
        let finished = self.counts_as_finished(seat);
        let resigned = self.has_resigned(seat);
        let covered = if resigned { 0.0 } else { (start - distance) / (start - finish) };
        Standing {
            count: armies.map(|army| (self.armies[army.index()] & self.variant.camp(army).goal).len()).sum(),
            total: self.variant.marbles * self.variant.sets(),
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
        let moves: Vec<Move> = self.moves().map(|(from, to)| Move::go(from, to)).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    fn routed_moves(&self) -> Vec<Move> {
        if self.result().is_some() {
            return Vec::new();
        }
        let occupied = self.occupied();
        let marbles = self.moving_armies().flat_map(|army| self.armies[army.index()].iter().map(move |at| (army, at)));
        let moves: Vec<Move> =
            marbles.flat_map(|(army, from)| route::moves_from(&self.variant, occupied, army, from)).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        match attempt {
            _ if self.result().is_some() => Err(Refusal::GameOver),
            Move::Go { from, .. } => {
                self.check_owner(*from)?;
                let path = route::trace(&self.variant, self.occupied(), self.army_moved(*from), &attempt.path())?;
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
        let army = self.army_moved(from);
        let targets = self.variant.targets(self.occupied(), army, from);
        if !targets.is_empty() {
            Ok(())
        } else if self.variant.stays_in_goal && self.variant.camp(army).goal.has(from) {
            Err(Refusal::LeavesGoal)
        } else {
            Err(Refusal::HemmedIn)
        }
    }

    fn links(&self, from: Point) -> Vec<(Point, Point)> {
        let landings = self.variant.landings(self.occupied(), self.army_moved(from), from);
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
        let marbles = |army: Seat| {
            let face = Face::new(self.variant.owner(army), army.digit());
            self.armies[army.index()].iter().map(move |at| Piece {
                id: PieceId::on(self.origins[at.index()]),
                face,
                at: Place::Point(at),
                layer: 0,
            })
        };
        let zone = |army: Seat| {
            let camp = self.variant.camp(army);
            Zone { seat: self.variant.owner(army), home: camp.home.to_vec(), goal: camp.goal.to_vec() }
        };
        let mut pieces = Vec::with_capacity(self.occupied().len());
        pieces.extend(self.variant.armies().flat_map(marbles));
        View {
            pieces,
            to_move: self.to_move,
            moves_for: self.moves_for(),
            standings: self.variant.seats().map(|seat| self.standing(seat)).collect(),
            zones: self.variant.armies().map(zone).collect(),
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

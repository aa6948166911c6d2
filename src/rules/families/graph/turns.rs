//! Plays an action: the move itself, what it captures or earns, and whose turn comes next.

use super::{
    PointSet, Position,
    captures::Capture,
    definition::{Blocked, Pattern, Placement, PlacingPrizes, PlacingRules},
    rows::Rows,
    variant::Shape,
};
use crate::rules::{
    Point, Seat,
    board::{Action, Board, Effect},
};

/// Something that an action does besides moving its piece. A search ignores these, so they hold no lists.
#[derive(Clone, Copy)]
pub(super) enum Change<const N: usize> {
    Taken(Capture<N>),
    Converted(Capture<N>),
    Pinned(Point),
    Completed(PointSet<N>),
}

impl<const N: usize> Change<N> {
    pub fn taken(self) -> PointSet<N> {
        if let Self::Taken(capture) = self { capture.victims } else { PointSet::EMPTY }
    }

    pub fn effects(self) -> Vec<Effect> {
        match self {
            Self::Taken(Capture { victims, by }) => {
                victims.iter().map(|victim| Effect::Taken { victim, by: by.iter().collect() }).collect()
            }
            Self::Converted(Capture { victims, by }) => {
                victims.iter().map(|victim| Effect::Converted { victim, by: by.iter().collect() }).collect()
            }
            Self::Pinned(point) => vec![Effect::Pinned(point)],
            Self::Completed(points) => vec![Effect::Completed(points.iter().collect())],
        }
    }
}

impl<const N: usize> Position<N> {
    /// Plays a legal action, and reports each change in order.
    pub(super) fn play(&mut self, action: Action, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        if self.variant.sides.iter().any(|side| side.survives.is_some()) {
            self.moves_made = self.moves_made.saturating_add(1);
        }
        match action {
            Action::Go(first, second) if self.places_pairs() => {
                self.put_from_hand(first);
                self.put_from_hand(second);
                self.next_mover = mover.rival();
            }
            Action::Go(from, to) => self.go(from, to, report),
            Action::Place(point) if let Some(rows) = self.variant.rows => self.place_for_row(rows, point, report),
            Action::Place(point) => self.place(point, report),
            Action::Remove(point) => self.remove(point, report),
            Action::Pass | Action::Turn(_) => self.next_mover = mover.rival(),
        }
        self.pass_turn_on(report);
    }

    /// How many pieces a legal action takes, or earns the right to take.
    pub fn pieces_won(&self, action: Action) -> usize {
        let mover = self.to_move;
        match action {
            Action::Remove(_) => 1,
            // A search asks this of every move, and few of them need to be played to tell.
            Action::Go(from, to) if !self.may_capture_on(to, PointSet::of(from)) => {
                self.route_between(from, to).map_or(0, |route| self.victim(mover, route).len())
            }
            Action::Place(point) if !self.may_capture_on(point, PointSet::EMPTY) => 0,
            _ => {
                let mut next = *self;
                next.play(action, &mut |_| {});
                let owed = next.owed_by(mover).saturating_sub(next.owed_by(mover.rival()));
                self.count(mover.rival()) - next.count(mover.rival()) + owed
            }
        }
    }

    /// Whether a piece that leaves `from` for `to` could make a pattern or a shape there.
    fn may_capture_on(&self, to: Point, from: PointSet<N>) -> bool {
        let (own, enemy) = (self.pieces[self.to_move.index()], self.pieces[self.to_move.rival().index()]);
        let neighbours = self.variant.neighbours[to.index()];
        let is_near = |&pattern: &Pattern| neighbours.meets(if pattern == Pattern::Push { own & !from } else { enemy });
        let is_whole = |shape: &Shape<N>| shape.points.is_within(own & !from | PointSet::of(to));
        self.side(self.to_move).captures.iter().any(is_near) || self.variant.shapes_at[to.index()].iter().any(is_whole)
    }

    fn go(&mut self, from: Point, to: Point, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        if let Some(victims) = self.route_between(from, to).map(|route| self.victim(mover, route)) {
            self.take(Capture { victims, by: PointSet::EMPTY }, report);
        }
        self.lift(mover, from);
        self.pieces[mover.index()] |= PointSet::of(to);
        self.next_mover = mover.rival();
        if self.variant.forced_bait {
            let own = self.pieces[mover.index()];
            let mut ends = self.variant.axes[from.index()].iter().map(|axis| [0, 1].map(|way| axis.rays[way].first()));
            let is_retreat = ends.any(|ends| {
                ends.contains(&Some(&to)) && ends.iter().all(|end| end.is_some_and(|&it| own.contains(it)))
            });
            self.bait = is_retreat.then_some(from);
        }
        let is_void = self.last_steps[mover.index()] == Some((to, from));
        if self.variant.capture.void_return {
            self.last_steps[mover.index()] = Some((from, to));
        }
        self.capture_by_patterns(to, report);
        if !is_void {
            self.complete_shapes(to, report);
        }
    }

    fn put_from_hand(&mut self, point: Point) {
        self.pieces[self.to_move.index()] |= PointSet::of(point);
        self.hands[self.to_move.index()] -= 1;
    }

    fn place(&mut self, point: Point, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        self.put_from_hand(point);
        self.next_mover = if self.side(mover).places == Placement::AtOnce { mover } else { mover.rival() };
        self.capture_by_patterns(point, report);
        let placing = self.variant.placing;
        if placing.is_none_or(|rules| rules.prizes != PlacingPrizes::Counted) {
            self.complete_shapes(point, report);
        }
        if let Some(rules) = placing.filter(|_| self.hands == [0; 2]) {
            self.end_placing(rules, report);
        }
    }

    fn place_for_row(&mut self, rows: Rows, point: Point, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        self.pieces[mover.index()] |= PointSet::of(point);
        self.next_mover = mover.rival();
        for row in rows.won_at(self.pieces[mover.index()], point) {
            self.has_row[mover.index()] = true;
            report(Change::Completed(row));
        }
    }

    /// Decides who moves first, and opens a full board.
    fn end_placing(&mut self, rules: PlacingRules, report: &mut impl FnMut(Change<N>)) {
        self.next_mover = Seat::from_index(rules.moves_first - 1);
        if self.owes_removal() || self.pieces[0] | self.pieces[1] != self.variant.all_points {
            return;
        }
        self.to_move = self.next_mover;
        self.owed[..2].copy_from_slice(&rules.opening);
        for (turn, seat) in [self.to_move, self.to_move.rival()].into_iter().enumerate() {
            let is_counted = rules.prizes == PlacingPrizes::Counted;
            let own = self.pieces[seat.index()];
            for shape in self.variant.shapes.iter().filter(|shape| is_counted && shape.points.is_within(own)) {
                self.owed[2 + turn] += shape.prize.unwrap_or(0);
                report(Change::Completed(shape.points));
            }
        }
    }

    fn complete_shapes(&mut self, at: Point, report: &mut impl FnMut(Change<N>)) {
        let own = self.pieces[self.to_move.index()];
        for shape in self.variant.shapes_at[at.index()].iter().filter(|shape| shape.points.is_within(own)) {
            let prize = shape.prize.unwrap_or(0);
            let is_best_only = self.variant.capture.best_prize_only;
            self.owed[0] = if is_best_only { self.owed[0].max(prize) } else { self.owed[0].saturating_add(prize) };
            report(Change::Completed(shape.points));
        }
    }

    fn capture_by_patterns(&mut self, at: Point, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        let patterns = &self.side(mover).captures;
        if patterns.is_empty() {
            return;
        }
        // Every pattern is read before any piece is taken.
        let before = *self;
        before.find_captures(mover, at, &mut |capture| {
            if self.variant.capture.chooses {
                self.owed[0] = 1;
                self.arrival = Some(at);
            } else {
                self.take_or_convert(capture, report);
            }
        });
        if patterns.contains(&Pattern::SurroundGroup) {
            let victims = self.surrounded_groups(mover);
            let by = self.variant.around(victims) & self.pieces[mover.index()];
            self.take_or_convert(Capture { victims, by }, report);
        }
    }

    fn remove(&mut self, point: Point, report: &mut impl FnMut(Change<N>)) {
        let (mover, victims) = (self.to_move, PointSet::of(point));
        let pins = self.variant.placing.is_some_and(|rules| rules.prizes == PlacingPrizes::Pin);
        self.owed[0] -= 1;
        if let Some(arrival) = self.arrival.take() {
            let mut chosen = None;
            self.find_captures(mover, arrival, &mut |found| {
                chosen = chosen.or(found.victims.meets(victims).then_some(found))
            });
            if let Some(capture) = chosen {
                self.take_or_convert(capture, report);
            }
        } else if pins && self.hands != [0; 2] {
            self.lose(victims);
            self.pinned |= victims;
            if mover != Seat::FIRST {
                self.pinned_first |= victims;
            }
            report(Change::Pinned(point));
        } else {
            self.take(Capture { victims, by: PointSet::EMPTY }, report);
        }
    }

    /// Takes the top piece off a point.
    fn lift(&mut self, owner: Seat, point: Point) {
        match self.has_piles().then(|| self.beneath(point)) {
            Some(beneath @ 1..) => self.set_beneath(point, beneath - 1),
            _ => self.pieces[owner.index()] &= !PointSet::of(point),
        }
    }

    /// The mover's enemy loses the top piece of each point.
    fn lose(&mut self, victims: PointSet<N>) {
        let enemy = self.to_move.rival();
        for victim in victims.iter() {
            self.lift(enemy, victim);
            self.counts[enemy.index()] -= 1;
        }
    }

    fn take(&mut self, capture: Capture<N>, report: &mut impl FnMut(Change<N>)) {
        self.lose(capture.victims);
        report(Change::Taken(capture));
    }

    fn take_or_convert(&mut self, capture: Capture<N>, report: &mut impl FnMut(Change<N>)) {
        let mover = self.to_move;
        // Two patterns may share a victim.
        let capture = Capture { victims: capture.victims & self.pieces[mover.rival().index()], ..capture };
        if self.variant.converts() {
            self.lose(capture.victims);
            self.pieces[mover.index()] |= capture.victims;
            self.counts[mover.index()] += capture.victims.len() as u8;
            report(Change::Converted(capture));
        } else {
            self.take(capture, report);
        }
    }

    /// Gives the turn to the next seat that owes a removal, or else to the next mover.
    fn pass_turn_on(&mut self, report: &mut impl FnMut(Change<N>)) {
        while self.owed != [0; 4] {
            // A removal with no piece to take lapses.
            if self.owes_removal() && !self.pieces[self.to_move.rival().index()].is_empty() {
                return;
            }
            self.owed = [self.owed[1], self.owed[2], self.owed[3], 0];
            self.to_move = self.to_move.rival();
        }
        self.to_move = self.next_mover;
        if self.hands == [0; 2] && !self.pinned.is_empty() {
            report(Change::Taken(Capture { victims: self.pinned, by: PointSet::EMPTY }));
            self.pinned = PointSet::EMPTY;
            self.pinned_first = PointSet::EMPTY;
        }
        self.open_if_blocked();
    }

    /// Starts the exchange of removals that frees a blocked side, in a game that has it.
    pub(super) fn open_if_blocked(&mut self) {
        let seat = self.to_move;
        let may_remove = self.side(seat).blocked == Blocked::Removes && self.hands[seat.index()] == 0;
        if may_remove && !self.owes_removal() && !self.has_move(seat) {
            self.owed = [1, 1, 0, 0];
            self.next_mover = seat;
        }
    }
}

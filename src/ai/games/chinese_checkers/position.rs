//! The marbles as the engine keeps them: quick to move, to list moves for and to value.

use super::{
    moves::FromTo,
    network::{Network, Row, Tempo},
    tables::{HOLE_TABLES, HoleTables},
};
use crate::rules::{
    Point, Seat,
    games::chinese_checkers::{Armies, Holes, MAX_SEATS, Variant, star::HOLES},
};

#[derive(Clone)]
pub struct SearchPosition<'a> {
    pub variant: &'a Variant,
    network: &'a Network,
    ground: &'static HoleTables,
    armies: Armies,
    occupied: Holes,
    /// For each hole, the directions in which it has a marble to hop over. The last is for off the board.
    bridges: [u8; HOLES + 1],
    sums: [Row; MAX_SEATS],
}

impl<'a> SearchPosition<'a> {
    pub fn new(variant: &'a Variant, armies: &Armies, network: &'a Network) -> Self {
        let (ground, occupied) = (&*HOLE_TABLES, Variant::occupied(armies));
        let mut field = Self {
            variant,
            network,
            ground,
            armies: *armies,
            occupied,
            bridges: [0; HOLES + 1],
            sums: Default::default(),
        };
        occupied.iter().for_each(|hole| field.toggle_bridges(hole));
        for seat in variant.seats() {
            field.sums[seat.index()] = network.sums(field.rows(seat));
        }
        field
    }

    pub fn armies(&self) -> &Armies {
        &self.armies
    }

    /// The network's rows that make up the seat's sums.
    pub fn rows(&self, seat: Seat) -> impl Iterator<Item = usize> {
        self.occupied.iter().map(move |hole| self.row(seat, self.armies[seat.index()].has(hole), hole))
    }

    fn row(&self, seat: Seat, is_own: bool, hole: Point) -> usize {
        self.ground.turned[self.variant.camp(seat).corner.0][hole.index()].index() + if is_own { 0 } else { HOLES }
    }

    fn toggle_bridges(&mut self, hole: Point) {
        for (way, &next) in self.ground.next[hole.index()].iter().enumerate() {
            self.bridges[usize::from(next)] ^= 1 << ((way + 3) % 6);
        }
    }

    /// Unchecked. The same with the ends swapped takes it back.
    pub fn shift(&mut self, army: Seat, (from, to): FromTo) {
        self.armies[army.index()] = self.armies[army.index()].moved(from, to);
        self.occupied = self.occupied.moved(from, to);
        self.toggle_bridges(from);
        self.toggle_bridges(to);
        for seat in self.variant.seats() {
            let rows = [self.row(seat, seat == army, from), self.row(seat, seat == army, to)];
            self.network.shift(&mut self.sums[seat.index()], rows);
        }
    }

    /// Puts an army on as many other holes.
    pub fn rearrange(&mut self, army: Seat, marbles: Holes) {
        let old = self.armies[army.index()];
        (old - marbles).iter().zip((marbles - old).iter()).for_each(|ends| self.shift(army, ends));
    }

    /// As [`Variant::targets`], several times faster.
    pub fn targets(&self, army: Seat, from: Point) -> Holes {
        if self.variant.long_hops {
            return self.variant.targets(self.occupied, army, from);
        }
        // A chain of short hops never lands next to its start, so the marble need not be lifted.
        let hops = |hole: Point| self.ground.landings[hole.index()][usize::from(self.bridges[hole.index()] % 64)];
        let camp = self.variant.camp(army);
        let barred = self.occupied | camp.no_landing;
        let mut reached = hops(from) - barred;
        let mut frontier = reached;
        while let Some(hole) = frontier.pop() {
            let fresh = hops(hole) - barred - reached;
            reached |= fresh;
            frontier |= fresh;
        }
        (reached | self.variant.star.neighbours(from)) - self.occupied - camp.no_stop
    }

    /// Adds the army's moves that lose at most `slack` steps to `moves`, or else all that it has.
    pub fn list_moves(&self, army: Seat, slack: usize, moves: &mut Vec<FromTo>) {
        let (onward, before) = (&self.ground.onward[self.variant.camp(army).corner.0], moves.len());
        for from in self.armies[army.index()].iter() {
            for to in (self.targets(army, from) & onward[from.index()][slack]).iter() {
                moves.push((from, to));
            }
        }
        if moves.len() == before {
            moves.extend(self.variant.moves(&self.armies, army));
        }
    }

    /// Whether `seat` has finished once `army` has made the move.
    #[inline]
    pub fn finishes(&self, seat: Seat, army: Seat, (from, to): FromTo) -> bool {
        let marbles = if seat == army { self.armies[seat.index()].moved(from, to) } else { self.armies[seat.index()] };
        let is_full = (self.variant.camp(seat).goal - self.occupied.moved(from, to)).is_empty();
        // Nearly every position fails both of these cheap tests.
        if !is_full && !self.variant.is_at_goal(seat, marbles) {
            return false;
        }
        let mut armies = self.armies;
        armies[army.index()] = armies[army.index()].moved(from, to);
        self.variant.has_finished(&armies, seat)
    }

    /// The moves that `seat` still needs, each worth [`super::network::MOVE`].
    pub fn to_go(&self, seat: Seat, tempo: Tempo) -> i32 {
        if self.variant.has_finished(&self.armies, seat) {
            0
        } else {
            self.network.guess(&self.sums[seat.index()], tempo)
        }
    }

    /// The same, once `army` has made the move.
    #[inline]
    pub fn to_go_after(&self, seat: Seat, army: Seat, (from, to): FromTo) -> i32 {
        if self.finishes(seat, army, (from, to)) {
            return 0;
        }
        let rows = [self.row(seat, seat == army, from), self.row(seat, seat == army, to)];
        self.network.guess_after(&self.sums[seat.index()], rows, Tempo::of(seat == army))
    }

    /// How good a move looks at a glance: what it does for its side, and between two, against the rival.
    #[inline]
    pub fn worth(&self, army: Seat, ends: FromTo) -> i32 {
        let other = match self.variant.partner(army) {
            Some(partner) => -self.to_go_after(partner, army, ends),
            None if self.variant.players() == 2 => self.to_go_after(army.rival(), army, ends),
            None => 0,
        };
        other - self.to_go_after(army, army, ends)
    }

    /// The rivals' mean of `to_go`, less that of `army`'s side.
    pub fn lead(&self, army: Seat, to_go: impl Fn(Seat) -> i32) -> i32 {
        let mean = |ours: bool| {
            let is_ours = |seat: Seat| seat == army || Some(seat) == self.variant.partner(army);
            // A seat that has resigned has no marbles.
            let seats =
                self.variant.seats().filter(|&seat| is_ours(seat) == ours && !self.armies[seat.index()].is_empty());
            seats.clone().map(&to_go).sum::<i32>() / seats.count().max(1) as i32
        };
        mean(false) - mean(true)
    }

    pub fn lead_after(&self, army: Seat, ends: FromTo) -> i32 {
        self.lead(army, |seat| self.to_go_after(seat, army, ends))
    }
}

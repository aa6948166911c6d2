//! The engine's position, with incremental updates for fast moves, move generation and evaluation.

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
    hole_tables: &'static HoleTables,
    armies: Armies,
    occupied: Holes,
    /// For each hole, a bit for each direction with a marble to hop over. The last entry is for off the board.
    hop_directions: [u8; HOLES + 1],
    /// Each army's network accumulator.
    accumulators: [Row; MAX_SEATS],
}

impl<'a> SearchPosition<'a> {
    pub fn new(variant: &'a Variant, armies: &Armies, network: &'a Network) -> Self {
        let hole_tables = &*HOLE_TABLES;
        let occupied = Variant::occupied(armies);
        let mut position = Self {
            variant,
            network,
            hole_tables,
            armies: *armies,
            occupied,
            hop_directions: [0; HOLES + 1],
            accumulators: Default::default(),
        };
        for hole in occupied.iter() {
            position.toggle_hop_directions(hole);
        }
        for seat in variant.armies() {
            position.accumulators[seat.index()] = network.accumulator(position.rows(seat));
        }
        position
    }

    pub fn armies(&self) -> &Armies {
        &self.armies
    }

    /// The active input features for the seat: the rows of weights that make up its accumulator.
    pub fn rows(&self, seat: Seat) -> impl Iterator<Item = usize> {
        self.occupied.iter().map(move |hole| self.row(seat, self.armies[seat.index()].has(hole), hole))
    }

    fn row(&self, seat: Seat, is_own: bool, hole: Point) -> usize {
        self.hole_tables.turned[self.variant.camp(seat).corner.0][hole.index()].index() + if is_own { 0 } else { HOLES }
    }

    fn toggle_hop_directions(&mut self, hole: Point) {
        for (direction, &next) in self.hole_tables.next[hole.index()].iter().enumerate() {
            self.hop_directions[usize::from(next)] ^= 1 << ((direction + 3) % 6);
        }
    }

    /// Makes a move without checking it. The same move with its ends swapped unmakes it.
    pub fn make_move(&mut self, army: Seat, (from, to): FromTo) {
        self.armies[army.index()] = self.armies[army.index()].moved(from, to);
        self.occupied = self.occupied.moved(from, to);
        self.toggle_hop_directions(from);
        self.toggle_hop_directions(to);
        for seat in self.variant.armies() {
            let rows = [self.row(seat, seat == army, from), self.row(seat, seat == army, to)];
            self.network.update(&mut self.accumulators[seat.index()], rows);
        }
    }

    /// Moves an army to `marbles`, which must have the same number of holes.
    pub fn rearrange(&mut self, army: Seat, marbles: Holes) {
        let old = self.armies[army.index()];
        (old - marbles).iter().zip((marbles - old).iter()).for_each(|ends| self.make_move(army, ends));
    }

    /// The same as [`Variant::targets`], but several times faster.
    pub fn targets(&self, army: Seat, from: Point) -> Holes {
        if self.variant.long_hops {
            return self.variant.targets(self.occupied, army, from);
        }
        // A chain of short hops never lands next to its start, so the marble need not be lifted.
        let hops =
            |hole: Point| self.hole_tables.landings[hole.index()][usize::from(self.hop_directions[hole.index()] % 64)];
        let camp = self.variant.camp(army);
        let barred = self.occupied | camp.no_landing;
        let mut reached = hops(from) - barred;
        let mut frontier = reached;
        while let Some(hole) = frontier.pop() {
            let new_holes = hops(hole) - barred - reached;
            reached |= new_holes;
            frontier |= new_holes;
        }
        self.variant.stops_among((reached | self.variant.star.neighbours(from)) - self.occupied, army, from)
    }

    /// Appends the army's moves that lose at most `slack` steps, or all of its moves if there are no such moves.
    pub fn list_moves(&self, army: Seat, slack: usize, moves: &mut Vec<FromTo>) {
        let onward = &self.hole_tables.onward[self.variant.camp(army).corner.0];
        let before = moves.len();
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

    /// An estimate of the moves that `seat` still needs, each worth [`super::network::MOVE`].
    pub fn to_go(&self, seat: Seat, tempo: Tempo) -> i32 {
        if self.variant.has_finished(&self.armies, seat) {
            0
        } else {
            self.network.estimate(&self.accumulators[seat.index()], tempo)
        }
    }

    /// The same as [`Self::to_go`], after `army` makes the move.
    #[inline]
    pub fn to_go_after(&self, seat: Seat, army: Seat, (from, to): FromTo) -> i32 {
        if self.finishes(seat, army, (from, to)) {
            return 0;
        }
        let rows = [self.row(seat, seat == army, from), self.row(seat, seat == army, to)];
        self.network.estimate_after(&self.accumulators[seat.index()], rows, Tempo::of(seat == army))
    }

    /// The static evaluation of a move: minus its side's moves to go, plus the opponent's in a duel.
    #[inline]
    pub fn evaluate_move(&self, army: Seat, ends: FromTo) -> i32 {
        if self.variant.is_duel() {
            self.to_go_after(army.rival(), army, ends) - self.to_go_after(army, army, ends)
        } else {
            -self.variant.allies(army).map(|ally| self.to_go_after(ally, army, ends)).sum::<i32>()
        }
    }

    /// The opponents' mean of `to_go`, minus the mean of `army`'s side. A seat's sets add up.
    pub fn lead(&self, army: Seat, to_go: impl Fn(Seat) -> i32) -> i32 {
        let mean = |ours: bool| {
            let is_ours = |seat: Seat| self.variant.are_allies(army, seat);
            // A seat that has resigned has no marbles.
            let seats =
                self.variant.armies().filter(|&seat| is_ours(seat) == ours && !self.armies[seat.index()].is_empty());
            seats.clone().map(&to_go).sum::<i32>() / seats.count().max(1) as i32
        };
        (mean(false) - mean(true)) * self.variant.sets() as i32
    }

    pub fn lead_after(&self, army: Seat, ends: FromTo) -> i32 {
        self.lead(army, |seat| self.to_go_after(seat, army, ends))
    }
}

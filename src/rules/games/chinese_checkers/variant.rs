//! The rules that the options select: who sits where, how marbles move, and what finishing means.
//!
//! An army is one set of marbles, with a home and a goal of its own. Armies are numbered like seats, with [`Seat`]:
//! first each seat's first set, which has the seat's own number, then each seat's second, and so on.

use super::{
    Holes, options,
    star::{Corner, STAR, Star},
};
use crate::rules::{Options, Point, Seat};

pub const MAX_SEATS: usize = 6;

/// Each army's marbles.
pub type Armies = [Holes; MAX_SEATS];

/// The most steps from its goal that any of a seat's marbles may be, for the seat to count as shut out.
const SHUT_OUT_STEPS: u32 = 2;

/// The `goal` option: the condition for finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalRule {
    /// A full goal, or one whose empty holes cannot be entered.
    Reachable,
    /// A full goal, in which rivals' marbles count.
    Filled,
    /// A goal that is full of the seat's own marbles.
    Own,
}

/// An army's regions of the board.
#[derive(Clone, Copy, Debug)]
pub struct Camp {
    pub corner: Corner,
    pub home: Holes,
    pub goal: Holes,
    /// The goal, and the holes within [`SHUT_OUT_STEPS`] of it.
    pub near_goal: Holes,
    /// The holes on which the seat's marbles may not end a move.
    pub no_stop: Holes,
    /// The holes on which they may not land even in the middle of a chain.
    pub no_landing: Holes,
}

pub struct Variant {
    pub star: &'static Star,
    camps: Vec<Camp>,
    players: usize,
    /// The number of seats, or of teams if there are partners.
    sides: usize,
    /// The number of marbles in an army.
    pub marbles: usize,
    pub first: Seat,
    clockwise: bool,
    partners: bool,
    pub long_hops: bool,
    pub goal_rule: GoalRule,
    /// Whether a marble that is in its goal must end every move there.
    pub stays_in_goal: bool,
    /// Whether play goes on for the places.
    pub play_on: bool,
}

impl Variant {
    /// Builds the rules from `options`, which must have been checked.
    pub fn new(options: &Options) -> Self {
        let star = &*STAR;
        let is = |key: &str, value: &str| options.get(key) == Some(value);
        let players = options::players(options);
        let partners = is("teams", "partners");
        let corners: &[usize] = match (players, options::sets(options)) {
            (1, _) => &[0],
            (2, 1) => &[0, 3],
            (2, 2) => &[0, 3, 1, 4],
            (2, _) => &[0, 3, 1, 4, 5, 2],
            (3, 1) => &[0, 2, 4],
            (3, _) => &[0, 2, 4, 3, 5, 1],
            (4, _) => &[0, 1, 3, 4],
            // The two seats beside the empty corner win least, so one of them starts and the other is second.
            (5, _) => &[0, 2, 3, 4, 5],
            _ => &[0, 1, 2, 3, 4, 5],
        };
        let (marbles, rows) = match options.get("marbles") {
            Some("15") => (15, 5),
            Some("6") => (6, 3),
            _ => (10, 4),
        };
        let camp = |&index: &usize| {
            let corner = Corner(index);
            let others = (0..6).filter(|other| other % 3 != index % 3);
            let foreign = others.fold(Holes::NONE, |all, other| all | star.corner(Corner(other), 4));
            Camp {
                corner,
                home: star.corner(corner, rows),
                goal: star.corner(corner.opposite(), rows),
                near_goal: star.corner(corner.opposite(), rows + SHUT_OUT_STEPS),
                no_stop: if is("corners", "free") { Holes::NONE } else { foreign },
                no_landing: if is("corners", "closed") { foreign } else { Holes::NONE },
            }
        };
        Self {
            star,
            camps: corners.iter().map(camp).collect(),
            players,
            sides: if partners { players / 2 } else { players },
            marbles,
            first: options.get("first").and_then(|seat| Seat::parse(seat, players)).unwrap_or(Seat::FIRST),
            clockwise: is("direction", "clockwise"),
            partners,
            long_hops: is("hops", "long"),
            goal_rule: match options.get("goal") {
                Some("reachable") => GoalRule::Reachable,
                Some("own") => GoalRule::Own,
                _ => GoalRule::Filled,
            },
            stays_in_goal: is("leaving", "forbidden"),
            play_on: is("finish", "all"),
        }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    /// The number of armies that each seat has.
    pub fn sets(&self) -> usize {
        self.camps.len() / self.players
    }

    pub fn sides(&self) -> usize {
        self.sides
    }

    /// Whether the game is one army against another.
    pub fn is_duel(&self) -> bool {
        self.camps.len() == 2
    }

    pub fn armies(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.camps.len())
    }

    pub fn owner(&self, army: Seat) -> Seat {
        Seat::from_index(army.index() % self.players)
    }

    pub fn armies_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (seat.index()..self.camps.len()).step_by(self.players).map(Seat::from_index)
    }

    /// The armies that win together with `army`, itself included: its seat's, and a partner's.
    pub fn allies(&self, army: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (army.index() % self.sides..self.camps.len()).step_by(self.sides).map(Seat::from_index)
    }

    pub fn are_allies(&self, army: Seat, other: Seat) -> bool {
        army.index() % self.sides == other.index() % self.sides
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players())
    }

    pub fn camp(&self, seat: Seat) -> &Camp {
        &self.camps[seat.index()]
    }

    pub fn starting_armies(&self) -> Armies {
        std::array::from_fn(|seat| self.camps.get(seat).map_or(Holes::NONE, |camp| camp.home))
    }

    /// Every seat in the order of turns, starting with `seat`.
    pub fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let players = self.players();
        let stride = if self.clockwise { 1 } else { players - 1 };
        (0..players).map(move |turn| Seat::from_index((seat.index() + turn * stride) % players))
    }

    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        let players = self.players();
        self.partners.then(|| Seat::from_index((seat.index() + players / 2) % players))
    }

    /// The seat and its partner, in order.
    pub fn side(&self, seat: Seat) -> Vec<Seat> {
        self.seats().filter(|&other| other == seat || Some(other) == self.partner(seat)).collect()
    }

    /// The distance in steps from `hole` to the tip of the seat's goal.
    pub fn steps_to_go(&self, seat: Seat, hole: Point) -> u32 {
        self.star.distance(hole, self.camp(seat).corner.opposite())
    }

    pub fn distance(&self, seat: Seat, marbles: Holes) -> u32 {
        marbles.iter().map(|hole| self.steps_to_go(seat, hole)).sum()
    }

    pub fn occupied(armies: &Armies) -> Holes {
        armies.iter().fold(Holes::NONE, |all, &army| all | army)
    }

    pub fn has_finished(&self, armies: &Armies, seat: Seat) -> bool {
        let goal = self.camp(seat).goal;
        (self.has_filled_goal(armies, seat) || self.is_shut_out(armies, seat))
            && self.allies(seat).all(|ally| ally == seat || (armies[ally.index()] & goal).is_empty())
    }

    fn has_filled_goal(&self, armies: &Armies, seat: Seat) -> bool {
        let goal = self.camp(seat).goal;
        let own = (armies[seat.index()] & goal).len();
        let needed = if self.goal_rule == GoalRule::Own { self.marbles } else { self.marbles / 2 + 1 };
        own >= needed && (goal - Self::occupied(armies)).is_empty()
    }

    /// Whether all of `marbles` have come near enough to the seat's goal for it to be shut out.
    pub fn is_at_goal(&self, seat: Seat, marbles: Holes) -> bool {
        self.goal_rule == GoalRule::Reachable && (marbles - self.camp(seat).near_goal).is_empty() && !marbles.is_empty()
    }

    /// Whether the seat waits at a goal whose empty holes it cannot enter.
    fn is_shut_out(&self, armies: &Armies, seat: Seat) -> bool {
        let goal = self.camp(seat).goal;
        let own = armies[seat.index()];
        if !self.is_at_goal(seat, own) {
            return false;
        }
        let occupied = Self::occupied(armies);
        let is_way_in = |from: &Point| !goal.has(*from) || own.has(*from);
        let can_enter_along = |ray: &Vec<Point>| {
            let by_step = ray.first().is_some_and(is_way_in);
            let by_hop = ray.get(1).is_some_and(|from| occupied.has(ray[0]) && is_way_in(from));
            by_step || by_hop
        };
        !(goal - occupied).iter().any(|hole| self.star.rays(hole).iter().any(can_enter_along))
    }

    pub fn side_has_finished(&self, armies: &Armies, seat: Seat) -> bool {
        self.allies(seat).all(|army| self.has_finished(armies, army))
    }

    /// Whose marbles `seat` moves on its turn.
    pub fn moves_for(&self, armies: &Armies, seat: Seat) -> Seat {
        self.partner(seat).filter(|_| self.has_finished(armies, seat)).unwrap_or(seat)
    }

    /// The landings of a single hop from `from`, ignoring the corner rules. `others` leaves out the moving marble.
    pub fn hops(&self, others: Holes, from: Point) -> Holes {
        let mut landings = Holes::NONE;
        for ray in self.star.rays(from) {
            let gap = if self.long_hops {
                ray.iter().position(|&hole| others.has(hole))
            } else {
                ray.first().filter(|&&hole| others.has(hole)).map(|_| 0)
            };
            if let Some(gap) = gap
                && let Some(behind) = ray.get(gap + 1..=2 * gap + 1)
                && behind.iter().all(|&hole| !others.has(hole))
            {
                landings |= Holes::only(behind[gap]);
            }
        }
        landings
    }

    /// Every landing of every chain that `owner`'s marble can make from `from`, and `from` itself.
    pub fn landings(&self, occupied: Holes, owner: Seat, from: Point) -> Holes {
        let others = occupied - Holes::only(from);
        let barred = self.camp(owner).no_landing;
        let mut reached = Holes::only(from);
        let mut frontier = reached;
        while let Some(hole) = frontier.pop() {
            let fresh = self.hops(others, hole) - reached - barred;
            reached |= fresh;
            frontier |= fresh;
        }
        reached
    }

    /// Every hole on which `owner`'s marble on `from` can end a move.
    pub fn targets(&self, occupied: Holes, owner: Seat, from: Point) -> Holes {
        self.stops_among((self.star.neighbours(from) | self.landings(occupied, owner, from)) - occupied, owner, from)
    }

    /// Those of the `reached` holes on which the house rules let `owner`'s marble from `from` stop.
    #[inline]
    pub fn stops_among(&self, reached: Holes, owner: Seat, from: Point) -> Holes {
        let camp = self.camp(owner);
        if self.stays_in_goal && camp.goal.has(from) { reached & camp.goal } else { reached - camp.no_stop }
    }

    /// Every move of `owner`'s marbles, as its two ends.
    pub fn moves(&self, armies: &Armies, owner: Seat) -> impl Iterator<Item = (Point, Point)> + use<'_> {
        let occupied = Self::occupied(armies);
        let from_hole = move |from: Point| self.targets(occupied, owner, from).iter().map(move |to| (from, to));
        armies[owner.index()].iter().flat_map(from_hole)
    }
}

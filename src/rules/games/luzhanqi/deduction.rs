//! What a viewer can prove about hidden ranks, from the set-up rules and from the moves and battles so far.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{BattleLoser, Position, Rank};
use crate::rules::{GameEvent, Piece, PieceId, Place, Ply, Point, Reason, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankSet(u16);

impl RankSet {
    pub const ALL: Self = Self((1 << Rank::ALL.len()) - 1);

    pub fn contains(self, rank: Rank) -> bool {
        self.0 >> rank as usize & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Rank> + Clone {
        Rank::ALL.into_iter().filter(move |&rank| self.contains(rank))
    }

    /// The rank, if the set has exactly one.
    pub fn only(self) -> Option<Rank> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// Keeps the ranks that fit. If none does, as in an edited position, it keeps them all.
    fn restrict(&mut self, fits: impl Fn(Rank) -> bool) {
        let kept = self.iter().filter(|&rank| fits(rank)).fold(0, |kept, rank| kept | 1 << rank as usize);
        if kept != 0 {
            self.0 = kept;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Battle {
    pub attacker: PieceId,
    pub defender: PieceId,
    pub loser: BattleLoser,
}

pub struct Evidence {
    /// The ranks that each piece can have. A known piece has just its own.
    pub possible: BTreeMap<PieceId, RankSet>,
    /// The battles that are remembered, in order.
    pub battles: Vec<Battle>,
    pub moved: BTreeSet<PieceId>,
}

/// The letters of the ranks that an unknown piece can have, in a game with hidden ranks.
pub fn possible_letters(rules: &Position, view: &View, plies: &[Ply], piece: PieceId) -> Option<Vec<char>> {
    let evidence = rules.mode.has_secrets().then(|| Evidence::gather(rules, view, plies, usize::MAX))?;
    Some(evidence.possible.get(&piece)?.iter().map(Rank::letter).collect())
}

fn start_of(piece: &Piece) -> Option<Point> {
    if let Place::Point(point) = piece.id.start { Some(point) } else { None }
}

impl Evidence {
    /// `rules` gives only the board and the options. Battles are remembered for `memory` plies.
    pub fn gather(rules: &Position, view: &View, plies: &[Ply], memory: usize) -> Self {
        let possible = view.pieces.iter().map(|piece| (piece.id, RankSet::ALL)).collect();
        let mut evidence = Self { possible, battles: Vec::new(), moved: BTreeSet::new() };
        for piece in &view.pieces {
            if let Some(known) = Rank::from_letter(piece.face.letter) {
                evidence.restrict(piece.id, |rank| rank == known);
            }
        }
        evidence.apply_set_up_rules(rules, view);
        evidence.follow(rules, view, plies, memory);
        if rules.marshal_shows_flag {
            evidence.apply_shown_flags(view, plies);
        }
        loop {
            let before = evidence.possible.clone();
            evidence.apply_battles(rules.mines_are_spent);
            evidence.apply_counts(view);
            if evidence.possible == before {
                return evidence;
            }
        }
    }

    fn ranks(&self, piece: PieceId) -> RankSet {
        self.possible.get(&piece).copied().unwrap_or(RankSet::ALL)
    }

    fn restrict(&mut self, piece: PieceId, fits: impl Fn(Rank) -> bool) {
        if let Some(ranks) = self.possible.get_mut(&piece) {
            ranks.restrict(fits);
        }
    }

    /// A whole army that began on its own arm is taken to have been set up legally.
    fn apply_set_up_rules(&mut self, rules: &Position, view: &View) {
        for arm in rules.map.arms(rules.seats) {
            let army = view.pieces.iter().filter(|piece| piece.face.owner == Some(arm.owner));
            let starts = army.filter_map(|piece| Some((piece.id, start_of(piece)?)));
            let on_arm: Vec<(PieceId, Point)> =
                starts.filter(|&(_, start)| arm.may_start(Rank::Platoon, start)).collect();
            if on_arm.len() == Rank::full_set().count() {
                for (piece, start) in on_arm {
                    self.restrict(piece, |rank| arm.may_start(rank, start));
                }
            }
        }
    }

    /// Goes through the plies, noting what has moved and who has fought whom.
    fn follow(&mut self, rules: &Position, view: &View, plies: &[Ply], memory: usize) {
        let owner = |id: PieceId| view.pieces.iter().find(|piece| piece.id == id).and_then(|piece| piece.face.owner);
        let mut occupants: HashMap<Point, PieceId> =
            view.pieces.iter().filter_map(|piece| Some((start_of(piece)?, piece.id))).collect();
        for (age, ply) in (0..plies.len()).rev().zip(plies) {
            let taken: Vec<PieceId> = ply.events.iter().filter_map(GameEvent::victim).collect();
            for event in &ply.events {
                match *event {
                    GameEvent::Moved { piece, ref path, .. } => {
                        let Some((from, &to)) = path.first().zip(path.last()) else { continue };
                        let is_engineer = rules.map.turns_a_corner(path);
                        self.moved.insert(piece);
                        self.restrict(
                            piece,
                            |rank| if is_engineer { rank == Rank::Engineer } else { rank.is_mobile() },
                        );
                        occupants.remove(from);
                        if let Some(&defender) = occupants.get(&to) {
                            let loser = match (taken.contains(&piece), taken.contains(&defender)) {
                                (true, true) => BattleLoser::Both,
                                (true, false) => BattleLoser::Attacker,
                                (false, _) => BattleLoser::Defender,
                            };
                            self.battles.extend((age < memory).then_some(Battle { attacker: piece, defender, loser }));
                            occupants.retain(|_, occupant| !taken.contains(occupant));
                        }
                        if !taken.contains(&piece) {
                            occupants.insert(to, piece);
                        }
                    }
                    GameEvent::Taken { piece, .. } => {
                        let is_out =
                            |seat: Seat| ply.events.contains(&GameEvent::WentOut { seat, reason: Reason::Flag });
                        self.restrict(piece, |rank| (rank == Rank::Flag) == owner(piece).is_some_and(is_out));
                    }
                    // A flag is shown in the very move that costs its seat the marshal.
                    GameEvent::Turned { piece: flag } => {
                        for &piece in taken.iter().filter(|&&piece| owner(piece) == owner(flag)) {
                            self.restrict(piece, |rank| rank == Rank::Marshal);
                        }
                    }
                    GameEvent::WentOut { seat, .. } => occupants.retain(|_, &mut piece| owner(piece) != Some(seat)),
                    _ => {}
                }
            }
        }
    }

    /// Where a flag is shown, the marshal has fallen in battle. Where it is not, no fallen piece was the marshal.
    fn apply_shown_flags(&mut self, view: &View, plies: &[Ply]) {
        let fallen: BTreeSet<PieceId> =
            plies.iter().flat_map(|ply| &ply.events).filter_map(GameEvent::victim).collect();
        let is_flag = |piece: &&Piece| Rank::from_letter(piece.face.letter) == Some(Rank::Flag);
        let showing: Vec<Option<Seat>> = view.pieces.iter().filter(is_flag).map(|flag| flag.face.owner).collect();
        for piece in view.pieces.iter().filter(|piece| !piece.face.is_known()) {
            if showing.contains(&piece.face.owner) != fallen.contains(&piece.id) {
                self.restrict(piece.id, |rank| rank != Rank::Marshal);
            }
        }
    }

    /// Keeps the ranks with which a piece could have had each of its results, against some rank of the other piece.
    fn apply_battles(&mut self, mines_are_spent: bool) {
        for Battle { attacker, defender, loser } in self.battles.clone() {
            let (attackers, defenders) = (self.ranks(attacker), self.ranks(defender));
            self.restrict(attacker, |rank| defenders.iter().any(|other| rank.attack(other, mines_are_spent) == loser));
            self.restrict(defender, |rank| attackers.iter().any(|other| other.attack(rank, mines_are_spent) == loser));
        }
    }

    /// Once all of an army's pieces of a rank are found, no other piece has that rank.
    fn apply_counts(&mut self, view: &View) {
        for seat in Seat::all(view.standings.len()) {
            let army = || view.pieces.iter().filter(|piece| piece.face.owner == Some(seat));
            let found: Vec<Rank> = army().filter_map(|piece| self.ranks(piece.id).only()).collect();
            let is_left = |rank: Rank| found.iter().filter(|&&other| other == rank).count() < rank.per_side();
            for piece in army() {
                self.restrict(piece.id, is_left);
            }
        }
    }
}

//! The board as the computer believes it to be, with the expected result of attacking each piece.

use super::{
    beliefs::Beliefs,
    odds::{ByRank, by_rank, expected, normalised},
};
use crate::rules::{
    InformationSet, Landmark, PieceId, Point, Seat,
    games::luzhanqi::{
        BattleLoser, Rank, are_allies,
        map::{MAX_POINTS, Map, Points},
    },
};

/// What putting a seat out is worth besides its pieces, and what winning the game is worth.
const SEAT_VALUE: f32 = 2_000.0;
const GAME_VALUE: f32 = 8_000.0;
/// The share of a seat's pieces that is added to the worth of its flag.
const ARMY_SHARE: f32 = 0.7;
/// What removing a piece is worth besides its own value, if it stands next to its flag.
const GUARD_VALUE: f32 = 300.0;
/// The probability above which a piece is taken to turn corners.
const SURE: f32 = 0.9;

/// A piece whose rank is a probability distribution.
#[derive(Clone)]
pub(super) struct Soldier {
    pub owner: Seat,
    pub odds: ByRank,
    /// Whether its enemies have a fair idea of its rank.
    pub is_exposed: bool,
    /// What its flag is worth, if it is one.
    pub flag_value: f32,
    guard_value: f32,
    /// By the attacker's rank: the value that an attack on it wins less what it loses, apart from a flag.
    pub attack_gain: ByRank,
    /// By the attacker's rank: the probability that the attacker takes its place.
    pub attack_success: ByRank,
}

impl Soldier {
    /// The same piece with other odds, such as those after a battle.
    pub fn with_odds(&self, odds: ByRank) -> Self {
        let gain = |attacker: Rank, defender: Rank| {
            let prize = value(defender) + self.guard_value;
            match attacker.attack(defender, false) {
                BattleLoser::Defender => prize,
                BattleLoser::Attacker => -value(attacker),
                BattleLoser::Both => prize - value(attacker),
            }
        };
        let succeeds = |attacker: Rank, defender: Rank| attacker.attack(defender, false) == BattleLoser::Defender;
        Self {
            odds,
            attack_gain: by_rank(|attacker| expected(&odds, &by_rank(|rank| gain(attacker, rank)))),
            attack_success: by_rank(|attacker| expected(&odds, &by_rank(|rank| f32::from(succeeds(attacker, rank))))),
            ..*self
        }
    }

    pub fn chance_of(&self, rank: Rank) -> f32 {
        self.odds[rank as usize]
    }

    /// Its odds, less those of the ranks that cannot move.
    pub fn mobile_odds(&self) -> ByRank {
        by_rank(|rank| if rank.is_mobile() { self.chance_of(rank) } else { 0.0 })
    }

    /// The probability that an attack by `attacker` ends with `loser`, and its odds if so.
    pub fn after_attack(&self, attacker: Rank, loser: BattleLoser) -> (f32, ByRank) {
        let fitting = by_rank(|rank| if attacker.attack(rank, false) == loser { self.chance_of(rank) } else { 0.0 });
        (fitting.iter().sum(), normalised(&fitting))
    }

    pub fn expected_value(&self) -> f32 {
        expected(&self.odds, &by_rank(value))
    }
}

/// A piece's worth. A flag's depends on its army, and is each soldier's `flag_value`.
pub(super) fn value(rank: Rank) -> f32 {
    [2_400.0, 1_700.0, 680.0, 450.0, 340.0, 230.0, 150.0, 100.0, 250.0, 530.0, 350.0, 0.0][rank as usize]
}

/// The pieces on the board, each with its point.
pub(super) fn soldiers(
    info_set: &InformationSet,
    map: &Map,
    beliefs: &Beliefs,
    is_open: bool,
) -> Vec<(Point, Soldier)> {
    let has_fought = |id: PieceId| beliefs.evidence.battles.iter().any(|it| it.attacker == id || it.defender == id);
    let mut soldiers: Vec<(Point, Soldier)> = Vec::new();
    for (piece, &odds) in info_set.now.pieces.iter().zip(&beliefs.odds) {
        if let Some((point, owner)) = piece.point().zip(piece.face.owner) {
            let is_exposed = is_open || has_fought(piece.id);
            let (flag_value, guard_value) = (0.0, 0.0);
            let soldier =
                Soldier { owner, odds, is_exposed, flag_value, guard_value, attack_gain: odds, attack_success: odds };
            soldiers.push((point, soldier));
        }
    }
    let valued = |(point, soldier): &(Point, Soldier)| {
        let army = || soldiers.iter().filter(|(_, other)| other.owner == soldier.owner);
        let has_partner =
            soldiers.iter().any(|(_, it)| it.owner != soldier.owner && are_allies(it.owner, soldier.owner));
        let army_value: f32 = army().map(|(_, other)| other.expected_value()).sum();
        let flag_value = if has_partner { SEAT_VALUE + ARMY_SHARE * army_value } else { GAME_VALUE };
        let next_to_it = army().filter(|(other, _)| map.junction(*point).neighbours().any(|next| next == *other));
        let guard_value = GUARD_VALUE * next_to_it.map(|(_, other)| other.chance_of(Rank::Flag)).sum::<f32>();
        (*point, Soldier { flag_value, guard_value, ..*soldier }.with_odds(soldier.odds))
    };
    soldiers.iter().map(valued).collect()
}

#[derive(Clone)]
pub(super) struct BeliefBoard<'a> {
    pub map: &'static Map,
    cells: [Option<&'a Soldier>; MAX_POINTS],
    occupied: Points,
}

impl<'a> BeliefBoard<'a> {
    pub fn new(map: &'static Map, soldiers: &'a [(Point, Soldier)]) -> Self {
        let mut board = Self { map, cells: [None; MAX_POINTS], occupied: Points::EMPTY };
        for (point, soldier) in soldiers {
            board.set(*point, Some(soldier));
        }
        board
    }

    pub fn at(&self, point: Point) -> Option<&'a Soldier> {
        self.cells[point.index()]
    }

    pub fn set(&mut self, point: Point, soldier: Option<&'a Soldier>) {
        if self.occupied.contains(point) != soldier.is_some() {
            self.occupied.toggle(point);
        }
        self.cells[point.index()] = soldier;
    }

    pub fn soldiers(&self) -> impl Iterator<Item = (Point, &'a Soldier)> {
        self.occupied.iter().filter_map(|point| Some((point, self.at(point)?)))
    }

    /// The points that are one move from `point` for any piece but an engineer, occupied or not.
    pub fn near(&self, point: Point) -> Points {
        self.map.within_reach(point, false, self.occupied)
    }

    /// The occupied points that the piece on `from` reaches.
    pub fn contacts(&self, from: Point, soldier: &Soldier) -> Points {
        self.map.within_reach(from, soldier.chance_of(Rank::Engineer) > SURE, self.occupied) & self.occupied
    }

    pub fn is_camp(&self, point: Point) -> bool {
        self.map.landmark(point) == Some(Landmark::Camp)
    }

    pub fn is_headquarters(&self, point: Point) -> bool {
        self.map.landmark(point) == Some(Landmark::Headquarters)
    }
}

//! The static evaluation of Luzhanqi, for a position in which every rank is known or sampled.

use std::sync::LazyLock;

use pathfinding::prelude::dijkstra_all;

use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        GameRules, Options, Point, Seat, SetupError,
        board::{Action, Board},
        games::luzhanqi::{
            BattleLoser, Mode, Position, Rank, Unit,
            map::{GRID, TWO_SEAT_MAP},
        },
    },
};

fn piece_value(rank: Rank) -> i32 {
    [1_500, 1_100, 750, 500, 340, 230, 150, 100, 260, 600, 300, 5_000][rank as usize]
}

/// The shortest distance between two points on an empty board, in lines.
fn distance(from: Point, to: Point) -> i32 {
    static DISTANCES: LazyLock<Vec<[u8; (GRID.files * GRID.ranks) as usize]>> = LazyLock::new(|| {
        let neighbours = |&point: &Point| TWO_SEAT_MAP.junction(point).neighbours().map(|next| (next, 1));
        let from = |start: Point| {
            let reached = dijkstra_all(&start, neighbours);
            std::array::from_fn(|index| reached.get(&Point::from_index(index)).map_or(0, |&(_, lines)| lines))
        };
        GRID.points().map(from).collect()
    });
    DISTANCES[from.index()][to.index()].into()
}

/// The material that an attack wins, less what it loses.
fn material_gain(attacker: Rank, defender: Rank, mines_are_spent: bool) -> i32 {
    match attacker.attack(defender, mines_are_spent) {
        BattleLoser::Defender => piece_value(defender),
        BattleLoser::Attacker => -piece_value(attacker),
        BattleLoser::Both => piece_value(defender) - piece_value(attacker),
    }
}

/// The ranks that each rank should attack, indexed by whether mines are spent and then by the attacker's rank.
static TARGET_RANKS: LazyLock<[[Vec<Rank>; Rank::ALL.len()]; 2]> = LazyLock::new(|| {
    [false, true].map(|mines_are_spent| {
        Rank::ALL.map(|attacker| {
            let is_target = |&other: &Rank| {
                material_gain(attacker, other, mines_are_spent) > 0
                    && (!other.is_mobile() || attacker != Rank::Engineer)
            };
            Rank::ALL.into_iter().filter(is_target).collect()
        })
    })
});

/// A side's material, plus a small bonus for each piece that is near one of its targets.
fn side_score(position: &Position, seat: Seat) -> i32 {
    let mut by_rank = [0_u64; Rank::ALL.len()];
    for (point, unit) in
        position.units().filter(|&(point, unit)| unit.owner != seat && position.why_blocked(seat, point).is_none())
    {
        by_rank[unit.rank as usize] |= 1 << point.index();
    }
    let mut targets = [0; Rank::ALL.len()];
    for (attacker, target_ranks) in TARGET_RANKS[usize::from(position.mines_are_spent)].iter().enumerate() {
        targets[attacker] = target_ranks.iter().fold(0, |targets, &target| targets | by_rank[target as usize]);
    }
    let flag = position.units().find(|(_, unit)| unit.owner != seat && unit.rank == Rank::Flag && !unit.face_down);
    let value = |(point, unit): (Point, Unit)| {
        if unit.face_down || !unit.rank.is_mobile() {
            return piece_value(unit.rank);
        }
        if position.why_immobile(point, unit).is_some() {
            return piece_value(unit.rank) / 3;
        }
        let nearest = Point::all_in(targets[unit.rank as usize].into()).map(|other| distance(point, other)).min();
        let to_flag = flag.map_or(0, |(flag, _)| distance(point, flag));
        piece_value(unit.rank) + nearest.map_or(0, |lines| 60 - 6 * lines.min(10)) + 2 * (14 - to_flag)
    };
    position.units().filter(|(_, unit)| unit.owner == seat).map(value).sum()
}

/// The bonus for the seat's pieces being near the enemy flag. It applies only in hidden mode, where the flag is
/// hard to guard.
pub(super) fn pressure(position: &Position, seat: Seat) -> i32 {
    let flag = position.units().find(|(_, unit)| unit.owner != seat && unit.rank == Rank::Flag);
    let Some((flag, _)) = flag.filter(|_| position.mode == Mode::Hidden) else { return 0 };
    let attackers =
        position.units().filter(|&(point, unit)| unit.owner == seat && position.why_immobile(point, unit).is_none());
    attackers.map(|(point, _)| distance(point, flag)).map(|lines| 6 * (14 - lines) + 60 * (4 - lines).max(0)).sum()
}

impl Evaluator for Position {
    const NODES: u64 = 250_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 600, span: 2_000, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 28), (2, 42), (3, 28)]);

    fn read(_: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(options, position)
    }

    fn material(&self) -> i32 {
        self.units()
            .map(|(_, unit)| {
                let value = piece_value(unit.rank);
                if unit.owner == self.to_move() { value } else { -value }
            })
            .sum()
    }

    fn evaluate(&self) -> i32 {
        side_score(self, self.to_move()) - side_score(self, self.to_move().rival())
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.unit(from).zip(self.unit(to)));
        battle.map_or(0, |(attacker, defender)| material_gain(attacker.rank, defender.rank, self.mines_are_spent))
    }

    /// Excludes flips: within one determinization the search would know what lies face down, which no player does.
    fn is_searchable(action: Action) -> bool {
        action.ends().is_some()
    }
}

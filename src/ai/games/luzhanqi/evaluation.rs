//! What a Luzhanqi position is worth, with every rank known or guessed.

use std::sync::LazyLock;

use pathfinding::prelude::dijkstra_all;

use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        Options, Point, Seat, SetupError,
        board::{Action, Board},
        games::luzhanqi::{
            BattleLoser, Mode, Position, Rank, Unit,
            map::{self, GRID, POINTS},
        },
    },
};

fn worth(rank: Rank) -> i32 {
    [1_500, 1_100, 750, 500, 340, 230, 150, 100, 260, 600, 300, 5_000][rank as usize]
}

/// The lines between two points on an empty map.
fn distance(from: Point, to: Point) -> i32 {
    static DISTANCES: LazyLock<Vec<[u8; POINTS]>> = LazyLock::new(|| {
        let onward = |&point: &Point| {
            let junction = map::junction(point);
            junction.roads.iter().copied().chain(junction.next_stations()).map(|next| (next, 1))
        };
        let from = |start: Point| {
            let reached = dijkstra_all(&start, onward);
            std::array::from_fn(|index| reached.get(&Point::from_index(index)).map_or(0, |&(_, lines)| lines))
        };
        GRID.points().map(from).collect()
    });
    DISTANCES[from.index()][to.index()].into()
}

/// The material that an attack wins, less what it loses.
fn profit(attacker: Rank, defender: Rank, mines_are_spent: bool) -> i32 {
    match attacker.attack(defender, mines_are_spent) {
        BattleLoser::Defender => worth(defender),
        BattleLoser::Attacker => -worth(attacker),
        BattleLoser::Both => worth(defender) - worth(attacker),
    }
}

/// Without and with mines that are spent, for each rank, the ranks that it should attack.
static QUARRIES: LazyLock<[[Vec<Rank>; Rank::ALL.len()]; 2]> = LazyLock::new(|| {
    [false, true].map(|mines_are_spent| {
        Rank::ALL.map(|hunter| {
            let is_quarry = |&other: &Rank| {
                profit(hunter, other, mines_are_spent) > 0 && (!other.is_mobile() || hunter != Rank::Engineer)
            };
            Rank::ALL.into_iter().filter(is_quarry).collect()
        })
    })
});

/// A side's material, and a little for each piece that is near something that it should attack.
fn side(field: &Position, seat: Seat) -> i32 {
    let mut by_rank = [0_u64; Rank::ALL.len()];
    for (point, unit) in
        field.units().filter(|&(point, unit)| unit.owner != seat && field.barrier(seat, point).is_none())
    {
        by_rank[unit.rank as usize] |= 1 << point.index();
    }
    let mut prey = [0; Rank::ALL.len()];
    for (hunter, quarries) in QUARRIES[usize::from(field.mines_are_spent)].iter().enumerate() {
        prey[hunter] = quarries.iter().fold(0, |prey, &quarry| prey | by_rank[quarry as usize]);
    }
    let flag = field.units().find(|(_, unit)| unit.owner != seat && unit.rank == Rank::Flag && !unit.face_down);
    let value = |(point, unit): (Point, Unit)| {
        if unit.face_down || !unit.rank.is_mobile() {
            return worth(unit.rank);
        }
        if field.tether(point, unit).is_some() {
            return worth(unit.rank) / 3;
        }
        let nearest = Point::all_in(prey[unit.rank as usize].into()).map(|other| distance(point, other)).min();
        let to_flag = flag.map_or(0, |(flag, _)| distance(point, flag));
        worth(unit.rank) + nearest.map_or(0, |lines| 60 - 6 * lines.min(10)) + 2 * (14 - to_flag)
    };
    field.units().filter(|(_, unit)| unit.owner == seat).map(value).sum()
}

/// What it is worth that the seat's pieces are near the enemy's flag, in a game where that is hard to guard.
pub(super) fn pressure(field: &Position, seat: Seat) -> i32 {
    let flag = field.units().find(|(_, unit)| unit.owner != seat && unit.rank == Rank::Flag);
    let Some((flag, _)) = flag.filter(|_| field.mode == Mode::Hidden) else { return 0 };
    let hunters = field.units().filter(|&(point, unit)| unit.owner == seat && field.tether(point, unit).is_none());
    hunters.map(|(point, _)| distance(point, flag)).map(|lines| 6 * (14 - lines) + 60 * (4 - lines).max(0)).sum()
}

impl Evaluator for Position {
    const NODES: u64 = 250_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 600, span: 2_000, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 28), (2, 42), (3, 28)]);

    fn read(options: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(options, position)
    }

    fn material(&self) -> i32 {
        self.units()
            .map(|(_, unit)| if unit.owner == self.to_move() { worth(unit.rank) } else { -worth(unit.rank) })
            .sum()
    }

    fn evaluate(&self) -> i32 {
        side(self, self.to_move()) - side(self, self.to_move().rival())
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.unit(from).zip(self.unit(to)));
        battle.map_or(0, |(attacker, defender)| profit(attacker.rank, defender.rank, self.mines_are_spent))
    }

    /// Within one guess the search would know what lies face down, which no player does.
    fn is_foreseeable(action: Action) -> bool {
        action.ends().is_some()
    }
}

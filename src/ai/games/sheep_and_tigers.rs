//! The static evaluation of Sheep and Tigers.

use crate::{
    ai::{
        alpha_beta::{self, evaluator::Evaluator},
        engine::Engine,
        search::multi_pv::ScoreScale,
    },
    rules::{
        GameRules, Options, Point, SetupError,
        board::{Action, Board},
        games::sheep_and_tigers::{GRID, Position, SHEEP, TIGERS, lines},
    },
};

pub const ENGINE: Engine = alpha_beta::engine::<Position>();

impl Evaluator for Position {
    const NODES: u64 = 700_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 180, span: 700, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 26), (2, 21), (3, 24)]);

    fn read(_: &dyn GameRules, _: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(Some(position))
    }

    fn material(&self) -> i32 {
        self.piece_counts(SHEEP).0 as i32 * if self.to_move() == SHEEP { 100 } else { -100 }
    }

    fn evaluate(&self) -> i32 {
        let sheep_points = || GRID.points().filter(|&point| self.sheep_on(point) > 0);
        let mobility: i32 = self.tigers().map(|tiger| self.tiger_moves(tiger).count() as i32).sum();
        let distance = |a: Point, b: Point| {
            let (files, ranks) = GRID.between(a, b);
            files.abs().max(ranks.abs())
        };
        let distance_to_sheep: i32 =
            self.tigers().filter_map(|tiger| sheep_points().map(|sheep| distance(tiger, sheep)).min()).sum();
        // Sheep win by spreading out until the tigers have no room left.
        let for_tigers = -100 * (self.piece_counts(SHEEP).0 as i32 - 20) + 7 * mobility + 6 * reachable_points(self)
            - 10 * sheep_points().count() as i32
            - 3 * distance_to_sheep;
        if self.to_move() == TIGERS { for_tigers } else { -for_tigers }
    }

    fn gain(&self, action: Action) -> i32 {
        let is_jump = |(from, to): (Point, Point)| lines(from).iter().any(|&(_, behind)| behind == Some(to));
        100 * i32::from(action.ends().is_some_and(is_jump))
    }
}

/// The number of empty points that the tigers could walk to, by flood fill.
fn reachable_points(position: &Position) -> i32 {
    let mut frontier: u32 = position.tigers().map(|tiger| 1 << tiger.index()).sum();
    let mut reached = 0_u32;
    while frontier != 0 {
        let point = Point::from_index(frontier.trailing_zeros() as usize);
        frontier &= frontier - 1;
        let new_points = lines(point)
            .iter()
            .filter(|&&(next, _)| position.is_empty(next))
            .fold(0, |all, (next, _)| all | 1 << next.index())
            & !reached;
        reached |= new_points;
        frontier |= new_points;
    }
    reached.count_ones() as i32
}

//! Pseudo-legal move patterns: how each piece moves and captures, ignoring the king's safety.

use std::sync::LazyLock;

use super::{Chessman, GRID, PieceType};
use crate::rules::{
    Point, Seat,
    grid::{DIAGONAL, Offset, STRAIGHT},
};

// The palace is described by offsets from its centre, which makes both sides' the same.
const SOLID_DIAGONALS: [(Offset, Offset); 8] = [
    ((0, 0), (-1, -1)),
    ((0, 0), (1, -1)),
    ((0, 0), (-1, 1)),
    ((0, 0), (1, 1)),
    ((-2, 0), (-1, -1)),
    ((-2, 0), (-1, 1)),
    ((2, 0), (1, -1)),
    ((2, 0), (1, 1)),
];

fn centre(seat: Seat) -> Offset {
    (4, if seat == Seat::FIRST { 1 } else { 8 })
}

fn palace_offset(seat: Seat, point: Point) -> Offset {
    let (file, rank) = GRID.coordinates(point);
    (file - centre(seat).0, rank - centre(seat).1)
}

pub(super) fn is_in_palace(seat: Seat, point: Point) -> bool {
    matches!(palace_offset(seat, point), (-1..=1, -1..=1) | (-2 | 2, 0))
}

pub(super) fn is_solid_diagonal(seat: Seat, a: Point, b: Point) -> bool {
    let [a, b] = [a, b].map(|point| palace_offset(seat, point));
    SOLID_DIAGONALS.contains(&(a, b)) || SOLID_DIAGONALS.contains(&(b, a))
}

/// One way for a piece to reach a point.
#[derive(Clone, Debug)]
pub(super) struct MovePattern {
    pub to: Point,
    /// The points passed over, which must be empty. For a tank's capture, exactly one must be occupied.
    pub over: Vec<Point>,
    pub takes: bool,
}

pub(super) fn patterns(man: Chessman, from: Point) -> &'static [MovePattern] {
    static PATTERNS: LazyLock<Vec<Vec<MovePattern>>> = LazyLock::new(|| {
        let men = PieceType::ALL.into_iter().flat_map(|role| Seat::all(2).map(move |owner| Chessman { role, owner }));
        men.flat_map(|man| GRID.points().map(move |from| compute_patterns(man, from))).collect()
    });
    &PATTERNS[(man.role as usize * 2 + man.owner.index()) * (GRID.files * GRID.ranks) as usize + from.index()]
}

fn compute_patterns(Chessman { role, owner }: Chessman, from: Point) -> Vec<MovePattern> {
    let leap = |step: Offset, leg: Option<Offset>, takes: bool| {
        let over = leg.and_then(|leg| GRID.offset(from, leg)).into_iter().collect();
        GRID.offset(from, step).map(|to| MovePattern { to, over, takes })
    };
    let run = |step: Offset, length: usize, nearest_capture: usize| {
        let ray: Vec<Point> = GRID.ray(from, step).take(length).collect();
        (0..ray.len()).map(move |gap| MovePattern {
            to: ray[gap],
            over: ray[..gap].to_vec(),
            takes: gap + 1 >= nearest_capture,
        })
    };
    let forward = if owner == Seat::FIRST { 1 } else { -1 };
    match role {
        PieceType::Pawn => {
            [(0, forward), (1, 0), (-1, 0)].into_iter().filter_map(|step| leap(step, None, true)).collect()
        }
        PieceType::Lion => {
            let leaps =
                |(x, y): Offset| [(2, 2), (2, 3), (3, 2)].map(|(a, b)| leap((a * x, b * y), Some((x, y)), a != b));
            DIAGONAL.into_iter().flat_map(leaps).flatten().collect()
        }
        PieceType::Mule => {
            let leaps = |(x, y): Offset| {
                [(2, 1), (2, -1), (3, 1), (3, -1)]
                    .map(|(far, side)| leap((far * x + side * y, far * y + side * x), Some((x, y)), far == 3))
            };
            STRAIGHT.into_iter().flat_map(leaps).flatten().collect()
        }
        PieceType::Tank => STRAIGHT.into_iter().chain(DIAGONAL).flat_map(|step| run(step, 3, 2)).collect(),
        PieceType::Vehicle => STRAIGHT.into_iter().flat_map(|step| run(step, 3, 2)).collect(),
        PieceType::Guard => {
            let is_solid = |pattern: &MovePattern| {
                [&[from], pattern.over.as_slice(), &[pattern.to]]
                    .concat()
                    .windows(2)
                    .all(|link| is_solid_diagonal(owner, link[0], link[1]))
            };
            DIAGONAL.into_iter().flat_map(|step| run(step, 2, 1)).filter(is_solid).collect()
        }
        PieceType::King => {
            // A diagonal step crosses the other diagonal of its square.
            let crosses = |&(x, y): &Offset| {
                GRID.offset(from, (x, 0))
                    .zip(GRID.offset(from, (0, y)))
                    .is_some_and(|(a, b)| is_solid_diagonal(owner, a, b))
            };
            let steps = STRAIGHT.into_iter().chain(DIAGONAL.into_iter().filter(crosses));
            steps.filter_map(|step| leap(step, None, true)).filter(|pattern| is_in_palace(owner, pattern.to)).collect()
        }
    }
}

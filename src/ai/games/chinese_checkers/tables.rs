//! Precomputed lookup tables for the star-shaped board.

use std::sync::LazyLock;

use crate::rules::{
    Point,
    games::chinese_checkers::{
        Holes,
        star::{Corner, HOLES, STAR},
    },
};

/// The most steps that a generated move may lose.
pub const MAX_SLACK: usize = 2;

pub struct HoleTables {
    /// For each hole and direction, the next hole, or `HOLES` off the board.
    pub next: [[u8; 6]; HOLES],
    /// For each hole and set of directions, the holes on which short hops in those directions land.
    pub landings: Vec<[Holes; 64]>,
    /// For each corner, each hole as it would be numbered if that corner were the bottom one.
    pub turned: [[Point; HOLES]; 6],
    pub mirrored: [Point; HOLES],
    /// For each home corner, hole and slack, the holes that are no more than that many steps behind it.
    pub onward: Vec<[[Holes; MAX_SLACK + 1]; HOLES]>,
}

pub static HOLE_TABLES: LazyLock<HoleTables> = LazyLock::new(|| {
    let holes = || STAR.layout.points();
    let cells: Vec<(i32, i32)> = holes().map(|hole| STAR.seen_from(hole, Corner(0))).collect();
    let at = |cell: (i32, i32)| Point::from_index(cells.iter().position(|&known| known == cell).unwrap_or(0));
    let landings = |hole: Point, directions: usize| {
        let rays = STAR.rays(hole).iter().enumerate().filter(|(direction, _)| directions >> direction & 1 == 1);
        rays.filter_map(|(_, ray)| ray.get(1).copied()).collect()
    };
    let onward = |home: usize| {
        let goal = Corner(home).opposite();
        let within: Vec<Holes> = (1..20).map(|rows| STAR.corner(goal, rows)).collect();
        each_hole(|hole| std::array::from_fn(|slack| within[STAR.distance(hole, goal) as usize + slack]))
    };
    HoleTables {
        next: each_hole(|hole| {
            STAR.rays(hole).each_ref().map(|ray| ray.first().map_or(HOLES, |next| next.index()) as u8)
        }),
        landings: holes().map(|hole| std::array::from_fn(|directions| landings(hole, directions))).collect(),
        turned: std::array::from_fn(|corner| each_hole(|hole| at(STAR.seen_from(hole, Corner(corner))))),
        mirrored: each_hole(|hole| at((-cells[hole.index()].0, cells[hole.index()].1))),
        onward: (0..6).map(onward).collect(),
    }
});

fn each_hole<T>(value: impl Fn(Point) -> T) -> [T; HOLES] {
    std::array::from_fn(|index| value(Point::from_index(index)))
}

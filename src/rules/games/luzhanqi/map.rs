//! The roads, railways, camps and headquarters.

use std::sync::LazyLock;

use crate::rules::{
    Landmark, Layout, Point,
    grid::{DIAGONAL, Grid, STRAIGHT},
};

pub const GRID: Grid = Grid { files: 5, ranks: 12 };
pub const POINTS: usize = 60;

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    // Tiles are wider than they are tall, and the mountains take room between the armies.
    let mut layout = GRID.layout(1.8, 0.5);
    layout.mark("b3 d3 c4 b5 d5 b8 d8 c9 b10 d10", Landmark::Camp);
    layout.mark("b1 d1 b12 d12", Landmark::Headquarters);
    for (a, b) in GRID.pairs(STRAIGHT) {
        let ((file, rank), (_, other_rank)) = (GRID.coordinates(a), GRID.coordinates(b));
        match (file, rank, other_rank) {
            (1 | 3, 6, 5) => {}
            (_, 1 | 5 | 6 | 10, _) if rank == other_rank => layout.join(a, b, true),
            (0 | 4, 2..=10, _) | (2, 6, 5) if rank != other_rank => layout.join(a, b, true),
            _ => layout.join(a, b, false),
        }
    }
    for (a, b) in GRID.pairs(DIAGONAL) {
        if [a, b].iter().any(|&end| layout.landmark(end) == Some(Landmark::Camp)) {
            layout.join(a, b, false);
        }
    }
    layout
});

pub struct Junction {
    landmark: Option<Landmark>,
    pub roads: Vec<Point>,
    /// The straight runs of railway that leave the point, nearest first.
    pub railways: Vec<Vec<Point>>,
}

static JUNCTIONS: LazyLock<Vec<Junction>> = LazyLock::new(|| {
    let is_joined = |a: Point, b: Point, by_rail: bool| {
        LAYOUT.lines().iter().any(|line| line.is_railway == by_rail && (line.ends == [a, b] || line.ends == [b, a]))
    };
    let junction = |from: Point| {
        let run = |step| {
            let mut last = from;
            GRID.ray(from, step)
                .take_while(|&next| {
                    let is_connected = is_joined(last, next, true);
                    last = next;
                    is_connected
                })
                .collect::<Vec<_>>()
        };
        Junction {
            landmark: LAYOUT.landmark(from),
            roads: GRID.points().filter(|&to| is_joined(from, to, false)).collect(),
            railways: STRAIGHT.into_iter().map(run).filter(|run| !run.is_empty()).collect(),
        }
    };
    GRID.points().map(junction).collect()
});

pub fn junction(point: Point) -> &'static Junction {
    &JUNCTIONS[point.index()]
}

pub fn landmark(point: Point) -> Option<Landmark> {
    junction(point).landmark
}

impl Junction {
    pub fn next_stations(&self) -> impl Iterator<Item = Point> {
        self.railways.iter().map(|run| run[0])
    }
}

//! The roads, railways, camps and headquarters of a board, which follow from its arms and its tracks.

use std::sync::LazyLock;

use pathfinding::prelude::bfs;

use super::arm::{self, Arm, COLUMNS, SLOTS};
use crate::rules::{
    Landmark, Layout, Point, Seat,
    grid::{Grid, Offset},
    point_set::PointSet,
};

/// The number of points of the largest board.
pub const MAX_POINTS: usize = 129;

pub type Points = PointSet<3>;

/// The grid of the board for two.
pub const GRID: Grid = Grid { files: 5, ranks: 12 };

pub static TWO_SEAT_MAP: LazyLock<Map> = LazyLock::new(|| {
    // Tiles are wider than they are tall, and the mountains take room between the armies.
    let layout = GRID.layout(1.8, 0.5);
    let tracks = ["a2 a11", "e2 e11", "c6 c7", "a2 e2", "a6 e6", "a7 e7", "a11 e11"];
    Map::new(layout, &[((0, 5), (1, 0)), ((4, 6), (-1, 0))], &tracks)
});

pub struct Map {
    pub layout: Layout,
    junctions: Vec<Junction>,
    arms: Vec<[Point; SLOTS]>,
}

#[derive(Default)]
pub struct Junction {
    landmark: Option<Landmark>,
    pub roads: Vec<Point>,
    /// The runs along one track that leave the point, nearest first.
    railways: Vec<Vec<Point>>,
}

impl Junction {
    /// The points that are one line away. Where two tracks share a link, its end is listed twice.
    pub fn neighbours(&self) -> impl Iterator<Item = Point> {
        self.roads.iter().copied().chain(self.next_stations())
    }

    fn next_stations(&self) -> impl Iterator<Item = Point> {
        self.railways.iter().map(|run| run[0])
    }
}

impl Map {
    /// Joins the points of `layout`. An arm is the file and rank of its first slot, and the step to its second.
    /// A track names its ends, and the ends of any curve in it.
    pub fn new(layout: Layout, arms: &[(Offset, Offset)], tracks: &[&str]) -> Self {
        let junctions = layout.points().map(|_| Junction::default()).collect();
        let mut map = Self { layout, junctions, arms: Vec::new() };
        for track in tracks {
            map.lay_track(track);
        }
        for &(first, right) in arms {
            map.add_arm(first, right);
        }
        // An engineer's usual route is the first of the shortest, so this order is part of the notation.
        for (point, junction) in map.layout.points().zip(&mut map.junctions) {
            let [x, y] = map.layout.place(point);
            junction.railways.sort_by_cached_key(|run| {
                let [next_x, next_y] = map.layout.place(run[0]);
                [next_x > x, next_y < y, next_x < x, true].iter().position(|&is_that_way| is_that_way)
            });
        }
        map
    }

    fn is_joined(&self, a: Point, b: Point) -> bool {
        self.junction(a).neighbours().any(|next| next == b)
    }

    /// The points after `from` on the straight line to `to`, in order.
    fn points_towards(&self, from: Point, to: Point) -> Vec<Point> {
        let distance = |a: Point, b: Point| {
            let ([a_x, a_y], [b_x, b_y]) = (self.layout.place(a), self.layout.place(b));
            (a_x - b_x).hypot(a_y - b_y)
        };
        let is_between = |&point: &Point| distance(from, point) + distance(point, to) < distance(from, to) + 1e-3;
        let mut points: Vec<Point> = self.layout.points().filter(|&point| point != from).filter(is_between).collect();
        points.sort_by(|&a, &b| distance(from, a).total_cmp(&distance(from, b)));
        points
    }

    fn lay_track(&mut self, names: &str) {
        let named: Vec<Point> = self.layout.find_all(names).collect();
        let mut track = vec![named[0]];
        for leg in named.windows(2) {
            track.extend(self.points_towards(leg[0], leg[1]));
        }
        for link in track.windows(2) {
            let (a, b) = (link[0], link[1]);
            if !self.is_joined(a, b) {
                self.layout.join(a, b, true);
            }
            let ([a_x, a_y], [b_x, b_y]) = (self.layout.place(a), self.layout.place(b));
            if a_x != b_x && a_y != b_y {
                self.layout.round_corner(a, b);
            }
        }
        for (index, point) in track.iter().enumerate() {
            let runs = [track[index + 1..].to_vec(), track[..index].iter().rev().copied().collect()];
            self.junctions[point.index()].railways.extend(runs.into_iter().filter(|run| !run.is_empty()));
        }
    }

    /// Marks an arm's camps and headquarters, and builds a road wherever it has a line and no railway.
    fn add_arm(&mut self, (first_file, first_rank): Offset, (right, up): Offset) {
        let place_of = |slot: usize| ((slot % COLUMNS) as i32, (slot / COLUMNS) as i32);
        let points: [Point; SLOTS] = std::array::from_fn(|slot| {
            let (column, row) = place_of(slot);
            let (file, rank) = (first_file + column * right + row * up, first_rank + column * up - row * right);
            let name = format!("{}{}", char::from(b'a' + file as u8), rank + 1);
            self.layout.find(&name).expect("an arm lies on its board")
        });
        for (slot, &point) in points.iter().enumerate() {
            if let Some(landmark) = arm::landmark(slot) {
                self.layout.mark_point(point, landmark);
                self.junctions[point.index()].landmark = Some(landmark);
            }
            for (other_slot, &other) in points.iter().enumerate().take(slot) {
                let ((column, row), (other_column, other_row)) = (place_of(slot), place_of(other_slot));
                let has_line = match (column.abs_diff(other_column), row.abs_diff(other_row)) {
                    (0, 1) | (1, 0) => true,
                    (1, 1) => [slot, other_slot].map(arm::landmark).contains(&Some(Landmark::Camp)),
                    _ => false,
                };
                if has_line && !self.is_joined(point, other) {
                    self.layout.join(other, point, false);
                    self.junctions[point.index()].roads.push(other);
                    self.junctions[other.index()].roads.push(point);
                }
            }
        }
        self.arms.push(points);
    }

    /// The arms of a game for `seats`, who sit evenly round the board.
    pub fn arms(&'static self, seats: usize) -> Vec<Arm> {
        let occupied = self.arms.iter().step_by(self.arms.len() / seats);
        Seat::all(seats).zip(occupied).map(|(owner, points)| Arm { owner, points }).collect()
    }

    pub fn junction(&self, point: Point) -> &Junction {
        &self.junctions[point.index()]
    }

    pub fn landmark(&self, point: Point) -> Option<Landmark> {
        self.junction(point).landmark
    }

    /// The points that a piece on `from` can reach, occupied or not.
    pub fn within_reach(&self, from: Point, turns_corners: bool, occupied: Points) -> Points {
        let junction = self.junction(from);
        let mut reached = Points::EMPTY;
        if turns_corners {
            let mut frontier = vec![from];
            while let Some(station) = frontier.pop() {
                for next in self.junction(station).next_stations() {
                    if !reached.contains(next) && !occupied.contains(next) {
                        frontier.push(next);
                    }
                    reached |= Points::of(next);
                }
            }
        } else {
            for run in &junction.railways {
                let length = run.iter().position(|&point| occupied.contains(point)).map_or(run.len(), |stop| stop + 1);
                reached |= run[..length].iter().copied().collect();
            }
        }
        (reached | junction.roads.iter().copied().collect()) & !Points::of(from)
    }

    /// The path of a move: its ends, the ends of each curve, and an engineer's corners, which are as few as possible.
    pub fn route(&self, from: Point, to: Point, occupied: Points) -> Vec<Point> {
        let runs = |&station: &Point| {
            let is_open = |&next: &Point| next == to || !occupied.contains(next);
            let railways = self.junction(station).railways.iter();
            railways.flat_map(|run| run.iter().copied().take_while(is_open)).collect::<Vec<_>>()
        };
        let by_rail = bfs(&from, runs, |&station| station == to).filter(|_| !self.junction(from).roads.contains(&to));
        let Some(corners) = by_rail else { return vec![from, to] };
        let mut path: Vec<Point> = corners.windows(2).filter_map(|leg| self.run(leg[0], leg[1])).flatten().collect();
        path.dedup();
        path
    }

    /// The path from `from` to `to` along one track, with the ends of any curve, if they share a track.
    fn run(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let run = self.junction(from).railways.iter().find(|run| run.contains(&to))?;
        let mut path = vec![from];
        let mut last = from;
        for &next in run {
            if self.layout.is_curved(last, next) {
                path.extend([last, next]);
            }
            if next == to {
                break;
            }
            last = next;
        }
        path.push(to);
        path.dedup();
        Some(path)
    }

    /// Whether a move along `path` changes tracks, as only an engineer can.
    pub fn turns_a_corner(&self, path: &[Point]) -> bool {
        matches!(*path, [from, _, .., to] if self.run(from, to).is_none_or(|run| run != path))
    }
}

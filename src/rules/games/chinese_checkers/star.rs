//! The geometry of the six-pointed star.

use std::sync::LazyLock;

use pathfinding::prelude::dijkstra_all;

use super::Holes;
use crate::rules::{Layout, Point};

pub const HOLES: usize = 121;
const ROW_LENGTHS: [i32; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// Doubled hex coordinates: half-holes right of the centre, and rows below it.
type Cell = (i32, i32);
const DIRECTIONS: [Cell; 6] = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)];

/// A point of the star, counted clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner(pub usize);

impl Corner {
    pub fn opposite(self) -> Self {
        Self((self.0 + 3) % 6)
    }
}

pub struct Star {
    pub layout: Layout,
    cells: Vec<Cell>,
    /// For each hole, the holes in each direction, nearest first.
    rays: Vec<[Vec<Point>; 6]>,
    neighbours: Vec<Holes>,
    /// The distance in steps from each hole to each corner's tip.
    distances: [[u8; HOLES]; 6],
}

pub static STAR: LazyLock<Star> = LazyLock::new(Star::new);

impl Star {
    fn new() -> Self {
        let mut layout = Layout::default();
        let mut cells = Vec::new();
        for ((row, letter), length) in (-8..).zip('a'..).zip(ROW_LENGTHS) {
            let columns = (0..length).map(|place| 2 * place - length + 1);
            cells.extend(columns.clone().map(|column| (column, row)));
            let place = |column: i32| [column as f32 / 2.0, row as f32 * 0.75_f32.sqrt()];
            layout.push_row((1..).zip(columns).map(|(number, column)| (format!("{letter}{number}"), place(column))));
        }
        let ray =
            |(x, y): Cell, (dx, dy): Cell| (1..).map_while(|n| hole_at(&cells, (x + n * dx, y + n * dy))).collect();
        let rays: Vec<[Vec<Point>; 6]> =
            cells.iter().map(|&cell| DIRECTIONS.map(|direction| ray(cell, direction))).collect();
        let neighbours: Vec<Holes> =
            rays.iter().map(|rays| rays.iter().filter_map(|ray| ray.first().copied()).collect()).collect();
        for hole in layout.points() {
            for next in neighbours[hole.index()].iter().filter(|&next| next > hole) {
                layout.join(hole, next, false);
            }
        }
        let distances = std::array::from_fn(|corner| {
            let tip = hole_at(&cells, rotated((0, 8), corner)).expect("the star has six tips");
            let mut steps = [0; HOLES];
            for (hole, (_, count)) in dijkstra_all(&tip, |hole| neighbours[hole.index()].iter().map(|next| (next, 1))) {
                steps[hole.index()] = count;
            }
            steps
        });
        Self { layout, cells, rays, neighbours, distances }
    }

    pub fn rays(&self, hole: Point) -> &[Vec<Point>; 6] {
        &self.rays[hole.index()]
    }

    pub fn neighbours(&self, hole: Point) -> Holes {
        self.neighbours[hole.index()]
    }

    /// The distance in steps from `hole` to the tip of `corner`.
    pub fn distance(&self, hole: Point, corner: Corner) -> u32 {
        u32::from(self.distances[corner.0][hole.index()])
    }

    /// The first `rows` rows of a corner, from its tip.
    pub fn corner(&self, corner: Corner, rows: u32) -> Holes {
        self.layout.points().filter(|&hole| self.distance(hole, corner) < rows).collect()
    }

    /// The coordinates of `hole` with the board rotated so that `corner` is at the bottom.
    pub fn seen_from(&self, hole: Point, corner: Corner) -> Cell {
        rotated(self.cells[hole.index()], 6 - corner.0)
    }
}

fn hole_at(cells: &[Cell], cell: Cell) -> Option<Point> {
    cells.iter().position(|&known| known == cell).map(Point::from_index)
}

/// The cell after `sixths` of a turn clockwise about the centre.
fn rotated(cell: Cell, sixths: usize) -> Cell {
    (0..sixths).fold(cell, |(x, y), _| ((x - 3 * y) / 2, (x + y) / 2))
}

//! A game's board: its grid, its lines, and the zones that its rules name.

use std::collections::BTreeMap;

use super::{bit, definition::Definition};
use crate::rules::{
    Landmark, Layout, Point, Seat,
    grid::{DIAGONAL, Grid, STRAIGHT},
};

pub const MAX_POINTS: usize = 90;

pub struct RankedBoard {
    pub grid: Grid,
    pub layout: Layout,
    pub water: u128,
    /// Each seat's own palace, traps and den.
    pub palaces: [u128; 2],
    pub traps: [u128; 2],
    pub dens: [u128; 2],
    /// Seat 1's zones.
    zones: BTreeMap<String, u128>,
    /// The two ends of each link of a diagonal line.
    diagonals: Vec<u128>,
}

impl RankedBoard {
    pub(super) fn new(definition: &Definition) -> Result<Self, String> {
        let [files, ranks] = definition.grid;
        if !(1..=26).contains(&files) || !(1..=26).contains(&ranks) || (files * ranks) as usize > MAX_POINTS {
            return Err(format!("`grid` must have 1 to {MAX_POINTS} points"));
        }
        let grid = Grid { files, ranks };
        let layout = grid.layout(1.0, 0.0);
        let mut zones = BTreeMap::new();
        for (name, text) in &definition.zones {
            let points = read_zone(grid, &layout, text).map_err(|cause| format!("`zones.{name}`: {cause}"))?;
            zones.insert(name.clone(), points);
        }
        let mut diagonals = Vec::new();
        for line in &definition.diagonals {
            let points: Result<Vec<Point>, String> = line.split_whitespace().map(|name| find(&layout, name)).collect();
            for link in points.map_err(|cause| format!("`diagonals`: {cause}"))?.windows(2) {
                let ends = bit(link[0]) | bit(link[1]);
                diagonals.extend([ends, mirrored(grid, ends)]);
            }
        }
        let pair = |name: &str| zones.get(name).map_or([0; 2], |&points| [points, mirrored(grid, points)]);
        let [water, palaces, traps, dens] = ["water", "palace", "traps", "den"].map(pair);
        let mut board = Self { grid, layout, water: water[0] | water[1], palaces, traps, dens, zones, diagonals };
        board.draw(definition.river);
        Ok(board)
    }

    /// Gives the layout its lines and landmarks.
    fn draw(&mut self, has_river: bool) {
        let grid = self.grid;
        let is_in_river = |(upper, lower): (Point, Point)| {
            let ((file, upper_rank), (_, lower_rank)) = (grid.coordinates(upper), grid.coordinates(lower));
            has_river && (1..grid.files - 1).contains(&file) && upper_rank + lower_rank == grid.ranks - 1
        };
        let diagonals: Vec<_> = grid.pairs(DIAGONAL).filter(|&(a, b)| self.has_diagonal(a, b)).collect();
        for (a, b) in grid.pairs(STRAIGHT).filter(|&link| !is_in_river(link)).chain(diagonals) {
            self.layout.join(a, b, false);
        }
        let landmarks = [
            (self.palaces, Landmark::Palace),
            ([self.water, 0], Landmark::Water),
            (self.traps, Landmark::Trap),
            (self.dens, Landmark::Den),
        ];
        for ([first, second], landmark) in landmarks {
            let names: Vec<&str> = Point::all_in(first | second).map(|point| self.layout.name(point)).collect();
            self.layout.mark(&names.join(" "), landmark);
        }
    }

    pub(super) fn zone(&self, name: &str, owner: Seat) -> Result<u128, String> {
        let &points = self.zones.get(name).ok_or(format!("`zones` has no `{name}`"))?;
        Ok(if owner == Seat::FIRST { points } else { mirrored(self.grid, points) })
    }

    pub(super) fn has_diagonal(&self, a: Point, b: Point) -> bool {
        self.diagonals.contains(&(bit(a) | bit(b)))
    }
}

fn find(layout: &Layout, name: &str) -> Result<Point, String> {
    layout.find(name).ok_or(format!("there is no point `{name}`"))
}

/// Reads points, and rectangles that are given by two corners, such as `d1:f3`.
fn read_zone(grid: Grid, layout: &Layout, text: &str) -> Result<u128, String> {
    let mut zone = 0;
    for word in text.split_whitespace() {
        let (low, high) = word.split_once(':').unwrap_or((word, word));
        let (low, high) = (grid.coordinates(find(layout, low)?), grid.coordinates(find(layout, high)?));
        let is_inside = |&point: &Point| {
            let (file, rank) = grid.coordinates(point);
            (low.0..=high.0).contains(&file) && (low.1..=high.1).contains(&rank)
        };
        zone = grid.points().filter(is_inside).fold(zone, |zone, point| zone | bit(point));
    }
    Ok(zone)
}

/// The same points on the other half of the board.
fn mirrored(grid: Grid, points: u128) -> u128 {
    let image = |point: Point| {
        let (file, rank) = grid.coordinates(point);
        grid.at((file, grid.ranks - 1 - rank))
    };
    Point::all_in(points).filter_map(image).fold(0, |all, point| all | bit(point))
}

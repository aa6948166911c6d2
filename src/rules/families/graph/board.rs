//! Builds a board's points and lines from its definition.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{LARGE, PointSet, definition::BoardDefinition};
use crate::rules::{Landmark, Layout, Point, grid::Offset};

const MAX_POINTS: usize = PointSet::<LARGE>::CAPACITY;
/// A file is named by one letter, and `x` begins a removal.
const MAX_FILES: u8 = 23;

pub(super) struct GraphBoard {
    pub layout: Layout,
    /// Each line's points, in order. A straight move stays on one line.
    pub lines: Vec<Vec<Point>>,
    /// Each point's file and rank.
    cells: Vec<Offset>,
}

/// The file and rank in a name such as `c4`, both from 0.
fn cell_of(name: &str) -> Result<Offset, String> {
    let read = || {
        let file = name.chars().next().filter(char::is_ascii_lowercase)?;
        Some((file as i32 - 'a' as i32, i32::from(name[1..].parse::<u8>().ok()?) - 1))
    };
    read().ok_or_else(|| format!("{name:?} is not a file's letter and a rank's number"))
}

fn name_of((file, rank): Offset) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// The cells of each of a grid's lines.
fn grid_lines(definition: &BoardDefinition) -> Result<Vec<Vec<Offset>>, String> {
    let Some([files, ranks]) = definition.grid.map(|sides| sides.map(i32::from)) else { return Ok(Vec::new()) };
    if files > MAX_FILES.into() {
        return Err(format!("`grid` has at most {MAX_FILES} files"));
    }
    let without: Result<Vec<Offset>, String> = definition.without.split_whitespace().map(cell_of).collect();
    let without = without.map_err(|cause| format!("`without`: {cause}"))?;
    let exists =
        |cell: &Offset| (0..files).contains(&cell.0) && (0..ranks).contains(&cell.1) && !without.contains(cell);
    let directions: &[Offset] =
        if definition.diagonals { &[(1, 0), (0, 1), (1, 1), (1, -1)] } else { &[(1, 0), (0, 1)] };
    let mut lines = Vec::new();
    for (file, rank) in (0..files).flat_map(|file| (0..ranks).map(move |rank| (file, rank))).filter(exists) {
        for &(right, up) in directions.iter().filter(|&&(right, up)| !exists(&(file - right, rank - up))) {
            lines.push((0..).map(|count| (file + count * right, rank + count * up)).take_while(exists).collect());
        }
    }
    Ok(lines)
}

impl GraphBoard {
    pub fn new(definition: &BoardDefinition) -> Result<Self, String> {
        let mut lines = grid_lines(definition)?;
        for line in definition.lines.iter().chain(&definition.curves) {
            lines.push(
                line.split('-')
                    .map(cell_of)
                    .collect::<Result<_, _>>()
                    .map_err(|cause| format!("`lines` or `curves`: {cause}"))?,
            );
        }
        // A position lists the ranks from the top down, and each from the left.
        let in_order: BTreeSet<(Reverse<i32>, i32)> =
            lines.iter().flatten().map(|&(file, rank)| (Reverse(rank), file)).collect();
        let cells: Vec<Offset> = in_order.into_iter().map(|(Reverse(rank), file)| (file, rank)).collect();
        if !(2..=MAX_POINTS).contains(&cells.len()) {
            return Err(format!("`grid` and `lines` must give 2 to {MAX_POINTS} points"));
        }
        if let Some(name) = definition.places.keys().find(|&name| cells.iter().all(|&cell| name_of(cell) != *name)) {
            return Err(format!("`places`: there is no point {name:?}"));
        }
        let [across, up] = definition.spacing.unwrap_or([1.0; 2]);
        let place = |cell: Offset| {
            definition.places.get(&name_of(cell)).copied().unwrap_or([across * cell.0 as f32, up * cell.1 as f32])
        };
        let [middle_x, middle_y] = [0, 1].map(|axis| {
            let values = cells.iter().map(|&cell| place(cell)[axis]);
            values.clone().fold(f32::MAX, f32::min).midpoint(values.fold(f32::MIN, f32::max))
        });
        let mut layout = Layout::default();
        for row in cells.chunk_by(|a, b| a.1 == b.1) {
            layout.push_row(
                row.iter().map(|&cell| (name_of(cell), [place(cell)[0] - middle_x, middle_y - place(cell)[1]])),
            );
        }
        let point = |cell: &Offset| cells.iter().position(|known| known == cell).map(Point::from_index);
        let lines: Vec<Vec<Point>> = lines.iter().map(|line| line.iter().filter_map(point).collect()).collect();
        let links =
            lines.iter().flat_map(|line| line.windows(2)).map(|ends| (ends[0].min(ends[1]), ends[0].max(ends[1])));
        for (a, b) in links.collect::<BTreeSet<_>>() {
            layout.join(a, b, false);
        }
        for curve in &lines[lines.len() - definition.curves.len()..] {
            layout.bend(curve);
        }
        layout.mark(&definition.circles, Landmark::Circle);
        layout.mark(&definition.stars, Landmark::Star);
        let board = Self { layout, lines, cells };
        board.points::<LARGE>("circles", &definition.circles)?;
        board.points::<LARGE>("stars", &definition.stars)?;
        Ok(board)
    }

    /// The set of the points that a field names, separated by spaces.
    pub fn points<const N: usize>(&self, field: &str, names: &str) -> Result<PointSet<N>, String> {
        let find = |name: &str| self.layout.find(name).ok_or_else(|| format!("`{field}`: there is no point {name:?}"));
        names.split_whitespace().map(find).collect()
    }

    /// For each line through a point, the points on either side of it, the nearest first.
    pub fn axes(&self, point: Point) -> impl Iterator<Item = [Vec<Point>; 2]> {
        self.lines.iter().filter_map(move |line| {
            let index = line.iter().position(|&other| other == point)?;
            Some([line[index + 1..].to_vec(), line[..index].iter().rev().copied().collect()])
        })
    }

    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        self.layout.lines().iter().filter_map(move |edge| match edge.ends {
            [own, other] | [other, own] if own == point => Some(other),
            _ => None,
        })
    }

    /// The four corners of each cell of a grid.
    pub fn squares(&self) -> impl Iterator<Item = Vec<Point>> {
        let point = |cell: Offset| self.cells.iter().position(|&known| known == cell).map(Point::from_index);
        self.cells.iter().filter_map(move |&(file, rank)| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(|(right, up)| point((file + right, rank + up))).collect()
        })
    }

    pub fn rank(&self, point: Point) -> i32 {
        self.cells[point.index()].1
    }

    /// Every path of `length` links from `from`, with `from` as its first point.
    pub fn paths(&self, from: Point, length: usize, turns: bool) -> Vec<Vec<Point>> {
        if !turns {
            let stretches = self.lines.iter().flat_map(|line| line.windows(length + 1));
            let both_ways = stretches.flat_map(|stretch| [stretch.to_vec(), stretch.iter().rev().copied().collect()]);
            return both_ways.filter(|path| path[0] == from).collect();
        }
        let mut paths = vec![vec![from]];
        for _ in 0..length {
            let longer = |path: &Vec<Point>| {
                let steps = self.paths(path[path.len() - 1], 1, false).into_iter().map(|step| step[1]);
                steps
                    .filter(|next| !path.contains(next))
                    .map(|next| [path.as_slice(), &[next]].concat())
                    .collect::<Vec<_>>()
            };
            paths = paths.iter().flat_map(longer).collect();
        }
        paths
    }
}

//! Boards whose points lie in files and ranks, with `a1` at the bottom left.

use super::{Layout, Point};

/// A displacement, in files to the right and ranks up.
pub type Offset = (i32, i32);

pub const STRAIGHT: [Offset; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub const DIAGONAL: [Offset; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub files: i32,
    pub ranks: i32,
}

impl Grid {
    /// The point on a file and a rank, both counted from 0.
    pub fn at(self, (file, rank): Offset) -> Option<Point> {
        let is_inside = (0..self.files).contains(&file) && (0..self.ranks).contains(&rank);
        is_inside.then(|| Point::from_index(((self.ranks - 1 - rank) * self.files + file) as usize))
    }

    pub fn coordinates(self, point: Point) -> Offset {
        let index = point.index() as i32;
        (index % self.files, self.ranks - 1 - index / self.files)
    }

    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..(self.files * self.ranks) as usize).map(Point::from_index)
    }

    pub fn offset(self, point: Point, (right, up): Offset) -> Option<Point> {
        let (file, rank) = self.coordinates(point);
        self.at((file + right, rank + up))
    }

    pub fn between(self, from: Point, to: Point) -> Offset {
        let (from, to) = (self.coordinates(from), self.coordinates(to));
        (to.0 - from.0, to.1 - from.1)
    }

    /// The points from `point`, not included, to the edge.
    pub fn ray(self, point: Point, (right, up): Offset) -> impl Iterator<Item = Point> {
        let (file, rank) = self.coordinates(point);
        (1..).map_while(move |count| self.at((file + count * right, rank + count * up)))
    }

    /// Builds the layout, with files `spacing` apart and an extra `gap` between the top and bottom halves.
    pub(super) fn layout(self, spacing: f32, gap: f32) -> Layout {
        let mut layout = Layout::default();
        for rank in (0..self.ranks).rev() {
            let down = (self.ranks - 1) as f32 / 2.0 - rank as f32;
            let place =
                |file: i32| [(file as f32 - (self.files - 1) as f32 / 2.0) * spacing, down + down.signum() * gap / 2.0];
            layout.push_row(
                ('a'..).zip(0..self.files).map(|(letter, file)| (format!("{letter}{}", rank + 1), place(file))),
            );
        }
        layout
    }

    /// Each pair of points that one of `steps` joins, once.
    pub(super) fn pairs(self, steps: [Offset; 4]) -> impl Iterator<Item = (Point, Point)> {
        let onward = move |from: Point| {
            steps.into_iter().filter_map(move |step| self.offset(from, step)).map(move |to| (from, to))
        };
        self.points().flat_map(onward).filter(|(from, to)| from < to)
    }
}

//! A board as a graph with coordinates.

/// A hole or point of a board, numbered in the order that a position lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    names: Vec<String>,
    places: Vec<[f32; 2]>,
    rows: Vec<Vec<Point>>,
    lines: Vec<(Point, Point)>,
}

impl Layout {
    /// Adds a row below the others, as names and places from left to right.
    pub(super) fn push_row(&mut self, points: impl Iterator<Item = (String, [f32; 2])>) {
        let first = self.names.len();
        for (name, place) in points {
            self.names.push(name);
            self.places.push(place);
        }
        self.rows.push((first..self.names.len()).map(Point::from_index).collect());
    }

    pub(super) fn join(&mut self, a: Point, b: Point) {
        self.lines.push((a, b));
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        (0..self.names.len()).map(Point::from_index)
    }

    /// From top to bottom, as seat 1 sees them.
    pub fn rows(&self) -> &[Vec<Point>] {
        &self.rows
    }

    pub fn lines(&self) -> &[(Point, Point)] {
        &self.lines
    }

    pub fn name(&self, point: Point) -> &str {
        &self.names[point.index()]
    }

    /// Right of and below the board's centre, with neighbours one unit apart.
    pub fn place(&self, point: Point) -> [f32; 2] {
        self.places[point.index()]
    }

    pub fn find(&self, name: &str) -> Option<Point> {
        self.points().find(|&point| self.name(point).eq_ignore_ascii_case(name))
    }
}

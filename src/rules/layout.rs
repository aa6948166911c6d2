//! A board as a graph with coordinates.

use std::f32::consts::FRAC_PI_4;

use serde::{Deserialize, Serialize};

use super::curve;

/// A hole or point of a board, numbered in the order that a position lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point(u16);

impl Point {
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The points whose bits are set, in order.
    pub fn all_in(mut bits: u128) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| Self(bits.trailing_zeros() as u16));
            bits &= bits.wrapping_sub(1);
            first
        })
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A special kind of point that is marked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Circle,
    Camp,
    Headquarters,
    Palace,
    /// A dot that helps the eye, as on a Go board.
    Star,
    Water,
    Trap,
    Den,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [Point; 2],
    pub is_railway: bool,
}

/// The walls round a tray, in which pieces slide and cannot be lifted.
#[derive(Debug, PartialEq)]
pub struct Walls {
    /// The cells that one piece must come to cover.
    pub goal: Vec<Point>,
    /// The cells of the bottom row in front of which the wall is open, from left to right.
    pub gate: Vec<Point>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    names: Vec<String>,
    aliases: Vec<(String, Point)>,
    places: Vec<[f32; 2]>,
    rows: Vec<Vec<Point>>,
    lines: Vec<Edge>,
    /// The points along each curved edge, from the first of its ends to the second.
    curves: Vec<([Point; 2], Vec<[f32; 2]>)>,
    landmarks: Vec<(Point, Landmark)>,
    walls: Option<Walls>,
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

    pub(super) fn join(&mut self, a: Point, b: Point, is_railway: bool) {
        self.lines.push(Edge { ends: [a, b], is_railway });
    }

    /// Makes the edges along a line curved. A line that ends where it began is a ring.
    pub(super) fn bend(&mut self, line: &[Point]) {
        let places: Vec<[f32; 2]> = line.iter().map(|&point| self.place(point)).collect();
        self.curves.extend(line.windows(2).map(|ends| [ends[0], ends[1]]).zip(curve::arcs(&places)));
    }

    /// Makes the edge between two points a quarter circle that bulges towards the board's centre.
    pub(super) fn round_corner(&mut self, a: Point, b: Point) {
        let (from, to) = (self.place(a), self.place(b));
        let side = (from[0] * to[1] - from[1] * to[0]).signum();
        self.curves.push(([a, b], curve::arc(from, to, -side * FRAC_PI_4)));
    }

    pub fn is_curved(&self, a: Point, b: Point) -> bool {
        self.curves.iter().any(|(ends, _)| *ends == [a, b] || *ends == [b, a])
    }

    /// The polyline along which the edge from `from` to `to` is drawn, with both its ends.
    pub fn course(&self, from: Point, to: Point) -> Vec<[f32; 2]> {
        match self.curves.iter().find(|(ends, _)| *ends == [from, to] || *ends == [to, from]) {
            Some((ends, places)) if ends[0] == from => places.clone(),
            Some((_, places)) => places.iter().rev().copied().collect(),
            None => vec![self.place(from), self.place(to)],
        }
    }

    /// Whether `first` is lower than `second`, or else to its left.
    pub fn is_before(&self, first: Point, second: Point) -> bool {
        let ([first_x, first_y], [second_x, second_y]) = (self.place(first), self.place(second));
        (second_y, first_x) < (first_y, second_x)
    }

    pub(super) fn enclose(&mut self, walls: Walls) {
        self.walls = Some(walls);
    }

    pub fn walls(&self) -> Option<&Walls> {
        self.walls.as_ref()
    }

    /// Whether `point` is under a piece of this width and height, whose lowest, leftmost point is `anchor`.
    pub fn covers(&self, anchor: Point, size: [u8; 2], point: Point) -> bool {
        let ([left, bottom], [x, y]) = (self.place(anchor), self.place(point));
        let [width, height] = size.map(|side| f32::from(side) - 1.0);
        (0.0..=width).contains(&(x - left)) && (0.0..=height).contains(&(bottom - y))
    }

    /// Gives a point a second name, which is read but never written.
    pub(super) fn alias(&mut self, point: Point, name: String) {
        self.aliases.push((name, point));
    }

    /// Sets the landmark of the points in `names`, which are separated by spaces.
    pub(super) fn mark(&mut self, names: &str, landmark: Landmark) {
        for point in self.find_all(names).collect::<Vec<_>>() {
            self.mark_point(point, landmark);
        }
    }

    pub(super) fn mark_point(&mut self, point: Point, landmark: Landmark) {
        self.landmarks.push((point, landmark));
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        (0..self.names.len()).map(Point::from_index)
    }

    pub fn contains(&self, point: Point) -> bool {
        point.index() < self.names.len()
    }

    /// The rows of points from top to bottom, as seat 1 sees them.
    pub fn rows(&self) -> &[Vec<Point>] {
        &self.rows
    }

    pub fn lines(&self) -> &[Edge] {
        &self.lines
    }

    pub fn landmark(&self, point: Point) -> Option<Landmark> {
        self.landmarks.iter().find(|&&(marked, _)| marked == point).map(|&(_, landmark)| landmark)
    }

    pub fn name(&self, point: Point) -> &str {
        &self.names[point.index()]
    }

    /// A point's coordinates, right of and below the board's centre. Nearest neighbours are one unit apart.
    pub fn place(&self, point: Point) -> [f32; 2] {
        self.places[point.index()]
    }

    pub fn find(&self, name: &str) -> Option<Point> {
        let aliased =
            || self.aliases.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name)).map(|&(_, point)| point);
        self.points().find(|&point| self.name(point).eq_ignore_ascii_case(name)).or_else(aliased)
    }

    /// The points in a list of names that are separated by spaces.
    pub fn find_all(&self, names: &str) -> impl Iterator<Item = Point> {
        names.split_whitespace().filter_map(|name| self.find(name))
    }
}

//! A game under one choice of options, compiled into the tables that positions use.

use super::{
    PointSet,
    board::GraphBoard,
    definition::{Blocked, CaptureRules, Definition, PlacingRules, ShapeDefinition},
    rows::Rows,
    side::Side,
    symmetry,
};
use crate::rules::{Layout, Point, Seat, families::variants::patched};

pub struct Variant<const N: usize> {
    pub layout: Layout,
    pub sides: [Side<N>; 2],
    pub all_points: PointSet<N>,
    pub shapes: Vec<Shape<N>>,
    /// In a game that is won by a row. Each hand then holds one piece, which is replaced as it is played.
    pub rows: Option<Rows>,
    /// By point, the shapes that it is part of.
    pub(super) shapes_at: Vec<Vec<Shape<N>>>,
    pub(super) neighbours: Vec<PointSet<N>>,
    pub(super) lines: Vec<PointSet<N>>,
    /// By point, the lines through it.
    pub(super) axes: Vec<Vec<Axis<N>>>,
    /// The reflections and rotations under which the rules are the same, each as the image of every point.
    pub(super) symmetries: Vec<Vec<Point>>,
    pub(super) capture: CaptureRules,
    pub(super) placing: Option<PlacingRules>,
    pub(super) has_winning_shapes: bool,
    pub(super) barred_first: PointSet<N>,
    pub(super) first: Seat,
    pub(super) first_removes: bool,
    pub(super) forced_bait: bool,
    pub(super) trap_only_on: PointSet<N>,
    pub(super) quiet_moves: Option<usize>,
    pub(super) handicap: usize,
}

#[derive(Clone, Copy)]
pub struct Shape<const N: usize> {
    pub points: PointSet<N>,
    /// How many pieces it takes. A shape with no prize wins the game.
    pub prize: Option<u8>,
}

/// A line, as seen from one of its points.
pub(super) struct Axis<const N: usize> {
    /// The points on either side, the nearest first.
    pub rays: [Vec<Point>; 2],
    pub line: PointSet<N>,
}

fn seat_numbered(number: usize, field: &str) -> Result<Seat, String> {
    Seat::all(2).find(|seat| seat.number() == number).ok_or_else(|| format!("`{field}` must be 1 or 2"))
}

fn shapes_of<const N: usize>(definition: &ShapeDefinition, board: &GraphBoard) -> Result<Vec<Shape<N>>, String> {
    let mut sets: Vec<PointSet<N>> = Vec::new();
    for names in &definition.of {
        match names.as_str() {
            "lines" => sets.extend(board.lines.iter().map(|line| line.iter().copied().collect::<PointSet<N>>())),
            "squares" => sets.extend(board.squares().map(PointSet::from_iter)),
            _ => sets.push(board.points("of", names)?),
        }
    }
    if sets.is_empty() || sets.iter().any(|set| set.len() < 2) {
        return Err("`of` needs a shape, and a shape needs two points".to_owned());
    }
    Ok(sets.into_iter().map(|points| Shape { points, prize: definition.prize }).collect())
}

impl<const N: usize> Variant<N> {
    /// The error names the field that is at fault.
    pub(super) fn new(definition: &Definition, board: GraphBoard) -> Result<Self, String> {
        let rows = definition.row.map(|row| Rows::new(row, definition)).transpose()?;
        let mut shared = definition.sides.clone();
        if rows.is_some() {
            shared.insert("hand".to_owned(), 1.into());
        }
        let side = |own: &toml::Table, seat: Seat| {
            let read = patched(&shared, own).try_into().map_err(|cause| cause.to_string());
            read.and_then(|side| Side::new(&side, seat, &board)).map_err(|cause| format!("`side{seat}`: {cause}"))
        };
        let sides = [side(&definition.side1, Seat::FIRST)?, side(&definition.side2, Seat::FIRST.rival())?];
        if sides[0].start.meets(sides[1].start) || sides[0].letter == sides[1].letter {
            return Err("the two sides need different points in `start`, and a different `letter`".to_owned());
        }
        let mut shapes = Vec::new();
        for (name, shape) in &definition.shapes {
            shapes.extend(shapes_of(shape, &board).map_err(|cause| format!("`shapes.{name}`: {cause}"))?);
        }
        if let Some(placing) = definition.placing {
            seat_numbered(placing.moves_first, "placing.moves_first")?;
        }
        let points = || board.layout.points();
        let mut barred_first = board.points("barred_first", &definition.barred_first)?;
        if definition.row.is_some_and(|row| row.centre_first) {
            let centre = points().find(|&point| board.layout.place(point) == [0.0; 2]);
            let centre = centre.ok_or("`row.centre_first` needs a grid of an odd size")?;
            barred_first = points().filter(|&point| point != centre).collect();
        }
        let shapes_at = |point: Point| shapes.iter().copied().filter(|shape| shape.points.contains(point)).collect();
        let axes = |point: Point| {
            let axis = |rays: [Vec<Point>; 2]| Axis { line: rays.concat().into_iter().chain([point]).collect(), rays };
            board.axes(point).map(axis).collect()
        };
        let mut variant = Self {
            sides,
            all_points: points().collect(),
            shapes_at: points().map(shapes_at).collect(),
            has_winning_shapes: shapes.iter().any(|shape| shape.prize.is_none()),
            shapes,
            rows,
            neighbours: points().map(|point| board.neighbours(point).collect()).collect(),
            lines: board.lines.iter().map(|line| line.iter().copied().collect()).collect(),
            axes: points().map(axes).collect(),
            symmetries: Vec::new(),
            capture: definition.capture,
            placing: definition.placing,
            barred_first,
            first: seat_numbered(definition.first, "first")?,
            first_removes: definition.first_removes,
            forced_bait: definition.forced_bait,
            trap_only_on: board.points("trap_only_on", &definition.trap_only_on)?,
            quiet_moves: Some(definition.quiet_moves).filter(|&moves| moves > 0),
            handicap: definition.handicap,
            layout: board.layout,
        };
        variant.symmetries = symmetry::find(&variant);
        Ok(variant)
    }

    /// Whether a seat may ever have to choose a piece to remove.
    pub(super) fn has_removals(&self) -> bool {
        self.first_removes
            || self.capture.chooses
            || self.shapes.iter().any(|shape| shape.prize.is_some())
            || self.sides.iter().any(|side| side.blocked == Blocked::Removes)
    }

    pub(super) fn can_lose_pieces(&self, seat: Seat) -> bool {
        self.has_removals() || self.sides[seat.rival().index()].can_capture()
    }

    /// Whether a taken piece changes sides.
    pub fn converts(&self) -> bool {
        self.capture.converts
    }

    /// The points next to any of `points`.
    pub fn around(&self, points: PointSet<N>) -> PointSet<N> {
        points.iter().fold(PointSet::EMPTY, |all, point| all | self.neighbours[point.index()])
    }

    /// The points that can be reached from `start` through `open` ones, with `start`, by flood fill.
    pub fn flood(&self, start: PointSet<N>, open: PointSet<N>) -> PointSet<N> {
        let (mut reached, mut frontier) = (start, start);
        while !frontier.is_empty() {
            frontier = self.around(frontier) & open & !reached;
            reached |= frontier;
        }
        reached
    }
}

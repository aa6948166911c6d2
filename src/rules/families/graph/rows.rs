//! Games that are won by an unbroken row of stones, anywhere on a grid and in any of four directions.

use super::{
    PointSet,
    definition::{Definition, RowDefinition},
};
use crate::rules::{Point, Seat, Threat, ThreatKind};

/// Steps to the right and down: along a rank, a file and the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
const SHORTEST_ROW: usize = 3;

#[derive(Clone, Copy)]
pub struct Rows {
    /// The points along each side of the grid.
    pub size: usize,
    length: usize,
    /// Whether a longer row does not win.
    pub is_exact: bool,
}

/// An unbroken row through a point.
#[derive(Clone, Copy)]
struct Run {
    through: Point,
    step: (isize, isize),
    /// The steps from that point back to the first stone, and on to the last.
    back: isize,
    on: isize,
}

impl Run {
    fn len(self) -> usize {
        (self.back + 1 + self.on) as usize
    }
}

impl Rows {
    /// The error names the field that is at fault.
    pub(super) fn new(row: RowDefinition, definition: &Definition) -> Result<Self, String> {
        let Definition { board, sides, side1, side2, shapes, placing, first_removes, .. } = definition;
        let is_plain = board.without.is_empty() && board.lines.is_empty() && board.curves.is_empty();
        let size = board.grid.filter(|&[files, ranks]| files == ranks && is_plain).map(|[files, _]| usize::from(files));
        let size = size.ok_or("`row` needs a square `board.grid`, with no other lines and no point left out")?;
        let has_sides = [sides, side1, side2].iter().any(|side| !side.is_empty());
        if has_sides || !shapes.is_empty() || placing.is_some() || *first_removes {
            return Err("`row` goes with no `sides`, `shapes`, `placing` or `first_removes`".to_owned());
        } else if !(SHORTEST_ROW..=size).contains(&row.length) {
            return Err(format!("`row.length` must be from {SHORTEST_ROW} to the size of the grid"));
        }
        Ok(Self { size, length: row.length, is_exact: row.exact })
    }

    fn along(self, from: Point, (right, down): (isize, isize), steps: isize) -> Option<Point> {
        let moved = |start: usize, step: isize| start.checked_add_signed(step * steps).filter(|&it| it < self.size);
        let (column, row) = (moved(from.index() % self.size, right)?, moved(from.index() / self.size, down)?);
        Some(Point::from_index(row * self.size + column))
    }

    /// The row in each direction through a point, as if that held one of `stones`.
    fn runs<const N: usize>(self, stones: PointSet<N>, through: Point) -> [Run; 4] {
        DIRECTIONS.map(|step| {
            let is_own = |steps: isize| self.along(through, step, steps).is_some_and(|point| stones.contains(point));
            let [back, on] = [-1, 1].map(|way| (1..).take_while(|steps| is_own(way * steps)).count() as isize);
            Run { through, step, back, on }
        })
    }

    fn points(self, run: Run) -> impl Iterator<Item = Point> {
        (-run.back..=run.on).filter_map(move |steps| self.along(run.through, run.step, steps))
    }

    fn wins(self, run: Run) -> bool {
        run.len() == self.length || run.len() > self.length && !self.is_exact
    }

    /// The winning rows that a stone on `through` is part of.
    pub(super) fn won_at<const N: usize>(
        self,
        stones: PointSet<N>,
        through: Point,
    ) -> impl Iterator<Item = PointSet<N>> {
        self.runs(stones, through)
            .into_iter()
            .filter(move |&run| self.wins(run))
            .map(move |run| self.points(run).collect())
    }

    /// Whether a row that is one short could be made to win at either end.
    fn is_open<const N: usize>(self, run: Run, direction: usize, stones: PointSet<N>, empty: PointSet<N>) -> bool {
        let wins_on = |end: Point| self.wins(self.runs(stones | PointSet::of(run.through), end)[direction]);
        let ends = [-run.back - 1, run.on + 1].map(|steps| self.along(run.through, run.step, steps));
        run.len() + 1 == self.length && ends.iter().all(|end| end.is_some_and(|it| empty.contains(it) && wins_on(it)))
    }

    /// A seat's fours, and then its open threes, less those that are only a part of a four.
    pub(super) fn threats<const N: usize>(self, seat: Seat, stones: PointSet<N>, empty: PointSet<N>) -> Vec<Threat> {
        let mut threats: Vec<Threat> = Vec::new();
        for kind in [ThreatKind::Four, ThreatKind::OpenThree] {
            for (direction, run) in empty.iter().flat_map(|point| self.runs(stones, point).into_iter().enumerate()) {
                let is_threat = match kind {
                    ThreatKind::Four => self.wins(run),
                    ThreatKind::OpenThree => self.is_open(run, direction, stones, empty),
                };
                if !is_threat {
                    continue;
                }
                let made_of: Vec<Point> = self.points(run).filter(|&point| point != run.through).collect();
                match threats.iter_mut().find(|known| made_of.iter().all(|stone| known.stones.contains(stone))) {
                    Some(known) if known.kind == kind => known.points.push(run.through),
                    Some(_) => {}
                    None => threats.push(Threat { seat, kind, stones: made_of, points: vec![run.through] }),
                }
            }
        }
        threats
    }
}

//! The engine's board. Placing a stone updates the patterns of the points in line with it, and all that sums them up.

use super::{
    evaluation::{Evaluator, KINDS, Kind, LINE_VALUES, PointValue, WEIGHT_SCALE},
    patterns::{self, BLOCKED, OWN, PLACE_VALUES, Pattern, REACH},
};
use crate::rules::{
    Point, Seat,
    families::graph::{self, LARGE},
};

pub type PointSet = graph::PointSet<LARGE>;

/// The four lines through a point, as steps to the right and down.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// No static evaluation is larger, so none can be taken for a forced win.
const MAX_EVALUATION: i32 = 5_000;

/// What an empty point offers each seat. It is left as it was while a stone stands there.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// By line and seat, an index into the table of patterns.
    windows: [[u16; 2]; 4],
    /// By seat, an index into the evaluator's table.
    combinations: [u16; 2],
}

/// Everything that a move changes, apart from [`Lines`]. It is small enough to be copied for undoing.
#[derive(Clone, Copy)]
struct Summary {
    empty: PointSet,
    /// By seat and [`Kind`], the empty points of that kind.
    kinds: [[PointSet; KINDS]; 2],
    /// By seat, the sums of [`PointValue::worth`].
    worth: [[i32; 2]; 2],
    to_move: Seat,
    /// The Zobrist key.
    key: u64,
}

#[derive(Clone)]
pub struct Board<'a> {
    size: usize,
    /// How far along a line a stone changes patterns.
    reach: isize,
    patterns: &'static [Pattern],
    evaluator: &'a Evaluator,
    stones: Vec<Option<Seat>>,
    /// By point and line, how many points within reach lie before it and after it.
    room: Vec<[[u8; 2]; 4]>,
    lines: Vec<Lines>,
    now: Summary,
    /// For each move made: its point, the summary before it, and the length of the trail.
    history: Vec<(Option<Point>, Summary, usize)>,
    /// The old values of the points that the moves have changed.
    trail: Vec<(Point, Lines)>,
}

/// A random-looking key for each number, by the SplitMix64 finaliser.
const fn zobrist(number: usize) -> u64 {
    let bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

const TURN_KEY: u64 = zobrist(2 * PointSet::CAPACITY);

impl<'a> Board<'a> {
    /// An empty board of `size` by `size` points, with seat 1 to move. With `is_exact`, six in a row do not win.
    pub fn new(size: usize, is_exact: bool, evaluator: &'a Evaluator) -> Self {
        let points = (0..size * size).map(Point::from_index);
        let mut board = Self {
            size,
            reach: if is_exact { REACH } else { REACH - 1 } as isize,
            patterns: patterns::table(is_exact),
            evaluator,
            stones: vec![None; size * size],
            room: vec![[[0; 2]; 4]; size * size],
            lines: vec![Lines::default(); size * size],
            now: Summary {
                empty: points.clone().collect(),
                kinds: [[PointSet::EMPTY; KINDS]; 2],
                worth: [[0; 2]; 2],
                to_move: Seat::FIRST,
                key: zobrist(2 * PointSet::CAPACITY + 1),
            },
            history: Vec::new(),
            trail: Vec::new(),
        };
        for point in points {
            board.find_edges(point);
            for seat in 0..2 {
                board.revalue(point, seat, PointValue::default(), board.value(point, Seat::from_index(seat)));
            }
        }
        board
    }

    /// Sets a point's room and patterns, as they are on an empty board.
    fn find_edges(&mut self, point: Point) {
        let (x, y) = self.place_of(point);
        let on_board = 0..self.size as isize;
        for (line, (right, down)) in DIRECTIONS.into_iter().enumerate() {
            let mut window = 0;
            for offset in (-self.reach..=self.reach).filter(|&offset| offset != 0) {
                if on_board.contains(&(x + offset * right)) && on_board.contains(&(y + offset * down)) {
                    self.room[point.index()][line][usize::from(offset > 0)] += 1;
                } else {
                    window += BLOCKED * place_value(offset);
                }
            }
            let lines = &mut self.lines[point.index()];
            lines.windows[line] = [window; 2];
            for combination in &mut lines.combinations {
                *combination += self.patterns[usize::from(window)] as u16 * LINE_VALUES[line];
            }
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// A point's column and row.
    pub fn place_of(&self, point: Point) -> (isize, isize) {
        ((point.index() % self.size) as isize, (point.index() / self.size) as isize)
    }

    /// The number of king's moves between two points.
    pub fn distance(&self, a: Point, b: Point) -> usize {
        let ((a_x, a_y), (b_x, b_y)) = (self.place_of(a), self.place_of(b));
        a_x.abs_diff(b_x).max(a_y.abs_diff(b_y))
    }

    pub fn centre(&self) -> Point {
        Point::from_index(self.size / 2 * (self.size + 1))
    }

    pub fn to_move(&self) -> Seat {
        self.now.to_move
    }

    pub fn key(&self) -> u64 {
        self.now.key
    }

    pub fn empty(&self) -> PointSet {
        self.now.empty
    }

    pub fn stones_of(&self, seat: Seat) -> impl Iterator<Item = Point> {
        (0..self.stones.len()).filter(move |&index| self.stones[index] == Some(seat)).map(Point::from_index)
    }

    /// The points of a kind for the seat to move.
    pub fn own(&self, kind: Kind) -> PointSet {
        self.now.kinds[self.now.to_move.index()][kind as usize]
    }

    /// The points of a kind for the seat that waits.
    pub fn theirs(&self, kind: Kind) -> PointSet {
        self.now.kinds[self.now.to_move.rival().index()][kind as usize]
    }

    /// The four patterns that the seat's stone would make on an empty point, as an index into the evaluator's table.
    pub fn combination(&self, point: Point, seat: Seat) -> u16 {
        self.lines[point.index()].combinations[seat.index()]
    }

    pub fn value(&self, point: Point, seat: Seat) -> PointValue {
        self.evaluator.points[usize::from(self.combination(point, seat))]
    }

    /// How promising a move looks: for what it builds, and a little less for what it blocks.
    pub fn promise(&self, point: Point) -> i32 {
        let of = |seat: Seat| i32::from(self.value(point, seat).promise);
        3 * of(self.to_move()) + 2 * of(self.to_move().rival())
    }

    /// The static evaluation, for the seat to move.
    pub fn evaluate(&self) -> i32 {
        let Summary { worth, to_move, .. } = &self.now;
        let sum = self.evaluator.tempo + worth[to_move.index()][0] - worth[to_move.rival().index()][1];
        (sum / WEIGHT_SCALE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Places the mover's stone on an empty point.
    pub fn play(&mut self, point: Point) {
        let mover = self.to_move();
        self.begin_move(Some(point));
        self.stones[point.index()] = Some(mover);
        self.now.empty ^= PointSet::of(point);
        self.now.key ^= zobrist(2 * point.index() + mover.index());
        for seat in 0..2 {
            self.revalue(point, seat, self.value(point, Seat::from_index(seat)), PointValue::default());
        }
        let digits = if mover == Seat::FIRST { [OWN, BLOCKED] } else { [BLOCKED, OWN] };
        for (line, (right, down)) in DIRECTIONS.into_iter().enumerate() {
            let stride = right + down * self.size as isize;
            let [before, after] = self.room[point.index()][line].map(isize::from);
            for offset in -before..after + 1 {
                let other = point.index().wrapping_add_signed(offset * stride);
                if self.stones[other].is_none() {
                    self.add_stone_to_window(
                        Point::from_index(other),
                        line,
                        digits.map(|it| it * place_value(-offset)),
                    );
                }
            }
        }
    }

    /// A null move.
    pub fn pass(&mut self) {
        self.begin_move(None);
    }

    pub fn give_turn_to(&mut self, seat: Seat) {
        if self.to_move() != seat {
            self.pass();
        }
    }

    fn begin_move(&mut self, point: Option<Point>) {
        self.history.push((point, self.now, self.trail.len()));
        self.now.to_move = self.now.to_move.rival();
        self.now.key ^= TURN_KEY;
    }

    pub fn undo(&mut self) {
        let Some((point, before, trail_length)) = self.history.pop() else { return };
        self.now = before;
        if let Some(point) = point {
            self.stones[point.index()] = None;
        }
        for (point, lines) in self.trail.drain(trail_length..) {
            self.lines[point.index()] = lines;
        }
    }

    #[inline]
    fn add_stone_to_window(&mut self, point: Point, line: usize, increases: [u16; 2]) {
        let mut lines = self.lines[point.index()];
        self.trail.push((point, lines));
        for (seat, increase) in increases.into_iter().enumerate() {
            let (window, old) = (lines.windows[line][seat], lines.combinations[seat]);
            let new = self.with_window(old, line, window, window + increase);
            lines.windows[line][seat] = window + increase;
            lines.combinations[seat] = new;
            let values = &self.evaluator.points;
            self.revalue(point, seat, values[usize::from(old)], values[usize::from(new)]);
        }
        self.lines[point.index()] = lines;
    }

    /// The combination once the window on one of its lines has changed.
    #[inline]
    fn with_window(&self, combination: u16, line: usize, old: u16, new: u16) -> u16 {
        let digit = |window: u16| self.patterns[usize::from(window)] as u16 * LINE_VALUES[line];
        combination - digit(old) + digit(new)
    }

    #[inline]
    fn revalue(&mut self, point: Point, seat: usize, old: PointValue, new: PointValue) {
        for turn in 0..2 {
            self.now.worth[seat][turn] += i32::from(new.worth[turn]) - i32::from(old.worth[turn]);
        }
        let mut changed = old.kinds ^ new.kinds;
        while changed != 0 {
            self.now.kinds[seat][changed.trailing_zeros() as usize].toggle(point);
            changed &= changed - 1;
        }
    }

    /// The line on which `other` lies within reach of `point`, and its offset along it.
    pub fn line_between(&self, point: Point, other: Point) -> Option<(usize, isize)> {
        let ((x, y), (other_x, other_y)) = (self.place_of(point), self.place_of(other));
        let (right, down) = (other_x - x, other_y - y);
        let offset = if down == 0 { right } else { down };
        let line = DIRECTIONS.iter().position(|step| (step.0 * offset, step.1 * offset) == (right, down))?;
        (offset.abs() <= self.reach).then_some((line, offset))
    }

    /// The moves that leave the rival no double four. Any other move must be a four, or it loses.
    pub fn defences(&self) -> PointSet {
        let rival = self.to_move().rival().index();
        let stops = |defence: Point, threat: Point| {
            let Some((line, offset)) = self.line_between(threat, defence) else { return false };
            let Lines { windows, combinations } = self.lines[threat.index()];
            let window = windows[line][rival];
            let left = self.with_window(combinations[rival], line, window, window + BLOCKED * place_value(offset));
            defence == threat || self.evaluator.points[usize::from(left)].kinds >> Kind::DoubleFour as u8 & 1 == 0
        };
        // A defence takes the threat's own point or one that would then make five, and each of those makes a four.
        let threats = self.theirs(Kind::DoubleFour);
        self.theirs(Kind::Four).iter().filter(|&defence| threats.iter().all(|threat| stops(defence, threat))).collect()
    }
}

fn place_value(offset: isize) -> u16 {
    PLACE_VALUES[REACH.wrapping_add_signed(offset)]
}

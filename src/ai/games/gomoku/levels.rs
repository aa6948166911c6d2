//! How each level searches, and how well a move suits each style.

use rand::RngExt;

use super::{NODES, board::Board, evaluation::Kind, search::Foresight};
use crate::{
    ai::{
        Level, SeededRng, Style,
        search::score::MAX_DEPTH,
        style::{add_bonuses, with_bonuses},
    },
    rules::{Point, Seat},
};

/// What a style adds to the root move that suits it best, at the levels with little noise.
const STYLE_BONUS: i32 = 12;
/// Level 1 sees no difference between moves that are more promising than an open three, and has this much noise.
const GLANCE_CEILING: i32 = 45;
const GLANCE_NOISE: i32 = 24;

pub struct SearchSettings {
    pub depth: u32,
    pub nodes: u64,
    pub foresight: Foresight,
    /// The largest random bonus added to a root move's score, which makes games differ.
    noise: i32,
}

impl SearchSettings {
    /// `None` for level 1, which does not search.
    pub fn of(level: Level) -> Option<Self> {
        let expert = Self { depth: MAX_DEPTH, nodes: NODES, foresight: Foresight::Threats, noise: 8 };
        match level.number() {
            1 => None,
            2 => Some(Self { depth: 1, nodes: 1_000, foresight: Foresight::Plain, noise: 250 }),
            3 => Some(Self { depth: 3, nodes: 2_000, foresight: Foresight::Fours, noise: 60 }),
            4 => Some(Self { nodes: NODES / 50, noise: 20, ..expert }),
            _ => Some(expert),
        }
    }

    /// Gives each move its bonus for noise and for style.
    pub fn root_moves(&self, board: &Board, points: &[Point], style: Style, rng: &mut SeededRng) -> Vec<(Point, i32)> {
        with_bonuses(points, self.noise, STYLE_BONUS, rng, |point| measure(style, board, point))
    }
}

fn promise_for(seat: Seat, board: &Board, point: Point) -> i32 {
    board.value(point, seat).promise.into()
}

/// Higher suits the style better: attacking, keeping together, defending, or playing up against the rival's stones.
pub fn measure(style: Style, board: &Board, point: Point) -> i32 {
    let (mover, rival) = (board.to_move(), board.to_move().rival());
    let neighbours =
        |seat: Seat| board.stones_of(seat).filter(|&stone| board.distance(stone, point) == 1).count() as i32;
    match style {
        Style::Balanced => 0,
        Style::Rusher => promise_for(mover, board, point).min(GLANCE_CEILING),
        Style::Builder => neighbours(mover),
        Style::Blocker => promise_for(rival, board, point).min(GLANCE_CEILING),
        Style::Trader => neighbours(rival),
    }
}

/// The move that builds most on the mover's own lines.
pub fn greedy(board: &Board, points: &[Point], rng: &mut SeededRng) -> Option<Point> {
    let points = board.own(Kind::Useful).iter().chain(points.iter().copied());
    points.max_by_key(|&point| (promise_for(board.to_move(), board, point), rng.random::<u8>()))
}

/// A beginner's move. It makes five and blocks a four, but on every other turn it looks only at its own lines.
pub fn at_a_glance(board: &Board, points: &[Point], style: Style, rng: &mut SeededRng) -> Option<Point> {
    if let Some(five) = board.own(Kind::Five).iter().chain(board.theirs(Kind::Five).iter()).next() {
        return Some(five);
    }
    let (mover, own) = (board.to_move(), board.own(Kind::Useful));
    let is_watchful = rng.random_bool(0.5) || own.is_empty();
    let glance = |point: Point| {
        let blocked = if is_watchful { promise_for(mover.rival(), board, point) } else { 0 };
        (point, (promise_for(mover, board, point) + blocked).min(GLANCE_CEILING) + rng.random_range(0..=GLANCE_NOISE))
    };
    let points: Vec<Point> = if is_watchful { points.to_vec() } else { own.iter().collect() };
    let mut moves: Vec<(Point, i32)> = points.into_iter().map(glance).collect();
    add_bonuses(&mut moves, GLANCE_NOISE, 0, |point| measure(style, board, point));
    moves.into_iter().max_by_key(|&(_, score)| score).map(|(point, _)| point)
}

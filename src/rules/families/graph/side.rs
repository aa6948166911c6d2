//! One side's rules, compiled into tables by starting point.

use super::{
    PointSet,
    board::GraphBoard,
    definition::{Blocked, Content, Direction, MoveDefinition, Pattern, Placement, SideDefinition},
};
use crate::rules::{Point, Seat};

/// The longest path that a move may have.
const MAX_LENGTH: usize = 6;
/// A pile's height is one digit of a position's text.
pub(super) const MAX_PILE: usize = 9;

pub struct Side<const N: usize> {
    pub(super) letter: char,
    pub(super) rule: Option<String>,
    pub(super) start: PointSet<N>,
    pub(super) pile: usize,
    /// Its pieces at the start, with those in hand.
    pub total: usize,
    pub(super) hand: u8,
    pub(super) places: Placement,
    /// The empty points to which a piece could step.
    pub(super) steps: Vec<PointSet<N>>,
    /// The rays along which a piece could slide.
    pub(super) slides: Vec<Vec<Vec<Point>>>,
    /// Every other path that a piece might take.
    pub(super) routes: Vec<Vec<Route<N>>>,
    pub(super) direction: Direction,
    pub(super) barred: PointSet<N>,
    pub(super) flies_with: usize,
    pub(super) captures: Vec<Pattern>,
    pub(super) goal: PointSet<N>,
    pub(super) survives: Option<u8>,
    pub least: usize,
    pub(super) hopeless_below: usize,
    pub(super) blocked: Blocked,
    pub(super) trap: PointSet<N>,
    pub(super) door: PointSet<N>,
}

pub(super) struct Route<const N: usize> {
    pub to: Point,
    /// The points between its ends.
    pub passed: PointSet<N>,
    pub kind: MoveDefinition,
    pub path: Vec<Point>,
}

impl<const N: usize> Side<N> {
    /// The error names the field that is at fault.
    pub(super) fn new(definition: &SideDefinition, seat: Seat, board: &GraphBoard) -> Result<Self, String> {
        let is_playable = |kind: &MoveDefinition| {
            (1..=MAX_LENGTH).contains(&kind.length)
                && matches!(kind.onto, Content::Empty | Content::Enemy | Content::EmptyOrEnemy)
                && (kind.over != Content::Enemy || kind.length == 2)
        };
        if !definition.moves.iter().all(is_playable) {
            return Err(format!(
                "`moves`: a `length` is 1 to {MAX_LENGTH}, and 2 over an enemy, and no move ends on a friend"
            ));
        }
        if !(1..=MAX_PILE).contains(&definition.pile) {
            return Err(format!("`pile` must be 1 to {MAX_PILE}"));
        }
        let start: PointSet<N> = board.points("start", &definition.start)?;
        let total = start.len() * definition.pile + usize::from(definition.hand);
        if !(1..=total).contains(&definition.least) {
            return Err("`least` must be from 1 to the number of pieces in `start` and `hand`".to_owned());
        }
        let barred: PointSet<N> = board.points("barred", &definition.barred)?;
        let is_allowed = |from: Point, to: Point| {
            let rise = board.rank(to).cmp(&board.rank(from));
            let is_its_way = match definition.direction {
                Direction::Any => true,
                Direction::NotDown => rise.is_ge(),
                Direction::Up => rise.is_gt(),
                Direction::Down => rise.is_lt(),
            };
            is_its_way && !barred.contains(to)
        };
        let may_step = definition.moves.contains(&MoveDefinition::STEP);
        let may_slide = definition.moves.iter().any(|kind| kind.slide);
        let steps = |from: Point| board.neighbours(from).filter(|&to| may_step && is_allowed(from, to)).collect();
        let slides = |from: Point| {
            let rays = board.axes(from).flatten().filter(|_| may_slide);
            rays.map(|ray| ray.into_iter().take_while(|&to| is_allowed(from, to)).collect()).collect()
        };
        let routes = |from: Point| {
            let kinds = definition.moves.iter().filter(|&&kind| kind != MoveDefinition::STEP && !kind.slide);
            let of_kind = |&kind: &MoveDefinition| {
                board.paths(from, kind.length, kind.turns).into_iter().map(move |path| Route::new(path, kind))
            };
            kinds.flat_map(of_kind).filter(|route| is_allowed(from, route.to)).collect()
        };
        Ok(Self {
            letter: definition.letter.unwrap_or(seat.digit()),
            rule: definition.rule.clone(),
            start,
            pile: definition.pile,
            total,
            hand: definition.hand,
            places: definition.places,
            steps: board.layout.points().map(steps).collect(),
            slides: board.layout.points().map(slides).collect(),
            routes: board.layout.points().map(routes).collect(),
            direction: definition.direction,
            barred,
            flies_with: definition.flies_with,
            captures: definition.captures.clone(),
            goal: board.points("goal", &definition.goal)?,
            survives: definition.survives,
            least: definition.least,
            hopeless_below: definition.hopeless_below,
            blocked: definition.blocked,
            trap: board.points("trap", &definition.trap)?,
            door: board.points("door", &definition.door)?,
        })
    }

    /// Whether any of its moves takes a piece by its path or by a pattern.
    pub(super) fn can_capture(&self) -> bool {
        let takes = |route: &Route<N>| route.kind.over == Content::Enemy || route.kind.onto != Content::Empty;
        !self.captures.is_empty() || self.routes.iter().flatten().any(takes)
    }
}

impl<const N: usize> Route<N> {
    fn new(path: Vec<Point>, kind: MoveDefinition) -> Self {
        Self { to: path[kind.length], passed: path[1..kind.length].iter().copied().collect(), kind, path }
    }
}

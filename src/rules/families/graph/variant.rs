//! A game under one choice of options, compiled into the tables that positions use.

use super::{
    bit,
    board::GraphBoard,
    definition::{Content, Definition, MoveDefinition, SideDefinition},
};
use crate::rules::{Layout, Point, Seat};

/// The longest path that a move may have.
const MAX_LENGTH: usize = 6;

pub struct Variant {
    pub layout: Layout,
    pub sides: [Side; 2],
    pub shapes: Vec<u64>,
    pub(super) barred_first: u64,
    pub(super) first: Seat,
    pub(super) quiet_moves: Option<usize>,
    pub(super) has_handicap: bool,
}

pub struct Side {
    pub(super) letter: char,
    pub(super) kind: Option<String>,
    pub(super) start: u64,
    /// Its pieces at the start, with those in hand.
    pub total: usize,
    pub(super) hand: u8,
    /// By starting point, every path that a piece might take.
    pub(super) routes: Vec<Vec<Route>>,
    pub goal: u64,
    pub(super) least: usize,
}

pub(super) struct Route {
    pub to: Point,
    /// The points between its ends.
    pub passed: u64,
    pub over: Content,
    pub onto: Content,
    pub path: Vec<Point>,
}

impl Variant {
    /// The error names the field that is at fault.
    pub(super) fn new(definition: &Definition) -> Result<Self, String> {
        let board = GraphBoard::new(&definition.board).map_err(|cause| format!("`board`: {cause}"))?;
        let [first, second] = [(&definition.side1, Seat::FIRST), (&definition.side2, Seat::FIRST.rival())]
            .map(|(side, seat)| Side::new(side, seat, &board).map_err(|cause| format!("`side{seat}`: {cause}")));
        let sides = [first?, second?];
        if sides[0].start & sides[1].start != 0 || sides[0].letter == sides[1].letter {
            return Err("the two sides need different points in `start`, and a different `letter`".to_owned());
        }
        let shapes = definition.shapes.iter().map(|names| board.points(names)).collect::<Result<_, _>>();
        let variant = Self {
            shapes: shapes.map_err(|cause| format!("`shapes`: {cause}"))?,
            barred_first: board.points(&definition.barred_first).map_err(|cause| format!("`barred_first`: {cause}"))?,
            first: Seat::all(2).find(|seat| seat.number() == definition.first).ok_or("`first` must be 1 or 2")?,
            quiet_moves: Some(definition.quiet_moves).filter(|&moves| moves > 0),
            has_handicap: definition.handicap,
            layout: board.layout,
            sides,
        };
        // A position's text does not give the hands, which are worked out from the pieces on the board.
        if variant.has_captures() && variant.sides.iter().any(|side| side.hand > 0) {
            return Err("a game with captures cannot have a `hand`".to_owned());
        }
        Ok(variant)
    }

    pub fn has_captures(&self) -> bool {
        let mut routes = self.sides.iter().flat_map(|side| side.routes.iter().flatten());
        routes.any(|route| route.over == Content::Enemy || route.onto != Content::Empty)
    }
}

impl Side {
    fn new(definition: &SideDefinition, seat: Seat, board: &GraphBoard) -> Result<Self, String> {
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
        let start = board.points(&definition.start).map_err(|cause| format!("`start`: {cause}"))?;
        let total = start.count_ones() as usize + usize::from(definition.hand);
        if !(1..=total).contains(&definition.least) {
            return Err("`least` must be from 1 to the number of pieces in `start` and `hand`".to_owned());
        }
        let routes = |from: Point| {
            let of_kind = |&kind: &MoveDefinition| {
                board.paths(from, kind.length, kind.turns).into_iter().map(move |path| Route::new(path, kind))
            };
            let is_allowed = |route: &Route| !definition.no_retreat || board.rank(route.to) >= board.rank(from);
            definition.moves.iter().flat_map(of_kind).filter(is_allowed).collect()
        };
        Ok(Self {
            letter: definition.letter.unwrap_or(seat.digit()),
            kind: definition.kind.clone(),
            start,
            total,
            hand: definition.hand,
            routes: board.layout.points().map(routes).collect(),
            goal: board.points(&definition.goal).map_err(|cause| format!("`goal`: {cause}"))?,
            least: definition.least,
        })
    }
}

impl Route {
    fn new(path: Vec<Point>, MoveDefinition { length, over, onto, .. }: MoveDefinition) -> Self {
        Self { to: path[length], passed: path[1..length].iter().copied().map(bit).sum(), over, onto, path }
    }
}

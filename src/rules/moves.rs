//! The move type that every game shares.

use serde::{Deserialize, Serialize};

use super::{Point, Seat};

/// One turn's action, in any game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Go {
        from: Point,
        to: Point,
        via: Via,
    },
    Place(Point),
    Turn(Point),
    /// Takes an enemy piece of the mover's choice.
    Remove(Point),
    Pass,
    /// Takes a seat out of the game, on its turn or not. It is never among the legal moves.
    Resign(Seat),
}

/// The intermediate landing points of a move. If it is empty, the rules choose the route.
///
/// All routes compare equal, since two routes to one point are one move, except where
/// [`GameState::routes_matter`](super::GameState::routes_matter).
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct Via(pub Vec<Point>);

impl PartialEq for Via {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Move {
    pub fn go(from: Point, to: Point) -> Self {
        Self::Go { from, to, via: Via::default() }
    }

    /// The move that follows `path`, or `None` if it has fewer than two points.
    pub fn along(path: &[Point]) -> Option<Self> {
        match path {
            [from, via @ .., to] => Some(Self::Go { from: *from, to: *to, via: Via(via.to_vec()) }),
            _ => None,
        }
    }

    pub fn without_route(&self) -> Self {
        self.ends().map_or_else(|| self.clone(), |(from, to)| Self::go(from, to))
    }

    /// Every point that the move touches, in order.
    pub fn path(&self) -> Vec<Point> {
        match self {
            Self::Go { from, to, via } => [&[*from], via.0.as_slice(), &[*to]].concat(),
            Self::Place(point) | Self::Turn(point) | Self::Remove(point) => vec![*point],
            Self::Pass | Self::Resign(_) => Vec::new(),
        }
    }

    /// Where a move from one point to another starts and ends.
    pub fn ends(&self) -> Option<(Point, Point)> {
        match self {
            Self::Go { from, to, .. } => Some((*from, *to)),
            _ => None,
        }
    }
}

//! What the evaluation of a graph game can count for a seat.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Point, Seat,
    families::graph::{PointSet, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// 1, for whatever the others do not explain.
    Bias,
    /// The points that its pieces stand on.
    Spread,
    /// The moves that its pieces have.
    Moves,
    /// The enemy pieces that it could jump or land on.
    Targets,
    /// The empty points that its pieces could walk to.
    Room,
    /// The links at its pieces' points.
    Links,
    /// The neighbours of its pieces that are its own.
    Friends,
    /// How nearly it surrounds the enemy's pieces: 4 for each with one way out, 2 with two, and 1 with three.
    Siege,
    /// The sum of its pieces' distances to the nearest enemy.
    Distance,
    /// The same, but only while it is ahead, when it wants to close in.
    Chase,
    /// Its lead times all the pieces left, since trading down helps the side that is ahead.
    Trade,
    /// The sum of its pieces' numbers, which grows as they go down the board.
    Descent,
    /// The prizes of the shapes that it holds, of those that lack one piece, and of those that lack two.
    Shapes,
    NearShapes,
    OpenShapes,
    /// The prizes of the shapes that one step would complete.
    Threats,
}

impl Feature {
    pub fn count<const N: usize>(self, position: &Position<N>, seat: Seat) -> i32 {
        let variant = position.variant;
        let (own, enemy) = (position.pieces[seat.index()], position.pieces[seat.rival().index()]);
        let lead = || position.count(seat).saturating_sub(position.count(seat.rival()));
        let neighbours = |point: Point| variant.around(PointSet::of(point));
        let count = match self {
            Self::Bias => 1,
            Self::Spread => own.len(),
            Self::Moves => own.iter().map(|from| position.targets(seat, from).len()).sum(),
            Self::Targets => position.attacked_by(seat).len(),
            Self::Room => variant.flood(own, position.empty_points()).len() - own.len(),
            Self::Links => own.iter().map(|point| neighbours(point).len()).sum(),
            Self::Friends => own.iter().map(|point| (neighbours(point) & own).len()).sum(),
            Self::Siege => {
                let besieged = enemy.iter().map(neighbours).filter(|around| around.meets(own));
                besieged.map(|around| 8 >> (around & !own).len().clamp(1, 4)).sum()
            }
            Self::Chase if lead() == 0 => 0,
            Self::Distance | Self::Chase => distances(position, own, enemy),
            Self::Trade => lead() * (position.count(seat) + position.count(seat.rival())),
            Self::Descent => own.iter().map(Point::index).sum(),
            Self::Shapes => prizes(position, own, |missing, _| missing.is_empty()),
            Self::NearShapes => prizes(position, own, |missing, _| missing.len() == 1),
            Self::OpenShapes => prizes(position, own, |missing, _| missing.len() == 2),
            Self::Threats => prizes(position, own, |missing, shape| {
                missing.len() == 1 && variant.around(missing).meets(own & !shape)
            }),
        };
        count as i32
    }
}

/// The sum of each own piece's distance along the lines to the nearest enemy, by breadth-first search.
fn distances<const N: usize>(position: &Position<N>, own: PointSet<N>, enemy: PointSet<N>) -> usize {
    let (mut reached, mut frontier, mut sum) = (enemy, enemy, 0);
    while !frontier.is_empty() && !own.is_within(reached) {
        sum += (own & !reached).len();
        frontier = position.variant.around(frontier) & !reached;
        reached |= frontier;
    }
    sum
}

/// The sum of the prizes of the unblocked shapes for whose missing points, and all points, `counts` holds.
fn prizes<const N: usize>(
    position: &Position<N>,
    own: PointSet<N>,
    counts: impl Fn(PointSet<N>, PointSet<N>) -> bool,
) -> usize {
    let open = own | position.empty_points();
    let shapes = position.variant.shapes.iter().filter(|shape| shape.points.is_within(open));
    shapes.filter(|shape| counts(shape.points & !own, shape.points)).map(|it| usize::from(it.prize.unwrap_or(1))).sum()
}

//! Static exchange evaluation: what a move wins once both sides have finished taking on its point.

use super::{super::settings::Settings, PieceMove};
use crate::rules::{
    Point,
    board::Board,
    families::ranked::{Position, bit},
};

/// A king takes last, since nothing may take it back.
const KING_VALUE: i32 = 10_000;

fn value_on(position: &Position, settings: &Settings, point: Point) -> i32 {
    let is_king = |kind: usize| position.variant().king == Some(kind);
    position.piece(point).map_or(0, |piece| if is_king(piece.kind()) { KING_VALUE } else { settings.value(piece) })
}

fn cheapest_attacker(position: &Position, settings: &Settings, target: Point) -> Option<Point> {
    let variant = position.variant();
    let near = position.pieces_on(variant.sources(target) & position.army(position.to_move()));
    let in_range = near.filter(|&(from, piece)| variant.movement(piece, from).range & bit(target) != 0);
    let takes = |&from: &Point| position.victims(from, position.targets(from).attacks & bit(target)) != 0;
    in_range.map(|(from, _)| from).filter(takes).min_by_key(|&from| value_on(position, settings, from))
}

/// Whether the exchange that `candidate` begins wins the mover at least `threshold`.
pub(super) fn wins_at_least(position: &Position, settings: &Settings, candidate: PieceMove, threshold: i32) -> bool {
    let surplus = value_on(position, settings, candidate.to) - threshold;
    if surplus < 0 || surplus >= value_on(position, settings, candidate.from) {
        return surplus >= 0;
    }
    let mut next = *position;
    next.play(candidate.from, candidate.to);
    let reply = cheapest_attacker(&next, settings, candidate.to);
    reply.is_none_or(|from| !wins_at_least(&next, settings, PieceMove { from, to: candidate.to }, surplus + 1))
}

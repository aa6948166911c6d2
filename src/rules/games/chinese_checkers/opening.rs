//! The named first moves of the ten-marble game.

use super::Variant;
use crate::rules::{Opening, Point, Seat};

/// The opening that a seat's first move begins, from whichever corner it sits at.
pub(super) fn name(variant: &Variant, seat: Seat, from: Point, to: Point) -> Option<Opening> {
    let [from, to] = [from, to].map(|hole| {
        let (across, row) = variant.star.seen_from(hole, variant.camp(seat).corner);
        (across.abs(), row)
    });
    match (variant.marbles, from, to) {
        _ if variant.sets() > 1 => None,
        (10, (3, 5), (2, 4)) => Some(Opening::Inward),
        (10, (3, 5), (4, 4)) => Some(Opening::Outward),
        _ => None,
    }
}

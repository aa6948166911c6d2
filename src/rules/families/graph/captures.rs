//! Finds captures by pattern and by surrounding.

use super::{
    PointSet, Position,
    definition::{Clearance, Pattern},
    variant::Axis,
};
use crate::rules::{Point, Seat};

#[derive(Clone, Copy)]
pub(super) struct Capture<const N: usize> {
    pub victims: PointSet<N>,
    /// The mover's pieces that make it.
    pub by: PointSet<N>,
}

impl<const N: usize> Position<N> {
    /// Reports each capture that the seat's piece makes by arriving on `at`, but for surrounded groups.
    pub(super) fn find_captures(&self, seat: Seat, at: Point, found: &mut impl FnMut(Capture<N>)) {
        let (own, enemy) = (self.pieces[seat.index()], self.pieces[seat.rival().index()]);
        let rules = self.variant.capture;
        for &pattern in &self.side(seat).captures {
            match pattern {
                Pattern::Carry if self.count(seat.rival()) <= rules.carry_floor => {}
                Pattern::Clamp | Pattern::LongClamp if self.count(seat.rival()) <= rules.clamp_floor => {}
                Pattern::SurroundGroup => {}
                Pattern::Surround => {
                    for victim in (self.variant.neighbours[at.index()] & enemy).iter() {
                        let by = self.variant.neighbours[victim.index()];
                        if by.is_within(own) {
                            found(Capture { victims: PointSet::of(victim), by });
                        }
                    }
                }
                _ => {
                    for axis in self.variant.axes[at.index()].iter().filter(|axis| axis.line.meets(enemy)) {
                        for way in 0..2 {
                            let rays = [axis.rays[way].as_slice(), &axis.rays[1 - way]];
                            let Some(mut capture) = along(pattern, rays, own, enemy) else { continue };
                            capture.by |= PointSet::of(at);
                            if self.is_clear(capture.victims | capture.by, axis) {
                                found(capture);
                            }
                        }
                    }
                }
            }
        }
    }

    /// Whether no other piece spoils a pattern on these points.
    fn is_clear(&self, pattern: PointSet<N>, axis: &Axis<N>) -> bool {
        let others = self.occupied() & axis.line & !pattern;
        match self.variant.capture.clear {
            Clearance::Nothing => true,
            Clearance::Ends => others.is_empty() || !self.variant.around(pattern).meets(others),
            Clearance::Line => others.is_empty(),
        }
    }

    /// The pieces of the seat's enemy whose groups have no empty neighbour.
    pub(super) fn surrounded_groups(&self, seat: Seat) -> PointSet<N> {
        let (enemy, empty) = (self.pieces[seat.rival().index()], self.empty_points());
        let free = enemy.iter().filter(|point| self.variant.neighbours[point.index()].meets(empty)).collect();
        if free == enemy { PointSet::EMPTY } else { enemy & !self.variant.flood(free, enemy) }
    }
}

/// The capture that a pattern makes towards `ahead`. Its `by` leaves out the piece that has just arrived.
fn along<const N: usize>(
    pattern: Pattern,
    [ahead, behind]: [&[Point]; 2],
    own: PointSet<N>,
    enemy: PointSet<N>,
) -> Option<Capture<N>> {
    let held = |ray: &[Point], index: usize, holder: PointSet<N>| {
        ray.get(index).filter(|&&point| holder.contains(point)).map(|&point| PointSet::of(point))
    };
    match pattern {
        Pattern::Clamp => Some(Capture { victims: held(ahead, 0, enemy)?, by: held(ahead, 1, own)? }),
        Pattern::LongClamp => {
            let length = ahead.iter().position(|&point| !enemy.contains(point)).filter(|&length| length > 0)?;
            Some(Capture { by: held(ahead, length, own)?, victims: ahead[..length].iter().copied().collect() })
        }
        // A carry reads the same from either end, and must be found once.
        Pattern::Carry if ahead.first() < behind.first() => {
            Some(Capture { victims: held(ahead, 0, enemy)? | held(behind, 0, enemy)?, by: PointSet::EMPTY })
        }
        Pattern::Push => match held(ahead, 0, own) {
            Some(by) => Some(Capture { victims: held(ahead, 1, enemy)?, by }),
            None => Some(Capture { victims: held(ahead, 0, enemy)?, by: held(behind, 0, own)? }),
        },
        _ => None,
    }
}

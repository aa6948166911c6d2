//! Pictures for the pieces of xiangqi and its relatives, as SVG paths in hundredths of the distance between points.

use bevy::prelude::*;
use kurbo::{BezPath, PathEl};

use crate::app::board::render::painter::{TexturePainter, VectorShape};

pub(super) struct Emblem {
    name: &'static str,
    /// Filled shapes. Each is an outline, followed by its holes.
    shapes: &'static [&'static str],
    lines: &'static str,
}

const EMBLEMS: [Emblem; 8] = [
    // A crown.
    Emblem {
        name: "general",
        shapes: &[
            "M-18 10L-25 -11Q-16 -7 -11 0Q-4 -7 0 -19Q4 -7 11 0Q16 -7 25 -11L18 10Z",
            "M-18 13H18V20H-18Z",
            "M-4.5 -22a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0Z",
            "M-27.6 -13a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z",
            "M20.4 -13a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z",
        ],
        lines: "",
    },
    // A shield with the palace's cross.
    Emblem {
        name: "advisor",
        shapes: &["M0 -27Q10 -20 21 -20Q24 14 0 29Q-24 14 -21 -20Q-10 -20 0 -27Z M0 -6L8 -14L13 -9L5 -1L13 7L8 12L0 \
             4L-8 12L-13 7L-5 -1L-13 -9L-8 -14Z"],
        lines: "",
    },
    Emblem {
        name: "elephant",
        shapes: &["M-29 13Q-24 13 -25 2Q-28 -19 -12 -20Q-5 -22 0 -17Q26 -22 27 0L25 8L23 20H14V9Q8 11 2 9V20H-7L-9 \
             4Q-14 4 -17 0Q-15 17 -26 18Z M-20.1 -9a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0Z M-3 -15Q6 -8 0 0Q-5 \
             4 -11 -3Q-5 0 -2 -3Q2 -8 -3 -15Z"],
        lines: "",
    },
    Emblem {
        name: "horse",
        shapes: &["M-13 24Q-13 12 -1 0Q-7 3 -12 3Q-15 9 -20 8Q-27 6 -25 0L-13 -17L-9 -20L-8 -29L-1 -22Q24 -19 19 24Z \
             M-11.3 -11a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0 -4.6 0Z M3 -16Q18 -9 14.5 19Q13 -6 3 -16Z"],
        lines: "",
    },
    // A wheel.
    Emblem {
        name: "chariot",
        shapes: &[
            "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0 -52 0Z M-20 0a20 20 0 1 0 40 0a20 20 0 1 0 -40 0Z",
            "M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0Z",
        ],
        lines: "M-22 0H22M0 -22V22M-16 -16L16 16M-16 16L16 -16",
    },
    Emblem {
        name: "cannon",
        shapes: &[
            "M-24 -2L17 -22L21 -13L5 -3Q-8 -9 -14 7Q-22 10 -25 3Z",
            "M16 -24L20 -26L26 -13L22 -11Z",
            "M-14 12a13 13 0 1 0 26 0a13 13 0 1 0 -26 0Z M-9.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0Z",
            "M-5 12a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z",
            "M-12 11L-10 17L-22 22L-24 18Z",
            "M-30 4a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z",
        ],
        lines: "",
    },
    // A man with a spear.
    Emblem {
        name: "soldier",
        shapes: &[
            "M-21 -12L-4 -26L13 -12Z",
            "M-12 -10H4A8 9 0 0 1 -12 -10Z",
            "M-18 23Q-19 1 -4 1Q11 1 10 23Z",
            "M19 -25L23 -13L19 -9L15 -13Z",
        ],
        lines: "M19 -12V23",
    },
    Emblem {
        name: "banner",
        shapes: &[
            "M-13 -21Q-4 -25 5 -19Q14 -13 26 -17L17 -6L27 4Q15 8 5 2Q-4 -3 -13 3Z",
            "M-18.6 -24a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z",
        ],
        lines: "M-15 -22V26",
    },
];

impl Emblem {
    /// The emblem that the last word of a kind's id names, so that `xiangqi-horse` and `banqi-horse` share one.
    pub fn of(kind: &str) -> Option<&'static Self> {
        EMBLEMS.iter().find(|emblem| kind.rsplit('-').next() == Some(emblem.name))
    }

    pub fn draw(&self, painter: &mut TexturePainter, colour: LinearRgba) {
        for shape in self.shapes {
            let mut contours = polylines(shape);
            // The fill uses the winding rule, under which a hole must run the other way round from its outline.
            for (index, contour) in contours.iter_mut().enumerate() {
                if is_clockwise(contour) != (index == 0) {
                    contour.reverse();
                }
            }
            painter.fill(&VectorShape::lines(&contours), colour);
        }
        painter.stroke(&VectorShape::lines(&polylines(self.lines)), 0.034, colour);
    }
}

/// Each subpath of an SVG path, flattened and in world units.
fn polylines(path: &str) -> Vec<Vec<Vec2>> {
    let scaled = |point: kurbo::Point| Vec2::new(point.x as f32, point.y as f32) / 100.0;
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    kurbo::flatten(BezPath::from_svg(path).unwrap_or_default(), 0.05, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push(vec![scaled(point)]),
        (PathEl::LineTo(point), Some(line)) => line.push(scaled(point)),
        _ => {}
    });
    lines
}

/// The sign of the shoelace formula, with y down.
fn is_clockwise(contour: &[Vec2]) -> bool {
    contour.iter().zip(contour.iter().cycle().skip(1)).map(|(from, to)| from.perp_dot(*to)).sum::<f32>() > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_can_be_read_and_stays_inside_the_ring_of_a_disc() {
        for emblem in &EMBLEMS {
            for path in emblem.shapes.iter().chain([&emblem.lines]).filter(|path| !path.is_empty()) {
                let points = polylines(path).concat();
                assert!(!points.is_empty() && points.iter().all(|point| point.length() < 0.345), "{}", emblem.name);
            }
        }
    }
}

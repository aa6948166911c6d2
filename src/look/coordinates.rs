//! The coordinate labels of a board, worked out from its points' names.

use std::f32::consts::TAU;

use crate::rules::{Layout, Point};

/// A label, which belongs just outside `point`.
#[derive(Debug, PartialEq)]
pub struct Coordinate<'a> {
    pub text: &'a str,
    /// The place of the outermost point of its row or column.
    pub place: [f32; 2],
    /// The unit direction from there to the label.
    pub outward: [f32; 2],
}

const LEFT: [f32; 2] = [-1.0, 0.0];
const DOWN: [f32; 2] = [0.0, 1.0];

/// The direction from `point` that is furthest from all its links.
fn widest_gap(layout: &Layout, point: Point) -> [f32; 2] {
    let [x, y] = layout.place(point);
    let links = layout.lines().iter().filter(|line| line.ends.contains(&point));
    let others = links.flat_map(|line| line.ends).filter(|&end| end != point).map(|end| layout.place(end));
    let mut angles: Vec<f32> = others.map(|[other_x, other_y]| (other_y - y).atan2(other_x - x)).collect();
    angles.sort_by(f32::total_cmp);
    angles.extend(angles.first().map(|first| first + TAU));
    let widest = angles.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
    widest.map_or(LEFT, |gap| {
        let (sin, cos) = gap[0].midpoint(gap[1]).sin_cos();
        [cos, sin]
    })
}

/// Ranks at the left and files below for a grid, the name of each row's first point for a board that has only rows,
/// and otherwise every point's name.
pub fn of(layout: &Layout) -> Vec<Coordinate<'_>> {
    // A name is a file and a rank, such as `c10` or `44`, or a row and a number.
    let parts = |point: Point| layout.name(point).split_at_checked(1).unwrap_or_default();
    let is_grid = layout.points().all(|a| {
        layout.points().all(|b| {
            let [[a_x, a_y], [b_x, b_y]] = [a, b].map(|point| layout.place(point));
            (parts(a).0 == parts(b).0) == (a_x == b_x) && (parts(a).1 == parts(b).1) == (a_y == b_y)
        })
    });
    let has_named_rows = layout.rows().iter().all(|row| row.iter().all(|&point| parts(point).0 == parts(row[0]).0));
    let beside = |point: Point| Coordinate { text: layout.name(point), place: layout.place(point), outward: LEFT };
    if !is_grid {
        let in_gap = |point: Point| Coordinate { outward: widest_gap(layout, point), ..beside(point) };
        let row_starts = layout.rows().iter().map(|row| row[0]);
        return if has_named_rows { row_starts.map(beside).collect() } else { layout.points().map(in_gap).collect() };
    }
    let left = layout.points().map(|point| layout.place(point)[0]).fold(0.0, f32::min);
    let bottom = layout.points().map(|point| layout.place(point)[1]).fold(0.0, f32::max);
    let mut labels = Vec::new();
    for point in layout.points() {
        let ((file, rank), [x, y]) = (parts(point), layout.place(point));
        let rank = Coordinate { text: rank, place: [left, y], outward: LEFT };
        for label in [rank, Coordinate { text: file, place: [x, bottom], outward: DOWN }] {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
    }
    labels
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::game;

    #[test]
    fn a_grid_has_ranks_and_files_and_the_star_has_rows() {
        let texts = |id: &str| {
            let mut texts: Vec<&str> = super::of(game(id, "", None).layout()).iter().map(|it| it.text).collect();
            texts.sort_unstable();
            texts.concat()
        };
        assert_eq!(texts("two-eats-one"), "1234abcd");
        assert_eq!(texts("peg-solitaire"), "11223344556677");
        assert_eq!(texts("chinese-checkers"), "a1b1c1d1e1f1g1h1i1j1k1l1m1n1o1p1q1");
    }
}

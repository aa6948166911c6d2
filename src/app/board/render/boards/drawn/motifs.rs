//! Pictures that are painted under a board's lines.

use bevy::prelude::*;

use crate::{
    app::{
        board::render::{
            meshes::around,
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::geometry::BoardGeometry,
    },
    look::drawing::{self, Print},
    rules::Point,
};

/// A slice of watermelon, whose flesh reaches just beyond the outermost points.
pub(super) fn melon(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let disc = |radius: f32| VectorShape::polygon(around(128).map(|outward| outward * radius));
    let radius = geometry.half_size().min_element() - 0.08;
    painter.fill(&disc(radius), rgb(70, 132, 56));
    for outward in around(22) {
        let stripe = [-0.05, 0.0, 0.05].map(|turn| Vec2::from_angle(turn).rotate(outward) * (radius - 0.07));
        painter.stroke(&VectorShape::line(stripe), 0.13, rgb(24, 76, 38));
    }
    painter.fill(&disc(radius - 0.14), rgb(168, 204, 120));
    painter.fill(&disc(radius - 0.2), rgb(238, 240, 204));
    for step in (0..7).map(|step| step as f32) {
        let flesh = rgb(246, 170, 144).mix(&rgb(214, 96, 92), step / 6.0);
        painter.fill(&disc(radius - 0.28 - 0.025 * step), flesh);
    }
}

/// A horn that covers the lines, pale at the bottom and amber at the top.
pub(super) fn horn(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let layout = geometry.layout;
    let lines = VectorShape::lines(&super::polylines(Print::Lines.strokes(layout)));
    let ivory = rgb(240, 226, 190);
    painter.stroke(&lines, 0.62, rgb(56, 36, 24));
    painter.stroke(&lines, 0.55, ivory);
    let is_linked = |a: Point, b: Point| layout.lines().iter().any(|line| line.ends == [a, b] || line.ends == [b, a]);
    for [a, b] in layout.lines().iter().map(|line| line.ends) {
        for c in layout.points().filter(|&c| c > a.max(b) && is_linked(a, c) && is_linked(b, c)) {
            let triangle = [(a, b), (b, c), (c, a)].into_iter().flat_map(|(from, to)| layout.course(from, to));
            painter.fill(&VectorShape::polygon(triangle), ivory);
        }
    }
    painter.tint_rows(|down| Vec3::new(0.62, 0.36, 0.16).lerp(Vec3::ONE, (1.4 * down).min(1.0)));
}

/// What the near half of a xiangqi board has besides its grid: the palace, a border, and the edge of the river.
pub(super) fn half_xiangqi(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let (layout, half) = (geometry.layout, geometry.half_size());
    let grid = layout.points().map(|point| geometry.spot(point)).fold(Vec2::ZERO, Vec2::max) + 0.5;
    let river = VectorShape::rounded([0.0, -grid.y - 0.12], [grid.x, 0.12], 0.0);
    painter.fill(&river, rgb(96, 140, 150).with_alpha(0.45));
    let border = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]]
        .map(|[x, y]| Vec2::new(x * (grid.x + 0.12), if y < 0.0 { 0.1 - half.y } else { grid.y + 0.12 }));
    painter.carve(0.011, rgb(62, 34, 20), |painter, colour| {
        painter.stroke(&VectorShape::lines(&super::polylines(drawing::palace(layout))), 0.028, colour);
        painter.stroke(&VectorShape::line(border), 0.06, colour);
    });
}

//! The meshes and the print of a board that a game describes in data.

mod motifs;
mod pens;
mod slab;

use bevy::prelude::*;

use self::pens::Pen;
pub(super) use self::slab::{frame, slab};
use crate::{
    app::{
        board::render::painter::{TexturePainter, VectorShape},
        look::geometry::BoardGeometry,
    },
    look::drawing::{self, Drawing, Ground, Motif, Print},
    rules::Landmark,
};

pub(super) fn print(geometry: BoardGeometry, drawing: Drawing) -> TexturePainter {
    let (layout, half) = (geometry.layout, geometry.half_size());
    let mut painter = TexturePainter::new(half, UVec2::splat(1024));
    // A large board is seen from further off, so its lines are bolder.
    let weight = (half.max_element() / 2.7).powf(0.6);
    let mut pen = Pen::of(drawing.surface, weight);
    match drawing.motif {
        Some(Motif::Melon) => motifs::melon(&mut painter, geometry),
        Some(Motif::Horn) => motifs::horn(&mut painter, geometry),
        Some(Motif::Slants) => pen.dotted(&mut painter, &polylines(drawing::slants(layout))),
        None => {}
    }
    let mut lines = polylines(drawing.print.strokes(layout));
    let mut dots = Vec::new();
    if drawing.print == Print::Cells {
        for corners in drawing::cells(layout) {
            let is_odd = (corners[0][0].floor() + corners[0][1].floor()).rem_euclid(2.0) == 1.0;
            painter.fill(&VectorShape::polygon(corners), LinearRgba::WHITE.with_alpha(if is_odd { 0.2 } else { 0.07 }));
        }
    } else {
        dots.extend(layout.points().map(|point| geometry.spot(point)));
    }
    for point in layout.points().filter(|&point| layout.landmark(point) == Some(Landmark::Circle)) {
        let around = |step: u8| Vec2::from_angle(f32::from(step) / 24.0 * std::f32::consts::TAU);
        lines.push((0..=24).map(|step| geometry.spot(point) + around(step) * 0.36).collect());
    }
    if pen.has_border() {
        let mut border: Vec<Vec2> = slab::edge(geometry, drawing).iter().map(|&(at, out)| at - out * 0.15).collect();
        border.extend(border.first().copied());
        pen.border(&mut painter, &border);
    }
    if matches!(drawing.motif, Some(Motif::Melon | Motif::Horn)) {
        // Lines on a painting are inked, whatever is under it.
        pen = Pen::of(Ground::Paper, weight);
    }
    pen.draw(&mut painter, &lines, &dots);
    painter
}

fn polylines(lines: Vec<drawing::Polyline>) -> Vec<Vec<Vec2>> {
    lines.into_iter().map(|line| line.into_iter().map(Vec2::from).collect()).collect()
}

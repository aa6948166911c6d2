//! The meshes and the print of a board that a game describes in data.

mod motifs;
mod pens;
mod slab;
mod terrain;

use bevy::prelude::*;

use self::pens::Pen;
pub(super) use self::{
    slab::{frame, slab},
    terrain::scenery,
};
use crate::{
    app::{
        board::render::painter::{TexturePainter, VectorShape, rgb},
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
        Some(Motif::Palace) => motifs::half_xiangqi(&mut painter, geometry),
        None => {}
    }
    if drawing.surface == Ground::Grass {
        terrain::turf(&mut painter, geometry);
    }
    let mut lines = polylines(drawing.print.strokes(layout));
    let mut dots = Vec::new();
    if drawing.print == Print::Cells {
        let is_chequered = |point| layout.landmark(point).is_none() && drawing.motif != Some(Motif::Palace);
        let tint = if drawing.surface == Ground::Grass { rgb(150, 196, 84) } else { LinearRgba::WHITE };
        for (_, corners) in layout.points().zip(drawing::cells(layout)).filter(|&(point, _)| is_chequered(point)) {
            let is_odd = (corners[0][0].floor() + corners[0][1].floor()).rem_euclid(2.0) == 1.0;
            painter.fill(&VectorShape::polygon(corners), tint.with_alpha(if is_odd { 0.2 } else { 0.07 }));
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
    lines.retain(|line| !terrain::is_in_pool(geometry, line));
    pen.draw(&mut painter, &lines, &dots);
    terrain::landmarks(&mut painter, geometry);
    painter
}

fn polylines(lines: Vec<drawing::Polyline>) -> Vec<Vec<Vec2>> {
    lines.into_iter().map(|line| line.into_iter().map(Vec2::from).collect()).collect()
}

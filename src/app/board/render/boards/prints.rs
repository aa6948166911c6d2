//! The artwork that is chalked, carved, inked or printed on the square boards.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    ai::SeededRng,
    app::{
        board::render::painter::{TexturePainter, VectorShape, rgb},
        look::{geometry::BoardGeometry, styles::BoardStyle},
    },
    rules::Landmark,
};

pub(super) fn print(geometry: BoardGeometry) -> TexturePainter {
    if let Some(drawing) = geometry.style.drawing() {
        return super::drawn::print(geometry, drawing);
    } else if let Some(style) = geometry.style.hollows() {
        return super::hollows::print(geometry, style);
    }
    let half = geometry.half_size();
    let pixels = match geometry.style {
        BoardStyle::Cross => UVec2::splat(2048),
        _ if half.y > 1.3 * half.x => UVec2::new(1024, 2048),
        _ => UVec2::splat(1024),
    };
    let mut painter = TexturePainter::new(half, pixels);
    match geometry.style {
        BoardStyle::Slate => chalk(&mut painter, geometry),
        BoardStyle::Carved => carve(&mut painter, geometry),
        BoardStyle::Well => well(&mut painter, geometry),
        BoardStyle::River => super::river::print(&mut painter, grid_half_size(geometry)),
        BoardStyle::Go => super::go::print(&mut painter, geometry),
        BoardStyle::Map => super::maps::for_two(&mut painter, geometry),
        BoardStyle::Cross => super::maps::for_four(&mut painter, geometry),
        _ => ink(&mut painter, geometry),
    }
    painter
}

/// Each line's ends, and whether it is a railway.
fn lines(geometry: BoardGeometry) -> impl Iterator<Item = ([Vec2; 2], bool)> {
    geometry.layout.lines().iter().map(move |line| (line.ends.map(|end| geometry.spot(end)), line.is_railway))
}

pub(super) fn landmark_spots(geometry: BoardGeometry, landmark: Option<Landmark>) -> impl Iterator<Item = Vec2> {
    geometry
        .layout
        .points()
        .filter(move |&point| geometry.layout.landmark(point) == landmark)
        .map(move |point| geometry.spot(point))
}

/// Returns half the grid's width and depth.
fn grid_half_size(geometry: BoardGeometry) -> Vec2 {
    geometry.layout.points().map(|point| geometry.spot(point)).fold(Vec2::ZERO, Vec2::max)
}

/// Draws chalk lines right across the board. Each is stroked several times with a wobble, and overshoots the grid.
fn chalk(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let mut rng = SeededRng::seed_from_u64(5);
    let extent = grid_half_size(geometry).x;
    for (offset, along) in (0..geometry.layout.rows().len())
        .flat_map(|index| [Vec2::X, Vec2::Y].map(|along| (index as f32 - extent, along)))
    {
        for (width, alpha) in [(0.16, 0.025), (0.05, 0.55), (0.024, 0.75)] {
            let [phase, start, end] = [(); 3].map(|()| rng.random::<f32>());
            let at = |fraction: f32| {
                let distance = (-extent - 0.06 - 0.12 * start).lerp(extent + 0.06 + 0.12 * end, fraction);
                along * distance
                    + along.yx()
                        * (offset
                            + 0.012 * (5.0 * fraction + 6.3 * phase).sin()
                            + 0.004 * (23.0 * fraction + 9.0 * end).sin())
            };
            painter.stroke(
                &VectorShape::line((0..=40).map(|step| at(step as f32 / 40.0))),
                width,
                rgb(240, 240, 232).with_alpha(alpha),
            );
        }
    }
    painter.wear(|| 1.0 - rng.random::<f32>().powi(2));
}

fn carve(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let half = geometry.half_size();
    painter.carve(0.011, rgb(62, 34, 20), |painter, colour| {
        for (ends, _) in lines(geometry) {
            painter.stroke(&VectorShape::line(ends), 0.03, colour);
        }
        for spot in landmark_spots(geometry, None) {
            painter.fill(&VectorShape::circle(spot, 0.055), colour);
        }
        for (spot, (radius, width)) in landmark_spots(geometry, Some(Landmark::Circle))
            .flat_map(|spot| [(0.36, 0.03), (0.42, 0.012)].map(|ring| (spot, ring)))
        {
            painter.stroke(&VectorShape::circle(spot, radius), width, colour);
        }
        painter.stroke(&VectorShape::rounded(Vec2::ZERO, half - 0.19, 0.08), 0.016, colour);
    });
}

/// Draws the carved board, with a well where the missing line would be.
fn well(painter: &mut TexturePainter, geometry: BoardGeometry) {
    carve(painter, geometry);
    let spot = Vec2::NEG_Y * (grid_half_size(geometry).y - 0.06);
    let dark = rgb(62, 34, 20);
    painter.fill(&VectorShape::circle(spot, 0.27), rgb(52, 104, 122));
    painter.carve(0.011, dark, |painter, colour| painter.stroke(&VectorShape::circle(spot, 0.27), 0.04, colour));
    painter.fill(&VectorShape::text("井", spot, 0.34), rgb(226, 236, 232));
}

fn ink(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let extent = grid_half_size(geometry);
    let ink = rgb(44, 30, 24);
    painter.fill(&VectorShape::rounded(Vec2::ZERO, [extent.x, 0.5], 0.0), rgb(96, 140, 150).with_alpha(0.34));
    for side in [-1.0, 1.0] {
        let palace: Vec<Vec2> =
            landmark_spots(geometry, Some(Landmark::Palace)).filter(|spot| spot.y * side > 0.0).collect();
        let furthest = |corner: u8| {
            let outward = Vec2::from_angle(f32::from(corner) * std::f32::consts::FRAC_PI_3);
            palace.iter().copied().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward)))
        };
        painter.fill(&VectorShape::polygon((0..6).filter_map(furthest)), rgb(190, 96, 50).with_alpha(0.3));
    }
    // The river blocks no piece, so the files continue faintly across it.
    for ([from, to], _) in lines(geometry) {
        let is_in_river = from.y * to.y < 0.0 && from.x.abs() < extent.x;
        painter.stroke(&VectorShape::line([from, to]), 0.032, ink.with_alpha(if is_in_river { 0.22 } else { 1.0 }));
    }
    painter.stroke(&VectorShape::rounded(Vec2::ZERO, extent + 0.13, 0.0), 0.06, ink);
    for (x, character) in [(-2.5, "楚"), (-1.5, "河"), (1.5, "汉"), (2.5, "界")] {
        painter.fill(&VectorShape::text(character, [x, 0.0], 0.68), ink);
    }
}

//! The printed maps of Luzhanqi: terrain, roads, railways and signs.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::prints::landmark_spots;
use crate::{
    ai::SeededRng,
    app::{
        board::render::painter::{TexturePainter, VectorShape, rgb},
        look::{corners, geometry::BoardGeometry},
    },
    rules::{Landmark, Seat},
};

/// The length of a railway's light stripe and the dark one after it.
const STRIPE_PERIOD: f32 = 0.3;

fn ink() -> LinearRgba {
    rgb(58, 46, 36)
}

pub(super) fn for_two(painter: &mut TexturePainter, geometry: BoardGeometry) {
    paper(painter, geometry, 9);
    for x in [-1.8, 1.8] {
        mountain(painter, Vec2::new(x, 0.3), 1.0);
    }
    lines(painter, geometry);
    for spot in landmark_spots(geometry, None) {
        sign(painter, VectorShape::rounded(spot, [0.44, 0.23], 0.05), None, ("兵站", spot, 0.33));
    }
    for (landmark, half, radius, text) in
        [(Landmark::Camp, [0.86, 0.5], 0.5, "行营"), (Landmark::Headquarters, [0.86, 0.49], 0.1, "大本营")]
    {
        for spot in landmark_spots(geometry, Some(landmark)) {
            sign(painter, VectorShape::rounded(spot, half, radius), Some(landmark), (text, spot, 0.33));
        }
    }
}

pub(super) fn for_four(painter: &mut TexturePainter, geometry: BoardGeometry) {
    paper(painter, geometry, 26);
    for centre in Seat::all(4).map(corners::centre) {
        let tray = VectorShape::rounded(centre, Vec2::splat(corners::HALF_SIDE), 0.16);
        painter.fill(&tray, rgb(150, 132, 92).with_alpha(0.3));
        painter.stroke(&tray, 0.025, ink().with_alpha(0.5));
        mountain(painter, centre + Vec2::Y * 0.4, 1.3);
        mountain(painter, centre.signum() + Vec2::Y * 0.15, 0.55);
    }
    lines(painter, geometry);
    for spot in landmark_spots(geometry, None) {
        sign(painter, VectorShape::rounded(spot, [0.19, 0.19], 0.05), None, ("", spot, 0.0));
    }
    for spot in landmark_spots(geometry, Some(Landmark::Camp)) {
        sign(painter, VectorShape::circle(spot, 0.52), Some(Landmark::Camp), ("营", spot, 0.46));
    }
    for spot in landmark_spots(geometry, Some(Landmark::Headquarters)) {
        let shape = VectorShape::rounded(spot, [0.51, 0.51], 0.1);
        sign(painter, shape, Some(Landmark::Headquarters), ("本营", spot, 0.38));
    }
}

/// Draws the sheet, with faint contour lines round `hills` hills.
fn paper(painter: &mut TexturePainter, geometry: BoardGeometry, hills: usize) {
    let sheet = geometry.half_size() - 0.2;
    painter.fill(&VectorShape::rounded(Vec2::ZERO, sheet, 0.06), rgb(226, 212, 172));
    let half = sheet - 0.14;
    let mut rng = SeededRng::seed_from_u64(2);
    for _ in 0..hills {
        let centre = (Vec2::new(rng.random(), rng.random()) * 2.0 - 1.0) * half;
        let phase = rng.random::<f32>() * 6.3;
        for ring in (1..6).map(|ring| ring as f32 * 0.3) {
            let edge = |angle: f32| {
                centre
                    + Vec2::from_angle(angle)
                        * ring
                        * (1.0 + 0.2 * (2.0 * angle + phase).sin() + 0.1 * (5.0 * angle + ring).sin())
            };
            let contour = VectorShape::polygon((0..63).map(|step| edge(step as f32 / 10.0).clamp(-half, half)));
            painter.fill(&contour, rgb(150, 160, 100).with_alpha(0.05));
            painter.stroke(&contour, 0.014, rgb(140, 116, 70).with_alpha(0.2));
        }
    }
    painter.stroke(&VectorShape::rounded(Vec2::ZERO, sheet - 0.1, 0.02), 0.03, ink());
}

/// Draws three peaks, the middle of whose foot is at `base`.
fn mountain(painter: &mut TexturePainter, base: Vec2, size: f32) {
    for (shift, height) in [(-0.55, 0.42), (0.55, 0.46), (0.0, 0.62)] {
        let [left, top, right, foot] = [(-0.5, 0.0), (0.0, height), (0.5, 0.0), (0.12, 0.0)]
            .map(|(across, up)| base + Vec2::new(shift + across, -up) * size);
        painter.fill(&VectorShape::polygon([left, top, right]), rgb(176, 164, 124));
        painter.fill(&VectorShape::polygon([foot, top, right]), rgb(112, 104, 80));
        painter.stroke(&VectorShape::line([left, top, right]), 0.025, ink());
    }
}

/// Draws the roads, and over them the striped railways.
fn lines(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let courses = |by_rail: bool| -> Vec<Vec<Vec2>> {
        let lines = geometry.layout.lines().iter().filter(|line| line.is_railway == by_rail);
        lines.map(|line| geometry.course(line.ends[0], line.ends[1])).collect()
    };
    painter.stroke(&VectorShape::lines(&courses(false)), 0.045, rgb(132, 84, 52));
    let railways = courses(true);
    painter.stroke(&VectorShape::lines(&railways), 0.2, ink());
    for link in railways.iter().flat_map(|course| course.windows(2)) {
        let (from, to) = (link[0], link[1]);
        let stripes = (from.distance(to) / STRIPE_PERIOD).round();
        let along = (to - from).normalize();
        for stripe in (0..stripes as usize).map(|stripe| from.lerp(to, (stripe as f32 + 0.5) / stripes)) {
            let corners = [[0.07, 0.06], [-0.07, 0.06], [-0.07, -0.06], [0.07, -0.06]];
            let corners = corners.map(|corner| stripe + along.rotate(corner.into()));
            painter.fill(&VectorShape::polygon(corners), rgb(250, 244, 226));
        }
    }
}

/// Draws a point's sign, with its text at a spot and in a size.
fn sign(
    painter: &mut TexturePainter,
    shape: VectorShape,
    landmark: Option<Landmark>,
    (text, spot, size): (&str, Vec2, f32),
) {
    let (fill, edge) = match landmark {
        Some(Landmark::Camp) => (rgb(178, 200, 146), rgb(50, 90, 52)),
        Some(_) => (rgb(236, 190, 110), rgb(140, 44, 28)),
        None => (rgb(240, 230, 200), rgb(104, 86, 64)),
    };
    painter.fill(&shape, fill);
    painter.stroke(&shape, 0.04, edge);
    painter.bold(&VectorShape::text(text, spot, size), 0.004, edge);
}

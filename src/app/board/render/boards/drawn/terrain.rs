//! Turf, and the pools, traps and dens on a board of cells: their print, and the stones and hollows that go with it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    ai::SeededRng,
    app::{
        board::render::{
            meshes::{MeshBuilder, ProfilePoint, Vertex, around},
            painter::{TexturePainter, VectorShape, rgb},
            style::paint,
        },
        look::geometry::{BoardGeometry, POOL_DEPTH, above},
    },
    look::patches::{self, home_colour},
    rules::Landmark,
};

fn spots(geometry: BoardGeometry, landmark: Landmark) -> impl Iterator<Item = Vec2> {
    let layout = geometry.layout;
    layout
        .points()
        .filter(move |&point| layout.landmark(point) == Some(landmark))
        .map(move |point| geometry.spot(point))
}

/// The rectangle round each stretch of water.
fn pools(geometry: BoardGeometry) -> Vec<Rect> {
    let mut pools: Vec<Rect> = Vec::new();
    for spot in spots(geometry, Landmark::Water) {
        let cell = Rect::from_center_size(spot, Vec2::ONE);
        match pools.iter_mut().find(|pool| pool.inflate(0.6).contains(spot)) {
            Some(pool) => *pool = pool.union(cell),
            None => pools.push(cell),
        }
    }
    pools
}

/// Whether `line` runs through water or along its bank, where no pen can draw.
pub(super) fn is_in_pool(geometry: BoardGeometry, line: &[Vec2]) -> bool {
    pools(geometry).iter().any(|pool| line.iter().all(|&place| pool.contains(place)))
}

fn anywhere_in(area: Rect, rng: &mut SeededRng) -> Vec2 {
    area.min + area.size() * Vec2::new(rng.random(), rng.random())
}

/// Paints blades of grass in several greens, and flowers in the margin.
pub(super) fn turf(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let mut rng = SeededRng::seed_from_u64(3);
    let (board, pools) = (Rect::from_center_half_size(Vec2::ZERO, geometry.half_size() - 0.18), pools(geometry));
    for colour in [rgb(36, 82, 30), rgb(150, 190, 84), rgb(70, 124, 44)] {
        let mut blades = Vec::new();
        for _ in 0..700 {
            let root = anywhere_in(board, &mut rng);
            let lean = rng.random_range(0.0..TAU);
            if pools.iter().all(|pool| !pool.inflate(0.04).contains(root)) {
                blades.extend([-0.5, 0.0, 0.5].map(|fan| vec![root, root + Vec2::from_angle(lean + fan) * 0.075]));
            }
        }
        painter.stroke(&VectorShape::lines(&blades), 0.014, colour.with_alpha(0.4));
    }
    let places = (0..900).map(|_| anywhere_in(board, &mut rng));
    let flowers: Vec<Vec2> = places.filter(|&place| !board.inflate(-0.09).contains(place)).collect();
    let petals: Vec<Vec2> = flowers.iter().flat_map(|&at| around(5).map(move |out| at + out * 0.028)).collect();
    painter.fill(&VectorShape::circles(&petals, 0.018), rgb(250, 246, 230));
    painter.fill(&VectorShape::circles(&flowers, 0.016), rgb(250, 190, 40));
}

pub(super) fn landmarks(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let mut rng = SeededRng::seed_from_u64(4);
    for pool in pools(geometry) {
        water(painter, pool, &mut rng);
    }
    for spot in spots(geometry, Landmark::Water) {
        painter.stroke(&VectorShape::rounded(spot, [0.5; 2], 0.0), 0.014, LinearRgba::WHITE.with_alpha(0.16));
    }
    for spot in spots(geometry, Landmark::Trap) {
        trap(painter, spot);
    }
    for spot in spots(geometry, Landmark::Den) {
        den(painter, spot);
    }
}

/// The surface is translucent, so the bed and a swimmer show through it.
fn water(painter: &mut TexturePainter, pool: Rect, rng: &mut SeededRng) {
    let inset = |margin: f32, radius: f32| VectorShape::rounded(pool.center(), pool.half_size() - margin, radius);
    painter.stroke(&inset(-0.01, 0.02), 0.08, rgb(196, 176, 120));
    painter.fill(&inset(0.0, 0.0), rgb(20, 168, 200).with_alpha(0.36));
    for step in (1_u8..=6).map(f32::from) {
        painter.fill(&inset(0.08 * step, 0.08 * step), rgb(0, 92, 176).with_alpha(0.055));
    }
    // Caustics: two sets of wavy lines that cross, and so make a net of light.
    let inner = pool.inflate(-0.04);
    for along in [Vec2::new(1.0, 0.45), Vec2::new(-0.6, 1.0)].map(Vec2::normalize) {
        let mut lines = Vec::new();
        for offset in (-8_i8..=8).map(|line| 0.24 * f32::from(line)) {
            let [phase, rate] = [rng.random_range(0.0..TAU), rng.random_range(6.0..10.0)];
            let at = |step: i8| {
                let distance = 0.04 * f32::from(step);
                pool.center() + along * distance + along.perp() * (offset + 0.055 * (rate * distance + phase).sin())
            };
            lines.push((-50..=50).map(at).filter(|&place| inner.contains(place)).collect());
        }
        let net = VectorShape::lines(&lines);
        painter.stroke(&net, 0.06, rgb(170, 236, 244).with_alpha(0.03));
        painter.stroke(&net, 0.016, rgb(214, 248, 250).with_alpha(0.08));
    }
    painter.stroke(&inset(0.035, 0.08), 0.022, LinearRgba::WHITE.with_alpha(0.4));
    for (corner, radius) in [([0.72, -0.8], 0.14), ([0.5, -0.88], 0.09), ([-0.74, 0.34], 0.13)] {
        let centre = pool.center() + pool.half_size() * Vec2::from(corner) * pool.center().x.signum();
        let rim = around(24).skip(2).map(|outward| centre + outward * radius);
        let lily_pad = VectorShape::polygon(rim.chain([centre]));
        painter.fill(&lily_pad, rgb(96, 164, 72));
        painter.stroke(&lily_pad, 0.012, rgb(40, 96, 48));
    }
}

/// A pit with stakes round its wall, ringed in its side's colour.
fn trap(painter: &mut TexturePainter, spot: Vec2) {
    painter.fill(&VectorShape::rounded(spot, [0.48; 2], 0.06), rgb(164, 128, 80));
    painter.fill(&VectorShape::circle(spot, 0.43), (paint(home_colour(spot.into())) * 0.75).with_alpha(1.0));
    for step in (0_u8..5).map(f32::from) {
        let soil = rgb(84, 56, 34).mix(&rgb(14, 10, 8), (step / 4.0).sqrt());
        painter.fill(&VectorShape::circle(spot, 0.37 - 0.045 * step), soil);
    }
    for outward in around(10) {
        let (root, across, tip) = (spot + outward * 0.365, outward.perp() * 0.055, spot + outward * 0.14);
        painter.fill(&VectorShape::polygon([root - across, root + across, tip]), rgb(232, 208, 150));
        painter.fill(&VectorShape::polygon([root, root + across, tip]), rgb(176, 142, 88));
    }
}

/// A floor in its side's colour, with a paw print that points at the enemy.
fn den(painter: &mut TexturePainter, spot: Vec2) {
    let colour = paint(home_colour(spot.into()));
    painter.fill(&VectorShape::rounded(spot, [0.49; 2], 0.04), (colour * 0.3).with_alpha(1.0));
    painter.fill(&VectorShape::circle(spot, 0.42), (colour * 0.7).with_alpha(1.0));
    painter.stroke(&VectorShape::circle(spot, 0.4), 0.03, rgb(255, 214, 110));
    for patch in patches::paw([0; 3]) {
        let print = patch.placed(spot.into(), 0.3 * spot.y.signum());
        painter.fill(&VectorShape::polygon(print.corners), rgb(255, 224, 140));
    }
}

/// Adds a worn stone, `radius` wide, whose middle is at `centre`.
fn stone(builder: &mut MeshBuilder, centre: Vec3, radius: f32, colour: Vec3, rng: &mut SeededRng) {
    let size = radius * Vec3::new(rng.random_range(0.9..1.25), rng.random_range(0.6..0.8), rng.random_range(0.75..1.0));
    let (turn, shade) = (Quat::from_rotation_y(rng.random_range(0.0..TAU)), rng.random_range(0.65..1.25));
    builder.deformed_sphere(10, |ball| centre + turn * (ball * size), |_| colour * shade);
}

/// The pools' beds, and the boulders round the back of each den. It is `None` for a board with neither.
pub fn scenery(geometry: BoardGeometry) -> Option<Mesh> {
    let (mut builder, mut rng) = (MeshBuilder::default(), SeededRng::seed_from_u64(5));
    let (pools, dens) = (pools(geometry), spots(geometry, Landmark::Den).collect::<Vec<_>>());
    for pool in &pools {
        let bank = [(0.01, -POOL_DEPTH, 0.6), (0.1, -POOL_DEPTH, 0.6), (0.17, -0.1, 0.8), (0.24, -0.012, 1.0)];
        let sand = Vec3::new(0.1, 0.3, 0.32);
        let bank =
            bank.map(|(radius, height, shade)| ProfilePoint { radius, height, colour: (sand * shade).extend(1.0) });
        // The bank reaches under the turf, so that its round corners leave no gap.
        builder.plate(above(pool.center(), 0.0), pool.half_size() - 0.16, &bank);
        for _ in 0..60 {
            let centre = above(anywhere_in(pool.inflate(-0.1), &mut rng), -POOL_DEPTH);
            stone(&mut builder, centre, rng.random_range(0.03..0.075), Vec3::new(0.14, 0.26, 0.26), &mut rng);
        }
    }
    for &den in &dens {
        for (x, y, radius) in [(0.5, 0.3, 0.09), (0.47, 0.5, 0.13), (0.27, 0.58, 0.14), (0.08, 0.6, 0.13)] {
            for side in [-1.0, 1.0] {
                let centre = above(den + Vec2::new(side * x, y * den.y.signum()), 0.04);
                stone(&mut builder, centre, radius, Vec3::new(0.3, 0.29, 0.28), &mut rng);
            }
        }
    }
    (!pools.is_empty() || !dens.is_empty()).then(|| builder.build())
}

pub(super) fn has_pools(geometry: BoardGeometry) -> bool {
    spots(geometry, Landmark::Water).next().is_some()
}

/// Fills a board's top within `edge`, but for its pools.
pub(super) fn fill_round_pools(builder: &mut MeshBuilder, geometry: BoardGeometry, edge: &[Vec2]) {
    let layout = geometry.layout;
    let cells = layout.points().map(|point| geometry.spot(point)).fold(Vec2::ZERO, Vec2::max) + 0.5;
    // It lies a little below the print, or the two would z-fight.
    let flat = |spot: Vec2| Vertex::flat(spot, -0.004, Vec4::ONE);
    builder.rings([
        edge.iter().map(|at| flat(at.clamp(-cells, cells))).collect(),
        edge.iter().copied().map(flat).collect(),
    ]);
    for point in layout.points().filter(|&point| layout.landmark(point) != Some(Landmark::Water)) {
        builder.strip([-0.5, 0.5].map(|x| geometry.spot(point) + Vec2::X * x), 0.0, 1.0, -0.004, Vec4::ONE);
    }
}

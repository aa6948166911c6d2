//! What each mark on the board looks like.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    boards::triangle,
    meshes::{MeshBuilder, ProfilePoint, Vertex, around, ball, faded},
    style::{ink, paint},
};
use crate::{
    app::look::{
        colour::Colour,
        geometry::{BoardGeometry, above},
    },
    rules::Point,
};

/// Just clear of the board.
const FLOAT: f32 = 0.012;
const WHITE: LinearRgba = LinearRgba::rgb(1.3, 1.25, 1.1);
const JADE: LinearRgba = LinearRgba::rgb(0.0, 0.42, 0.42);
const FLAME: LinearRgba = LinearRgba::rgb(1.0, 0.16, 0.01);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MarkerKind {
    /// Where the held piece came from.
    Held,
    /// Where the held piece can go.
    Targets,
    /// Where a piece that is only pointed at could go.
    Glimpse,
    Captures,
    /// Pieces that stand on a leg.
    Blocked,
    Route,
    Trail,
    /// Two pieces that took a third.
    Pair,
    /// Where a piece was taken.
    Fallen,
    Danger,
    Goal,
    Hint,
}

/// `points` is never empty.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Marker {
    pub figure: MarkerKind,
    pub points: Vec<Point>,
    pub colour: Colour,
    pub geometry: BoardGeometry,
}

struct MarkerMeshBuilder {
    builder: MeshBuilder,
    /// Half the straight part of a ring round a piece that is wider than it is deep.
    elongation: f32,
    /// Marks are finer where the points are few, and so far apart on the screen.
    scale: f32,
}

impl Marker {
    pub fn mesh(&self) -> Mesh {
        let spots: Vec<Vec2> = self.points.iter().map(|&point| self.geometry.spot(point)).collect();
        let (first, last, ink) = (spots[0], spots[spots.len() - 1], ink(self.colour, self.geometry));
        let scale = if self.geometry.has_small_pieces() { 0.6 } else { 1.0 };
        let mut pen =
            MarkerMeshBuilder { builder: MeshBuilder::default(), elongation: self.geometry.elongation(), scale };
        // Just outside a piece, and the size of the mark for an empty point.
        let (clear, socket) =
            (if scale < 1.0 { 0.39 } else { 0.5 }, if self.geometry.is_round() { 0.335 } else { 0.27 * scale });
        match self.figure {
            MarkerKind::Held => {
                pen.ring(first, clear + 0.02, 0.14, faded(ink, 0.9));
                pen.ring(first, clear + 0.02, 0.07, faded(WHITE, 1.0));
            }
            MarkerKind::Targets => spots.iter().for_each(|&spot| {
                pen.dot(spot, socket, faded(WHITE, 0.7));
                pen.builder.halo(
                    above(spot, FLOAT),
                    &[socket - 0.04 * scale, socket + 0.04 * scale].map(|radius| (radius, faded(ink, 1.0))),
                );
                pen.dot(spot, 0.12 * scale, faded(ink, 1.0));
            }),
            MarkerKind::Glimpse => spots.iter().for_each(|&spot| {
                pen.dot(spot, 0.19 * scale, faded(WHITE, 0.75));
                pen.dot(spot, 0.14 * scale, faded(ink, 0.9));
            }),
            MarkerKind::Captures => spots.iter().for_each(|&spot| pen.spiked(spot, clear)),
            MarkerKind::Blocked => spots.iter().for_each(|&spot| {
                pen.cross(spot, 0.3, 0.17, 0.4, faded(WHITE, 0.9));
                pen.cross(spot, 0.27, 0.09, 0.41, faded(FLAME * 0.7, 1.0));
            }),
            MarkerKind::Route => {
                pen.beads(&spots, ink, self.geometry.is_round());
                pen.ring(last, socket + 0.09, 0.09, faded(WHITE, 1.0));
            }
            MarkerKind::Trail => {
                spots.windows(2).for_each(|link| {
                    pen.builder.strip([link[0], link[1]], socket + 0.04, 0.15 * scale, FLOAT, faded(ink, 0.7))
                });
                spots.iter().for_each(|&spot| {
                    pen.builder.halo(
                        above(spot, FLOAT),
                        &[socket - 0.035 * scale, socket + 0.04].map(|radius| (radius, faded(ink, 0.7))),
                    )
                });
                pen.ring(last, clear - 0.02, 0.075, faded(ink, 0.8));
            }
            MarkerKind::Pair => {
                pen.around(&spots, &[(clear + 0.03, faded(FLAME, 0.9)), (clear + 0.07, faded(FLAME, 0.9))])
            }
            MarkerKind::Fallen => pen.cross(first, 0.22, 0.07, FLOAT, faded(FLAME, 0.9)),
            MarkerKind::Danger => {
                pen.around(&spots, &[(0.3, faded(FLAME, 1.0)), (0.56, faded(FLAME, 0.9)), (0.9, faded(FLAME, 0.0))])
            }
            MarkerKind::Goal => {
                let glow = [(0.4, 0.0), (0.41, 1.0), (0.53, 1.0), (0.545, 0.45), (0.9, 0.0)];
                pen.around(
                    &triangle(self.geometry, &self.points),
                    &glow.map(|(margin, alpha)| (margin, faded(paint(self.colour), alpha))),
                );
            }
            MarkerKind::Hint => {
                pen.beads(&spots, JADE, self.geometry.is_round());
                for spot in [first, last] {
                    pen.ring(spot, clear + 0.02, 0.17, faded(JADE, 1.0));
                    pen.ring(spot, clear + 0.02, 0.07, faded(WHITE, 1.0));
                }
            }
        }
        pen.builder.build()
    }
}

impl MarkerMeshBuilder {
    fn dot(&mut self, spot: Vec2, radius: f32, colour: Vec4) {
        self.builder.halo(above(spot, FLOAT), &[(0.0, colour), (radius, colour)]);
    }

    fn ends(&self, spot: Vec2) -> [Vec2; 2] {
        [-1.0, 1.0].map(|side| spot + Vec2::X * side * self.elongation)
    }

    fn ring(&mut self, spot: Vec2, radius: f32, width: f32, colour: Vec4) {
        self.around(&self.ends(spot), &[-0.5, 0.5].map(|side| (radius + side * width * self.scale, colour)));
    }

    fn spiked(&mut self, spot: Vec2, radius: f32) {
        let (corners, colour) = (self.ends(spot), faded(FLAME, 1.0));
        let ring = |spike: f32, radius: f32| {
            hull(&corners, 32)
                .enumerate()
                .map(move |(index, (corner, outward))| {
                    Vertex::flat(corner + outward * (radius + spike * (index % 2) as f32), FLOAT, colour)
                })
                .collect()
        };
        self.builder.rings([ring(0.0, radius - 0.15), ring(0.14, radius + 0.02)]);
    }

    fn cross(&mut self, spot: Vec2, reach: f32, width: f32, height: f32, colour: Vec4) {
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|arm| arm.normalize() * reach) {
            self.builder.strip([spot - arm, spot + arm], 0.0, width, height, colour);
        }
    }

    /// Bands at the given margins round the shape that `corners` span.
    fn around(&mut self, corners: &[Vec2], stops: &[(f32, Vec4)]) {
        let ring = |&(margin, colour): &(f32, Vec4)| {
            hull(corners, 72).map(|(corner, outward)| Vertex::flat(corner + outward * margin, FLOAT, colour)).collect()
        };
        self.builder.rings(stops.iter().map(ring));
    }

    /// Beads along the way that a piece would go, in arcs where pieces `hop`.
    fn beads(&mut self, spots: &[Vec2], colour: LinearRgba, hop: bool) {
        // A bright bead in a dark saucer shows on pale wood and on pieces alike.
        let (size, dark) = (0.075 * self.scale, faded(colour * 0.45, 1.0));
        let saucer = ball(1.5 * size, 0.0, PI, 6, dark).skip(3);
        let bead: Vec<ProfilePoint> = ball(size, 0.0, PI / 2.0, 3, faded(WHITE, 1.0))
            .chain([ProfilePoint { radius: size * 1.01, height: 0.0, colour: dark }])
            .chain(saucer)
            .collect();
        for link in spots.windows(2) {
            let length = link[0].distance(link[1]);
            let height = if length < 1.5 {
                0.15
            } else if hop {
                0.75 * length.sqrt()
            } else {
                0.4
            };
            let count = length.round() as usize * 2 + if height > 0.5 { 4 } else { 2 };
            for share in (1..=count).map(|place| place as f32 / count as f32) {
                self.builder.lathe(
                    above(link[0].lerp(link[1], share), 0.1 + height * 4.0 * share * (1.0 - share)),
                    &bead,
                    10,
                );
            }
        }
    }
}

/// Going round `corners`: each direction, with the corner that lies furthest that way.
fn hull(corners: &[Vec2], sides: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    around(sides).map(|outward| Vec2::from_angle(0.01).rotate(outward)).map(|outward| {
        (corners.iter().copied().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward))).unwrap_or_default(), outward)
    })
}

//! The mesh of each kind of board marker.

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
        styles::BoardStyle,
    },
    rules::Point,
};

/// The height of markers, just above the board's surface.
const MARKER_HEIGHT: f32 = 0.012;
const WHITE: LinearRgba = LinearRgba::rgb(1.3, 1.25, 1.1);
const CASING: LinearRgba = LinearRgba::rgb(0.035, 0.035, 0.045);
const JADE: LinearRgba = LinearRgba::rgb(0.0, 0.42, 0.42);
const GOLD: LinearRgba = LinearRgba::rgb(1.2, 0.72, 0.08);
const FLAME: LinearRgba = LinearRgba::rgb(1.0, 0.16, 0.01);

#[derive(Clone, Copy, PartialEq)]
pub enum MarkerKind {
    /// Where the held piece came from.
    Held,
    /// Where the held piece can go.
    Targets,
    /// Where the hovered piece could go.
    HoverTargets,
    Captures,
    /// Pieces that block a leap of the held or hovered piece, by standing on its leg (its first step).
    Blocked,
    Route,
    Trail,
    /// Two neighbours that took a third, or one piece that took part in a capture.
    Pair,
    /// The pieces of a shape that was just completed.
    Shape,
    /// Where a piece was taken.
    CapturedAt,
    Danger,
    Goal,
    Hint,
}

/// A marker on the board. `points` is never empty.
#[derive(Component, Clone, PartialEq)]
pub struct Marker {
    pub kind: MarkerKind,
    pub points: Vec<Point>,
    pub colour: Colour,
    pub geometry: BoardGeometry,
}

struct MarkerMeshBuilder {
    builder: MeshBuilder,
    /// Half the length of a ring's straight sides, for pieces that are wider than they are deep.
    elongation: f32,
    /// A factor on line widths. Markers are finer on boards whose points are few, and so far apart on the screen.
    scale: f32,
}

impl Marker {
    pub fn mesh(&self) -> Mesh {
        let spots: Vec<Vec2> = self.points.iter().map(|&point| self.geometry.spot(point)).collect();
        let (first, last) = (spots[0], spots[spots.len() - 1]);
        let ink = ink(self.colour, self.geometry);
        let scale = if self.geometry.has_small_pieces() { 0.6 } else { 1.0 };
        let mut mesh =
            MarkerMeshBuilder { builder: MeshBuilder::default(), elongation: self.geometry.elongation(), scale };
        // The radius just outside a piece, and the radius of the marker on an empty point.
        let piece_radius = if scale < 1.0 { 0.39 } else { 0.5 };
        let hole_radius = if self.geometry.is_round() { 0.335 } else { 0.27 * scale };
        match self.kind {
            MarkerKind::Held => {
                mesh.ring(first, piece_radius + 0.02, 0.14, faded(ink, 0.9));
                mesh.ring(first, piece_radius + 0.02, 0.07, faded(WHITE, 1.0));
            }
            MarkerKind::Targets => {
                for &spot in &spots {
                    mesh.dot(spot, hole_radius, faded(WHITE, 0.7));
                    mesh.builder.gradient_disc(
                        above(spot, MARKER_HEIGHT),
                        &[hole_radius - 0.04 * scale, hole_radius + 0.04 * scale]
                            .map(|radius| (radius, faded(ink, 1.0))),
                    );
                    mesh.dot(spot, 0.12 * scale, faded(ink, 1.0));
                }
            }
            MarkerKind::HoverTargets => {
                for &spot in &spots {
                    mesh.dot(spot, 0.19 * scale, faded(WHITE, 0.75));
                    mesh.dot(spot, 0.14 * scale, faded(ink, 0.9));
                }
            }
            MarkerKind::Captures => {
                for &spot in &spots {
                    mesh.spiked(spot, piece_radius);
                }
            }
            MarkerKind::Blocked => {
                for &spot in &spots {
                    mesh.no_entry(spot);
                }
            }
            MarkerKind::Route => {
                mesh.beads(&spots, ink, self.geometry.is_round());
                mesh.ring(last, hole_radius + 0.09, 0.09, faded(WHITE, 1.0));
            }
            MarkerKind::Trail => {
                // A dark casing lets a pale colour show on pale wood.
                let is_star = self.geometry.style == BoardStyle::Star;
                let legs: Vec<Vec<Vec2>> =
                    self.points.windows(2).map(|leg| self.geometry.course(leg[0], leg[1])).collect();
                mesh.trail(
                    (&spots, &legs),
                    [hole_radius, piece_radius],
                    0.08 * scale,
                    faded(CASING, if is_star { 0.85 } else { 0.4 }),
                );
                mesh.trail(
                    (&spots, &legs),
                    [hole_radius, piece_radius],
                    0.0,
                    faded(if is_star { paint(self.colour) } else { ink }, 1.0),
                );
            }
            MarkerKind::Pair => mesh
                .around(&spots, &[(piece_radius + 0.03, faded(FLAME, 0.9)), (piece_radius + 0.07, faded(FLAME, 0.9))]),
            MarkerKind::Shape => {
                for &spot in &spots {
                    mesh.ring(spot, piece_radius + 0.02, 0.16, faded(CASING, 0.7));
                    mesh.ring(spot, piece_radius + 0.02, 0.1, faded(GOLD, 1.0));
                }
            }
            MarkerKind::CapturedAt => mesh.cross(first, 0.22, 0.07, MARKER_HEIGHT, faded(FLAME, 0.9)),
            MarkerKind::Danger => {
                mesh.around(&spots, &[(0.3, faded(FLAME, 1.0)), (0.56, faded(FLAME, 0.9)), (0.9, faded(FLAME, 0.0))])
            }
            MarkerKind::Goal => {
                let glow = [(0.4, 0.0), (0.41, 1.0), (0.53, 1.0), (0.545, 0.45), (0.9, 0.0)];
                mesh.around(
                    &triangle(self.geometry, &self.points),
                    &glow.map(|(margin, alpha)| (margin, faded(paint(self.colour), alpha))),
                );
            }
            MarkerKind::Hint => {
                mesh.beads(&spots, JADE, self.geometry.is_round());
                for spot in [first, last] {
                    mesh.ring(spot, piece_radius + 0.02, 0.17, faded(JADE, 1.0));
                    mesh.ring(spot, piece_radius + 0.02, 0.07, faded(WHITE, 1.0));
                }
            }
        }
        mesh.builder.build()
    }
}

impl MarkerMeshBuilder {
    fn dot(&mut self, spot: Vec2, radius: f32, colour: Vec4) {
        self.builder.gradient_disc(above(spot, MARKER_HEIGHT), &[(0.0, colour), (radius, colour)]);
    }

    fn ends(&self, spot: Vec2) -> [Vec2; 2] {
        [-1.0, 1.0].map(|side| spot + Vec2::X * side * self.elongation)
    }

    fn ring(&mut self, spot: Vec2, radius: f32, width: f32, colour: Vec4) {
        self.around(&self.ends(spot), &[-0.5, 0.5].map(|side| (radius + side * width * self.scale, colour)));
    }

    fn spiked(&mut self, spot: Vec2, radius: f32) {
        let corners = self.ends(spot);
        let colour = faded(FLAME, 1.0);
        let ring = |spike: f32, radius: f32| {
            hull(&corners, 32)
                .enumerate()
                .map(move |(index, (corner, outward))| {
                    Vertex::flat(corner + outward * (radius + spike * (index % 2) as f32), MARKER_HEIGHT, colour)
                })
                .collect()
        };
        self.builder.rings([ring(0.0, radius - 0.15), ring(0.14, radius + 0.02)]);
    }

    /// A grey sign with a white bar, on top of a piece. It is neither the colour nor the shape of a capture's marker.
    fn no_entry(&mut self, spot: Vec2) {
        let (white, grey) = (faded(WHITE, 1.0), faded(CASING, 1.0));
        self.builder.gradient_disc(above(spot, 0.4), &[(0.0, grey), (0.21, grey), (0.215, white), (0.25, white)]);
        self.builder.strip([spot - Vec2::X * 0.14, spot + Vec2::X * 0.14], 0.0, 0.08, 0.41, white);
    }

    /// A line through `spots`, with a ring on each and a larger one round the last. `extra` widens every stroke.
    /// `legs` holds the polyline from each of `spots` to the next.
    fn trail(
        &mut self,
        (spots, legs): (&[Vec2], &[Vec<Vec2>]),
        [hole_radius, piece_radius]: [f32; 2],
        extra: f32,
        colour: Vec4,
    ) {
        let width = 0.12 * self.scale + extra;
        for leg in legs {
            if let [from, to] = leg[..] {
                self.builder.strip([from, to], hole_radius + 0.03, width, MARKER_HEIGHT, colour);
                continue;
            }
            let is_clear = |spot: &Vec2| spots.iter().all(|end| end.distance(*spot) > hole_radius);
            for step in leg.windows(2).filter(|step| step.iter().all(is_clear)) {
                self.builder.strip([step[0], step[1]], -0.01, width, MARKER_HEIGHT, colour);
            }
        }
        for &spot in spots {
            let radii = [hole_radius - 0.035 * self.scale - extra / 2.0, hole_radius + 0.04 + extra / 2.0];
            self.builder.gradient_disc(above(spot, MARKER_HEIGHT), &radii.map(|radius| (radius, colour)));
        }
        self.ring(spots[spots.len() - 1], piece_radius - 0.02, 0.085 + extra / self.scale, colour);
    }

    fn cross(&mut self, spot: Vec2, reach: f32, width: f32, height: f32, colour: Vec4) {
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|arm| arm.normalize() * reach) {
            self.builder.strip([spot - arm, spot + arm], 0.0, width, height, colour);
        }
    }

    /// Adds bands round the convex hull of `corners`. Each stop is a margin and a colour.
    fn around(&mut self, corners: &[Vec2], stops: &[(f32, Vec4)]) {
        let ring = |&(margin, colour): &(f32, Vec4)| {
            hull(corners, 72)
                .map(|(corner, outward)| Vertex::flat(corner + outward * margin, MARKER_HEIGHT, colour))
                .collect()
        };
        self.builder.rings(stops.iter().map(ring));
    }

    /// Adds beads along a move's route, in arcs if pieces `hop`.
    fn beads(&mut self, spots: &[Vec2], colour: LinearRgba, hop: bool) {
        // A bright bead with a dark rim shows on pale wood and on pieces alike.
        let size = 0.075 * self.scale;
        let dark = faded(colour * 0.45, 1.0);
        let rim = ball(1.5 * size, 0.0, PI, 6, dark).skip(3);
        let bead: Vec<ProfilePoint> = ball(size, 0.0, PI / 2.0, 3, faded(WHITE, 1.0))
            .chain([ProfilePoint { radius: size * 1.01, height: 0.0, colour: dark }])
            .chain(rim)
            .collect();
        for segment in spots.windows(2) {
            let length = segment[0].distance(segment[1]);
            let height = if length < 1.5 {
                0.15
            } else if hop {
                0.75 * length.sqrt()
            } else {
                0.4
            };
            let count = length.round() as usize * 2 + if height > 0.5 { 4 } else { 2 };
            for fraction in (1..=count).map(|index| index as f32 / count as f32) {
                self.builder.lathe(
                    above(segment[0].lerp(segment[1], fraction), 0.1 + height * 4.0 * fraction * (1.0 - fraction)),
                    &bead,
                    10,
                );
            }
        }
    }
}

/// Walks round the convex hull of `corners`, yielding the furthest corner in each direction, and that direction.
fn hull(corners: &[Vec2], sides: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    around(sides).map(|outward| Vec2::from_angle(0.01).rotate(outward)).map(|outward| {
        (corners.iter().copied().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward))).unwrap_or_default(), outward)
    })
}

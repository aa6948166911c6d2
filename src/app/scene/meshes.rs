//! Building blocks for meshes.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::app::board::above;

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub place: Vec3,
    pub normal: Vec3,
    pub colour: Vec4,
}

impl Vertex {
    pub fn flat(spot: Vec2, height: f32, colour: Vec4) -> Self {
        Self { place: above(spot, height), normal: Vec3::Y, colour }
    }
}

/// A point of a turned shape's outline, which runs from the top of the axis outward and down.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub radius: f32,
    pub height: f32,
    pub colour: Vec4,
}

impl Turn {
    pub fn shaded(radius: f32, height: f32, shade: f32) -> Self {
        Self { radius, height, colour: Vec3::splat(shade).extend(1.0) }
    }
}

#[derive(Default)]
pub(super) struct Builder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Builder {
    /// Stitches closed rings, all of one length, each to the next.
    pub fn rings(&mut self, rings: impl IntoIterator<Item = Vec<Vertex>>) {
        let mut previous = None;
        for ring in rings {
            let (first, length) = (self.vertices.len() as u32, ring.len() as u32);
            self.vertices.extend(ring);
            if let Some(inner) = previous.replace(first) {
                for (here, next) in (0..length).map(|here| (here, (here + 1) % length)) {
                    self.indices.extend([
                        inner + here,
                        inner + next,
                        first + next,
                        inner + here,
                        first + next,
                        first + here,
                    ]);
                }
            }
        }
    }

    /// Turns `outline` about the upright through `centre`.
    pub fn lathe(&mut self, centre: Vec3, outline: &[Turn], sides: usize) {
        self.rings(turned(centre, outline, sides));
    }

    /// A level disc or ring whose colour is given at each radius.
    pub fn halo(&mut self, centre: Vec3, stops: &[(f32, Vec4)]) {
        let outline: Vec<Turn> = stops.iter().map(|&(radius, colour)| Turn { radius, height: 0.0, colour }).collect();
        self.lathe(centre, &outline, 28);
    }

    /// A level strip, left out within `gap` of its ends.
    pub fn strip(&mut self, ends: [Vec2; 2], gap: f32, width: f32, height: f32, colour: Vec4) {
        let along = (ends[1] - ends[0]).normalize_or_zero();
        let (from, to, side) = (ends[0] + along * gap, ends[1] - along * gap, along.perp() * width / 2.0);
        let first = self.vertices.len() as u32;
        self.vertices.extend(
            [from - side, from + side, to + side, to - side].map(|corner| Vertex::flat(corner, height, colour)),
        );
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    pub fn build(self) -> Mesh {
        let part = |of: fn(&Vertex) -> Vec3| self.vertices.iter().map(of).collect::<Vec<_>>();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, part(|vertex| vertex.place))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, part(|vertex| vertex.normal))
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_COLOR,
                self.vertices.iter().map(|vertex| vertex.colour).collect::<Vec<_>>(),
            )
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

pub(super) fn around(sides: usize) -> impl Iterator<Item = Vec2> + Clone {
    (0..sides).map(move |side| Vec2::from_angle(side as f32 / sides as f32 * TAU))
}

/// The rings of a turned shape, with normals that are smooth along its outline.
pub(super) fn turned(centre: Vec3, outline: &[Turn], sides: usize) -> impl Iterator<Item = Vec<Vertex>> {
    let at = |index: usize| Vec2::new(outline[index].radius, outline[index].height);
    outline.iter().enumerate().map(move |(index, turn)| {
        let [before, after] =
            [at(index) - at(index.saturating_sub(1)), at((index + 1).min(outline.len() - 1)) - at(index)];
        let normal = if turn.radius == 0.0 {
            Vec2::Y
        } else {
            (before.normalize_or_zero() + after.normalize_or_zero()).perp().normalize_or(Vec2::Y)
        };
        let vertex = |outward: Vec2| Vertex {
            place: centre + above(outward * turn.radius, turn.height),
            normal: above(outward * normal.x, normal.y),
            colour: turn.colour,
        };
        around(sides).map(vertex).collect()
    })
}

/// The outline of a ball, from its top down through `sweep` radians.
pub(super) fn ball(radius: f32, height: f32, sweep: f32, steps: usize, colour: Vec4) -> impl Iterator<Item = Turn> {
    (0..=steps).map(move |step| {
        let (sin, cos) = (sweep * step as f32 / steps as f32).sin_cos();
        Turn { radius: radius * sin.max(0.0), height: height + radius * cos, colour }
    })
}

pub(super) fn faded(colour: LinearRgba, alpha: f32) -> Vec4 {
    colour.to_vec3().extend(alpha)
}

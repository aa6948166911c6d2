//! Building blocks for meshes.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::app::look::geometry::above;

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
pub(super) struct ProfilePoint {
    pub radius: f32,
    pub height: f32,
    pub colour: Vec4,
}

impl ProfilePoint {
    fn vertex(&self, centre: Vec3, outward: Vec2, normal: Vec2) -> Vertex {
        Vertex {
            place: centre + above(outward * self.radius, self.height),
            normal: above(outward * normal.x, normal.y),
            colour: self.colour,
        }
    }

    pub fn shaded(radius: f32, height: f32, shade: f32) -> Self {
        Self { radius, height, colour: Vec3::splat(shade).extend(1.0) }
    }
}

#[derive(Default)]
pub(super) struct MeshBuilder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl MeshBuilder {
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
    pub fn lathe(&mut self, centre: Vec3, outline: &[ProfilePoint], sides: usize) {
        self.rings(turned(centre, outline, sides));
    }

    /// Like [`Self::lathe`], but round a rectangle of half-size `core`, and closed on top.
    pub fn plate(&mut self, centre: Vec3, core: Vec2, outline: &[ProfilePoint]) {
        let ring = |(turn, normal): (&ProfilePoint, Vec2)| -> Vec<Vertex> {
            let vertex =
                |(corner, outward): (Vec2, Vec2)| turn.vertex(centre + above(corner * core, 0.0), outward, normal);
            perimeter().map(vertex).collect()
        };
        let middle = perimeter().map(|_| Vertex {
            place: centre + Vec3::Y * outline[0].height,
            normal: Vec3::Y,
            colour: outline[0].colour,
        });
        self.rings(std::iter::once(middle.collect()).chain(with_normals(outline).map(ring)));
    }

    /// A ball of `sides` round its middle, with each point of the unit sphere given a place and a colour.
    pub fn blob(&mut self, sides: usize, place: impl Fn(Vec3) -> Vec3, mut colour: impl FnMut(Vec3) -> Vec3) {
        let mut vertex = |ball: Vec3| {
            let (across, along) = ball.any_orthonormal_pair();
            let [a, b] = [across, along].map(|step| place((ball + step * 0.01).normalize()) - place(ball));
            Vertex { place: place(ball), normal: a.cross(b).normalize_or(ball), colour: colour(ball).extend(1.0) }
        };
        let ring = |step: usize| {
            let (sin, cos) = (PI * step as f32 / (sides / 2) as f32).sin_cos();
            around(sides).map(|outward| vertex(above(outward * sin, cos))).collect()
        };
        self.rings((0..=sides / 2).map(ring));
    }

    /// Multiplies each vertex's colour by what `shade` gives for its place.
    pub fn tint(&mut self, shade: impl Fn(Vec3) -> Vec3) {
        self.vertices.iter_mut().for_each(|vertex| vertex.colour *= shade(vertex.place).extend(1.0));
    }

    /// A level disc or ring whose colour is given at each radius.
    pub fn halo(&mut self, centre: Vec3, stops: &[(f32, Vec4)]) {
        let outline: Vec<ProfilePoint> =
            stops.iter().map(|&(radius, colour)| ProfilePoint { radius, height: 0.0, colour }).collect();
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

/// Round a rectangle with rounded corners: which corner, as signs, and the direction out of it.
pub(super) fn perimeter() -> impl Iterator<Item = (Vec2, Vec2)> {
    const STEPS: usize = 12;
    (0..4).flat_map(|quarter| {
        let turned = move |share: f32| Vec2::from_angle((quarter as f32 + share) * FRAC_PI_2);
        (0..=STEPS).map(move |step| (turned(0.5).signum(), turned(step as f32 / STEPS as f32)))
    })
}

/// Each point of an outline with its normal, as outward and upward parts, smooth along the outline.
fn with_normals(outline: &[ProfilePoint]) -> impl Iterator<Item = (&ProfilePoint, Vec2)> {
    let at = |index: usize| Vec2::new(outline[index].radius, outline[index].height);
    outline.iter().enumerate().map(move |(index, turn)| {
        let [before, after] =
            [at(index) - at(index.saturating_sub(1)), at((index + 1).min(outline.len() - 1)) - at(index)];
        let is_top = index == 0 && turn.radius == 0.0;
        (
            turn,
            if is_top {
                Vec2::Y
            } else {
                (before.normalize_or_zero() + after.normalize_or_zero()).perp().normalize_or(Vec2::Y)
            },
        )
    })
}

/// The rings of a turned shape.
pub(super) fn turned(centre: Vec3, outline: &[ProfilePoint], sides: usize) -> impl Iterator<Item = Vec<Vertex>> {
    with_normals(outline)
        .map(move |(turn, normal)| around(sides).map(|outward| turn.vertex(centre, outward, normal)).collect())
}

/// The outline of a ball, from its top down through `sweep` radians.
pub(super) fn ball(
    radius: f32,
    height: f32,
    sweep: f32,
    steps: usize,
    colour: Vec4,
) -> impl Iterator<Item = ProfilePoint> {
    (0..=steps).map(move |step| {
        let (sin, cos) = (sweep * step as f32 / steps as f32).sin_cos();
        ProfilePoint { radius: radius * sin.max(0.0), height: height + radius * cos, colour }
    })
}

pub(super) fn faded(colour: LinearRgba, alpha: f32) -> Vec4 {
    colour.to_vec3().extend(alpha)
}

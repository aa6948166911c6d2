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
    pub position: Vec3,
    pub normal: Vec3,
    pub colour: Vec4,
}

impl Vertex {
    pub fn flat(spot: Vec2, height: f32, colour: Vec4) -> Self {
        Self { position: above(spot, height), normal: Vec3::Y, colour }
    }
}

/// A point of a lathe profile. The profile runs from the top of the axis outward and down.
#[derive(Clone, Copy)]
pub(super) struct ProfilePoint {
    pub radius: f32,
    pub height: f32,
    pub colour: Vec4,
}

impl ProfilePoint {
    fn vertex(&self, centre: Vec3, outward: Vec2, normal: Vec2) -> Vertex {
        Vertex {
            position: centre + above(outward * self.radius, self.height),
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
    /// Joins each closed ring of vertices to the next with triangles. All rings must have the same length.
    pub fn rings(&mut self, rings: impl IntoIterator<Item = Vec<Vertex>>) {
        let mut previous = None;
        for ring in rings {
            let first = self.vertices.len() as u32;
            let length = ring.len() as u32;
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

    /// Revolves `outline` about the vertical axis through `centre`.
    pub fn lathe(&mut self, centre: Vec3, outline: &[ProfilePoint], sides: usize) {
        self.rings(lathe_rings(centre, outline, sides));
    }

    /// Sweeps `outline` round a rectangle of half-size `core`, as [`Self::lathe`] does round an axis, and caps the top.
    pub fn plate(&mut self, centre: Vec3, core: Vec2, outline: &[ProfilePoint]) {
        let ring = |(point, normal): (&ProfilePoint, Vec2)| -> Vec<Vertex> {
            let vertex =
                |(corner, outward): (Vec2, Vec2)| point.vertex(centre + above(corner * core, 0.0), outward, normal);
            perimeter().map(vertex).collect()
        };
        let middle = perimeter().map(|_| Vertex {
            position: centre + Vec3::Y * outline[0].height,
            normal: Vec3::Y,
            colour: outline[0].colour,
        });
        self.rings(std::iter::once(middle.collect()).chain(with_normals(outline).map(ring)));
    }

    /// Sweeps `outline` along a closed `edge`, given as places and their outward directions.
    pub fn sweep(&mut self, edge: &[(Vec2, Vec2)], outline: &[ProfilePoint]) {
        let ring = |(point, normal): (&ProfilePoint, Vec2)| {
            edge.iter().map(|&(at, outward)| point.vertex(above(at, 0.0), outward, normal)).collect()
        };
        self.rings(with_normals(outline).map(ring));
    }

    /// Fills a closed `edge` that runs round the origin, at height 0.
    pub fn fan(&mut self, edge: impl Iterator<Item = Vec2>) {
        let rim: Vec<Vertex> = edge.map(|spot| Vertex::flat(spot, 0.0, Vec4::ONE)).collect();
        // The middle is a little lower, or the slivers that meet there would z-fight with a decal.
        self.rings([vec![Vertex::flat(Vec2::ZERO, -0.01, Vec4::ONE); rim.len()], rim]);
    }

    /// Adds a flat convex polygon, which faces away from the origin.
    pub fn facet(&mut self, corners: &[Vec3], colour: Vec3) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Y);
        let facing = normal.dot(corners[0]).signum();
        let first = self.vertices.len() as u32;
        let vertex = |&position: &Vec3| Vertex { position, normal: normal * facing, colour: colour.extend(1.0) };
        self.vertices.extend(corners.iter().map(vertex));
        for next in first + 2..self.vertices.len() as u32 {
            self.indices.extend(if facing > 0.0 { [first, next - 1, next] } else { [first, next, next - 1] });
        }
    }

    /// Adds a deformed UV sphere of `sides` segments. The closures map each point of the unit sphere to a position and
    /// a colour.
    pub fn deformed_sphere(
        &mut self,
        sides: usize,
        position: impl Fn(Vec3) -> Vec3,
        mut colour: impl FnMut(Vec3) -> Vec3,
    ) {
        let mut vertex = |ball: Vec3| {
            let (across, along) = ball.any_orthonormal_pair();
            let [a, b] = [across, along].map(|step| position((ball + step * 0.01).normalize()) - position(ball));
            Vertex { position: position(ball), normal: a.cross(b).normalize_or(ball), colour: colour(ball).extend(1.0) }
        };
        let ring = |step: usize| {
            let (sin, cos) = (PI * step as f32 / (sides / 2) as f32).sin_cos();
            around(sides).map(|outward| vertex(above(outward * sin, cos))).collect()
        };
        self.rings((0..=sides / 2).map(ring));
    }

    /// Multiplies each vertex's colour by `shade` of its position.
    pub fn tint(&mut self, shade: impl Fn(Vec3) -> Vec3) {
        for vertex in &mut self.vertices {
            vertex.colour *= shade(vertex.position).extend(1.0);
        }
    }

    pub fn recolour(&mut self, new: impl Fn(Vec3) -> Vec3) {
        for vertex in &mut self.vertices {
            vertex.colour = new(vertex.colour.truncate()).extend(vertex.colour.w);
        }
    }

    pub fn transform(&mut self, transform: Transform) {
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point(vertex.position);
            vertex.normal = (transform.rotation * (vertex.normal / transform.scale)).normalize_or(Vec3::Y);
        }
    }

    /// Adds a horizontal disc or ring with a radial gradient. Each stop is a radius and a colour.
    pub fn gradient_disc(&mut self, centre: Vec3, stops: &[(f32, Vec4)]) {
        let outline: Vec<ProfilePoint> =
            stops.iter().map(|&(radius, colour)| ProfilePoint { radius, height: 0.0, colour }).collect();
        self.lathe(centre, &outline, 28);
    }

    /// Adds a horizontal strip between `ends`, shortened by `gap` at each.
    pub fn strip(&mut self, ends: [Vec2; 2], gap: f32, width: f32, height: f32, colour: Vec4) {
        let along = (ends[1] - ends[0]).normalize_or_zero();
        let (from, to) = (ends[0] + along * gap, ends[1] - along * gap);
        let side = along.perp() * width / 2.0;
        let first = self.vertices.len() as u32;
        self.vertices.extend(
            [from - side, from + side, to + side, to - side].map(|corner| Vertex::flat(corner, height, colour)),
        );
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    pub fn build(self) -> Mesh {
        let attribute = |of: fn(&Vertex) -> Vec3| self.vertices.iter().map(of).collect::<Vec<_>>();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, attribute(|vertex| vertex.position))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, attribute(|vertex| vertex.normal))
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

/// Walks round a rounded rectangle, yielding each vertex's corner (as signs) and outward direction.
pub(super) fn perimeter() -> impl Iterator<Item = (Vec2, Vec2)> {
    const STEPS: usize = 12;
    (0..4).flat_map(|quarter| {
        let direction = move |fraction: f32| Vec2::from_angle((quarter as f32 + fraction) * FRAC_PI_2);
        (0..=STEPS).map(move |step| (direction(0.5).signum(), direction(step as f32 / STEPS as f32)))
    })
}

/// Pairs each profile point with its smoothed normal, as outward and upward components.
fn with_normals(outline: &[ProfilePoint]) -> impl Iterator<Item = (&ProfilePoint, Vec2)> {
    let at = |index: usize| Vec2::new(outline[index].radius, outline[index].height);
    outline.iter().enumerate().map(move |(index, point)| {
        let [before, after] =
            [at(index) - at(index.saturating_sub(1)), at((index + 1).min(outline.len() - 1)) - at(index)];
        let is_top = index == 0 && point.radius == 0.0;
        (
            point,
            if is_top {
                Vec2::Y
            } else {
                (before.normalize_or_zero() + after.normalize_or_zero()).perp().normalize_or(Vec2::Y)
            },
        )
    })
}

/// Returns the vertex rings of a surface of revolution.
pub(super) fn lathe_rings(centre: Vec3, outline: &[ProfilePoint], sides: usize) -> impl Iterator<Item = Vec<Vertex>> {
    with_normals(outline)
        .map(move |(point, normal)| around(sides).map(|outward| point.vertex(centre, outward, normal)).collect())
}

/// Returns the lathe profile of a sphere, from its top down through `sweep` radians.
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

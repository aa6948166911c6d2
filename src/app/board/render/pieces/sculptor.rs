//! Models figures from ellipsoids and tapered limbs.

use bevy::prelude::*;

use crate::app::board::render::meshes::MeshBuilder;

const SIZE: f32 = 1.15;

/// Adds shapes to a mesh, in the local space of `frame`.
pub(super) struct Sculptor<'a> {
    pub shape: &'a mut MeshBuilder,
    pub frame: Transform,
}

impl<'a> Sculptor<'a> {
    /// A sculptor for a head at `centre`, turned by `yaw`. Its face, on +z, is tipped up to be seen from above.
    pub fn head(shape: &'a mut MeshBuilder, centre: [f32; 3], yaw: f32) -> Self {
        let rotation = Quat::from_rotation_x(-0.9) * Quat::from_rotation_y(yaw);
        Self { shape, frame: Transform::from_translation(centre.into()).with_rotation(rotation) }
    }

    /// As [`MeshBuilder::deformed_sphere`], at a figure's scale. It ignores `frame`.
    pub fn deformed(&mut self, sides: usize, position: impl Fn(Vec3) -> Vec3, colour: impl FnMut(Vec3) -> Vec3) {
        self.shape.deformed_sphere(sides, |ball| position(ball) * SIZE, colour);
    }

    pub fn patterned(&mut self, centre: [f32; 3], size: [f32; 3], detail: usize, colour: impl FnMut(Vec3) -> Vec3) {
        let frame = self.frame;
        self.deformed(detail, |ball| frame.transform_point(Vec3::from(centre) + ball * Vec3::from(size)), colour);
    }

    pub fn ellipsoid(&mut self, centre: [f32; 3], size: [f32; 3], colour: Vec3) {
        self.patterned(centre, size, 14, |_| colour);
    }

    pub fn ball(&mut self, centre: [f32; 3], radius: f32, colour: Vec3) {
        self.ellipsoid(centre, [radius; 3], colour);
    }

    /// Adds a dark eye at `[x, y, z]`, and its mirror image.
    pub fn eyes(&mut self, [x, y, z]: [f32; 3], radius: f32) {
        for side in [-1.0, 1.0] {
            self.ball([side * x, y, z], radius, Vec3::splat(0.008));
        }
    }

    /// Joins balls, each a centre and a radius, with tapered capsules.
    pub fn limb(&mut self, joints: &[([f32; 3], f32)], colour: Vec3) {
        let frame = self.frame;
        for ends in joints.windows(2) {
            let axis = (Vec3::from(ends[1].0) - Vec3::from(ends[0].0)).normalize_or(Vec3::Y);
            let rotation = Quat::from_rotation_arc(Vec3::Y, axis);
            // Each half of the sphere goes to one end. With 10 sides, no ring lies on the equator between them.
            let position = |ball: Vec3| {
                let (centre, radius) = ends[usize::from(ball.y > 0.0)];
                frame.transform_point(Vec3::from(centre) + rotation * ball * radius)
            };
            self.deformed(10, position, |_| colour);
        }
    }
}

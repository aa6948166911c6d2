//! Turns lettering and figures towards the camera.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::model::camera_view::CameraView;

/// Rotates lettering or a figure about the vertical axis, so that it is the right way up for the camera.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Billboard {
    Camera,
    /// Rotates by half turns only, for shapes that are not round.
    EitherEnd,
}

pub fn rotate_billboards(mut billboards: Query<(&mut Transform, &Billboard)>, camera_view: Res<CameraView>) {
    let right = camera_view.rotation * Vec3::X;
    let yaw = (-right.z).atan2(right.x);
    for (mut transform, billboard) in &mut billboards {
        let angle = if *billboard == Billboard::Camera { yaw } else { (yaw / PI).round() * PI };
        transform.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(angle)));
    }
}

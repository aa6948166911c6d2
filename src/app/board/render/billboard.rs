//! Turns lettering and figures towards the camera.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::model::camera_view::CameraView;

/// Keeps lettering and figures the right way up for whoever is looking.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Billboard {
    Camera,
    /// By half turns only, for what is not round.
    EitherEnd,
}

pub fn turn_to_reader(mut turned: Query<(&mut Transform, &Billboard)>, camera_view: Res<CameraView>) {
    let right = camera_view.rotation * Vec3::X;
    let yaw = (-right.z).atan2(right.x);
    for (mut transform, facing) in &mut turned {
        let angle = if *facing == Billboard::Camera { yaw } else { (yaw / PI).round() * PI };
        transform.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(angle)));
    }
}

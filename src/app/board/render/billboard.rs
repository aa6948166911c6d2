//! Turns lettering and figures towards the camera.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::app::model::camera_view::CameraView;

/// The steepest pitch from which a figure is easy to recognise.
const FIGURE_PITCH: f32 = 0.95;

/// Rotates lettering or a figure about the vertical axis, so that it is the right way up for the camera.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Billboard {
    Camera,
    /// Rotates by half turns only, for shapes that are not round.
    EitherEnd,
    /// Rotates by quarter turns only, for square shapes.
    AnySide,
    /// Also leans back from a steep camera, so that the view from above shows a face and not a crown.
    Leaning,
}

pub fn rotate_billboards(mut billboards: Query<(&mut Transform, &Billboard)>, camera_view: Res<CameraView>) {
    let right = camera_view.rotation * Vec3::X;
    let yaw = (-right.z).atan2(right.x);
    let pitch = (camera_view.rotation * Vec3::Z).y.clamp(-1.0, 1.0).asin();
    let lean = (pitch - FIGURE_PITCH).max(0.0);
    let turned = |angle: f32| Transform::from_rotation(Quat::from_rotation_y(angle));
    // A leaning figure is raised clear of the board, and slid forward to stay over its point.
    let leaning =
        Transform::from_translation(Vec3::new(0.0, 0.2, 0.3) * lean).with_rotation(Quat::from_rotation_x(-lean));
    for (mut transform, billboard) in &mut billboards {
        transform.set_if_neq(match billboard {
            Billboard::Camera => turned(yaw),
            Billboard::EitherEnd => turned((yaw / PI).round() * PI),
            Billboard::AnySide => turned((yaw / FRAC_PI_2).round() * FRAC_PI_2),
            Billboard::Leaning => turned(yaw) * leaning,
        });
    }
}

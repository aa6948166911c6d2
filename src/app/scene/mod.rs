//! How the entities look. Every mesh and texture is made here, by code.

mod boards;
mod environment;
mod finishes;
mod mark_shapes;
mod marks;
mod materials;
mod meshes;
mod painter;
mod pieces;
mod quality;
mod studio;

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{camera::CameraView, floor::BoardGeometry, look::BoardStyle, seating::Colour};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        materials::plugin,
        studio::plugin,
        quality::plugin,
        boards::plugin,
        pieces::plugin,
        marks::plugin,
    ))
    .add_systems(PostUpdate, turn_to_reader.before(TransformSystems::Propagate));
}

/// The order in which see-through things are drawn, above a board's print. As a material's
/// `depth_bias`, each outweighs any distance on the table; a negative one would sink into the board.
#[derive(Clone, Copy)]
enum DrawOrder {
    OnPieces = 30,
    Marks = 60,
    Floating = 90,
}

impl DrawOrder {
    fn bias(self) -> f32 {
        f32::from(self as u8)
    }
}

/// Keeps lettering and figures the right way up for whoever is looking.
#[derive(Component, Clone, Copy, PartialEq)]
enum Billboard {
    Camera,
    /// By half turns only, for what is not round.
    EitherEnd,
}

fn turn_to_reader(mut turned: Query<(&mut Transform, &Billboard)>, camera_view: Res<CameraView>) {
    let right = camera_view.rotation * Vec3::X;
    let yaw = (-right.z).atan2(right.x);
    for (mut transform, facing) in &mut turned {
        let angle = if *facing == Billboard::Camera { yaw } else { (yaw / PI).round() * PI };
        transform.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(angle)));
    }
}

/// The direction in which the window, and so the key light, lies: high, to the left and behind.
fn towards_light() -> Vec3 {
    Vec3::new(-0.52, 0.8, -0.3).normalize()
}

fn paint(colour: Colour) -> LinearRgba {
    let [red, green, blue] = colour.rgb();
    Color::srgb_u8(red, green, blue).into()
}

/// The colour as it is drawn on a board, where white or black alone would be lost.
fn ink(colour: Colour, geometry: BoardGeometry) -> LinearRgba {
    match (colour, geometry.style) {
        (_, BoardStyle::Slate) | (Colour::White, BoardStyle::Carved | BoardStyle::Well) => {
            LinearRgba::rgb(0.1, 0.42, 0.62)
        }
        (Colour::White, _) => LinearRgba::rgb(0.16, 0.18, 0.23),
        _ => paint(colour) * 0.85,
    }
}

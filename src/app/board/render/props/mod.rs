//! The things that stand on the table round the board, in each place. Low quality leaves them out.

mod models;

use bevy::prelude::*;

use self::models::Model;
use super::{
    finishes::Surface,
    materials::{MOST_PROPS, WoodMaterial},
    quality::ActiveQuality,
    style::scenery_scale,
};
use crate::app::{
    board::entities::BoardLayout,
    common::schedule::GameSystems,
    look::geometry::{BoardGeometry, above},
    settings::{Finish, Quality, Settings},
};

/// How far a prop keeps from the board, for each unit of its height. From the camera's lowest pitch it then hides
/// none of the board.
const CLEARANCE: f32 = 1.25;

const CLAY: Vec3 = Vec3::new(0.24, 0.075, 0.045);
const CELADON: Vec3 = Vec3::new(0.36, 0.56, 0.46);
const PORCELAIN: Vec3 = Vec3::new(0.78, 0.8, 0.82);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_out_props.in_set(GameSystems::Show).after(super::boards::spawn_board_meshes));
}

#[derive(Component)]
struct Prop;

/// Each prop with its bearing from the board's centre, in degrees from the right towards the first seat.
fn props_of(finish: Finish) -> [(Model, f32); MOST_PROPS] {
    match finish {
        Finish::Teahouse => [
            (Model::Teapot(CLAY), 151.0),
            (Model::Cup(CELADON), 50.0),
            (Model::Cup(CELADON), 133.0),
            (Model::Oranges, -12.0),
            (Model::Lantern, 33.0),
            (Model::Cup(CELADON), -133.0),
        ],
        Finish::Courtyard => [
            (Model::Teapot(CELADON), 29.0),
            (Model::Cup(PORCELAIN), 46.0),
            (Model::Cup(PORCELAIN), 138.0),
            (Model::Oranges, 156.0),
            (Model::Plant, -12.0),
            (Model::Cup(PORCELAIN), -133.0),
        ],
        Finish::Study => [
            (Model::Teapot(PORCELAIN), -12.0),
            (Model::Cup(PORCELAIN), 50.0),
            (Model::Inkstone, 140.0),
            (Model::Books, 159.0),
            (Model::Lantern, 33.0),
            (Model::Plant, -143.0),
        ],
    }
}

/// Where a prop stands, in the scenery's units: the nearest place on its bearing that is clear of the board.
fn spot_of(model: Model, bearing: f32, geometry: BoardGeometry) -> Vec2 {
    let footprint = geometry.footprint() / scenery_scale(geometry);
    let gap = |spot: Vec2| {
        if geometry.is_round() {
            spot.length() - footprint.x
        } else {
            (spot.abs() - footprint).max(Vec2::ZERO).length()
        }
    };
    let direction = Vec2::from_angle(bearing.to_radians());
    let mut spots = (0..400).map(|step| direction * 0.1 * step as f32);
    spots.find(|&spot| gap(spot) >= model.radius() + CLEARANCE * model.height()).unwrap_or(direction * 40.0)
}

#[derive(bevy::ecs::system::SystemParam)]
struct PropAssets<'w, 's> {
    surfaces: Query<'w, 's, (&'static Surface, &'static MeshMaterial3d<WoodMaterial>)>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
    woods: ResMut<'w, Assets<WoodMaterial>>,
}

fn set_out_props(
    mut commands: Commands,
    board: Single<(Entity, &BoardLayout)>,
    old_props: Query<Entity, With<Prop>>,
    settings: Res<Settings>,
    quality: Res<ActiveQuality>,
    mut assets: PropAssets,
    mut shown: Local<Option<(Entity, Option<Finish>)>>,
) {
    let (board, &BoardLayout { geometry, .. }) = *board;
    let wanted = Some(settings.finish).filter(|_| quality.0 != Quality::Low);
    if *shown == Some((board, wanted)) {
        return;
    }
    *shown = Some((board, wanted));
    for prop in &old_props {
        commands.entity(prop).try_despawn();
    }
    // The table's shader paints each prop's contact shadow, and a lantern's glow.
    let mut marks = [Vec4::ZERO; MOST_PROPS];
    let scale = scenery_scale(geometry);
    for ((model, bearing), mark) in wanted.into_iter().flat_map(props_of).zip(&mut marks) {
        let spot = spot_of(model, bearing, geometry);
        *mark = spot.extend(model.base_radius()).extend(f32::from(model == Model::Lantern));
        let transform = Transform::from_translation(above(spot * scale, -geometry.thickness()))
            .with_rotation(Quat::from_rotation_y(if spot.x < 0.0 { 0.5 } else { 2.6 }))
            .with_scale(Vec3::splat(scale));
        for (shape, material) in model.parts() {
            let (mesh, material) =
                (Mesh3d(assets.meshes.add(shape.build())), MeshMaterial3d(assets.materials.add(material)));
            commands.spawn((Name::new("Prop"), Prop, mesh, material, transform, ChildOf(board)));
        }
    }
    for (_, material) in assets.surfaces.iter().filter(|(surface, _)| **surface == Surface::Table) {
        if let Some(mut wood) = assets.woods.get_mut(material.id()) {
            wood.extension.props = marks;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use bevy::mesh::VertexAttributeValues;

    use super::*;
    use crate::{
        app::{
            board::camera::{PITCH_RANGE, TAN_HALF_FOV},
            model::camera_view::CameraView,
        },
        rules::{Match, Options, catalogue::GAMES},
    };

    #[test]
    fn no_prop_hides_any_of_any_board_from_the_lowest_camera() {
        let finishes = [Finish::Teahouse, Finish::Courtyard, Finish::Study];
        for (model, bearing) in finishes.into_iter().flat_map(props_of) {
            let meshes: Vec<Mesh> = model.parts().into_iter().map(|(shape, _)| shape.build()).collect();
            let positions = meshes
                .iter()
                .filter_map(|mesh| mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(VertexAttributeValues::as_float3));
            for &[x, y, z] in positions.flatten() {
                assert!(x.hypot(z) <= model.radius() + 0.01 && y <= model.height() + 0.01, "{model:?}: {x} {y} {z}");
            }
            for &game in GAMES {
                let geometry = BoardGeometry::of(&Match::dealt(game, &Options::default(), 0).unwrap(), false);
                let (spot, scale) = (spot_of(model, bearing, geometry), scenery_scale(geometry));
                for turn in (0..24).map(|step| step as f32 / 24.0 * TAU) {
                    let rotation = Quat::from_euler(EulerRot::YXZ, turn, -PITCH_RANGE.start(), 0.0);
                    let (window, frame) = (Vec2::new(1280.0, 720.0), Rect::new(260.0, 60.0, 1020.0, 670.0));
                    let camera = CameraView::fitted(window, frame, rotation, TAN_HALF_FOV, &geometry.outline(), 1.0);
                    let far_side = spot - (rotation * Vec3::Z).xz().normalize() * model.base_radius();
                    let top = above(far_side * scale, model.height() * scale - geometry.thickness());
                    let Some(hidden) = camera.spot_under(camera.pixel_of(top), 0.0) else { continue };
                    let is_clear = |point| geometry.distance(point, hidden) > 0.6;
                    assert!(geometry.layout.points().all(is_clear), "{model:?} on {}", game.info().id);
                }
            }
        }
    }
}

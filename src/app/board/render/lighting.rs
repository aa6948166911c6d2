//! Spawns the camera and the lights, and keeps the projection and the shadows in step with `CameraView`.

use bevy::{
    camera::{CameraUpdateSystems, ScalingMode, SubCameraView, primitives::Frustum, visibility::VisibilitySystems},
    core_pipeline::tonemapping::Tonemapping,
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap, cluster::ClusterConfig},
    math::primitives::ViewFrustum,
    prelude::*,
};

use super::{environment, style::towards_light};
use crate::app::model::{camera_view::CameraView, match_view::MatchView};

/// Below this `CameraView::spread` the projection is orthographic: perspective would not show, and the camera would be
/// very far away.
const MIN_PERSPECTIVE_SPREAD: f32 = 0.01;
const ORTHOGRAPHIC_DISTANCE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .insert_resource(GlobalAmbientLight::NONE)
        .insert_resource(DirectionalLightShadowMap { size: 2048 })
        .add_systems(Startup, spawn_camera_and_light)
        .add_systems(
            PostUpdate,
            sync_camera
                .before(TransformSystems::Propagate)
                .before(CameraUpdateSystems)
                .run_if(resource_changed::<CameraView>),
        )
        .add_systems(
            PostUpdate,
            shift_frustum
                .after(CameraUpdateSystems)
                .after(VisibilitySystems::UpdateFrusta)
                .before(VisibilitySystems::CheckVisibility),
        );
}

fn spawn_camera_and_light(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let environment_light = EnvironmentMapLight {
        diffuse_map: images.add(environment::diffuse_map()),
        specular_map: images.add(environment::specular_map()),
        intensity: 1000.0,
        ..default()
    };
    commands.spawn((
        Name::new("Camera"),
        Camera3d::default(),
        Tonemapping::KhronosPbrNeutral,
        Msaa::Sample4,
        ClusterConfig::Single,
        environment_light,
    ));
    commands.spawn((
        Name::new("Key light"),
        DirectionalLight {
            color: Color::srgb(1.0, 0.95, 0.87),
            illuminance: 2700.0,
            shadow_maps_enabled: true,
            ..default()
        },
        Transform::default().looking_to(-towards_light(), Vec3::Y),
    ));
}

fn sync_camera(
    camera_view: Res<CameraView>,
    match_view: Res<MatchView>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
    mut shadows: Single<&mut CascadeShadowConfig>,
) {
    if !camera_view.is_ready() {
        return;
    }
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let size = camera_view.window.as_uvec2();
    camera.sub_camera_view =
        Some(SubCameraView { full_size: size, offset: camera_view.window / 2.0 - camera_view.centre, size });
    let distance = if camera_view.spread < MIN_PERSPECTIVE_SPREAD {
        ORTHOGRAPHIC_DISTANCE
    } else {
        camera_view.half_height() / camera_view.spread
    };
    *projection = if camera_view.spread < MIN_PERSPECTIVE_SPREAD {
        let scaling_mode = ScalingMode::FixedVertical { viewport_height: 2.0 * camera_view.half_height() };
        OrthographicProjection { scaling_mode, far: 2.0 * distance, ..OrthographicProjection::default_3d() }.into()
    } else {
        PerspectiveProjection {
            fov: 2.0 * camera_view.spread.atan(),
            near: distance / 10.0,
            far: distance + 200.0,
            ..default()
        }
        .into()
    };
    *transform =
        Transform::from_translation(camera_view.rotation * Vec3::Z * distance).with_rotation(camera_view.rotation);
    // Shadows are sharpest when they cover no more than the board.
    let shadow_radius = match_view.geometry.radius() + 1.5;
    **shadows = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (distance - shadow_radius).max(0.1),
        maximum_distance: distance + shadow_radius,
        ..default()
    }
    .build();
}

/// Bevy's frustum ignores the lens shift, so it would cull pieces and props that are in sight.
fn shift_frustum(camera: Single<(&Camera, &GlobalTransform, &Projection, &mut Frustum)>) {
    let (camera, transform, projection, mut frustum) = camera.into_inner();
    let clip_from_world = camera.clip_from_view() * transform.affine().inverse();
    let (eye, back) = (transform.translation(), transform.back());
    *frustum = Frustum(ViewFrustum::from_clip_from_world_custom_far(&clip_from_world, &eye, &back, projection.far()));
}

#[cfg(test)]
mod tests {
    use bevy::{camera::primitives::Sphere, ecs::system::RunSystemOnce};

    use super::*;

    #[test]
    fn what_the_lens_shift_brings_into_sight_is_not_culled() {
        let projection = Projection::Perspective(default());
        let size = UVec2::splat(100);
        let shifted_right = SubCameraView { full_size: size, offset: Vec2::X * 50.0, size };
        let mut camera = Camera::default();
        camera.computed.clip_from_view = projection.get_clip_from_view_for_sub(&shifted_right);
        let unshifted = projection.compute_frustum(&GlobalTransform::IDENTITY);
        let mut world = World::new();
        let entity = world.spawn((camera, GlobalTransform::IDENTITY, projection, unshifted)).id();
        world.run_system_once(shift_frustum).unwrap();

        let piece = Sphere { center: Vec3A::new(6.0, 0.0, -10.0), radius: 0.5 };
        assert!(!unshifted.intersects_sphere(&piece, true));
        assert!(world.get::<Frustum>(entity).unwrap().intersects_sphere(&piece, true));
    }
}

//! A procedural environment map: a room with dim warm walls, a four-paned window and a lantern.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension},
};
use half::f16;

use super::style::towards_light;

/// Builds the specular cube map, with a mip level for each roughness from mirror to matt.
pub(super) fn specular_map() -> Image {
    cube_map(64, 7, |direction, level| radiance(direction, 0.02 + 0.9 * (level as f32 / 6.0).powi(2)))
}

/// Builds the diffuse (irradiance) cube map.
pub(super) fn diffuse_map() -> Image {
    cube_map(8, 1, |direction, _| {
        Vec3::new(0.3, 0.27, 0.25) * (0.62 + 0.38 * direction.y + 0.2 * direction.dot(towards_light()))
    })
}

/// Returns the light arriving from `direction`. Each light spreads and dims with the angle `blur`, which approximates a
/// convolution.
fn radiance(direction: Vec3, blur: f32) -> Vec3 {
    let edge = |inside: f32| (0.5 + inside / (2.0 * blur)).clamp(0.0, 1.0);
    let span = |at: f32, low: f32, high: f32| edge(at - low) - edge(at - high);
    let angles_from = |centre: Vec3| {
        let right = centre.cross(Vec3::Y).normalize();
        let depth = direction.dot(centre);
        Vec2::new(direction.dot(right).atan2(depth), direction.dot(right.cross(centre)).atan2(depth))
    };
    let panes = |at: f32, reach: f32| span(at, -reach, -0.022) + span(at, 0.022, reach);
    let at = angles_from(towards_light());
    let window = Vec3::new(1.0, 0.95, 0.86) * 15.0 * panes(at.x, 0.36) * panes(at.y, 0.3);
    let at = angles_from(Vec3::new(0.8, 0.42, 0.42).normalize());
    let lantern = Vec3::new(1.0, 0.66, 0.36) * 7.0 * span(at.x, -0.09, 0.09) * span(at.y, -0.2, 0.2);
    let walls = Vec3::new(0.5, 0.34, 0.19).lerp(Vec3::new(0.2, 0.19, 0.2), edge(direction.y));
    walls + window + lantern
}

fn cube_map(size: u32, levels: u32, colour: impl Fn(Vec3, u32) -> Vec3) -> Image {
    let mut data = Vec::new();
    for (face, level) in (0..6).flat_map(|face| (0..levels).map(move |level| (face, level))) {
        let side = size >> level;
        for texel in 0..side * side {
            let [u, v] = [texel % side, texel / side].map(|index| (2 * index + 1) as f32 / side as f32 - 1.0);
            let [x, y, z] =
                [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]][face];
            // Cube maps are left-handed.
            let rgba = colour(Vec3::new(x, y, -z).normalize(), level).extend(1.0);
            data.extend(rgba.to_array().into_iter().flat_map(|part| f16::from_f32(part).to_le_bytes()));
        }
    }
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 6 };
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba16Float, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = levels;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}

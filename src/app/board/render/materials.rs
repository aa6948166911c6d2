//! The wood and glass materials, which have custom shaders.

use std::{
    f32::consts::TAU,
    path::{Path, PathBuf},
};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{ExtendedMaterial, MaterialExtension, MaterialExtensionKey, MaterialExtensionPipeline},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::{ShaderDefVal, ShaderRef},
};

use super::{
    finishes::{Surface, SurfaceMaterial, SurfaceTexture},
    style::scenery_scale,
};
use crate::{
    app::{
        look::geometry::BoardGeometry,
        settings::{Finish, Quality},
    },
    look::drawing::Outline,
};

/// As in `wood.wgsl`.
pub const MOST_PROPS: usize = 6;

pub type WoodMaterial = ExtendedMaterial<StandardMaterial, Wood>;
pub type GlassMaterial = ExtendedMaterial<StandardMaterial, Glass>;

pub(super) fn plugin(app: &mut App) {
    // The shaders are embedded, so that an installed game needs no assets folder.
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    let embed = |name: &str, source: &'static [u8]| registry.insert_asset(PathBuf::new(), Path::new(name), source);
    embed("folkboard/wood.wgsl", include_bytes!("../../../../assets/shaders/wood.wgsl"));
    embed("folkboard/glass.wgsl", include_bytes!("../../../../assets/shaders/glass.wgsl"));
    app.add_plugins((MaterialPlugin::<WoodMaterial>::default(), MaterialPlugin::<GlassMaterial>::default()));
}

/// The material extension for boards and the table top. `wood.wgsl` explains the fields.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default, PartialEq)]
#[bind_group_data(WoodShaderKey)]
pub struct Wood {
    pub variant: WoodShaderKey,
    #[uniform(100)]
    pub shape: Vec4,
    #[uniform(100)]
    pub extent: Vec4,
    #[uniform(100)]
    pub tones: [Vec4; 2],
    #[uniform(100)]
    pub stain_corners: [Vec4; 6],
    #[uniform(100)]
    pub stain_tips: [Vec4; 6],
    #[uniform(100)]
    pub stain_colours: [Vec4; 6],
    #[uniform(100)]
    pub inlay: [Vec4; 4],
    #[uniform(100)]
    pub place: Vec4,
    #[uniform(100)]
    pub props: [Vec4; MOST_PROPS],
}

/// Selects a variant of the wood shader. Variants cost time and memory, so the default, fully lit one draws every
/// texture but the drawn boards' and the table's, which costs the most and fills the window. A cheaply lit one must
/// not: Mesa 22's software driver would recompile it for every draw, and leak each copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WoodShaderKey {
    only_texture: Option<SurfaceTexture>,
    is_plainly_lit: bool,
}

impl From<&Wood> for WoodShaderKey {
    fn from(wood: &Wood) -> Self {
        wood.variant
    }
}

impl Wood {
    /// Packs a triangle's corners into the shader's uniform layout.
    pub fn packed([a, b, c]: [Vec2; 3]) -> [Vec4; 2] {
        [Vec4::from((a, b)), Vec4::from((c, Vec2::ZERO))]
    }

    /// Sets the texture, colours and shader variant. The board's shape and its stains are unchanged.
    pub fn set_finish(&mut self, surface: Surface, finish: Finish, quality: Quality) {
        let SurfaceMaterial { texture, tones, roughness } = surface.properties(finish);
        let is_plainly_lit = quality == Quality::Low || quality == Quality::Medium && surface == Surface::Table;
        self.place.z = f32::from(finish as u8);
        self.shape.x = f32::from(texture as u8);
        let is_alone = is_plainly_lit || texture as u8 >= SurfaceTexture::Table as u8;
        self.variant = WoodShaderKey { only_texture: is_alone.then_some(texture), is_plainly_lit };
        self.tones = tones.map(|tone| tone.extend(roughness));
    }
}

impl Surface {
    /// Creates the surface's material, which still needs [`Wood::set_finish`].
    pub fn material(self, geometry: BoardGeometry) -> WoodMaterial {
        let reflectance = if self == Self::Table { 0.1 } else { 0.3 };
        // The table is shaded round this shape, which must not stick out from under the board.
        let (core, radius) = match geometry.style.drawing().map(|drawing| drawing.outline) {
            _ if geometry.is_round() => (Vec2::ZERO, geometry.radius()),
            Some(Outline::Round) => (Vec2::ZERO, geometry.half_size().x),
            Some(Outline::Fitted) => (Vec2::ZERO, 0.7 * geometry.half_size().min_element()),
            Some(Outline::Square) | None => (geometry.half_size(), 0.0),
        };
        // The inlay is two opposed triangles through the layout's tips.
        let tip = geometry.layout.points().next().map_or(Vec2::ZERO, |point| geometry.spot(point));
        let up = [0.0, 1.0, 2.0].map(|third: f32| Vec2::from_angle(third * TAU / 3.0).rotate(tip));
        let ([a, b], [c, d]) = (Wood::packed(up), Wood::packed(up.map(|corner| -corner)));
        let extension = Wood {
            shape: Vec4::new(0.0, radius, 0.0, 0.0),
            extent: Vec4::new(core.x, core.y, 1.0 / scenery_scale(geometry), 0.0),
            place: (geometry.footprint() / scenery_scale(geometry)).extend(0.0).extend(0.0),
            inlay: [a, b, c, d],
            ..default()
        };
        WoodMaterial { base: StandardMaterial { reflectance, ..default() }, extension }
    }
}

impl MaterialExtension for Wood {
    fn fragment_shader() -> ShaderRef {
        "embedded://folkboard/wood.wgsl".into()
    }

    fn specialize(
        _: &MaterialExtensionPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialExtensionKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let WoodShaderKey { only_texture, is_plainly_lit } = key.bind_group_data;
        if let (Some(fragment), Some(texture)) = (&mut descriptor.fragment, only_texture) {
            fragment.shader_defs.push(ShaderDefVal::UInt("ONLY_TEXTURE".into(), texture as u32));
            fragment.shader_defs.extend(is_plainly_lit.then(|| "PLAINLY_LIT".into()));
        }
        Ok(())
    }
}

#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct Glass {
    #[uniform(100)]
    pub body: LinearRgba,
    #[uniform(100)]
    pub swirl: LinearRgba,
    #[uniform(100)]
    pub towards_light: Vec4,
}

impl MaterialExtension for Glass {
    fn fragment_shader() -> ShaderRef {
        "embedded://folkboard/glass.wgsl".into()
    }
}

//! The two materials that have shaders of their own.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    pbr::{ExtendedMaterial, MaterialExtension},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
};

pub type WoodMaterial = ExtendedMaterial<StandardMaterial, Wood>;
pub type GlassMaterial = ExtendedMaterial<StandardMaterial, Glass>;

pub(super) fn plugin(app: &mut App) {
    // Embedded, so that an installed game needs no folder beside it.
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    let embed = |name: &str, source: &'static [u8]| registry.insert_asset(PathBuf::new(), Path::new(name), source);
    embed("folkboard/wood.wgsl", include_bytes!("../../../assets/shaders/wood.wgsl"));
    embed("folkboard/glass.wgsl", include_bytes!("../../../assets/shaders/glass.wgsl"));
    app.add_plugins((MaterialPlugin::<WoodMaterial>::default(), MaterialPlugin::<GlassMaterial>::default()));
}

/// `wood.wgsl` explains the fields.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default, PartialEq)]
pub struct Wood {
    #[uniform(100)]
    pub shape: Vec4,
    #[uniform(100)]
    pub stain_corners: [Vec4; 6],
    #[uniform(100)]
    pub stain_tips: [Vec4; 6],
    #[uniform(100)]
    pub stain_colours: [Vec4; 6],
    #[uniform(100)]
    pub inlay: [Vec4; 4],
}

impl MaterialExtension for Wood {
    fn fragment_shader() -> ShaderRef {
        "embedded://folkboard/wood.wgsl".into()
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

//! The meshes and materials that a piece is made of.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        board::render::{
            billboard::Billboard,
            materials::GlassMaterial,
            meshes::{MeshBuilder, faded},
            painter::TexturePainter,
            style::DrawOrder,
        },
        look::{colour::Colour, styles::PieceStyle},
    },
    rules::Face,
};

/// Everything that decides how a piece looks.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PieceAppearance {
    pub style: PieceStyle,
    pub face: Face,
    /// `None` while nobody knows whose it is.
    pub colour: Option<Colour>,
    pub shapes: bool,
    pub variant: usize,
}

/// What a part does besides follow its piece.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum PartBehaviour {
    Fixed,
    /// A ball, which turns as it goes.
    Rolls,
    /// A peg, which lies down in a gutter.
    Topples,
    /// Shade or light, which stays on the board when its piece leaves it.
    Grounded,
    /// A colour's shape, which floats before the piece's head.
    Badge,
    Faces(Billboard),
}

#[derive(Clone)]
pub enum PartMaterial {
    Solid(Handle<StandardMaterial>),
    /// Casts no shadow.
    Film(Handle<StandardMaterial>),
    Glass(Handle<GlassMaterial>),
}

pub type PiecePart = (Handle<Mesh>, PartMaterial, PartBehaviour);

/// Where the styles put what they make.
#[derive(SystemParam)]
pub struct PieceAssets<'w, 's> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub images: ResMut<'w, Assets<Image>>,
    pub materials: ResMut<'w, Assets<StandardMaterial>>,
    pub glasses: ResMut<'w, Assets<GlassMaterial>>,
    pub made: Local<'s, HashMap<PieceAppearance, Vec<PiecePart>>>,
}

impl PieceAssets<'_, '_> {
    pub fn solid(&mut self, shape: MeshBuilder, material: StandardMaterial, behaviour: PartBehaviour) -> PiecePart {
        (self.meshes.add(shape.build()), PartMaterial::Solid(self.materials.add(material)), behaviour)
    }

    /// Unlit, in its vertices' colours.
    pub fn film(&mut self, shape: MeshBuilder, behaviour: PartBehaviour) -> PiecePart {
        let material = StandardMaterial {
            unlit: true,
            alpha_mode: AlphaMode::Blend,
            depth_bias: DrawOrder::OnPieces.bias(),
            ..default()
        };
        (self.meshes.add(shape.build()), PartMaterial::Film(self.materials.add(material)), behaviour)
    }

    pub fn label(&mut self, painter: TexturePainter, height: f32, facing: Billboard) -> PiecePart {
        let (mesh, material) = painter.into_decal(height + 0.004, &mut self.images);
        let material = StandardMaterial { depth_bias: DrawOrder::OnPieces.bias(), ..material };
        (self.meshes.add(mesh), PartMaterial::Film(self.materials.add(material)), PartBehaviour::Faces(facing))
    }
}

/// The shade close round a piece.
pub fn footprint(radius: f32) -> MeshBuilder {
    let shade = |alpha: f32| faded(LinearRgba::BLACK, alpha);
    let mut builder = MeshBuilder::default();
    builder.halo(
        Vec3::ZERO,
        &[(0.0, shade(0.7)), (radius * 0.65, shade(0.55)), (radius * 0.85, shade(0.2)), (radius * 1.1, shade(0.0))],
    );
    builder
}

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
    look::models::Model,
    rules::Face,
};

/// Everything that decides how a piece looks.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PieceAppearance {
    pub style: PieceStyle,
    pub model: Option<Model>,
    /// The game's id, since a letter means another kind of piece in another game.
    pub game: &'static str,
    pub face: Face,
    /// The owner's colour, or `None` while the owner is hidden.
    pub colour: Option<Colour>,
    /// Its kind's rank, which a house rule may change.
    pub rank: Option<u8>,
    pub shapes: bool,
    /// Whether a tile is square, and not wide.
    pub is_square: bool,
    pub variant: usize,
}

/// How a part moves relative to its piece.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum PartBehaviour {
    Fixed,
    /// A ball, which rolls as the piece moves.
    Rolls,
    /// A peg, which lies down in a gutter.
    Topples,
    /// A block, which stays down in its tray and leaves by the gate.
    Slides,
    /// A contact shadow or caustic, which stays on the board when its piece is lifted.
    Grounded,
    /// A colour's identifying shape, drawn between the top of the piece and the camera.
    Badge,
    Faces(Billboard),
}

#[derive(Clone)]
pub enum PartMaterial {
    Solid(Handle<StandardMaterial>),
    /// A transparent overlay, which casts no shadow.
    Decal(Handle<StandardMaterial>),
    Glass(Handle<GlassMaterial>),
}

pub type PiecePart = (Handle<Mesh>, PartMaterial, PartBehaviour);

/// The asset stores that piece styles add to, and a cache of the parts built so far.
#[derive(SystemParam)]
pub struct PieceAssets<'w, 's> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub images: ResMut<'w, Assets<Image>>,
    pub materials: ResMut<'w, Assets<StandardMaterial>>,
    pub glasses: ResMut<'w, Assets<GlassMaterial>>,
    pub cache: Local<'s, HashMap<PieceAppearance, Vec<PiecePart>>>,
}

impl PieceAssets<'_, '_> {
    pub fn solid(&mut self, shape: MeshBuilder, material: StandardMaterial, behaviour: PartBehaviour) -> PiecePart {
        (self.meshes.add(shape.build()), PartMaterial::Solid(self.materials.add(material)), behaviour)
    }

    /// Adds an unlit, alpha-blended part that uses its vertex colours.
    pub fn overlay(&mut self, shape: MeshBuilder, behaviour: PartBehaviour) -> PiecePart {
        let material = StandardMaterial {
            unlit: true,
            alpha_mode: AlphaMode::Blend,
            depth_bias: DrawOrder::OnPieces.bias(),
            ..default()
        };
        (self.meshes.add(shape.build()), PartMaterial::Decal(self.materials.add(material)), behaviour)
    }

    pub fn label(&mut self, painter: TexturePainter, height: f32, billboard: Billboard) -> PiecePart {
        let (mesh, material) = painter.into_decal(height + 0.004, &mut self.images);
        let material = StandardMaterial { depth_bias: DrawOrder::OnPieces.bias(), ..material };
        (self.meshes.add(mesh), PartMaterial::Decal(self.materials.add(material)), PartBehaviour::Faces(billboard))
    }
}

/// Builds the contact shadow under a piece.
pub fn footprint(radius: f32) -> MeshBuilder {
    let shade = |alpha: f32| faded(LinearRgba::BLACK, alpha);
    let mut builder = MeshBuilder::default();
    builder.gradient_disc(
        Vec3::ZERO,
        &[(0.0, shade(0.7)), (radius * 0.65, shade(0.55)), (radius * 0.85, shade(0.2)), (radius * 1.1, shade(0.0))],
    );
    builder
}

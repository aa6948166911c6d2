//! Spawns and poses each piece's meshes, in its game's style and its seat's colour.

mod animals;
mod assets;
mod backs;
mod beasts;
mod blocks;
mod carvings;
mod crafted;
mod discs;
mod emblems;
mod gathered;
mod marbles;
mod models;
mod pebbles;
mod people;
mod pictograms;
mod sculptor;
mod statues;
pub(super) mod stones;
mod tiles;

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{light::NotShadowCaster, prelude::*};

use self::assets::{PartBehaviour, PartMaterial, PieceAppearance, PieceAssets, PiecePart};
use super::{
    meshes::{MeshBuilder, Vertex},
    style::towards_light,
};
use crate::{
    app::{
        board::entities::{BoardPiece, DisplayedFace, OnHole},
        common::schedule::GameSystems,
        look::{
            colour::Colour,
            geometry::{GUTTER_WIDTH, above},
            styles::{BoardStyle, PieceStyle},
        },
        model::{camera_view::CameraView, match_view::MatchView},
        settings::Settings,
    },
    look::models::Model,
    rules::{Face, PieceKind, Place},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_piece_meshes.in_set(GameSystems::Show)).add_systems(
        PostUpdate,
        (roll_marbles, topple_pegs, project_shadows, place_badges, blocks::slide_blocks)
            .before(TransformSystems::Propagate),
    );
}

/// Builds the colour's identifying shape: white with a dark edge, horizontal, and one unit in radius.
fn badge(colour: Colour) -> MeshBuilder {
    let dark = Vec4::new(0.01, 0.01, 0.01, 1.0);
    let ring = |(size, margin, fill): (f32, f32, Vec4)| {
        let corners = colour.shape().into_iter().map(Vec2::from);
        corners.map(|corner| Vertex::flat(corner * size + corner.normalize() * margin, 0.0, fill)).collect()
    };
    let mut builder = MeshBuilder::default();
    builder.rings([(0.0, 0.0, Vec4::ONE), (0.85, 0.0, Vec4::ONE), (0.85, 0.0, dark), (0.95, 0.24, dark)].map(ring));
    builder
}

fn spawn_piece_meshes(
    mut commands: Commands,
    pieces: Query<(Entity, &BoardPiece, &DisplayedFace, &Transform, Option<&PieceAppearance>), With<OnHole>>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut assets: PieceAssets,
) {
    let style = settings.of(match_view.game).pieces;
    for (entity, piece, &DisplayedFace(face), transform, current) in &pieces {
        let colour = match_view.piece_colour(face);
        // A piece that is about to be removed, or to become another game's, keeps its appearance until then.
        if current.is_some() && match_view.view.pieces.iter().all(|other| other.id != piece.id) {
            continue;
        }
        let number =
            usize::from(piece.id.layer) + if let Place::Point(point) = piece.id.start { point.index() } else { 0 };
        let model = match_view.look().model(style, face.owner);
        let variant = model.map_or(0, |model| models::variant(model, number, piece.id.layer));
        let kind = match_view.game.info().kind(face.letter);
        // Only pieces whose colour the player chooses need a shape to tell them apart.
        let appearance = PieceAppearance {
            style,
            model,
            game: match_view.game.info().id,
            face,
            colour,
            rank: kind.and_then(|kind| match_view.game.rank(&match_view.options, kind)),
            shapes: settings.shapes && match_view.look().sides.is_empty() && face != Face::COMMON,
            variant,
            is_square: match_view.geometry.style == BoardStyle::Cross,
        };
        if current == Some(&appearance) {
            continue;
        }
        commands.entity(entity).despawn_children().insert(appearance);
        for (mesh, part_material, behaviour) in assets.parts(appearance, kind) {
            let mut part = commands.spawn((Name::new("Piece part"), Mesh3d(mesh), behaviour, ChildOf(entity)));
            match part_material {
                PartMaterial::Solid(material) => part.insert(MeshMaterial3d(material)),
                PartMaterial::Decal(material) => part.insert((MeshMaterial3d(material), NotShadowCaster)),
                PartMaterial::Glass(material) => part.insert(MeshMaterial3d(material)),
            };
            if let PartBehaviour::Faces(billboard) = behaviour {
                part.insert(billboard);
            } else if behaviour == PartBehaviour::Rolls {
                // Any three unrelated angles will do, so long as no two marbles have the same orientation.
                let [a, b, c] = [2.399, 5.117, 1.303].map(|turn| turn * number as f32);
                let orientation = Transform::from_xyz(0.0, style.properties().height, 0.0)
                    .with_rotation(Quat::from_euler(EulerRot::YXZ, a, b, c));
                part.insert((orientation, RolledTo(transform.translation.xz())));
            }
        }
    }
}

#[derive(Component)]
struct RolledTo(Vec2);

type PartQuery<'w, 's> =
    Query<'w, 's, (&'static mut Transform, &'static PartBehaviour, &'static ChildOf), Without<BoardPiece>>;
type PieceQuery<'w, 's> = Query<'w, 's, (&'static Transform, &'static PieceAppearance), With<BoardPiece>>;

/// Sets the transform of each part that has `behaviour`, from its piece's.
fn pose(
    parts: &mut PartQuery,
    pieces: &PieceQuery,
    behaviour: PartBehaviour,
    posed: impl Fn(&Transform, &PieceAppearance) -> Transform,
) {
    for (mut transform, _, child_of) in parts.iter_mut().filter(|(_, has, _)| **has == behaviour) {
        if let Ok((piece, appearance)) = pieces.get(child_of.parent()) {
            transform.set_if_neq(posed(piece, appearance));
        }
    }
}

fn roll_marbles(mut balls: Query<(&mut Transform, &mut RolledTo, &ChildOf), Without<BoardPiece>>, pieces: PieceQuery) {
    for (mut ball, mut rolled, child_of) in &mut balls {
        let Ok((piece, appearance)) = pieces.get(child_of.parent()) else { continue };
        let travel = piece.translation.xz() - rolled.0;
        rolled.0 = piece.translation.xz();
        if travel != Vec2::ZERO {
            let turn = Quat::from_scaled_axis(Vec3::Y.cross(above(travel, 0.0)) / appearance.style.properties().radius);
            ball.rotation = (turn * ball.rotation).normalize();
        }
    }
}

fn topple_pegs(mut parts: PartQuery, pieces: PieceQuery, match_view: Res<MatchView>) {
    let edge = if match_view.geometry.style == BoardStyle::Gutter {
        match_view.geometry.gutter_radius()
    } else {
        f32::INFINITY
    };
    pose(&mut parts, &pieces, PartBehaviour::Topples, |piece, _| {
        let spot = piece.translation.xz();
        let fraction = ((spot.length() - edge) / GUTTER_WIDTH + 1.0).clamp(0.0, 1.0);
        let outward = above(spot.normalize_or(Vec2::Y), 0.0);
        let middle = Vec3::Y * 0.44;
        let rotation = Quat::from_axis_angle(Vec3::Y.cross(outward), fraction * FRAC_PI_2);
        Transform { translation: middle.lerp(Vec3::Y * 0.2, fraction) - rotation * middle, rotation, scale: Vec3::ONE }
    });
}

fn project_shadows(mut parts: PartQuery, pieces: PieceQuery) {
    pose(&mut parts, &pieces, PartBehaviour::Grounded, |piece, _| {
        // A piece below the board's surface is in a tray or a gutter, which has its own floor height.
        let height = piece.translation.y.max(0.0);
        let below = towards_light() * (0.006 - height) / towards_light().y / piece.scale.y.max(1e-3);
        let size = if piece.translation.y < 0.0 && piece.scale.y == 1.0 { 0.0 } else { 1.0 - 0.8 * height };
        Transform::from_translation(below).with_scale(Vec3::splat(size.max(1e-3)))
    });
}

fn place_badges(mut parts: PartQuery, pieces: PieceQuery, camera_view: Res<CameraView>) {
    pose(&mut parts, &pieces, PartBehaviour::Badge, |piece, appearance| {
        let properties = appearance.style.properties();
        Transform {
            translation: Vec3::Y * properties.height + camera_view.rotation * Vec3::Z * (properties.radius + 0.01),
            rotation: camera_view.rotation * Quat::from_rotation_x(PI / 2.0),
            scale: Vec3::splat(if piece.translation.y < 0.0 { 1e-3 } else { properties.radius * 0.55 }),
        }
    });
}

impl PieceAssets<'_, '_> {
    fn parts(&mut self, appearance: PieceAppearance, kind: Option<&PieceKind>) -> Vec<PiecePart> {
        if let Some(parts) = self.cache.get(&appearance) {
            return parts.clone();
        }
        let colour = appearance.colour.unwrap_or(Colour::White);
        let mut parts = match appearance.style {
            PieceStyle::Marbles => marbles::marble(self, colour),
            PieceStyle::Stones => stones::stone(self, colour),
            PieceStyle::Pegs => marbles::peg(self, colour),
            PieceStyle::Blocks => blocks::block(self, appearance, kind),
            PieceStyle::Pebbles | PieceStyle::Seeds | PieceStyle::Figures | PieceStyle::Counters => {
                models::parts(self, appearance.model.unwrap_or(Model::Pebble), appearance)
            }
            PieceStyle::Statues => statues::statue(self, appearance, kind),
            PieceStyle::Characters | PieceStyle::Pictograms if kind.is_none() => backs::back(self, appearance),
            PieceStyle::Characters | PieceStyle::Pictograms => {
                let stud = statues::stud(self, appearance, Vec2::splat(0.32), [0.15, 0.32]);
                [discs::disc(self, appearance, kind), stud].concat()
            }
            PieceStyle::Tiles | PieceStyle::PlainTiles | PieceStyle::NumberTiles => tiles::tile(self, appearance, kind),
        };
        if appearance.shapes {
            parts.push(self.overlay(badge(colour), PartBehaviour::Badge));
        }
        self.cache.insert(appearance, parts.clone());
        parts
    }
}

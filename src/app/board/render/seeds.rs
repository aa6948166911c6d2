//! The meshes of a sowing game's seeds, and the peg that stands in a claimed hole.

use std::{collections::HashMap, f32::consts::PI};

use bevy::prelude::*;

use super::{
    meshes::{MeshBuilder, ProfilePoint, ball},
    style::paint,
};
use crate::{
    app::{
        board::entities::{BoardLayout, Seed},
        common::{schedule::GameSystems, time::FrameTime},
        look::{colour::Colour, geometry::above, heaps::floor_height},
        model::{animation::AnimationStatus, match_view::MatchView},
    },
    look::hollows::{SEED_RADIUS, SeedStyle},
    rules::Point,
};

/// How many shades of seed a game has.
const SHADES: usize = 4;
const PEG_GROWTH_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_seed_meshes, update_pegs).in_set(GameSystems::Show));
}

fn seed(style: SeedStyle, shade: usize) -> MeshBuilder {
    let shade = shade as f32 / (SHADES - 1) as f32;
    let mut shape = MeshBuilder::default();
    match style {
        SeedStyle::BoneBeads => {
            let bone = Vec3::new(0.92, 0.87, 0.74).lerp(Vec3::new(0.78, 0.64, 0.42), shade);
            shape.deformed_sphere(12, |ball| ball * SEED_RADIUS, |_| bone);
        }
        SeedStyle::RedBeans => {
            let (skin, size) = (Vec3::new(0.5 - 0.24 * shade, 0.016, 0.012), Vec3::new(1.16, 0.9, 0.9) * SEED_RADIUS);
            shape.deformed_sphere(12, |ball| ball * size, |ball| if ball.x > 0.8 { Vec3::splat(0.01) } else { skin });
        }
    }
    shape
}

type SeedParts = (Mesh3d, MeshMaterial3d<StandardMaterial>);

fn add_seed_meshes(
    mut commands: Commands,
    seeds: Query<(Entity, &Seed), Without<Mesh3d>>,
    board: Single<&BoardLayout>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut cache: Local<HashMap<(SeedStyle, usize), SeedParts>>,
) {
    let Some(style) = board.geometry.style.hollows() else { return };
    for (entity, &Seed(number)) in &seeds {
        let shade = number % SHADES;
        let parts = cache.entry((style.seeds, shade)).or_insert_with(|| {
            let material = StandardMaterial { perceptual_roughness: 0.32, ..default() };
            (Mesh3d(meshes.add(seed(style.seeds, shade).build())), MeshMaterial3d(materials.add(material)))
        });
        commands.entity(entity).try_insert(parts.clone());
    }
}

/// The peg in a claimed hole, with its claimant's colour.
#[derive(Component, Clone, Copy, PartialEq)]
struct ClaimPeg(Point, Colour);

fn peg(colour: Colour) -> MeshBuilder {
    let colour = paint(colour).to_vec4();
    let stem = [(0.07, 0.34), (0.09, 0.22), (0.17, 0.14), (0.29, 0.11), (0.31, 0.06), (0.3, 0.0)];
    let stem = stem.map(|(radius, height)| ProfilePoint { radius, height, colour });
    let mut shape = MeshBuilder::default();
    shape.lathe(Vec3::ZERO, &ball(0.15, 0.48, 0.82 * PI, 8, colour).chain(stem).collect::<Vec<_>>(), 24);
    shape
}

/// Grows a peg in each claimed hole, and shrinks away any other.
fn update_pegs(
    mut commands: Commands,
    mut pegs: Query<(Entity, &ClaimPeg, &mut Transform)>,
    board: Single<(Entity, &BoardLayout)>,
    (animation, match_view): (Res<AnimationStatus>, Res<MatchView>),
    mut frame_time: ResMut<FrameTime>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let (board, &BoardLayout { geometry, .. }) = *board;
    let claims = animation.heaps.iter().flat_map(|heaps| heaps.claims).zip(&match_view.seats);
    let mut wanted: Vec<ClaimPeg> = claims.filter_map(|(hole, seat)| Some(ClaimPeg(hole?, seat.colour))).collect();
    let growth = frame_time.delta / PEG_GROWTH_SECONDS;
    for (entity, peg, mut transform) in &mut pegs {
        let stays = wanted.contains(peg);
        wanted.retain(|other| other != peg);
        let scale = (transform.scale.x + if stays { growth } else { -growth }).min(1.0);
        if scale <= 0.0 {
            commands.entity(entity).despawn();
        } else if scale != transform.scale.x {
            transform.scale = Vec3::splat(scale);
            frame_time.request_redraw();
        }
    }
    for claim @ ClaimPeg(hole, colour) in wanted.into_iter().filter(|peg| geometry.layout.contains(peg.0)) {
        commands.spawn((
            Name::new("Claim peg"),
            claim,
            Mesh3d(meshes.add(peg(colour).build())),
            MeshMaterial3d(materials.add(StandardMaterial { perceptual_roughness: 0.3, ..default() })),
            Transform::from_translation(above(geometry.spot(hole), floor_height(0.0)))
                .with_scale(Vec3::splat(growth.clamp(1e-3, 1.0))),
            ChildOf(board),
        ));
        frame_time.request_redraw();
    }
}

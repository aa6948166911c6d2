//! Dresses the board entity in wood, stains each seat's corner, and puts the table under it.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    disc, ink,
    materials::{Wood, WoodMaterial},
};
use crate::{
    app::{
        board::{BoardLayout, radius_of, spot_of},
        flow::Step,
        table::Table,
    },
    rules::{Layout, Point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, stain).chain().in_set(Step::Show));
}

#[derive(Component)]
struct Face;

fn dress(
    mut commands: Commands,
    boards: Query<(Entity, &BoardLayout), Added<BoardLayout>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut woods: ResMut<Assets<WoodMaterial>>,
) {
    for (board, &BoardLayout { layout, .. }) in &boards {
        let radius = radius_of(layout);
        let mut wood = |reflectance: f32, extension: Wood| {
            MeshMaterial3d(woods.add(WoodMaterial { base: StandardMaterial { reflectance, ..default() }, extension }))
        };
        let top = wood(0.3, Wood { shape: Vec4::new(0.0, radius, 0.0, 0.0), inlay: star_inlay(layout), ..default() });
        let table = wood(0.2, Wood { shape: Vec4::new(1.0, radius, 0.0, 0.0), ..default() });
        commands.entity(board).with_children(|parts| {
            parts.spawn((Face, Mesh3d(meshes.add(disc::face(layout))), top.clone(), NotShadowCaster));
            parts.spawn((Mesh3d(meshes.add(disc::rim(layout))), top));
            parts.spawn((Mesh3d(meshes.add(disc::table_top())), table, NotShadowCaster));
        });
    }
}

fn stain(
    face: Single<&MeshMaterial3d<WoodMaterial>, With<Face>>,
    table: Res<Table>,
    mut woods: ResMut<Assets<WoodMaterial>>,
) {
    let Some(old) = woods.get(face.id()).filter(|_| table.is_changed()).map(|wood| &wood.extension) else { return };
    let mut new = old.clone();
    let zones = table.view.zones.iter().take(new.stain_colours.len());
    new.shape.z = zones.len() as f32;
    for (slot, zone) in zones.enumerate() {
        [new.stain_corners[slot], new.stain_tips[slot]] = packed(triangle(table.layout, &zone.home));
        new.stain_colours[slot] = ink(table.occupant(zone.seat).colour).to_vec4();
    }
    if new != *old
        && let Some(mut wood) = woods.get_mut(face.id())
    {
        wood.extension = new;
    }
}

/// The three outermost of a triangular patch of points.
pub(super) fn triangle(layout: &Layout, points: &[Point]) -> [Vec2; 3] {
    let mut spots: Vec<Vec2> = points.iter().map(|&point| spot_of(layout, point)).collect();
    let centre = spots.iter().sum::<Vec2>() / spots.len() as f32;
    spots.sort_by(|a, b| b.distance(centre).total_cmp(&a.distance(centre)));
    std::array::from_fn(|corner| spots.get(corner).copied().unwrap_or_default())
}

/// Two opposed triangles through the layout's tips.
fn star_inlay(layout: &Layout) -> [Vec4; 4] {
    let tip = layout.points().next().map_or(Vec2::ZERO, |point| spot_of(layout, point));
    let up = [0.0, 1.0, 2.0].map(|third: f32| Vec2::from_angle(third * std::f32::consts::TAU / 3.0).rotate(tip));
    let ([a, b], [c, d]) = (packed(up), packed(up.map(|corner| -corner)));
    [a, b, c, d]
}

fn packed([a, b, c]: [Vec2; 3]) -> [Vec4; 2] {
    [Vec4::from((a, b)), Vec4::from((c, Vec2::ZERO))]
}

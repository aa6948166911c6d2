//! Dresses the board entity in its style, and puts the table under it.

mod prints;
mod round;
mod square;

use std::cmp::Reverse;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    Facing,
    finishes::Surface,
    ink,
    materials::{Wood, WoodMaterial},
    meshes::Builder,
    quality::Drawing,
};
use crate::{
    app::{
        board::BoardLayout,
        floor::Floor,
        flow::Step,
        look::BoardStyle,
        settings::{Finish, Quality, Settings},
        table::Table,
    },
    rules::{Point, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, finish, stain).chain().in_set(Step::Show));
}

/// The part that has the seats' corners on it.
#[derive(Component)]
struct Stained;

fn dress(
    mut commands: Commands,
    boards: Query<(Entity, &BoardLayout), Added<BoardLayout>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut woods: ResMut<Assets<WoodMaterial>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (board, &BoardLayout { floor, .. }) in &boards {
        let mut wood = |surface: Surface| (surface, MeshMaterial3d(woods.add(surface.material(floor))));
        let top = wood(match floor.style {
            BoardStyle::Star => Surface::Star,
            BoardStyle::Gutter => Surface::Rich,
            BoardStyle::Slate => Surface::Slate,
            BoardStyle::Carved | BoardStyle::Well => Surface::Warm,
            BoardStyle::Inked => Surface::Pale,
            BoardStyle::Map => Surface::Dark,
        });
        commands.entity(board).with_children(|parts| {
            let mut table_top = Builder::default();
            table_top.halo(Vec3::Y * -floor.thickness(), &[(0.0, Vec4::ONE), (60.0, Vec4::ONE)]);
            parts.spawn((Mesh3d(meshes.add(table_top.build())), wood(Surface::Table), NotShadowCaster));
            if floor.is_round() {
                parts.spawn((Stained, Mesh3d(meshes.add(round::face(floor))), top.clone(), NotShadowCaster));
                parts.spawn((Mesh3d(meshes.add(round::rim(floor))), top));
                return;
            }
            parts.spawn((Mesh3d(meshes.add(square::slab(floor))), top));
            for tray in Seat::all(2).filter_map(|seat| floor.tray(seat)) {
                parts.spawn((Mesh3d(meshes.add(square::tray(tray, -floor.thickness()))), wood(Surface::Dark)));
            }
            let (sheet, print) = prints::print(floor).into_decal(0.003, &mut images);
            let print = materials.add(print);
            parts.spawn((Mesh3d(meshes.add(sheet)), MeshMaterial3d(print), NotShadowCaster, Facing::EitherEnd));
        });
    }
}

fn finish(
    parts: Query<(Ref<Surface>, &MeshMaterial3d<WoodMaterial>)>,
    (settings, drawing): (Res<Settings>, Res<Drawing>),
    mut woods: ResMut<Assets<WoodMaterial>>,
    mut known: Local<Option<(Finish, Quality)>>,
) {
    let has_changed = known.replace((settings.finish, drawing.0)) != Some((settings.finish, drawing.0));
    for (surface, material) in parts.iter().filter(|(surface, _)| has_changed || surface.is_added()) {
        if let Some(mut wood) = woods.get_mut(material.id()) {
            wood.extension.finish(*surface, settings.finish, drawing.0);
        }
    }
}

fn stain(
    face: Single<&MeshMaterial3d<WoodMaterial>, With<Stained>>,
    table: Res<Table>,
    mut woods: ResMut<Assets<WoodMaterial>>,
) {
    let Some(old) = woods.get(face.id()).map(|wood| &wood.extension) else { return };
    let mut new = old.clone();
    let zones = table.view.zones.iter().take(new.stain_colours.len());
    new.shape.z = zones.len() as f32;
    for (slot, zone) in zones.enumerate() {
        [new.stain_corners[slot], new.stain_tips[slot]] = Wood::packed(triangle(table.floor, &zone.home));
        new.stain_colours[slot] = ink(table.occupant(zone.seat).colour, table.floor).to_vec4();
    }
    if new != *old
        && let Some(mut wood) = woods.get_mut(face.id())
    {
        wood.extension = new;
    }
}

/// The three outermost of a triangular patch of points.
pub(super) fn triangle(floor: Floor, points: &[Point]) -> [Vec2; 3] {
    let mut spots: Vec<Vec2> = points.iter().map(|&point| floor.spot(point)).collect();
    let centre = spots.iter().sum::<Vec2>() / spots.len() as f32;
    spots.sort_by_cached_key(|spot| Reverse(spot.distance(centre).to_bits()));
    std::array::from_fn(|corner| spots.get(corner).copied().unwrap_or_default())
}

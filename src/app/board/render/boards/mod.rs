//! Spawns the board's meshes in its style, and the table top under it.

mod drawn;
mod go;
mod hollows;
mod maps;
mod prints;
mod river;
mod round;
mod square;
mod walls;

use std::cmp::Reverse;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    billboard::Billboard,
    finishes::Surface,
    materials::{Wood, WoodMaterial},
    meshes::MeshBuilder,
    pieces::stones::stone_material,
    quality::ActiveQuality,
    style::ink,
};
use crate::{
    app::{
        board::entities::BoardLayout,
        common::schedule::GameSystems,
        look::{geometry::BoardGeometry, styles::BoardStyle},
        model::match_view::MatchView,
        settings::{Finish, Quality, Settings},
    },
    look::hollows::Timber,
    rules::{Place, Point, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_board_meshes, apply_finish, stain_home_zones).chain().in_set(GameSystems::Show));
}

/// Marks the mesh on which the seats' home corners are tinted.
#[derive(Component)]
struct Stained;

pub(super) fn spawn_board_meshes(
    mut commands: Commands,
    boards: Query<(Entity, &BoardLayout), Added<BoardLayout>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut woods: ResMut<Assets<WoodMaterial>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (board, &BoardLayout { geometry, .. }) in &boards {
        let mut wood = |surface: Surface| (surface, MeshMaterial3d(woods.add(surface.material(geometry))));
        let top = wood(match geometry.style {
            BoardStyle::Star => Surface::Star,
            BoardStyle::Gutter => Surface::Rich,
            BoardStyle::Slate => Surface::Slate,
            BoardStyle::Carved | BoardStyle::Well => Surface::Warm,
            BoardStyle::Inked | BoardStyle::River => Surface::Pale,
            BoardStyle::Map | BoardStyle::Cross => Surface::Dark,
            BoardStyle::Go => Surface::Kaya,
            BoardStyle::Hollows(style) if style.wood == Timber::Pale => Surface::Pale,
            BoardStyle::Hollows(_) => Surface::Warm,
            BoardStyle::Drawn(drawing) => Surface::Ground(drawing.surface),
        });
        commands.entity(board).with_children(|parts| {
            let mut table_top = MeshBuilder::default();
            table_top.gradient_disc(Vec3::Y * -geometry.thickness(), &[(0.0, Vec4::ONE), (60.0, Vec4::ONE)]);
            parts.spawn((
                Name::new("Table"),
                Mesh3d(meshes.add(table_top.build())),
                wood(Surface::Table),
                NotShadowCaster,
            ));
            if geometry.is_round() {
                parts.spawn((
                    Name::new("Board face"),
                    Stained,
                    Mesh3d(meshes.add(round::face(geometry))),
                    top.clone(),
                    NotShadowCaster,
                ));
                parts.spawn((Name::new("Board rim"), Mesh3d(meshes.add(round::rim(geometry))), top));
                return;
            }
            let drawing = geometry.style.drawing();
            let slab = match geometry.style {
                BoardStyle::Drawn(drawing) => drawn::slab(geometry, drawing),
                BoardStyle::Hollows(_) => hollows::slab(geometry),
                _ => square::slab(geometry),
            };
            parts.spawn((Name::new("Board slab"), Mesh3d(meshes.add(slab)), top));
            if let Some(frame) = drawing.and_then(|drawing| drawn::frame(geometry, drawing)) {
                parts.spawn((Name::new("Board frame"), Mesh3d(meshes.add(frame)), wood(Surface::Dark)));
            }
            if let Some(scenery) = drawing.and_then(|_| drawn::scenery(geometry)) {
                let matte = materials.add(StandardMaterial { perceptual_roughness: 0.9, ..default() });
                parts.spawn((Name::new("Board scenery"), Mesh3d(meshes.add(scenery)), MeshMaterial3d(matte)));
            }
            for (place, area) in geometry.dishes() {
                if let Place::Hand(seat) = place
                    && let Some(bowl) = geometry.bowl(seat)
                {
                    let table = -geometry.thickness();
                    let stones = Mesh3d(meshes.add(go::heap(bowl, table, seat != Seat::FIRST)));
                    parts.spawn((Name::new("Bowl"), Mesh3d(meshes.add(go::bowl(bowl, table))), wood(Surface::Warm)));
                    parts.spawn((Name::new("Stones"), stones, MeshMaterial3d(materials.add(stone_material()))));
                    continue;
                }
                let surface = if matches!(place, Place::Hand(_)) { Surface::Warm } else { Surface::Dark };
                let dish = square::tray(area, -geometry.thickness());
                parts.spawn((Name::new("Dish"), Mesh3d(meshes.add(dish)), wood(surface)));
            }
            if let Some(walls) = geometry.layout.walls() {
                parts.spawn((
                    Name::new("Walls"),
                    Mesh3d(meshes.add(walls::mesh(geometry, walls))),
                    wood(Surface::Rich),
                ));
            }
            let print =
                geometry.layout.walls().map_or_else(|| prints::print(geometry), |it| walls::print(geometry, it));
            let (quad, print) = print.into_decal(0.003, &mut images);
            let print = MeshMaterial3d(materials.add(print));
            let mut print = parts.spawn((Name::new("Board print"), Mesh3d(meshes.add(quad)), print, NotShadowCaster));
            // Lettering turns to the player. That needs a board which is the same from either end.
            if matches!(geometry.style, BoardStyle::Inked | BoardStyle::River | BoardStyle::Map) {
                print.insert(Billboard::EitherEnd);
            } else if geometry.style == BoardStyle::Cross {
                print.insert(Billboard::AnySide);
            }
            if geometry.style == BoardStyle::River {
                river::spawn_file_numbers(parts, geometry, (&mut meshes, &mut images, &mut materials));
            }
        });
    }
}

fn apply_finish(
    parts: Query<(Ref<Surface>, &MeshMaterial3d<WoodMaterial>)>,
    settings: Res<Settings>,
    active_quality: Res<ActiveQuality>,
    mut woods: ResMut<Assets<WoodMaterial>>,
    mut previous: Local<Option<(Finish, Quality)>>,
) {
    let current = Some((settings.finish, active_quality.0));
    let has_changed = *previous != current;
    *previous = current;
    for (surface, material) in parts.iter().filter(|(surface, _)| has_changed || surface.is_added()) {
        if let Some(mut wood) = woods.get_mut(material.id()) {
            wood.extension.set_finish(*surface, settings.finish, active_quality.0);
        }
    }
}

fn stain_home_zones(
    face: Single<&MeshMaterial3d<WoodMaterial>, With<Stained>>,
    match_view: Res<MatchView>,
    mut woods: ResMut<Assets<WoodMaterial>>,
) {
    let Some(old) = woods.get(face.id()).map(|wood| &wood.extension) else { return };
    let mut new = old.clone();
    let zones = match_view.view.zones.iter().take(new.stain_colours.len());
    new.shape.z = zones.len() as f32;
    for (index, zone) in zones.enumerate() {
        [new.stain_corners[index], new.stain_tips[index]] = Wood::packed(triangle(match_view.geometry, &zone.home));
        new.stain_colours[index] = ink(match_view.set_colour(index), match_view.geometry).to_vec4();
    }
    if new != *old
        && let Some(mut wood) = woods.get_mut(face.id())
    {
        wood.extension = new;
    }
}

/// Returns the three corners of a triangular patch of points.
pub(super) fn triangle(geometry: BoardGeometry, points: &[Point]) -> [Vec2; 3] {
    let mut spots: Vec<Vec2> = points.iter().map(|&point| geometry.spot(point)).collect();
    let centre = spots.iter().sum::<Vec2>() / spots.len() as f32;
    spots.sort_by_cached_key(|spot| Reverse(spot.distance(centre).to_bits()));
    std::array::from_fn(|corner| spots.get(corner).copied().unwrap_or_default())
}

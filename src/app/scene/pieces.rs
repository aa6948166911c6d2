//! Dresses piece entities as marbles or pegs, in their seat's colour.

use std::f32::consts::PI;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    materials::{Glass, GlassMaterial},
    meshes::{Builder, Turn, Vertex, ball, faded},
    paint, towards_light,
};
use crate::app::{
    board::{OnHole, Token, above},
    camera::Lens,
    flow::Step,
    seating::Colour,
    settings::{PieceStyle, Settings},
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wardrobe>()
        .add_systems(Update, dress.in_set(Step::Show))
        .add_systems(PostUpdate, (roll, ground, face_camera).before(TransformSystems::Propagate));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Outfit {
    style: PieceStyle,
    colour: Colour,
    shapes: bool,
}

/// A marble's ball, which turns as its piece moves on from this spot.
#[derive(Component)]
struct Rolling(Vec2);

/// Shade and light that stay on the board when their piece leaves it.
#[derive(Component)]
struct Grounded;

#[derive(Component)]
struct Badge(PieceStyle);

#[derive(Resource)]
struct Wardrobe {
    marble: Handle<Mesh>,
    peg: Handle<Mesh>,
    peg_shade: Handle<Mesh>,
    decal: Handle<StandardMaterial>,
    /// By colour.
    sets: [ColourSet; Colour::ALL.len()],
}

struct ColourSet {
    glass: Handle<GlassMaterial>,
    lacquer: Handle<StandardMaterial>,
    glow: Handle<Mesh>,
    badge: Handle<Mesh>,
}

impl FromWorld for Wardrobe {
    fn from_world(world: &mut World) -> Self {
        let sets = Colour::ALL.map(|colour| ColourSet {
            glass: world.add_asset(glass(colour)),
            lacquer: world.add_asset(StandardMaterial {
                base_color: paint(colour).into(),
                perceptual_roughness: 0.33,
                ..default()
            }),
            glow: world.add_asset(footprint(0.47, Some(paint(colour)))),
            badge: world.add_asset(badge(colour)),
        });
        Self {
            marble: world.add_asset(Sphere::new(PieceStyle::Marbles.head_radius()).mesh().uv(36, 20)),
            peg: world.add_asset(peg()),
            peg_shade: world.add_asset(footprint(0.42, None)),
            decal: world.add_asset(StandardMaterial { unlit: true, alpha_mode: AlphaMode::Blend, ..default() }),
            sets,
        }
    }
}

fn glass(colour: Colour) -> GlassMaterial {
    let swirl = if colour == Colour::White { LinearRgba::rgb(0.3, 0.5, 0.66) } else { LinearRgba::rgb(1.25, 1.2, 1.1) };
    let body = if colour == Colour::White { paint(colour) * 1.25 } else { paint(colour) };
    GlassMaterial {
        base: StandardMaterial { base_color: Color::BLACK, perceptual_roughness: 0.09, reflectance: 0.6, ..default() },
        extension: Glass { body, swirl, towards_light: towards_light().extend(0.0) },
    }
}

fn peg() -> Mesh {
    let style = PieceStyle::Pegs;
    let head = ball(style.head_radius(), style.head_height(), 0.83 * PI, 11, Vec4::ONE);
    let stem = [
        (0.135, 0.385, 0.45),
        (0.19, 0.36, 1.0),
        (0.195, 0.33, 0.9),
        (0.14, 0.3, 0.45),
        (0.16, 0.22, 0.8),
        (0.24, 0.13, 1.0),
        (0.32, 0.09, 1.0),
        (0.345, 0.045, 0.85),
        (0.32, 0.0, 0.5),
        (0.25, -0.06, 0.3),
    ];
    let outline: Vec<Turn> =
        head.chain(stem.map(|(radius, height, shade)| Turn::shaded(radius, height, shade))).collect();
    let mut builder = Builder::default();
    builder.lathe(Vec3::ZERO, &outline, 28);
    builder.build()
}

/// The shade close round a piece and, under glass, the bright spot that it focuses into its shadow.
fn footprint(radius: f32, glow: Option<LinearRgba>) -> Mesh {
    let shade = |alpha: f32| faded(LinearRgba::BLACK, alpha);
    let mut builder = Builder::default();
    builder.halo(
        Vec3::ZERO,
        &[(0.0, shade(0.7)), (radius * 0.65, shade(0.55)), (radius * 0.85, shade(0.2)), (radius * 1.1, shade(0.0))],
    );
    if let Some(glow) = glow {
        let centre = above(-towards_light().xz().normalize() * 0.27, 0.001);
        let core = glow.mix(&LinearRgba::WHITE, 0.22) * 1.3;
        builder.halo(
            centre,
            &[(0.0, faded(core, 0.9)), (0.12, faded(core, 0.55)), (0.22, faded(glow, 0.22)), (0.36, faded(glow, 0.0))],
        );
    }
    builder.build()
}

/// The colour's shape, white with a dark edge, lying level and one unit in radius.
fn badge(colour: Colour) -> Mesh {
    let dark = Vec4::new(0.01, 0.01, 0.01, 1.0);
    let ring = |(size, margin, fill): (f32, f32, Vec4)| {
        let corners = colour.shape().into_iter().map(Vec2::from);
        corners.map(|corner| Vertex::flat(corner * size + corner.normalize() * margin, 0.0, fill)).collect()
    };
    let mut builder = Builder::default();
    builder.rings([(0.0, 0.0, Vec4::ONE), (0.85, 0.0, Vec4::ONE), (0.85, 0.0, dark), (0.95, 0.24, dark)].map(ring));
    builder.build()
}

fn dress(
    mut commands: Commands,
    tokens: Query<(Entity, &Token, &Transform, Option<&Outfit>), With<OnHole>>,
    table: Res<Table>,
    settings: Res<Settings>,
    wardrobe: Res<Wardrobe>,
) {
    for (entity, token, transform, worn) in &tokens {
        let Some(owner) = table.seats.get(token.owner.index()) else { continue };
        let outfit = Outfit { style: settings.pieces, colour: owner.colour, shapes: settings.shapes };
        if worn == Some(&outfit) {
            continue;
        }
        let set = &wardrobe.sets[outfit.colour as usize];
        let decal =
            |mesh: &Handle<Mesh>| (Mesh3d(mesh.clone()), MeshMaterial3d(wardrobe.decal.clone()), NotShadowCaster);
        commands.entity(entity).despawn_children().insert(outfit).with_children(|parts| {
            if outfit.style == PieceStyle::Marbles {
                // Any three unrelated angles do, so long as no two marbles lie alike.
                let [a, b, c] = [2.399, 5.117, 1.303].map(|turn| turn * token.id.0.index() as f32);
                let lie = Transform::from_xyz(0.0, outfit.style.head_height(), 0.0).with_rotation(Quat::from_euler(
                    EulerRot::YXZ,
                    a,
                    b,
                    c,
                ));
                parts.spawn((
                    Mesh3d(wardrobe.marble.clone()),
                    MeshMaterial3d(set.glass.clone()),
                    lie,
                    Rolling(transform.translation.xz()),
                ));
                parts.spawn((decal(&set.glow), Grounded));
            } else {
                parts.spawn((Mesh3d(wardrobe.peg.clone()), MeshMaterial3d(set.lacquer.clone())));
                parts.spawn((decal(&wardrobe.peg_shade), Grounded));
            }
            if outfit.shapes {
                parts.spawn((decal(&set.badge), Badge(outfit.style)));
            }
        });
    }
}

fn roll(
    mut balls: Query<(&mut Transform, &mut Rolling, &ChildOf), Without<Token>>,
    tokens: Query<&Transform, With<Token>>,
) {
    for (mut ball, mut rolling, child_of) in &mut balls {
        let Ok(token) = tokens.get(child_of.parent()) else { continue };
        let travel = token.translation.xz() - std::mem::replace(&mut rolling.0, token.translation.xz());
        if travel != Vec2::ZERO {
            let turn = Quat::from_scaled_axis(Vec3::Y.cross(above(travel, 0.0)) / PieceStyle::Marbles.head_radius());
            ball.rotation = (turn * ball.rotation).normalize();
        }
    }
}

fn ground(
    mut decals: Query<(&mut Transform, &ChildOf), (With<Grounded>, Without<Token>)>,
    tokens: Query<&Transform, With<Token>>,
) {
    for (mut decal, child_of) in &mut decals {
        let Ok(token) = tokens.get(child_of.parent()) else { continue };
        let height = token.translation.y;
        let below = towards_light() * (0.006 - height) / towards_light().y / token.scale.y.max(1e-3);
        decal.set_if_neq(Transform::from_translation(below).with_scale(Vec3::splat((1.0 - 0.8 * height).max(1e-3))));
    }
}

fn face_camera(mut badges: Query<(&mut Transform, &Badge)>, lens: Res<Lens>) {
    for (mut transform, &Badge(style)) in &mut badges {
        transform.set_if_neq(Transform {
            translation: Vec3::Y * style.head_height() + lens.rotation * Vec3::Z * (style.head_radius() + 0.01),
            rotation: lens.rotation * Quat::from_rotation_x(PI / 2.0),
            scale: Vec3::splat(style.head_radius() * 0.55),
        });
    }
}

//! The board as entities: a layout, a child for each of its holes, and pieces related to those.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Layout, PieceId, Point, Seat};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardLayout {
    pub layout: &'static Layout,
    /// By point.
    holes: Vec<Entity>,
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Hole(pub Point);

/// A marble or a peg. Its translation is the spot that it stands on, or flies above.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Token {
    pub id: PieceId,
    pub owner: Seat,
}

/// The hole that a piece is on, or is on its way to.
#[derive(Component)]
#[relationship(relationship_target = Holds)]
pub struct OnHole(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = OnHole, linked_spawn)]
pub struct Holds(Vec<Entity>);

/// A point's place on the board's surface, as the world's x and z.
pub fn spot_of(layout: &Layout, point: Point) -> Vec2 {
    layout.place(point).into()
}

pub fn above(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

/// The distance from a board's centre to its edge.
pub fn radius_of(layout: &Layout) -> f32 {
    const MARGIN: f32 = 1.45;
    layout.points().map(|point| spot_of(layout, point).length()).fold(0.0, f32::max) + MARGIN
}

impl BoardLayout {
    pub fn spawn(commands: &mut Commands, layout: &'static Layout) {
        let board = commands.spawn_empty().id();
        let hole = |point: Point| {
            let place = Transform::from_translation(above(spot_of(layout, point), 0.0));
            commands.spawn((Hole(point), place, ChildOf(board))).id()
        };
        let holes = layout.points().map(hole).collect();
        commands.entity(board).insert(Self { layout, holes });
    }

    pub fn hole(&self, point: Point) -> Entity {
        self.holes[point.index()]
    }

    pub fn place(&self, point: Point) -> Vec3 {
        above(spot_of(self.layout, point), 0.0)
    }
}

/// The pieces that are on the board, each with its point.
#[derive(SystemParam)]
pub struct Placed<'w, 's> {
    tokens: Query<'w, 's, (Entity, &'static Token, &'static OnHole)>,
    holes: Query<'w, 's, &'static Hole>,
}

impl Placed<'_, '_> {
    pub fn iter(&self) -> impl Iterator<Item = (Entity, Token, Point)> {
        self.tokens.iter().filter_map(|(entity, token, on)| Some((entity, *token, self.holes.get(on.0).ok()?.0)))
    }
}

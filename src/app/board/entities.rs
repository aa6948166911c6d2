//! The board's entities: a layout, a child for each hole and tray, and pieces related to those children.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::look::geometry::BoardGeometry,
    rules::{Face, Piece, PieceId, Place, Seat, games::chinese_checkers::MAX_SEATS},
};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardLayout {
    pub geometry: BoardGeometry,
    holes: HashMap<Place, Entity>,
}

/// A hole, a point or a tray.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Hole(pub Place);

/// A marble, peg or other piece. Its translation is the spot that it stands on, or flies above.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct BoardPiece {
    pub id: PieceId,
    pub face: Face,
    pub layer: u8,
}

/// One of a sowing game's seeds. Its number only varies its look.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Seed(pub usize);

/// The face that a piece is drawn with. It changes to [`BoardPiece::face`] half way through a flip.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct DisplayedFace(pub Face);

/// The hole that a piece is on, or is on its way to.
#[derive(Component)]
#[relationship(relationship_target = HoleContents)]
pub struct OnHole(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = OnHole, linked_spawn)]
pub struct HoleContents(Vec<Entity>);

impl BoardLayout {
    pub fn spawn(commands: &mut Commands, geometry: BoardGeometry) {
        let board = commands.spawn(Name::new("Board")).id();
        let trays = Seat::all(MAX_SEATS).flat_map(|seat| [Place::Tray(seat), Place::Hand(seat)]);
        let hole = |place: Place| {
            let at = Transform::from_translation(geometry.rest_pose(place, 0).at);
            let name = match place {
                Place::Point(point) => format!("Point {}", geometry.layout.name(point)),
                Place::Tray(seat) => format!("Tray {seat}"),
                Place::Hand(seat) => format!("Hand {seat}"),
            };
            (place, commands.spawn((Name::new(name), Hole(place), at, ChildOf(board))).id())
        };
        let holes = geometry.layout.points().map(Place::Point).chain(trays).map(hole).collect();
        commands.entity(board).insert(Self { geometry, holes });
    }

    /// Returns the components that represent `piece` on this board.
    pub fn piece_bundle(&self, piece: Piece) -> (BoardPiece, OnHole) {
        (BoardPiece { id: piece.id, face: piece.face, layer: piece.layer }, OnHole(self.holes[&piece.at]))
    }
}

/// The pieces that are on the board or in its trays.
#[derive(SystemParam)]
pub struct PlacedPieces<'w, 's> {
    pieces: Query<'w, 's, (Entity, &'static BoardPiece, &'static OnHole)>,
    holes: Query<'w, 's, &'static Hole>,
}

impl PlacedPieces<'_, '_> {
    pub fn iter(&self) -> impl Iterator<Item = (Entity, Piece)> {
        self.pieces.iter().filter_map(|(entity, &BoardPiece { id, face, layer }, on)| {
            Some((entity, Piece { id, face, layer, at: self.holes.get(on.0).ok()?.0 }))
        })
    }
}

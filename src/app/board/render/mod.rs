//! How the entities look. Every mesh and texture is made here, by code.

mod billboard;
mod boards;
mod environment;
mod finishes;
mod lighting;
mod marker_meshes;
mod markers;
mod materials;
mod meshes;
mod painter;
mod pieces;
mod quality;
mod style;

use bevy::prelude::*;

use self::billboard::turn_to_reader;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        materials::plugin,
        lighting::plugin,
        quality::plugin,
        boards::plugin,
        pieces::plugin,
        markers::plugin,
    ))
    .add_systems(PostUpdate, turn_to_reader.before(TransformSystems::Propagate));
}

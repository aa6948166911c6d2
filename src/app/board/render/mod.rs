//! Rendering of the board's entities. Every mesh and texture is generated procedurally.

mod billboard;
mod boards;
mod environment;
mod finishes;
mod lighting;
pub mod marker_meshes;
mod markers;
mod materials;
mod meshes;
mod painter;
mod pieces;
mod props;
mod quality;
mod seeds;
mod style;

use bevy::prelude::*;

use self::billboard::rotate_billboards;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        materials::plugin,
        lighting::plugin,
        quality::plugin,
        boards::plugin,
        props::plugin,
        pieces::plugin,
        seeds::plugin,
        markers::plugin,
    ))
    .add_systems(PostUpdate, rotate_billboards.before(TransformSystems::Propagate));
}

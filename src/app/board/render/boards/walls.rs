//! The walls of a tray with its gateposts, and the print on its floor.

use bevy::prelude::*;

use crate::{
    app::{
        board::render::{
            meshes::{MeshBuilder, ProfilePoint},
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::geometry::{BoardGeometry, above},
    },
    rules::{Point, Walls},
};

const WALL_HEIGHT: f32 = 0.22;
const POST_HEIGHT: f32 = 0.4;
/// The room between the cells and a wall.
const CLEARANCE: f32 = 0.015;

/// The rectangle that these cells fill.
fn area(geometry: BoardGeometry, cells: impl Iterator<Item = Point>) -> Rect {
    cells.fold(Rect::EMPTY, |all, cell| all.union(Rect::from_center_size(geometry.spot(cell), Vec2::ONE)))
}

fn beam(builder: &mut MeshBuilder, area: Rect, height: f32) {
    const ROUNDING: f32 = 0.07;
    let outline = [(0.1, 0.0, 1.0), (0.4, 0.0, 1.0), (0.8, 0.015, 1.25), (1.0, 0.05, 1.0), (1.0, height + 0.04, 0.5)];
    let outline = outline.map(|(out, down, shade)| ProfilePoint::shaded(out * ROUNDING, height - down, shade));
    builder.plate(above(area.center(), 0.0), area.half_size() - ROUNDING, &outline);
}

pub(super) fn mesh(geometry: BoardGeometry, walls: &Walls) -> Mesh {
    let Vec2 { x: inner_x, y: inner_y } = area(geometry, geometry.layout.points()).max + CLEARANCE;
    let Vec2 { x: outer_x, y: outer_y } = geometry.half_size();
    let gate = area(geometry, walls.gate.iter().copied());
    let mut builder = MeshBuilder::default();
    beam(&mut builder, Rect::new(-inner_x, -outer_y, inner_x, -inner_y), WALL_HEIGHT);
    if walls.gate.is_empty() {
        beam(&mut builder, Rect::new(-inner_x, inner_y, inner_x, outer_y), WALL_HEIGHT);
    }
    for (side, jamb) in [(-1.0, gate.min.x - CLEARANCE), (1.0, gate.max.x + CLEARANCE)] {
        beam(&mut builder, Rect::new(side * inner_x, -outer_y, side * outer_x, outer_y), WALL_HEIGHT);
        if !walls.gate.is_empty() {
            let post = Rect::new(jamb, inner_y, jamb + side * (outer_y - inner_y), outer_y);
            beam(&mut builder, Rect::new(post.center().x, inner_y, side * outer_x, outer_y), WALL_HEIGHT - 0.01);
            beam(&mut builder, post, POST_HEIGHT - 0.08);
            beam(&mut builder, post.inflate(-0.06), POST_HEIGHT);
        }
    }
    builder.build()
}

/// Faint cells, the goal in the colour of the block that belongs on it, and arrows that point out through the gate.
pub(super) fn print(geometry: BoardGeometry, walls: &Walls) -> TexturePainter {
    let mut painter = TexturePainter::new(geometry.half_size(), UVec2::splat(512));
    let (cinnabar, gold) = (rgb(176, 48, 32), rgb(255, 216, 120));
    let goal = area(geometry, walls.goal.iter().copied());
    for cell in geometry.layout.points() {
        let tile = VectorShape::rounded(geometry.spot(cell), Vec2::splat(0.44), 0.06);
        painter.fill(&tile, if walls.goal.contains(&cell) { cinnabar.with_alpha(0.4) } else { gold.with_alpha(0.03) });
        painter.stroke(&tile, 0.012, gold.with_alpha(0.15));
    }
    if walls.gate.is_empty() {
        return painter;
    }
    let sill = Rect::new(goal.min.x, goal.max.y, goal.max.x, geometry.half_size().y - 0.04);
    painter.fill(&VectorShape::rounded(sill.center(), sill.half_size(), 0.02), cinnabar);
    for step in [-0.3, 0.0, 0.3] {
        let tip = sill.center() + Vec2::new(step * sill.width(), 0.06);
        let chevron = VectorShape::line([tip + Vec2::new(-0.15, -0.12), tip, tip + Vec2::new(0.15, -0.12)]);
        painter.stroke(&chevron, 0.055, gold);
    }
    painter
}

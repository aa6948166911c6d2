//! Flat drawings of a tray and its blocks, and of the annotations on them.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Vec2, vec2};

use super::arrows::{self, BAD, GOOD, OUTLINE};
use crate::{
    app::{learn::annotations::Annotations, ui::theme},
    look::tray,
    rules::{Face, GameRules, Layout, Point, View},
};

/// The rounded edge of a block that is at this place on the board.
pub fn outline([x, y]: [f32; 2], size: [u8; 2]) -> impl Iterator<Item = [f32; 2]> {
    const ROUNDING: f32 = 0.1;
    let [width, height] = size.map(f32::from);
    let half = vec2(width, height) / 2.0 - Vec2::splat(ROUNDING + 0.03);
    let middle = vec2(x + (width - 1.0) / 2.0, y - (height - 1.0) / 2.0);
    (0..4_u8).flat_map(move |quarter| {
        let towards = move |fraction: f32| Vec2::angled((f32::from(quarter) + fraction) * FRAC_PI_2);
        let corner = middle + half * vec2(towards(0.5).x.signum(), towards(0.5).y.signum());
        (0..=4_u8).map(move |step| (corner + towards(f32::from(step) / 4.0) * ROUNDING).into())
    })
}

/// Paints the walls and the blocks. `unit` is the side of a cell on the screen.
pub fn paint_tray(
    painter: &Painter,
    game: &dyn GameRules,
    (layout, view): (&Layout, &View),
    to_screen: impl Fn([f32; 2]) -> Pos2,
    unit: f32,
) {
    let colour = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
    let dark = colour(tray::DARK);
    painter.line(tray::wall(layout).into_iter().map(&to_screen).collect(), (tray::WALL_WIDTH * unit, dark));
    for (piece, at) in view.pieces.iter().filter_map(|piece| Some((piece, layout.place(piece.point()?)))) {
        let [fill, ink] = tray::colours(piece.face).map(colour);
        painter.add(Shape::convex_polygon(outline(at, piece.face.size).map(&to_screen).collect(), fill, (1.0, dark)));
        let name = game.info().kind(piece.face.letter).map_or("", |kind| kind.chinese_names[0]);
        for (character, place, size) in tray::lettering(name, piece.face, at) {
            painter.text(to_screen(place), Align2::CENTER_CENTER, character, theme::strong((size * unit).round()), ink);
        }
    }
}

/// Paints the annotations. A ring goes round a whole block, and an arrow starts from the middle of one.
pub fn paint_annotations(
    painter: &Painter,
    annotations: &Annotations,
    (layout, view): (&Layout, &View),
    to_screen: impl Fn([f32; 2]) -> Pos2,
) {
    let width = (0.09 * to_screen([0.0; 2]).distance(to_screen([1.0, 0.0]))).clamp(2.5, 8.0);
    let face_at = |point: Point| view.piece_at(point).map(|piece| piece.face);
    let ring = |point: Point, colour: Color32| {
        let size = face_at(point).map_or(Face::ONE_POINT, |face| face.size);
        let edge: Vec<Pos2> = outline(layout.place(point), size).map(&to_screen).collect();
        for stroke in [(0.7 * width + 2.0, OUTLINE), (0.7 * width, colour)] {
            painter.add(Shape::closed_line(edge.clone(), stroke));
        }
    };
    for &point in &annotations.rings {
        ring(point, GOOD);
    }
    for &point in &annotations.dots {
        painter.circle(to_screen(layout.place(point)), 1.5 * width, GOOD, (1.2, OUTLINE));
    }
    let faults = annotations.faults.iter().map(|path| (path, BAD));
    for (path, colour) in faults.chain(annotations.arrows.iter().map(|path| (path, GOOD))) {
        let [right, down] = path.first().and_then(|&from| face_at(from)).map_or([0.0; 2], Face::middle);
        let places = path.iter().map(|&point| layout.place(point)).map(|[x, y]| to_screen([x + right, y + down]));
        match path[..] {
            [point] => ring(point, colour),
            _ => arrows::arrow(painter, places.collect(), width, colour),
        }
    }
}

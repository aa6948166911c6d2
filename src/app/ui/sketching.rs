//! Drawing arrows and rings, on a diagram or over the real board. Good and bad differ in shape as well as colour.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Painter, Pos2, Shape, Stroke},
};

use super::{Pass, canvas::Canvas};
use crate::{
    app::{camera::Lens, floor::above, flow::Stage, settings::Settings, sketch::Sketch, study::Study, table::Table},
    rules::{Move, Point},
};

const GOOD: Color32 = Color32::from_rgb(36, 220, 176);
const BAD: Color32 = Color32::from_rgb(255, 120, 72);
const EDGE: Color32 = Color32::from_rgb(16, 30, 28);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, over_board.in_set(Pass::Screen).run_if(|lens: Res<Lens>| lens.scale > 0.0));
}

fn over_board(
    mut canvas: Canvas,
    (table, stage, lens, settings): (Res<Table>, Res<Stage>, Res<Lens>, Res<Settings>),
    mut study: ResMut<Study>,
) {
    let sketch = match study.activities.last_mut() {
        _ if stage.actor.is_some() => return,
        Some(activity) if table.purpose.is_study() => activity.sketch(),
        _ => Sketch {
            arrows: table.help.coaching.iter().flat_map(|coaching| &coaching.safe).map(Move::path).collect(),
            ..default()
        },
    };
    let (build, zoom, points) =
        (settings.of(table.game).pieces.build(), canvas.context().zoom_factor(), table.floor.layout.points().count());
    let place = |point: Point| {
        let height = if table.view.piece_at(point).is_some() { build.height } else { 0.0 };
        let pixel = lens.pixel_of(above(table.floor.spot(point), height)) / zoom;
        egui::pos2(pixel.x, pixel.y)
    };
    // An activity is a frame ahead of the board, which may still be another game's.
    if sketch.points().all(|point| point.index() < points) {
        paint(
            &canvas.backdrop(),
            &sketch,
            place,
            build.radius / lens.scale / zoom,
            table.floor.elongation() / build.radius,
        );
    }
}

/// `radius` is a piece's, and `elongation` how many times that a piece is wider to each side.
pub(super) fn paint(painter: &Painter, sketch: &Sketch, place: impl Fn(Point) -> Pos2, radius: f32, elongation: f32) {
    let width = (radius * 0.3).clamp(2.5, 7.0);
    let ring = |point: Point, colour: Color32| {
        let round =
            egui::Rect::from_center_size(place(point), egui::vec2(1.0 + elongation, 1.0) * 2.0 * radius).expand(width);
        for (extra, colour) in [(2.0, EDGE), (0.0, colour)] {
            painter.rect_stroke(round, radius + width, (0.7 * width + extra, colour), egui::StrokeKind::Middle);
        }
    };
    sketch.rings.iter().for_each(|&point| ring(point, GOOD));
    for &point in &sketch.dots {
        painter.circle(place(point), (radius * 0.42).min(12.0), GOOD, (1.2, EDGE));
    }
    let paths = sketch.faults.iter().map(|path| (path, BAD)).chain(sketch.arrows.iter().map(|path| (path, GOOD)));
    for (path, colour) in paths {
        match path.as_slice() {
            &[point] => ring(point, colour),
            _ => arrow(painter, path.iter().map(|&point| place(point)).collect(), width, colour),
        }
    }
}

/// A good one is solid and ends in a head. A bad one is dashed and ends in a cross.
fn arrow(painter: &Painter, mut stops: Vec<Pos2>, width: f32, colour: Color32) {
    let [.., before, tip] = stops[..] else { return };
    let (along, head) = ((tip - before).normalized() * width, 2.8);
    let first_step = (stops[1] - stops[0]).normalized();
    stops[0] += first_step * 1.2 * width;
    stops.pop();
    stops.push(tip - along * (head - 0.4));
    for (extra, ink) in [(2.4, EDGE), (0.0, colour)] {
        let stroke = Stroke::new(width + extra, ink);
        if colour == BAD {
            painter.extend(Shape::dashed_line(&stops, Stroke::new(0.8 * width + extra, ink), 1.8 * width, 1.2 * width));
            for arm in [egui::vec2(1.0, 1.0), egui::vec2(1.0, -1.0)].map(|arm| arm * (1.5 * width + extra / 3.0)) {
                painter.line_segment([tip - arm, tip + arm], Stroke::new(0.8 * width + extra, ink));
            }
        } else {
            painter.extend(stops.windows(2).map(|link| Shape::line_segment([link[0], link[1]], stroke)));
            painter.extend(
                stops[1..stops.len() - 1]
                    .iter()
                    .map(|&landing| Shape::circle_filled(landing, width + extra / 2.0, ink)),
            );
            let base = tip - along * (head - 0.4);
            let corners = vec![tip + along * 0.4, base - along.rot90() * 1.6, base + along.rot90() * 1.6];
            painter.add(Shape::convex_polygon(corners, ink, Stroke::new(extra, ink)));
        }
    }
}

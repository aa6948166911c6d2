//! Arrows and rings on a board. Good and bad moves differ in shape as well as in colour.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke};

use crate::{
    app::learn::annotations::Annotations,
    rules::{Piece, Point, View},
};

pub(super) const GOOD: Color32 = Color32::from_rgb(36, 220, 176);

pub(super) const BAD: Color32 = Color32::from_rgb(255, 120, 72);

pub(super) const OUTLINE: Color32 = Color32::from_rgb(16, 30, 28);

/// Paints the annotations. `radius` is a piece's radius, and `elongation` is its extra width on each side, in radii.
/// An arrow ends `clearance` from the middle of a piece, so as not to hide its face.
pub fn paint(
    painter: &Painter,
    (annotations, view): (&Annotations, &View),
    to_screen: impl Fn(Point) -> Pos2,
    radius: f32,
    elongation: f32,
    clearance: f32,
) {
    let width = (radius * 0.3).clamp(2.5, 7.0);
    let ring = |point: Point, colour: Color32| {
        let outline = egui::Rect::from_center_size(to_screen(point), egui::vec2(1.0 + elongation, 1.0) * 2.0 * radius)
            .expand(width);
        for (extra, colour) in [(2.0, OUTLINE), (0.0, colour)] {
            painter.rect_stroke(outline, radius + width, (0.7 * width + extra, colour), egui::StrokeKind::Middle);
        }
    };
    for &point in &annotations.rings {
        ring(point, GOOD);
    }
    for &point in &annotations.dots {
        // A dot would hide the face of the piece that can be taken.
        if view.piece_at(point).is_some() {
            ring(point, GOOD);
        } else {
            painter.circle(to_screen(point), (radius * 0.42).min(12.0), GOOD, (1.2, OUTLINE));
        }
    }
    let paths =
        annotations.faults.iter().map(|path| (path, BAD)).chain(annotations.arrows.iter().map(|path| (path, GOOD)));
    for (path, colour) in paths {
        match path.as_slice() {
            &[point] => ring(point, colour),
            _ => {
                let mut waypoints: Vec<Pos2> = path.iter().map(|&point| to_screen(point)).collect();
                let last = path.len().saturating_sub(1);
                for (end, neighbour) in [(0, 1), (last, last.saturating_sub(1))] {
                    if path.get(end).is_some_and(|&point| view.piece_at(point).is_some()) {
                        let inward = (waypoints[neighbour] - waypoints[end]).normalized();
                        waypoints[end] += inward * clearance;
                    }
                }
                let others = view.pieces.iter().filter_map(Piece::point).filter(|point| !path.contains(point));
                arrow(
                    painter,
                    curved_path(&waypoints, &others.map(&to_screen).collect::<Vec<_>>(), radius),
                    width,
                    colour,
                );
            }
        }
    }
}

/// A polyline through `waypoints`, which curves round any of the `pieces` that it would hide.
fn curved_path(waypoints: &[Pos2], pieces: &[Pos2], radius: f32) -> Vec<Pos2> {
    const SEGMENTS: u8 = 10;
    let curve = |ends: &[Pos2]| {
        let from = ends[0];
        let span = ends[1] - ends[0];
        let is_in_the_way = |&piece: &Pos2| {
            let fraction = (piece - from).dot(span) / span.length_sq();
            (0.2..0.8).contains(&fraction) && piece.distance(from + span * fraction) < radius
        };
        let sideways = span.normalized().rot90() * if span.x < -1.0 { -radius } else { radius };
        let bend = if pieces.iter().any(is_in_the_way) { 1.15 * sideways } else { egui::Vec2::ZERO };
        (1..=SEGMENTS)
            .map(|segment| f32::from(segment) / f32::from(SEGMENTS))
            .map(move |fraction| from + span * fraction + bend * 4.0 * fraction * (1.0 - fraction))
    };
    waypoints.first().copied().into_iter().chain(waypoints.windows(2).flat_map(curve)).collect()
}

/// Paints an arrow: solid with a head for a good move, dashed with a cross for a bad one.
pub(super) fn arrow(painter: &Painter, mut line: Vec<Pos2>, width: f32, colour: Color32) {
    let Some(&tip) = line.last() else { return };
    let head = 2.6 * width;
    while line.len() > 2 && line[line.len() - 2].distance(tip) < head {
        line.pop();
    }
    let [.., before, _] = line[..] else { return };
    let direction = (tip - before).normalized();
    let base = tip - direction * head;
    line.splice(line.len() - 1.., [base]);
    for (extra, paint_colour) in [(2.4, OUTLINE), (0.0, colour)] {
        if colour == BAD {
            let stroke = Stroke::new(0.8 * width + extra, paint_colour);
            painter.extend(Shape::dashed_line(&line, stroke, 1.8 * width, 1.2 * width));
            let arms = [egui::vec2(1.0, 1.0), egui::vec2(1.0, -1.0)].map(|arm| arm * (1.5 * width + extra / 3.0));
            painter.extend(arms.map(|arm| Shape::line_segment([tip - arm, tip + arm], stroke)));
        } else {
            painter.line(line.clone(), (width + extra, paint_colour));
            painter.circle_filled(line[0], 0.8 * width + extra / 2.0, paint_colour);
            let wing = direction.rot90() * 1.6 * width;
            painter.add(Shape::convex_polygon(
                vec![tip, base - wing, base + wing],
                paint_colour,
                Stroke::new(extra, paint_colour),
            ));
        }
    }
}

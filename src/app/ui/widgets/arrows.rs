//! Arrows and rings on a board. Good and bad moves differ in shape as well as in colour.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke};

use crate::{
    app::learn::annotations::Annotations,
    rules::{Piece, Point, View},
};

const GOOD: Color32 = Color32::from_rgb(36, 220, 176);

const BAD: Color32 = Color32::from_rgb(255, 120, 72);

const EDGE: Color32 = Color32::from_rgb(16, 30, 28);

/// `radius` is a piece's, and `elongation` how many times that a piece is wider to each side.
pub fn paint(
    painter: &Painter,
    (annotations, view): (&Annotations, &View),
    place: impl Fn(Point) -> Pos2,
    radius: f32,
    elongation: f32,
) {
    let width = (radius * 0.3).clamp(2.5, 7.0);
    let ring = |point: Point, colour: Color32| {
        let round =
            egui::Rect::from_center_size(place(point), egui::vec2(1.0 + elongation, 1.0) * 2.0 * radius).expand(width);
        for (extra, colour) in [(2.0, EDGE), (0.0, colour)] {
            painter.rect_stroke(round, radius + width, (0.7 * width + extra, colour), egui::StrokeKind::Middle);
        }
    };
    annotations.rings.iter().for_each(|&point| ring(point, GOOD));
    for &point in &annotations.dots {
        painter.circle(place(point), (radius * 0.42).min(12.0), GOOD, (1.2, EDGE));
    }
    let paths =
        annotations.faults.iter().map(|path| (path, BAD)).chain(annotations.arrows.iter().map(|path| (path, GOOD)));
    for (path, colour) in paths {
        match path.as_slice() {
            &[point] => ring(point, colour),
            _ => {
                let stops: Vec<Pos2> = path.iter().map(|&point| place(point)).collect();
                let others = view.pieces.iter().filter_map(Piece::point).filter(|point| !path.contains(point));
                arrow(painter, course(&stops, &others.map(&place).collect::<Vec<_>>(), radius), width, colour);
            }
        }
    }
}

/// A line through `stops`, which curves round any of the `pieces` that it would hide.
fn course(stops: &[Pos2], pieces: &[Pos2], radius: f32) -> Vec<Pos2> {
    const PARTS: u8 = 10;
    let link = |ends: &[Pos2]| {
        let (from, span) = (ends[0], ends[1] - ends[0]);
        let is_in_the_way = |&piece: &Pos2| {
            let share = (piece - from).dot(span) / span.length_sq();
            (0.2..0.8).contains(&share) && piece.distance(from + span * share) < radius
        };
        let muted_text = span.normalized().rot90() * if span.x < -1.0 { -radius } else { radius };
        let bend = if pieces.iter().any(is_in_the_way) { 1.15 * muted_text } else { egui::Vec2::ZERO };
        (1..=PARTS)
            .map(|part| f32::from(part) / f32::from(PARTS))
            .map(move |share| from + span * share + bend * 4.0 * share * (1.0 - share))
    };
    stops.first().copied().into_iter().chain(stops.windows(2).flat_map(link)).collect()
}

/// A good one is solid and ends in a head. A bad one is dashed and ends in a cross.
fn arrow(painter: &Painter, mut line: Vec<Pos2>, width: f32, colour: Color32) {
    let Some(&tip) = line.last() else { return };
    let head = 2.6 * width;
    while line.len() > 2 && line[line.len() - 2].distance(tip) < head {
        line.pop();
    }
    let [.., before, _] = line[..] else { return };
    let along = (tip - before).normalized();
    let base = tip - along * head;
    line.splice(line.len() - 1.., [base]);
    for (extra, ink) in [(2.4, EDGE), (0.0, colour)] {
        if colour == BAD {
            let stroke = Stroke::new(0.8 * width + extra, ink);
            painter.extend(Shape::dashed_line(&line, stroke, 1.8 * width, 1.2 * width));
            let arms = [egui::vec2(1.0, 1.0), egui::vec2(1.0, -1.0)].map(|arm| arm * (1.5 * width + extra / 3.0));
            painter.extend(arms.map(|arm| Shape::line_segment([tip - arm, tip + arm], stroke)));
        } else {
            painter.line(line.clone(), (width + extra, ink));
            painter.circle_filled(line[0], 0.8 * width + extra / 2.0, ink);
            let wing = along.rot90() * 1.6 * width;
            painter.add(Shape::convex_polygon(vec![tip, base - wing, base + wing], ink, Stroke::new(extra, ink)));
        }
    }
}

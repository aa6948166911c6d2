//! The ways in which lines are made on each surface: scratched, chalked, cut, stitched or brushed.

use std::f32::consts::PI;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    ai::SeededRng,
    app::board::render::painter::{TexturePainter, VectorShape, rgb},
    look::drawing::Ground,
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Stick,
    Chalk,
    Chisel,
    Needle,
    Brush,
}

pub(super) struct Pen {
    tool: Tool,
    colour: LinearRgba,
    /// A factor on every width.
    weight: f32,
    rng: SeededRng,
}

/// Returns places along `line`, evenly spaced and about `step` apart, with both its ends.
fn resampled(line: &[Vec2], step: f32) -> Vec<Vec2> {
    let length: f32 = line.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let step = (length / (length / step).round().max(1.0)).max(1e-3);
    let mut places = Vec::new();
    let (mut walked, mut next) = (0.0, 0.0);
    for ends in line.windows(2) {
        let stretch = ends[0].distance(ends[1]);
        while next < (walked + stretch).min(length - step / 2.0) {
            places.push(ends[0].lerp(ends[1], (next - walked) / stretch));
            next += step;
        }
        walked += stretch;
    }
    places.extend(line.last());
    places
}

impl Pen {
    pub fn of(ground: Ground, weight: f32) -> Self {
        let (tool, colour) = match ground {
            Ground::Earth => (Tool::Stick, rgb(70, 44, 26)),
            Ground::Grass => (Tool::Stick, rgb(52, 72, 28)),
            Ground::Sand => (Tool::Stick, rgb(100, 72, 42)),
            Ground::RedBrick | Ground::GreyBrick | Ground::Slate => (Tool::Chalk, rgb(244, 242, 232)),
            Ground::Granite => (Tool::Chisel, rgb(92, 26, 22)),
            Ground::Wood | Ground::Bamboo => (Tool::Chisel, rgb(62, 34, 20)),
            Ground::Hemp => (Tool::Needle, rgb(124, 30, 24)),
            Ground::Indigo | Ground::Felt => (Tool::Needle, rgb(240, 230, 204)),
            Ground::Paper => (Tool::Brush, rgb(36, 30, 30)),
            Ground::RedPaper | Ground::Lacquer => (Tool::Brush, rgb(240, 196, 104)),
        };
        Self { tool, colour, weight, rng: SeededRng::seed_from_u64(7) }
    }

    /// Whether boards made this way have a hem or a ruled edge.
    pub fn has_border(&self) -> bool {
        matches!(self.tool, Tool::Needle | Tool::Brush)
    }

    pub fn border(&self, painter: &mut TexturePainter, line: &[Vec2]) {
        if self.tool == Tool::Needle {
            painter.stroke(&VectorShape::line(line.iter().copied()), 0.13, self.colour.with_alpha(0.8));
            painter.stroke(&dashes(&[line.to_vec()], 0.05), 0.03, LinearRgba::BLACK.with_alpha(0.55));
        } else {
            let is_ink = self.colour.luminance() < 0.1;
            let colour = if is_ink { rgb(186, 52, 36) } else { self.colour };
            painter.stroke(&VectorShape::line(line.iter().copied()), 0.018 * self.weight, colour.with_alpha(0.8));
        }
    }

    /// Draws faint lines, which cannot be taken for links.
    pub fn dotted(&self, painter: &mut TexturePainter, lines: &[Vec<Vec2>]) {
        painter.stroke(&dashes(lines, 0.045), 0.024 * self.weight, self.colour.with_alpha(0.45));
    }

    /// Returns `lines` as a hand would draw them. Their ends stay put, so that they still meet.
    fn wobbled(&mut self, lines: &[Vec<Vec2>], amount: f32) -> Vec<Vec<Vec2>> {
        let wobble = |line: &Vec<Vec2>| {
            let [bow, shake] = [(); 2].map(|()| Vec2::new(self.rng.random(), self.rng.random()) * 2.0 - 1.0);
            let places = resampled(line, 0.12);
            let angle = |index: usize| PI * index as f32 / (places.len() - 1).max(1) as f32;
            let offset = |angle: f32| (bow * angle.sin() + 0.4 * shake * (3.0 * angle).sin()) * amount;
            places.iter().enumerate().map(|(index, &place)| place + offset(angle(index))).collect()
        };
        lines.iter().map(wobble).collect()
    }

    /// Draws `lines`, and a dot on each of `dots`, which tells a point from a mere crossing.
    pub fn draw(&mut self, painter: &mut TexturePainter, lines: &[Vec<Vec2>], dots: &[Vec2]) {
        let (colour, weight) = (self.colour, self.weight);
        let dots = VectorShape::circles(dots, if self.tool == Tool::Stick { 0.085 } else { 0.06 } * weight);
        match self.tool {
            Tool::Stick => {
                let furrows = VectorShape::lines(&self.wobbled(lines, 0.022));
                // The stick pushes up a pale ridge on each side.
                painter.stroke(&furrows, 0.13 * weight, rgb(255, 232, 190).with_alpha(0.1));
                painter.carve(0.014 * weight, colour, |painter, colour| {
                    painter.stroke(&furrows, 0.045 * weight, colour);
                    painter.fill(&dots, colour);
                });
                painter.wear(|| 1.0 - 0.3 * self.rng.random::<f32>().powi(2));
            }
            Tool::Chalk => {
                for (width, alpha) in [(0.14, 0.03), (0.052, 0.6), (0.026, 0.8)] {
                    let strokes = VectorShape::lines(&self.wobbled(lines, 0.014));
                    painter.stroke(&strokes, width * weight, colour.with_alpha(alpha));
                }
                painter.fill(&dots, colour);
                painter.wear(|| 1.0 - self.rng.random::<f32>().powi(2));
            }
            Tool::Chisel => {
                let cuts = VectorShape::lines(lines);
                painter.carve(0.011 * weight, colour, |painter, colour| {
                    painter.stroke(&cuts, 0.04 * weight, colour);
                    painter.fill(&dots, colour);
                });
            }
            Tool::Needle => {
                let seams = self.wobbled(lines, 0.008);
                let stitches = dashes(&seams, 0.042 * weight);
                painter.stroke(&VectorShape::lines(&seams), 0.06 * weight, LinearRgba::BLACK.with_alpha(0.22));
                painter.stroke(&stitches, 0.032 * weight, colour);
                painter.fill(&dots, colour);
            }
            Tool::Brush => {
                // Two strokes that stray apart make one that swells and thins.
                for (width, alpha) in [(0.06, 0.1), (0.026, 0.92), (0.022, 0.92)] {
                    let strokes = VectorShape::lines(&self.wobbled(lines, 0.011));
                    painter.stroke(&strokes, width * weight, colour.with_alpha(alpha));
                }
                painter.fill(&dots, colour);
            }
        }
    }
}

/// Returns `lines` as dashes, each twice as long as the gap after it.
fn dashes(lines: &[Vec<Vec2>], gap: f32) -> VectorShape {
    let mut dashes = Vec::new();
    for line in lines {
        dashes.extend(resampled(line, 3.0 * gap).windows(2).map(|ends| {
            // Round caps lengthen each dash again.
            vec![ends[0].lerp(ends[1], 0.25), ends[0].lerp(ends[1], 0.75)]
        }));
    }
    VectorShape::lines(&dashes)
}

//! Paints the heads in `assets/drawings/carvings.txt`.

use bevy::prelude::*;
use kurbo::{BezPath, PathEl};

use crate::app::board::render::painter::{TexturePainter, VectorShape, rgb};

const TEXT: &str = include_str!("../../../../../assets/drawings/carvings.txt");
/// The width of the canvas that the heads are drawn on, and of the cut round each shape.
const CANVAS: f32 = 100.0;
const CUT_WIDTH: f32 = 1.8;

/// One line of a drawing.
struct Layer {
    colour: LinearRgba,
    /// `None` for a filled shape.
    width: Option<f32>,
    /// Polylines about the middle of the canvas.
    lines: Vec<Vec<Vec2>>,
}

/// Draws the head of this kind of piece, `size` wide, if it has one.
pub(super) fn draw(painter: &mut TexturePainter, kind: &str, centre: Vec2, size: f32) {
    let scale = size / CANVAS;
    for Layer { colour, width, lines } in layers(kind).unwrap_or_default() {
        let placed = |line: &Vec<Vec2>| line.iter().map(|&at| centre + at * scale).collect();
        let shape = VectorShape::lines(&lines.iter().map(placed).collect::<Vec<_>>());
        if let Some(width) = width {
            painter.stroke(&shape, width * scale, colour);
        } else {
            painter.carve(scale, rgb(58, 32, 16), |painter, cut| painter.stroke(&shape, CUT_WIDTH * scale, cut));
            painter.fill(&shape, colour);
        }
    }
}

/// `None` if there is no such drawing, or it is faulty.
fn layers(kind: &str) -> Option<Vec<Layer>> {
    let (_, rest) = TEXT.split_once(&format!("[{kind}]"))?;
    rest.lines().skip(1).take_while(|line| !line.is_empty()).map(read_layer).collect()
}

fn read_layer(line: &str) -> Option<Layer> {
    let unmirrored = line.strip_prefix("mirror ");
    let mut words = unmirrored.unwrap_or(line).splitn(3, ' ');
    let colour = Srgba::hex(words.next()?).ok()?.into();
    let width = Some(words.next()?).filter(|&width| width != "fill").map(str::parse).transpose().ok()?;
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    kurbo::flatten(BezPath::from_svg(words.next()?).ok()?, 0.05, |element| {
        if let PathEl::MoveTo(_) = element {
            lines.push(Vec::new());
        }
        if let Some(line) = lines.last_mut() {
            let end = element.end_point().map(|end| Vec2::new(end.x as f32, end.y as f32) - CANVAS / 2.0);
            line.extend(end.or(line.first().copied()));
        }
    });
    if unmirrored.is_some() {
        // A reversed image winds the same way, so the halves fill as one shape.
        let image = |line: &Vec<Vec2>| line.iter().rev().map(|at| Vec2::new(-at.x, at.y)).collect();
        lines.extend(lines.iter().map(image).collect::<Vec<_>>());
    }
    Some(Layer { colour, width, lines })
}

#[cfg(test)]
mod tests {
    use crate::rules::catalogue;

    #[test]
    fn every_block_of_huarong_has_a_head() {
        for kind in catalogue::find("huarong-dao").unwrap().info().kinds {
            assert!(super::layers(kind.id).is_some_and(|layers| layers.len() > 5), "{}", kind.id);
        }
    }
}

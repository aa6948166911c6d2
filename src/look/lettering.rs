//! Text as vector outlines.

use tiny_skia::{Path, PathBuilder, Transform};

use super::fonts;

/// The glyph outlines of `text`, centred on `[x, y]` with y down, with an em height of `size`.
pub fn outline(text: &str, [x, y]: [f32; 2], size: f32) -> Option<Path> {
    let font = if text.is_ascii() { fonts::STRONG } else { fonts::CHINESE };
    let face = ttf_parser::Face::parse(font, 0).ok()?;
    let mut outliner = GlyphOutliner { path: PathBuilder::new(), advance: 0.0 };
    for glyph in text.chars().filter_map(|character| face.glyph_index(character)) {
        face.outline_glyph(glyph, &mut outliner);
        outliner.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let scale = size / f32::from(face.units_per_em());
    let path = outliner.path.finish()?;
    let bounds = path.bounds();
    let middle_x = (bounds.left() + bounds.right()) / 2.0 * scale;
    let middle_y = (bounds.top() + bounds.bottom()) / 2.0 * scale;
    path.transform(Transform::from_row(scale, 0.0, 0.0, -scale, x - middle_x, y + middle_y))
}

struct GlyphOutliner {
    path: PathBuilder,
    advance: f32,
}

impl ttf_parser::OutlineBuilder for GlyphOutliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + x1, y1, self.advance + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.advance + x1, y1, self.advance + x2, y2, self.advance + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

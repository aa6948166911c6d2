//! Turns the vector drawings in `assets/drawings` into textures.

use std::{collections::HashMap, sync::LazyLock};

use bevy_egui::egui::{self, ColorImage, Id, TextureHandle, TextureId, TextureOptions};
use kurbo::{BezPath, PathEl};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

const PARTS_TEXT: &str = include_str!("../../../../assets/drawings/parts.txt");

/// The width of the canvas that the parts are drawn on.
const CANVAS: f32 = 100.0;
/// What a `~` after a colour's name multiplies it by.
const SHADE: [f32; 3] = [0.86, 0.78, 0.74];

/// Each part's lines, by its name.
static PARTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let part = |text: &'static str| {
        let (name, body) = text.split_once(']')?;
        Some((name, body.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()))
    };
    PARTS_TEXT.split("\n[").skip(1).filter_map(part).collect()
});

/// The texture of `recipe`, which lists colours as `NAME=RRGGBB` and parts by name, for a square of `side` points.
pub fn texture(context: &egui::Context, recipe: &'static str, side: f32) -> Option<TextureId> {
    // A few sizes serve every scale of the interface.
    let pixels = ((side * context.pixels_per_point()) as u32).clamp(16, 512).next_power_of_two();
    let key = Id::new((recipe, pixels));
    if let Some(known) = context.data(|data| data.get_temp::<TextureHandle>(key)) {
        return Some(known.id());
    }
    let pixmap = draw(recipe, pixels)?;
    let image = ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data());
    let texture = context.load_texture(recipe, image, TextureOptions::LINEAR);
    let id = texture.id();
    context.data_mut(|data| data.insert_temp(key, texture));
    Some(id)
}

/// `None` if the recipe or one of its parts is faulty.
pub(super) fn draw(recipe: &str, pixels: u32) -> Option<Pixmap> {
    let colours: HashMap<&str, &str> = recipe.split_whitespace().filter_map(|word| word.split_once('=')).collect();
    let mut pixmap = Pixmap::new(pixels, pixels)?;
    for name in recipe.split_whitespace().filter(|word| !word.contains('=')) {
        for line in PARTS.get(name)? {
            draw_line(&mut pixmap, line, &colours)?;
        }
    }
    Some(pixmap)
}

fn draw_line(pixmap: &mut Pixmap, line: &str, colours: &HashMap<&str, &str>) -> Option<()> {
    let unmirrored = line.strip_prefix("mirror ");
    let mut words = unmirrored.unwrap_or(line).splitn(3, ' ');
    let mut paint = Paint::default();
    paint.set_color(read_colour(words.next()?, colours)?);
    let (width, path) = (words.next()?, read_path(words.next()?)?);
    let side = pixmap.width() as f32;
    let scale = side / CANVAS;
    let mirror = unmirrored.map(|_| Transform::from_row(-scale, 0.0, 0.0, scale, side, 0.0));
    for transform in [Transform::from_scale(scale, scale)].into_iter().chain(mirror) {
        if width == "fill" {
            pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        } else {
            let round = Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &Stroke { width: width.parse().ok()?, ..round }, transform, None);
        }
    }
    Some(())
}

fn read_colour(word: &str, colours: &HashMap<&str, &str>) -> Option<Color> {
    let name = word.trim_end_matches('~');
    let hex = colours.get(name).unwrap_or(&name);
    let [red, green, blue, alpha] = u32::from_str_radix(&format!("{hex:f<8}"), 16).ok()?.to_be_bytes();
    let shade = if name == word { [1.0; 3] } else { SHADE };
    let channel = |value: u8, factor: f32| (f32::from(value) * factor) as u8;
    Some(Color::from_rgba8(channel(red, shade[0]), channel(green, shade[1]), channel(blue, shade[2]), alpha))
}

fn read_path(svg: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in BezPath::from_svg(svg).ok()? {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_draws_something() {
        assert!(PARTS.len() > 50);
        for name in PARTS.keys() {
            let recipe = format!("back=808080 skin=808080 hair=808080 cloth=808080 trim=808080 {name}");
            assert!(draw(&recipe, 64).expect(name).pixels().iter().any(|pixel| pixel.alpha() > 0), "{name}");
        }
    }
}

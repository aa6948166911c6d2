//! Drawing flat artwork, in the world's units, into a texture.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke};

use crate::app::common::fonts;

/// A picture of the rectangle from `-half` to `half`, with x to the right and y down.
pub(super) struct TexturePainter {
    /// Holds linear light with premultiplied alpha, so that smaller copies are plain averages.
    pixmap: Pixmap,
    half: Vec2,
    /// Added to everything drawn.
    pub offset: Vec2,
}

/// Something to fill or to stroke.
pub(super) struct VectorShape(Option<Path>);

pub(super) fn rgb(red: u8, green: u8, blue: u8) -> LinearRgba {
    Color::srgb_u8(red, green, blue).into()
}

impl VectorShape {
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(Self::trace(points).finish())
    }

    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let mut path = Self::trace(points);
        path.close();
        Self(path.finish())
    }

    fn trace(points: impl IntoIterator<Item = impl Into<Vec2>>) -> PathBuilder {
        let mut path = PathBuilder::new();
        for Vec2 { x, y } in points.into_iter().map(Into::into) {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path
    }

    pub fn circle(centre: impl Into<Vec2>, radius: f32) -> Self {
        Self::rounded(centre, Vec2::splat(radius), radius)
    }

    /// A rectangle with rounded corners.
    pub fn rounded(centre: impl Into<Vec2>, half: impl Into<Vec2>, radius: f32) -> Self {
        let (centre, core) = (centre.into(), half.into() - radius);
        Self::polygon(super::meshes::perimeter().map(|(corner, outward)| centre + corner * core + outward * radius))
    }

    /// `words` with their middle at `centre`, an em of `size` high.
    pub fn text(words: &str, centre: impl Into<Vec2>, size: f32) -> Self {
        let font = if words.is_ascii() { fonts::STRONG } else { fonts::CHINESE };
        let Ok(face) = ttf_parser::Face::parse(font, 0) else { return Self(None) };
        let mut pen = GlyphOutliner { path: PathBuilder::new(), advance: 0.0 };
        for glyph in words.chars().filter_map(|character| face.glyph_index(character)) {
            face.outline_glyph(glyph, &mut pen);
            pen.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let (centre, scale) = (centre.into(), size / f32::from(face.units_per_em()));
        Self(pen.path.finish().and_then(|path| {
            let ink = path.bounds();
            let middle = Vec2::new(ink.left() + ink.right(), ink.top() + ink.bottom()) / 2.0 * scale;
            path.transform(tiny_skia::Transform::from_row(
                scale,
                0.0,
                0.0,
                -scale,
                centre.x - middle.x,
                centre.y + middle.y,
            ))
        }))
    }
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

impl TexturePainter {
    /// The texture's sides are `pixels`, both powers of two.
    pub fn new(half: Vec2, pixels: UVec2) -> Self {
        Self {
            pixmap: Pixmap::new(pixels.x, pixels.y).expect("a texture's sides are not zero"),
            half,
            offset: Vec2::ZERO,
        }
    }

    fn tools(&self, colour: LinearRgba) -> (Paint<'static>, tiny_skia::Transform) {
        let mut paint = Paint::default();
        let [red, green, blue, alpha] = colour.to_f32_array().map(|part| part.clamp(0.0, 1.0));
        paint.set_color(tiny_skia::Color::from_rgba(red, green, blue, alpha).unwrap_or(tiny_skia::Color::BLACK));
        let scale = UVec2::new(self.pixmap.width(), self.pixmap.height()).as_vec2() / (2.0 * self.half);
        let origin = (self.half + self.offset) * scale;
        (paint, tiny_skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y))
    }

    pub fn fill(&mut self, figure: &VectorShape, colour: LinearRgba) {
        let (paint, transform) = self.tools(colour);
        figure.0.iter().for_each(|path| self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None));
    }

    pub fn stroke(&mut self, figure: &VectorShape, width: f32, colour: LinearRgba) {
        let (paint, transform) = self.tools(colour);
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        figure.0.iter().for_each(|path| self.pixmap.stroke_path(path, &paint, &stroke, transform, None));
    }

    /// Filled and thickened, which keeps fine strokes legible when small.
    pub fn bold(&mut self, figure: &VectorShape, extra: f32, colour: LinearRgba) {
        self.fill(figure, colour);
        self.stroke(figure, extra, colour);
    }

    /// Draws as if cut into the surface: the wall towards the lamp is dark, and the far one catches it.
    pub fn carve(&mut self, depth: f32, colour: LinearRgba, draw: impl Fn(&mut Self, LinearRgba)) {
        let towards_lamp = super::style::towards_light().xz().normalize() * depth;
        for (offset, colour) in [
            (-towards_lamp, rgb(255, 240, 210).with_alpha(0.6)),
            (towards_lamp * 0.6, colour.mix(&LinearRgba::BLACK, 0.7)),
            (Vec2::ZERO, colour),
        ] {
            self.offset = offset;
            draw(self, colour);
        }
    }

    /// Thins what has been drawn: `keep` gives the share that stays at each pixel.
    pub fn wear(&mut self, mut keep: impl FnMut() -> f32) {
        for pixel in self.pixmap.data_mut().chunks_exact_mut(4).filter(|pixel| pixel[3] > 0) {
            let share = keep();
            pixel.iter_mut().for_each(|part| *part = (f32::from(*part) * share) as u8);
        }
    }

    /// A level sheet `height` above its entity, and a lit material that shows the picture on it.
    pub fn into_decal(self, height: f32, images: &mut Assets<Image>) -> (Mesh, StandardMaterial) {
        let mesh = Mesh::from(Plane3d::new(Vec3::Y, self.half)).translated_by(Vec3::Y * height);
        let material = StandardMaterial {
            base_color_texture: Some(images.add(self.into_image())),
            alpha_mode: AlphaMode::Premultiplied,
            // A highlight would show on the clear parts too.
            reflectance: 0.0,
            perceptual_roughness: 1.0,
            ..default()
        };
        (mesh, material)
    }

    fn into_image(self) -> Image {
        let extent = Extent3d { width: self.pixmap.width(), height: self.pixmap.height(), depth_or_array_layers: 1 };
        let mut image =
            Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        let (mut data, mut start) = (self.pixmap.take(), 0);
        let (mut width, mut height) = (extent.width as usize, extent.height as usize);
        while width.min(height) > 8 {
            let (row, end) = (4 * width, data.len());
            for index in (0..height / 2).flat_map(|y| {
                (0..width / 2).flat_map(move |x| (0..4).map(move |part| start + 2 * y * row + 8 * x + part))
            }) {
                let sum: u16 =
                    [index, index + 4, index + row, index + row + 4].iter().map(|&at| u16::from(data[at])).sum();
                data.push(((sum + 2) / 4) as u8);
            }
            (start, width, height) = (end, width / 2, height / 2);
            image.texture_descriptor.mip_level_count += 1;
        }
        image.data = Some(data);
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            anisotropy_clamp: 4,
            ..ImageSamplerDescriptor::linear()
        });
        image
    }
}

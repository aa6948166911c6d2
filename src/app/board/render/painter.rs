//! Rasterises 2D vector art, given in world units, into a texture.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke};

use crate::look::lettering;

/// A canvas that covers the rectangle from `-half` to `half`, with x to the right and y down.
pub(super) struct TexturePainter {
    /// The pixels, in linear colour with premultiplied alpha, so that mipmaps are plain averages.
    pixmap: Pixmap,
    half: Vec2,
    /// A translation applied to everything drawn.
    pub offset: Vec2,
}

/// A path to fill or stroke.
pub(super) struct VectorShape(Option<Path>);

pub(super) fn rgb(red: u8, green: u8, blue: u8) -> LinearRgba {
    Color::srgb_u8(red, green, blue).into()
}

impl VectorShape {
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(Self::trace(points).finish())
    }

    pub fn lines(lines: &[Vec<Vec2>]) -> Self {
        Self::union(lines.iter().map(|line| Self::line(line.iter().copied())))
    }

    pub fn circles(centres: &[Vec2], radius: f32) -> Self {
        Self::union(centres.iter().map(|&centre| Self::circle(centre, radius)))
    }

    /// One shape, whose parts do not darken each other where they overlap.
    fn union(shapes: impl Iterator<Item = Self>) -> Self {
        let mut path = PathBuilder::new();
        for shape in shapes.filter_map(|shape| shape.0) {
            path.push_path(&shape);
        }
        Self(path.finish())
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
        let centre = centre.into();
        let core = half.into() - radius;
        Self::polygon(super::meshes::perimeter().map(|(corner, outward)| centre + corner * core + outward * radius))
    }

    /// The glyph outlines of `text`, centred on `centre`, with an em height of `size`.
    pub fn text(text: &str, centre: impl Into<Vec2>, size: f32) -> Self {
        Self(lettering::outline(text, centre.into().into(), size))
    }
}

impl TexturePainter {
    /// Creates a blank canvas. Both dimensions of `pixels` must be powers of two.
    pub fn new(half: Vec2, pixels: UVec2) -> Self {
        Self {
            pixmap: Pixmap::new(pixels.x, pixels.y).expect("a texture's sides are not zero"),
            half,
            offset: Vec2::ZERO,
        }
    }

    fn paint_and_transform(&self, colour: LinearRgba) -> (Paint<'static>, tiny_skia::Transform) {
        let mut paint = Paint::default();
        let [red, green, blue, alpha] = colour.to_f32_array().map(|channel| channel.clamp(0.0, 1.0));
        paint.set_color(tiny_skia::Color::from_rgba(red, green, blue, alpha).unwrap_or(tiny_skia::Color::BLACK));
        let scale = UVec2::new(self.pixmap.width(), self.pixmap.height()).as_vec2() / (2.0 * self.half);
        let origin = (self.half + self.offset) * scale;
        (paint, tiny_skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y))
    }

    pub fn fill(&mut self, shape: &VectorShape, colour: LinearRgba) {
        let (paint, transform) = self.paint_and_transform(colour);
        if let Some(path) = &shape.0 {
            self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &VectorShape, width: f32, colour: LinearRgba) {
        let (paint, transform) = self.paint_and_transform(colour);
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = &shape.0 {
            self.pixmap.stroke_path(path, &paint, &stroke, transform, None);
        }
    }

    /// Fills and strokes `shape`, which keeps fine lines legible at small sizes.
    pub fn bold(&mut self, shape: &VectorShape, extra: f32, colour: LinearRgba) {
        self.fill(shape, colour);
        self.stroke(shape, extra, colour);
    }

    /// Draws with an engraved look: the wall nearer the light is shaded, and the far wall is highlighted.
    pub fn carve(&mut self, depth: f32, colour: LinearRgba, draw: impl Fn(&mut Self, LinearRgba)) {
        let light_offset = super::style::towards_light().xz().normalize() * depth;
        for (offset, colour) in [
            (-light_offset, rgb(255, 240, 210).with_alpha(0.6)),
            (light_offset * 0.6, colour.mix(&LinearRgba::BLACK, 0.7)),
            (Vec2::ZERO, colour),
        ] {
            self.offset = offset;
            draw(self, colour);
        }
    }

    /// Makes the drawing look worn, by multiplying each painted pixel's opacity by `keep()`.
    pub fn wear(&mut self, mut keep: impl FnMut() -> f32) {
        for pixel in self.pixmap.data_mut().chunks_exact_mut(4).filter(|pixel| pixel[3] > 0) {
            let opacity = keep();
            for channel in pixel {
                *channel = (f32::from(*channel) * opacity) as u8;
            }
        }
    }

    /// Multiplies each row's colour by `factor` of how far down the canvas it is, from 0 to 1.
    pub fn tint_rows(&mut self, factor: impl Fn(f32) -> Vec3) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as f32);
        for (y, row) in self.pixmap.data_mut().chunks_exact_mut(4 * width).enumerate() {
            let factor = factor(y as f32 / height).to_array();
            for pixel in row.chunks_exact_mut(4).filter(|pixel| pixel[3] > 0) {
                for (channel, factor) in pixel.iter_mut().zip(factor) {
                    *channel = (f32::from(*channel) * factor) as u8;
                }
            }
        }
    }

    /// Returns a horizontal quad `height` above its entity, and a lit material textured with the drawing.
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
        let mut data = self.pixmap.take();
        let mut start = 0;
        let (mut width, mut height) = (extent.width as usize, extent.height as usize);
        // Append mipmaps, each a 2 by 2 box filter of the level before.
        while width.min(height) > 8 {
            let row = 4 * width;
            let end = data.len();
            for index in (0..height / 2).flat_map(|y| {
                (0..width / 2).flat_map(move |x| (0..4).map(move |channel| start + 2 * y * row + 8 * x + channel))
            }) {
                let sum: u16 =
                    [index, index + 4, index + row, index + row + 4].iter().map(|&at| u16::from(data[at])).sum();
                data.push(((sum + 2) / 4) as u8);
            }
            start = end;
            width /= 2;
            height /= 2;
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

//! Font families.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{
        self, FontData, FontDefinitions, FontFamily, FontId, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use crate::{app::platform, look::fonts};

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

pub fn families() -> [FontFamily; 4] {
    [FontFamily::Proportional, FontFamily::Monospace, strong(1.0).family, display(1.0).family]
}

pub fn definitions() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 4] =
        [("text", fonts::TEXT), ("strong", fonts::STRONG), ("display", fonts::DISPLAY), ("chinese", fonts::CHINESE)];
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    let families = families().into_iter().zip(["text", "text", "strong", "display"]);
    fonts
        .families
        .extend(families.map(|(family, first)| (family, [first, "text", "chinese"].map(str::to_owned).into())));
    fonts
}

/// Loads the large Chinese font once some text needs it. Only typed text can have glyphs that the usual font lacks.
pub fn add_large_font(mut context: Single<&mut EguiContext>, mut is_added: Local<bool>) {
    let context = context.get_mut();
    if !*is_added
        && any_painted(context, fonts::needs_large_font)
        && let Some(bytes) = platform::large_chinese_font()
    {
        let families = families().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.add_font(FontInsert::new(
            "large",
            FontData { font: bytes, ..FontData::from_static(&[]) },
            families.into(),
        ));
        context.request_repaint();
        *is_added = true;
    }
}

/// Whether any text painted in this pass satisfies `predicate`.
fn any_painted(context: &egui::Context, mut predicate: impl FnMut(&str) -> bool) -> bool {
    let layers: Vec<egui::LayerId> = context.memory(|memory| memory.layer_ids().collect());
    context.graphics(|graphics| {
        let mut shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        shapes.any(|clipped| matches!(&clipped.shape, Shape::Text(text) if predicate(text.galley.text())))
    })
}

#[cfg(test)]
mod tests {
    use ttf_parser::Face;

    use crate::look::fonts::needs_large_font;

    #[test]
    fn the_large_font_has_what_names_need() {
        let (bytes, names) =
            (crate::app::platform::large_chinese_font().unwrap(), "\u{8d75}\u{946b}\u{73a5}\u{9673}\u{5a77}");
        assert!(needs_large_font(names) && !needs_large_font("Mei"));
        assert!(names.chars().all(|character| Face::parse(&bytes, 0).unwrap().glyph_index(character).is_some()));
    }
}

//! The embedded fonts. `assets/fonts/README.md` says how they are subset.

use std::sync::LazyLock;

use ttf_parser::Face;

pub static TEXT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub static DISPLAY: &[u8] = include_bytes!("../../assets/fonts/Vollkorn-SemiBold.ttf");
pub static CHINESE: &[u8] = include_bytes!("../../assets/fonts/FolkboardKai.ttf");

/// Whether `text` has a Chinese character that the embedded subset lacks.
pub fn needs_large_font(text: &str) -> bool {
    static SUBSET: LazyLock<Option<Face>> = LazyLock::new(|| Face::parse(CHINESE, 0).ok());
    let is_missing = |character: char| SUBSET.as_ref().is_some_and(|font| font.glyph_index(character).is_none());
    text.chars().filter(|character| ('\u{3400}'..='\u{9fff}').contains(character)).any(is_missing)
}

#[cfg(all(test, feature = "gui"))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::i18n::tests::shipped_text;

    #[test]
    fn the_usual_fonts_have_every_character_of_the_messages_the_book_and_the_pieces() {
        let fonts = [TEXT, CHINESE].map(|bytes| Face::parse(bytes, 0).unwrap());
        let folders = ["assets/words", "assets/games", "src/app/ui", "src/rules/games/luzhanqi"];
        let text = folders.map(shipped_text).concat();
        let is_missing =
            |&character: &char| character != '\n' && fonts.iter().all(|font| font.glyph_index(character).is_none());
        assert_eq!(text.chars().filter(is_missing).collect::<BTreeSet<_>>(), BTreeSet::new());
    }

    #[test]
    fn the_letters_and_digits_of_coordinates_cannot_be_taken_for_each_other() {
        for font in [TEXT, STRONG].map(|bytes| Face::parse(bytes, 0).unwrap()) {
            let width = |character| font.glyph_bounding_box(font.glyph_index(character).unwrap()).unwrap().width();
            // An i is a bare stem. The others have a tail, serifs and a flag.
            assert!(['l', 'I', '1'].into_iter().all(|character| width(character) > width('i') * 5 / 4));
        }
    }
}

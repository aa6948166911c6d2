//! The embedded fonts. `assets/fonts/README.md` says how they are cut down.

pub const TEXT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const DISPLAY: &[u8] = include_bytes!("../../assets/fonts/Vollkorn-SemiBold.ttf");
pub const CHINESE: &[u8] = include_bytes!("../../assets/fonts/FolkboardKai.ttf");

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    fn source_in(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let shipped = paths.filter(|path| !path.ends_with("tests.rs"));
        shipped.map(|path| if path.is_dir() { source_in(&path) } else { fs::read_to_string(path).unwrap() }).collect()
    }

    #[test]
    fn the_chinese_font_has_every_character_in_the_source() {
        let font = ttf_parser::Face::parse(super::CHINESE, 0).unwrap();
        let source = source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let chinese = source.chars().filter(|character| ('\u{4e00}'..='\u{9fff}').contains(character));
        assert_eq!(chinese.filter(|&character| font.glyph_index(character).is_none()).collect::<String>(), "");
    }
}

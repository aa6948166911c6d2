//! Reads a position, in which each cell has the letter of the block that covers it.

use super::{
    position::Block,
    tray::{Cells, bit, points},
    variant::Variant,
};
use crate::{
    i18n::Phrase,
    rules::{SetupError, notation},
};

/// The blocks, in the order of their kinds. Any but the goal's may be left out.
pub(super) fn read(variant: &Variant, text: &str) -> Result<Vec<Block>, SetupError> {
    let Variant { layout, tray, kinds, .. } = variant;
    let (glyphs, _) = notation::read_position(layout, 1, "", text)?;
    if let Some(&stray) = glyphs.iter().find(|glyph| kinds.iter().all(|kind| kind.letter != glyph.letter)) {
        let letters: Vec<String> = kinds.iter().map(|kind| kind.letter.to_string()).collect();
        return Err(notation::bad_piece(layout, stray, Phrase::verbatim(letters.join(", "))));
    }
    let mut blocks = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        let letter = kind.letter;
        let mut unread: Cells = glyphs.iter().filter(|it| it.letter == letter).map(|it| bit(it.point)).sum();
        let before = blocks.len();
        // The first unread cell can only be a block's top left one.
        while let Some(corner) = points(unread).next() {
            let placed = |shape: usize| {
                let at = tray.grid.offset(corner, (0, 1 - i32::from(tray.size(shape)[1])))?;
                (tray.fitting(shape, !unread) & bit(at) != 0).then(|| Block::new(letter, shape, at))
            };
            let block = variant.shapes_of(index).find_map(placed).ok_or_else(|| {
                let [width, height] = kind.size;
                let point = layout.name(corner);
                let cause = phrase!("blocks-misshapen", letter = letter, point = point, width = width, height = height);
                SetupError::BadPosition(cause)
            })?;
            unread ^= tray.covered(block.shape, bit(block.at));
            blocks.push(block);
        }
        if blocks.len() - before > kind.count {
            return Err(SetupError::BadPosition(phrase!("blocks-too-many", letter = letter, most = kind.count)));
        } else if blocks.is_empty() {
            return Err(SetupError::BadPosition(phrase!("blocks-missing", letter = letter)));
        }
    }
    Ok(blocks)
}

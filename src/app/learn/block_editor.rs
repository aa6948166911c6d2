//! The position editor in a tray, where a piece covers several cells.

use crate::rules::{Face, Layout, Piece, PieceId, Place, Point, View};

/// Puts a block with the face `brush` over `cell`, in place of any that are in its way. On a block of the same kind,
/// it lays an upright one level, and removes any other. `is_unique` means that the game has only one of the kind.
pub(super) fn touch(view: &mut View, layout: &Layout, cell: Point, brush: Face, is_unique: bool) {
    let same = view.piece_over(layout, cell).copied().filter(|piece| piece.face.letter == brush.letter);
    view.pieces.retain(|&piece| Some(piece) != same && !(is_unique && piece.face.letter == brush.letter));
    let [short, long] = [brush.size[0].min(brush.size[1]), brush.size[0].max(brush.size[1])];
    let size = match same.map(|piece| piece.face.size) {
        None => [short, long],
        Some([width, height]) if width < height => [long, short],
        Some(_) => return,
    };
    let cells = |anchor: Point| layout.points().filter(move |&cell| layout.covers(anchor, size, cell));
    let fits = |&anchor: &Point| cells(anchor).count() == usize::from(short) * usize::from(long);
    let anchors = layout.points().filter(|&anchor| layout.covers(anchor, size, cell)).filter(fits);
    let in_the_way = |anchor: Point| cells(anchor).filter_map(|cell| view.piece_over(layout, cell).copied());
    let Some(anchor) = anchors.min_by_key(|&anchor| in_the_way(anchor).count()) else { return };
    let displaced: Vec<Piece> = in_the_way(anchor).collect();
    view.pieces.retain(|piece| !displaced.contains(piece));
    view.pieces.push(Piece {
        id: PieceId::on(anchor),
        face: Face { size, ..brush },
        at: Place::Point(anchor),
        layer: 0,
    });
}

#[cfg(test)]
mod tests {
    use crate::{app::learn::Editor, rules::testing::game};

    #[test]
    fn a_block_is_placed_turned_and_removed_and_pushes_out_what_is_in_its_way() {
        let start = game("huarong-dao", "", None);
        let mut editor = Editor::new(&start).unwrap();
        let mut touch = |letter: char, cell: &str| {
            editor.brush = *editor.faces.iter().find(|face| face.letter == letter).unwrap();
            editor.touch(start.layout().find(cell).unwrap());
            assert!(editor.game().is_ok());
            editor.text()
        };
        assert_eq!(touch('s', "b2"), "aKKb/aKKb/cdde/c.se/s..s 1");
        assert_eq!(touch('a', "b1"), ".KKb/.KKb/cdde/case/sa.s 1");
        assert_eq!(touch('a', "b1"), ".KKb/.KKb/cdde/c.se/saas 1");
        assert_eq!(touch('a', "c1"), ".KKb/.KKb/cdde/c.se/s..s 1");
        assert_eq!(touch('K', "d5"), "..KK/..KK/cdde/c.se/s..s 1");
    }
}

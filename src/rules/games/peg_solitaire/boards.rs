//! The six boards, and the classic patterns on the English one.

use std::sync::LazyLock;

use crate::rules::{Layout, Point};

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub from: Point,
    pub over: Point,
    pub to: Point,
}

pub struct BoardShape {
    pub id: &'static str,

    pub usual_empty: &'static str,
    /// The starting holes that the position class allows but from which no win is known.
    pub unsolved: &'static str,
    pub layout: Layout,
    /// Every possible jump, sorted by its starting hole.
    pub jumps: Vec<Jump>,
    /// Each hole's column and row, from 1.
    cells: Vec<(i32, i32)>,
    is_triangle: bool,
}

/// Each pattern's id and pegs.
pub const PATTERNS: [(&str, &str); 6] = [
    ("cross", "46 35 45 55 44 43"),
    ("plus", "46 45 24 34 44 54 64 43 42"),
    ("fireplace", "37 47 57 36 46 56 35 45 55 34 54"),
    ("pyramid", "46 35 45 55 24 34 44 54 64 13 23 33 43 53 63 73"),
    ("arrow", "47 36 46 56 25 35 45 55 65 44 43 32 42 52 31 41 51"),
    ("diamond", "47 36 46 56 25 35 45 55 65 14 24 34 54 64 74 23 33 43 53 63 32 42 52 41"),
];

pub static SHAPES: LazyLock<[BoardShape; 6]> = LazyLock::new(|| {
    [
        BoardShape::new("english", &[3, 3, 7, 7, 7, 3, 3], "44", ""),
        BoardShape::new("french", &[3, 5, 7, 7, 7, 5, 3], "37", ""),
        BoardShape::new("german", &[3, 3, 3, 9, 9, 9, 3, 3, 3], "55", ""),
        BoardShape::new("asymmetric", &[3, 3, 3, 8, 8, 8, 3, 3], "44", ""),
        BoardShape::new("diamond", &[1, 3, 5, 7, 9, 7, 5, 3, 1], "48", "59 15 95 51 56 45 65 54"),
        BoardShape::new("triangle", &[1, 2, 3, 4, 5], "15", ""),
    ]
});

impl BoardShape {
    pub fn english() -> &'static Self {
        &SHAPES[0]
    }

    pub fn is_english(&self) -> bool {
        self.id == Self::english().id
    }

    /// Builds a board from the `lengths` of its rows, top row first.
    fn new(id: &'static str, lengths: &[i32], usual_empty: &'static str, unsolved: &'static str) -> Self {
        let is_triangle = id == "triangle";
        let height = lengths.len() as i32;
        let width = lengths.iter().copied().max().unwrap_or(0);
        let mut layout = Layout::default();
        let mut cells = Vec::new();
        for (row, &length) in (1..=height).rev().zip(lengths) {
            let first = if is_triangle { 1 } else { (width - length) / 2 + 1 };
            let place = |column: i32| {
                if is_triangle {
                    [column as f32 - (length + 1) as f32 / 2.0, (7.0 / 3.0 - row as f32) * 0.75_f32.sqrt()]
                } else {
                    [column as f32 - (width + 1) as f32 / 2.0, (height + 1) as f32 / 2.0 - row as f32]
                }
            };
            layout.push_row((first..first + length).map(|column| (format!("{column}{row}"), place(column))));
            cells.extend((first..first + length).map(|column| (column, row)));
        }
        let at = |cell: (i32, i32)| cells.iter().position(|&known| known == cell).map(Point::from_index);
        let directions = &[(1, 0), (0, 1), (-1, 0), (0, -1), (-1, 1), (1, -1)][..if is_triangle { 6 } else { 4 }];
        let mut jumps = Vec::new();
        for (from, &(column, row)) in layout.points().zip(&cells) {
            layout.alias(from, format!("{}{row}", char::from(b'a' + column as u8 - 1)));
            for &(right, up) in directions {
                let Some(over) = at((column + right, row + up)) else { continue };
                if from < over {
                    layout.join(from, over, false);
                }
                if let Some(to) = at((column + 2 * right, row + 2 * up)) {
                    jumps.push(Jump { from, over, to });
                }
            }
        }
        Self { id, usual_empty, unsolved, layout, jumps, cells, is_triangle }
    }

    /// The position class of some pegs, which no jump can change.
    ///
    /// Colour the diagonals in threes. A jump takes a peg off two colours and puts one on the
    /// third, so with the colours numbered 1, 2 and 3, the exclusive or of all pegs stays the same.
    pub fn class(&self, pegs: impl Iterator<Item = Point>) -> (i32, i32) {
        pegs.fold((0, 0), |(rising, falling), peg| {
            let (column, row) = self.cells[peg.index()];
            let other = if self.is_triangle { 0 } else { (column + row) % 3 + 1 };
            (rising ^ ((column - row).rem_euclid(3) + 1), falling ^ other)
        })
    }
}

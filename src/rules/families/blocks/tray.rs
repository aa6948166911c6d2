//! The geometry of sliding, on bitboards. The rules and the solver both generate their moves here.

use std::collections::BTreeMap;

use crate::rules::{Point, grid::Grid};

/// A bitboard, with a bit for each cell at the index of its [`Point`].
pub type Cells = u64;

/// Where the blocks are, with those of one shape counted alike: a bitboard of anchors for each shape, end to end.
/// A block's anchor is its lowest, leftmost cell.
pub type Arrangement = u128;

/// The index of the shape of the block that must reach the goal. No other block shares it, whatever its size.
pub const GOAL_SHAPE: usize = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Tray {
    pub grid: Grid,
    shapes: Vec<Shape>,
    /// Where the goal's block must have its anchor.
    pub goal: Point,
    /// The cells that have a neighbour on their left, and those that have one on their right.
    has_left: Cells,
    has_right: Cells,
    /// The bits of an arrangement that a mirror moves, grouped by how far they are rotated to the left.
    mirror: Vec<(Arrangement, u32)>,
    is_symmetrical: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Shape {
    /// Its width and height, in cells.
    size: [u8; 2],
    /// The anchors at which it lies inside the tray.
    inside: Cells,
}

pub fn bit(point: Point) -> Cells {
    1 << point.index()
}

pub fn points(cells: Cells) -> impl Iterator<Item = Point> + Clone {
    Point::all_in(cells.into())
}

impl Tray {
    /// `sizes` starts with that of the goal's block. There must be room for them all in an [`Arrangement`].
    pub(super) fn new(grid: Grid, sizes: &[[u8; 2]], goal: Point) -> Self {
        let having = |offset| grid.points().filter(|&cell| grid.offset(cell, offset).is_some()).map(bit).sum();
        let shape = |&size: &[u8; 2]| Shape { size, inside: having((i32::from(size[0]) - 1, i32::from(size[1]) - 1)) };
        let mut tray = Self {
            grid,
            shapes: sizes.iter().map(shape).collect(),
            goal,
            has_left: having((-1, 0)),
            has_right: having((1, 0)),
            mirror: Vec::new(),
            is_symmetrical: 2 * grid.coordinates(goal).0 + i32::from(sizes[GOAL_SHAPE][0]) == grid.files,
        };
        let mut groups: BTreeMap<u32, Arrangement> = BTreeMap::new();
        for (index, shape) in tray.shapes.iter().enumerate() {
            for anchor in points(shape.inside) {
                let shift = grid.files - i32::from(shape.size[0]) - 2 * grid.coordinates(anchor).0;
                let rotation = shift.rem_euclid(Arrangement::BITS as i32) as u32;
                *groups.entry(rotation).or_default() |= tray.arranged(index, bit(anchor));
            }
        }
        tray.mirror = groups.into_iter().map(|(rotation, bits)| (bits, rotation)).collect();
        tray
    }

    fn area(&self) -> usize {
        (self.grid.files * self.grid.ranks) as usize
    }

    fn all(&self) -> Cells {
        Cells::MAX >> (Cells::BITS as usize - self.area())
    }

    pub fn size(&self, shape: usize) -> [u8; 2] {
        self.shapes[shape].size
    }

    /// The cells under blocks of `shape` on these anchors.
    pub fn covered(&self, shape: usize, anchors: Cells) -> Cells {
        let [width, height] = self.size(shape);
        let row = (1..width).fold(anchors, |cells, _| cells | cells << 1);
        (1..height).fold(row, |cells, _| cells | cells >> self.grid.files)
    }

    /// The anchors at which a block of `shape` would cover nothing that is `occupied`.
    pub fn fitting(&self, shape: usize, occupied: Cells) -> Cells {
        let Shape { size: [width, height], inside } = self.shapes[shape];
        let row = (1..width).fold(!occupied, |free, _| free & free >> 1);
        (1..height).fold(row, |free, _| free & free << self.grid.files) & inside
    }

    /// The cells that are one step from any of `cells`.
    fn beside(&self, cells: Cells) -> Cells {
        let files = self.grid.files;
        (cells & self.has_left) >> 1 | (cells & self.has_right) << 1 | cells >> files | cells << files
    }

    /// The other anchors that the block on `anchor` can slide to, by flood fill. `occupied` includes that block.
    pub fn targets(&self, shape: usize, anchor: Cells, occupied: Cells) -> Cells {
        let mut unreached = self.fitting(shape, occupied ^ self.covered(shape, anchor)) ^ anchor;
        let (mut reached, mut frontier) = (0, anchor);
        while frontier != 0 {
            frontier = self.beside(frontier) & unreached;
            unreached ^= frontier;
            reached |= frontier;
        }
        reached
    }

    /// The arrangement of nothing but blocks of `shape` on these anchors.
    pub fn arranged(&self, shape: usize, anchors: Cells) -> Arrangement {
        Arrangement::from(anchors) << (shape * self.area())
    }

    pub fn anchors(&self, arrangement: Arrangement, shape: usize) -> Cells {
        (arrangement >> (shape * self.area())) as Cells & self.all()
    }

    /// The arrangement with left and right swapped.
    pub fn mirrored(&self, arrangement: Arrangement) -> Arrangement {
        self.mirror.iter().fold(0, |image, &(bits, rotation)| image | (arrangement & bits).rotate_left(rotation))
    }

    /// The lesser of an arrangement and its mirror image, if the goal is in the middle and so as far from both.
    pub fn canonical(&self, arrangement: Arrangement) -> Arrangement {
        if self.is_symmetrical { arrangement.min(self.mirrored(arrangement)) } else { arrangement }
    }

    pub fn is_solved(&self, arrangement: Arrangement) -> bool {
        self.anchors(arrangement, GOAL_SHAPE) == bit(self.goal)
    }

    /// Calls `visit` with the ends of each move, and the arrangement after it.
    pub fn for_each_move(&self, arrangement: Arrangement, mut visit: impl FnMut(Point, Point, Arrangement)) {
        let shapes = 0..self.shapes.len();
        let occupied = shapes.clone().fold(0, |all, shape| all | self.covered(shape, self.anchors(arrangement, shape)));
        let beside_empty = self.beside(self.all() ^ occupied);
        for shape in shapes {
            // Most blocks touch no empty cell, and so need no flood fill.
            let may_move = self.anchors(arrangement, shape) & !self.fitting(shape, beside_empty);
            for from in points(may_move) {
                for to in points(self.targets(shape, bit(from), occupied)) {
                    visit(from, to, arrangement ^ self.arranged(shape, bit(from) | bit(to)));
                }
            }
        }
    }
}

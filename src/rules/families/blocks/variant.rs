//! The `[rules]` of a game under one choice of options: as they are written, and compiled into a tray.

use serde::Deserialize;

use super::{
    position::Block,
    text,
    tray::{Arrangement, Cells, GOAL_SHAPE, Tray, bit, points},
};
use crate::rules::{
    Layout, Walls,
    grid::{Grid, STRAIGHT},
};

/// The longest side of a tray, in cells.
const MAX_SIDE: u8 = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    /// The numbers of files and of ranks.
    tray: [u8; 2],
    blocks: Vec<BlockKind>,
    goal: Goal,
    /// A position's rows.
    start: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockKind {
    pub letter: char,
    /// Its width and height, in cells.
    pub size: [u8; 2],
    /// Whether a start may have it the other way round. No move turns it.
    #[serde(default)]
    pub either_way: bool,
    #[serde(default = "one")]
    pub count: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Goal {
    block: char,
    /// The cell that must be the block's lowest, leftmost one.
    at: String,
}

fn one() -> usize {
    1
}

pub struct Variant {
    pub layout: Layout,
    pub tray: Tray,
    /// The goal's block is first.
    pub kinds: Vec<BlockKind>,
    /// The size of each of the tray's shapes.
    sizes: Vec<[u8; 2]>,
    pub start: Vec<Block>,
}

impl BlockKind {
    /// Each way that it may lie.
    fn sizes(self) -> impl Iterator<Item = [u8; 2]> {
        let [width, height] = self.size;
        [self.size].into_iter().chain((self.either_way && width != height).then_some([height, width]))
    }

    fn check(self, tray: [u8; 2]) -> Result<(), &'static str> {
        if !self.letter.is_ascii_alphabetic() {
            Err("needs a Latin `letter`")
        } else if self.sizes().any(|size| (0..2).any(|axis| !(1..=tray[axis]).contains(&size[axis]))) {
            Err("needs a `size` that fits the tray")
        } else if self.count == 0 || self.either_way && self.count > 1 {
            // A patch of one letter could otherwise be read in two ways.
            Err("needs a `count` of at least 1, and of exactly 1 with `either_way`")
        } else {
            Ok(())
        }
    }
}

impl Variant {
    /// The error names the field that is at fault.
    pub(super) fn compile(table: &toml::Table) -> Result<Self, String> {
        let definition: Definition = table.clone().try_into().map_err(|cause| cause.to_string())?;
        let kinds = checked_kinds(&definition)?;
        let mut sizes: Vec<[u8; 2]> = kinds[1..].iter().flat_map(|kind| kind.sizes()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes.insert(GOAL_SHAPE, kinds[0].size);
        let [files, ranks] = definition.tray.map(i32::from);
        let area = (files * ranks) as usize;
        if area * sizes.len() > Arrangement::BITS as usize {
            return Err(format!("`blocks`: this tray allows {} shapes", Arrangement::BITS as usize / area));
        }
        let grid = Grid { files, ranks };
        let mut layout = grid.layout(1.0, 0.0);
        for (from, to) in grid.pairs(STRAIGHT) {
            layout.join(from, to, false);
        }
        let goal = layout.find(&definition.goal.at).ok_or("`goal.at` must be a cell of the tray")?;
        let tray = Tray::new(grid, &sizes, goal);
        if tray.fitting(GOAL_SHAPE, 0) & bit(goal) == 0 {
            return Err("`goal.at` puts the block outside the tray".to_owned());
        }
        layout.enclose(walls(&tray, tray.covered(GOAL_SHAPE, bit(goal))));
        let mut variant = Self { layout, tray, kinds, sizes, start: Vec::new() };
        let start = text::read(&variant, &format!("{} 1", definition.start));
        variant.start = start.map_err(|cause| format!("`start`: {cause}"))?;
        Ok(variant)
    }

    /// The shapes that the kind with this index may have.
    pub fn shapes_of(&self, kind: usize) -> impl Iterator<Item = usize> {
        let first = if kind == 0 { GOAL_SHAPE } else { GOAL_SHAPE + 1 };
        self.kinds[kind].sizes().filter_map(move |size| (first..self.sizes.len()).find(|&it| self.sizes[it] == size))
    }
}

/// The kinds of block, with the goal's first.
fn checked_kinds(Definition { tray, blocks, goal, .. }: &Definition) -> Result<Vec<BlockKind>, String> {
    if tray.iter().any(|side| !(2..=MAX_SIDE).contains(side)) {
        return Err(format!("`tray` needs from 2 to {MAX_SIDE} files and ranks"));
    }
    for (index, kind) in blocks.iter().enumerate() {
        kind.check(*tray).map_err(|cause| format!("`blocks`: {} {cause}", kind.letter))?;
        if blocks[..index].iter().any(|other| other.letter.eq_ignore_ascii_case(&kind.letter)) {
            return Err(format!("`blocks` has the letter {} twice", kind.letter));
        }
    }
    let mut kinds = blocks.clone();
    kinds.sort_by_key(|kind| kind.letter != goal.block);
    match kinds.first() {
        Some(first) if first.letter == goal.block && first.count == 1 && !first.either_way => Ok(kinds),
        _ => Err("`goal.block` must be the letter of a single block that lies one way".to_owned()),
    }
}

/// The near wall has a gate where the goal touches it.
fn walls(tray: &Tray, goal: Cells) -> Walls {
    let gate = points(goal).filter(|&cell| tray.grid.coordinates(cell).1 == 0).collect();
    Walls { goal: points(goal).collect(), gate }
}

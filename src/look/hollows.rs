//! A sowing game's board: two rows of hollows with a long store for each seat between them, and its flat diagram.

use serde::Deserialize;

use crate::rules::{Heaps, Layout, Point, Seat};

pub const HOLE_RADIUS: f32 = 0.43;
pub const STORE_RADIUS: f32 = 0.31;
pub const SEED_RADIUS: f32 = 0.082;
/// How far each store's centre line is from the board's.
pub const STORE_OFFSET: f32 = 0.37;
/// The seeds that cover the floor of a hole.
const HOLE_LAYER: usize = 14;
const STORE_ABREAST: usize = 3;
/// The length at the end of a store that is left to its score.
const SCORE_ROOM: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hollows {
    pub wood: Timber,
    pub seeds: SeedStyle,
    pub ornament: Ornament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Timber {
    Warm,
    Pale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeedStyle {
    BoneBeads,
    RedBeans,
}

/// What is carved beside the stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ornament {
    Horns,
    Sun,
}

/// 1 on seat 1's side of the board, and -1 on seat 2's.
fn side(seat: Seat) -> f32 {
    if seat == Seat::FIRST { 1.0 } else { -1.0 }
}

/// Half the length of a store's straight sides.
pub fn store_reach(layout: &Layout) -> f32 {
    (layout.points().count() as f32 / 4.0 - 1.35).max(SCORE_ROOM)
}

pub fn store_centre(seat: Seat) -> [f32; 2] {
    [0.0, side(seat) * STORE_OFFSET]
}

/// Where a seat's score is written: at the right-hand end of its store.
pub fn score_place(layout: &Layout, seat: Seat) -> [f32; 2] {
    [side(seat) * (store_reach(layout) - 0.08), store_centre(seat)[1]]
}

/// Where a hole's count is written: between it and the stores.
pub fn count_place(layout: &Layout, hole: Point) -> [f32; 2] {
    let [x, y] = layout.place(hole);
    [x, y - y.signum() * (HOLE_RADIUS + 0.28)]
}

/// Where the seed with this index lies, from the centre of its hole, and how many layers are under it.
pub fn hole_slot(index: usize) -> ([f32; 2], usize) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let (slot, layer) = ((index % HOLE_LAYER) as f32, index / HOLE_LAYER);
    // A sunflower spiral spreads any number of seeds evenly.
    let (sin, cos) = (slot * GOLDEN_ANGLE + layer as f32).sin_cos();
    let radius = 0.092 * (slot + 0.4).sqrt() * (1.0 - 0.1 * layer as f32).max(0.7);
    ([radius * cos, radius * sin], layer)
}

/// Where the seed with this index lies in a store, which fills from its seat's left, and the layers under it.
pub fn store_slot(layout: &Layout, seat: Seat, index: usize) -> ([f32; 2], usize) {
    let (reach, spacing) = (store_reach(layout), 2.1 * SEED_RADIUS);
    let per_layer = STORE_ABREAST * ((2.0 * reach - SCORE_ROOM) / spacing + 1.0) as usize;
    let (slot, layer) = (index % per_layer, index / per_layer);
    let (column, lane) = ((slot / STORE_ABREAST) as f32, (slot % STORE_ABREAST) as f32 - 1.0);
    let jitter = 0.012 * (12.9 * index as f32).sin();
    let along = (column + 0.5 * lane.abs() + 0.3 * (layer % 2) as f32) * spacing - reach - 0.13 + jitter;
    let across = lane * spacing * if layer == 0 { 0.9 } else { 0.7 } + jitter;
    ([side(seat) * along, store_centre(seat)[1] + across], layer)
}

/// A part of a flat diagram, with its sRGB colour.
pub enum FlatMark {
    /// A horizontal capsule: its centre, half the length of its straight sides, and its radius.
    Capsule([f32; 2], f32, f32, [u8; 3]),
    /// Text, its centre and its size.
    Text(String, [f32; 2], f32, [u8; 3]),
}

const HOLLOW: [u8; 3] = [120, 82, 52];
const DARK: [u8; 3] = [44, 32, 24];
const PALE: [u8; 3] = [250, 242, 224];

/// The empty holes and stores of a flat diagram.
pub fn flat_board(layout: &Layout) -> Vec<FlatMark> {
    let holes = layout.points().map(|hole| FlatMark::Capsule(layout.place(hole), 0.0, HOLE_RADIUS, HOLLOW));
    let store = |seat: Seat| FlatMark::Capsule(store_centre(seat), store_reach(layout), STORE_RADIUS, HOLLOW);
    holes.chain(Seat::all(2).map(store)).collect()
}

/// The seeds, counts, scores and claims of a flat diagram. A heap shows its lowest layer.
pub fn flat_heaps(layout: &Layout, heaps: &Heaps, colour_of: impl Fn(Seat) -> [u8; 3]) -> Vec<FlatMark> {
    let seed = |place: [f32; 2]| FlatMark::Capsule(place, 0.0, 0.85 * SEED_RADIUS, PALE);
    let mut marks = Vec::new();
    for hole in layout.points() {
        let [x, y] = layout.place(hole);
        if let Some(seat) = heaps.claimant(hole) {
            marks.push(FlatMark::Capsule([x, y], 0.0, 0.3, PALE));
            marks.push(FlatMark::Capsule([x, y], 0.0, 0.25, colour_of(seat)));
        }
        let slots = (0..heaps.seeds_in(hole).into()).map(hole_slot).filter(|&(_, layer)| layer == 0);
        marks.extend(slots.map(|([right, down], _)| seed([x + right, y + down])));
        marks.push(FlatMark::Text(heaps.text_at(hole), count_place(layout, hole), 0.44, DARK));
    }
    for (seat, score) in Seat::all(2).zip(heaps.stores) {
        let slots = (0..score.into()).map(|index| store_slot(layout, seat, index));
        marks.extend(slots.filter(|&(_, layer)| layer == 0).map(|(place, _)| seed(place)));
        let place = score_place(layout, seat);
        marks.push(FlatMark::Capsule(place, 0.1, STORE_RADIUS - 0.01, colour_of(seat)));
        marks.push(FlatMark::Capsule(place, 0.1, STORE_RADIUS - 0.06, DARK));
        marks.push(FlatMark::Text(score.to_string(), place, 0.4, PALE));
    }
    marks
}

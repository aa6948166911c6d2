//! The cross-shaped board: four arms round nine central points.

use std::sync::LazyLock;

use crate::rules::{Layout, games::luzhanqi::map::Map};

/// The files and ranks on each side of the middle one.
const HALF_WIDTH: i32 = 8;
/// The files or ranks of an arm on each side of its middle one.
const HALF_ARM: i32 = 2;
/// The extra room between the centre and each arm, which lets the curves pass clear of the centre's corners.
const GAP: f32 = 0.7;

const TRACKS: [&str; 18] = [
    "g2 g16",
    "k2 k16",
    "b7 p7",
    "b11 p11",
    "i6 i12",
    "f9 l9",
    "g6 k6",
    "g2 k2",
    "l7 l11",
    "p7 p11",
    "g12 k12",
    "g16 k16",
    "f7 f11",
    "b7 b11",
    "k2 k6 l7 p7",
    "p11 l11 k12 k16",
    "g16 g12 f11 b11",
    "b7 f7 g6 g2",
];

pub static CROSS_MAP: LazyLock<Map> = LazyLock::new(|| {
    let arms = [((6, 5), (1, 0)), ((11, 6), (0, 1)), ((10, 11), (-1, 0)), ((5, 10), (0, -1))];
    Map::new(points(), &arms, &TRACKS)
});

fn points() -> Layout {
    let exists = |right: i32, up: i32| match (right.abs() <= HALF_ARM, up.abs() <= HALF_ARM) {
        (true, true) => right % 2 == 0 && up % 2 == 0,
        (is_in_file, is_in_rank) => is_in_file || is_in_rank,
    };
    let spread = |steps: i32| steps as f32 + if steps.abs() > HALF_ARM { GAP * steps.signum() as f32 } else { 0.0 };
    let mut layout = Layout::default();
    for up in (-HALF_WIDTH..=HALF_WIDTH).rev() {
        let files = ('a'..).zip(-HALF_WIDTH..=HALF_WIDTH).filter(|&(_, right)| exists(right, up));
        layout.push_row(
            files.map(|(file, right)| (format!("{file}{}", up + HALF_WIDTH + 1), [spread(right), spread(-up)])),
        );
    }
    layout
}

//! A tray and its blocks in a flat picture, as the Book and exported pictures both draw them.

use crate::rules::{Face, Layout};

pub const DARK: [u8; 3] = [58, 34, 22];
pub const WALL_WIDTH: f32 = 0.12;

/// The middle line of the wall, from one side of the gate round to the other.
pub fn wall(layout: &Layout) -> Vec<[f32; 2]> {
    let reach = |axis: usize| layout.points().map(|cell| layout.place(cell)[axis]).fold(0.0, f32::max);
    let [right, bottom] = [0, 1].map(|axis| reach(axis) + 0.5 + WALL_WIDTH / 2.0);
    let gate = layout.walls().and_then(|walls| walls.gate.first().zip(walls.gate.last()));
    let [start, end] =
        gate.map_or([0.0; 2], |(&first, &last)| [layout.place(first)[0] - 0.5, layout.place(last)[0] + 0.5]);
    vec![[start, bottom], [-right, bottom], [-right, -bottom], [right, -bottom], [right, bottom], [end, bottom]]
}

/// The sRGB colours of a block and of its lettering, which depend on its size.
pub fn colours(face: Face) -> [[u8; 3]; 2] {
    match face.size {
        [1, 1] => [[250, 238, 208], DARK],
        [1, _] | [_, 1] => [[150, 98, 54], [255, 244, 220]],
        _ => [[184, 52, 36], [255, 226, 150]],
    }
}

/// Each character of a block's name, with its place and its size. `[x, y]` is the block's place.
pub fn lettering(name: &str, face: Face, [x, y]: [f32; 2]) -> impl Iterator<Item = (char, [f32; 2], f32)> {
    let [width, height] = face.size;
    let size = if width.min(height) > 1 { 0.7 } else { 0.54 };
    let [right, down] = face.middle();
    let first = (1.0 - name.chars().count() as f32) / 2.0;
    name.chars().enumerate().map(move |(index, character)| {
        let along = (first + index as f32) * size * 1.1;
        (character, if height > width { [x + right, y + down + along] } else { [x + right + along, y + down] }, size)
    })
}

//! Water, traps, dens and animals' faces as flat convex patches, for the Book's diagrams and for pictures.

use std::f32::consts::TAU;

use super::{colour::Colour, drawing::Polyline};
use crate::rules::{Landmark, Layout, PieceKind};

type Rgb = [u8; 3];

const WHITE: Rgb = [252, 248, 238];
const BLACK: Rgb = [26, 22, 24];
const PINK: Rgb = [240, 150, 156];

/// A convex polygon, and its colour in sRGB.
pub struct Patch {
    pub corners: Polyline,
    pub colour: Rgb,
}

fn polygon(corners: &[[f32; 2]], colour: Rgb) -> Patch {
    Patch { corners: corners.to_vec(), colour }
}

fn ellipse([x, y]: [f32; 2], [width, height]: [f32; 2], colour: Rgb) -> Patch {
    let corner = |step: u8| (f32::from(step) / 20.0 * TAU).sin_cos();
    Patch { corners: (0..20).map(corner).map(|(sin, cos)| [x + width * cos, y + height * sin]).collect(), colour }
}

fn disc(centre: [f32; 2], radius: f32, colour: Rgb) -> Patch {
    ellipse(centre, [radius; 2], colour)
}

fn square(half: f32, colour: Rgb) -> Patch {
    polygon(&[[-half, -half], [half, -half], [half, half], [-half, half]], colour)
}

impl Patch {
    /// The patch scaled about the origin, and then moved to `centre`.
    pub fn placed(mut self, centre: [f32; 2], scale: f32) -> Self {
        for [x, y] in &mut self.corners {
            *x = centre[0] + *x * scale;
            *y = centre[1] + *y * scale;
        }
        self
    }

    /// The patch and its mirror image.
    fn pair(self) -> [Self; 2] {
        [Self { corners: self.corners.iter().rev().map(|&[x, y]| [-x, y]).collect(), colour: self.colour }, self]
    }
}

/// The colour of the seat whose half of the board `place` is on.
pub fn home_colour(place: [f32; 2]) -> Colour {
    Colour::CHOICES[usize::from(place[1] < 0.0)]
}

/// A paw print that points up, within the unit circle.
pub fn paw(colour: Rgb) -> Vec<Patch> {
    let toes = [ellipse([0.26, -0.5], [0.2, 0.28], colour), ellipse([0.68, -0.08], [0.19, 0.25], colour)];
    let pad = [ellipse([0.0, 0.26], [0.32, 0.34], colour), ellipse([0.0, 0.48], [0.52, 0.27], colour)];
    toes.into_iter().flat_map(Patch::pair).chain(pad).collect()
}

/// The layout's water, traps and dens, which are drawn under its lines.
pub fn terrain(layout: &Layout) -> Vec<Patch> {
    let mut patches = Vec::new();
    for point in layout.points() {
        let place = layout.place(point);
        let side = home_colour(place).rgb();
        let cell = match layout.landmark(point) {
            Some(Landmark::Water) => {
                let ripples = [[-0.13, -0.16], [0.13, 0.16]].map(|at| ellipse(at, [0.2, 0.03], [190, 226, 240]));
                [square(0.5, [96, 168, 208])].into_iter().chain(ripples).collect()
            }
            Some(Landmark::Trap) => {
                let sticks = polygon(&[[-0.27, -0.22], [-0.22, -0.27], [0.27, 0.22], [0.22, 0.27]], [226, 196, 132]);
                let pit =
                    [square(0.5, [190, 156, 104]), disc([0.0; 2], 0.44, side), disc([0.0; 2], 0.37, [70, 48, 32])];
                pit.into_iter().chain(sticks.pair()).collect()
            }
            Some(Landmark::Den) => {
                let print = paw(WHITE).into_iter().map(|patch| patch.placed([0.0; 2], 0.36));
                [square(0.5, side)].into_iter().chain(print).collect()
            }
            _ => Vec::new(),
        };
        patches.extend(cell.into_iter().map(|patch| patch.placed(place, 1.0)));
    }
    patches
}

/// The face of the animal that the last word of the kind's id names, within the unit circle. Any other has none.
pub fn animal(kind: &PieceKind) -> Vec<Patch> {
    let head = |colour: Rgb| ellipse([0.0, 0.06], [0.66, 0.6], colour);
    let round_ear = |colour: Rgb| disc([0.48, -0.46], 0.22, colour);
    let pointed_ear = |colour: Rgb| polygon(&[[0.1, -0.44], [0.54, -0.9], [0.64, -0.08]], colour);
    let eye = |colour: Rgb| disc([0.26, -0.04], 0.1, colour);
    let muzzle = || ellipse([0.1, 0.36], [0.2, 0.18], WHITE);
    let nose = |colour: Rgb| ellipse([0.0, 0.25], [0.13, 0.09], colour);
    // Each is drawn with its mirror image.
    let halves = match kind.short_id() {
        "elephant" => vec![
            ellipse([0.58, -0.1], [0.4, 0.56], [132, 138, 158]),
            ellipse([0.62, -0.1], [0.25, 0.39], PINK),
            ellipse([0.0, -0.12], [0.5, 0.52], [164, 170, 188]),
            polygon(&[[0.18, 0.2], [0.38, 0.16], [0.44, 0.72]], WHITE),
            polygon(&[[-0.2, 0.1], [0.2, 0.1], [0.12, 0.92], [-0.12, 0.92]], [164, 170, 188]),
            disc([0.23, -0.16], 0.09, BLACK),
        ],
        "lion" => {
            let lock = |step: u8| (f32::from(step) / 10.0 * TAU).sin_cos();
            let mane = (0..=5).map(lock).map(|(sin, cos)| disc([0.64 * sin, 0.64 * cos], 0.28, [136, 68, 28]));
            mane.chain([disc([0.0, 0.02], 0.56, [240, 192, 108]), eye(BLACK), muzzle(), nose(BLACK)]).collect()
        }
        "tiger" => {
            let stripe = |y: f32| polygon(&[[0.65, y - 0.08], [0.65, y + 0.08], [0.36, y + 0.04]], BLACK);
            let brow = |y: f32| ellipse([0.0, y], [0.24, 0.05], BLACK);
            let face = [round_ear(BLACK), head([250, 136, 28]), eye(BLACK), muzzle(), nose(BLACK)];
            face.into_iter().chain([stripe(0.0), stripe(0.22), brow(-0.42), brow(-0.26)]).collect()
        }
        "leopard" => {
            let coat = [250, 214, 72];
            let spots = [[0.0, -0.28], [0.2, -0.4], [0.42, -0.26], [0.53, 0.02], [0.46, 0.28]];
            let face = [round_ear(coat), head(coat), eye([40, 110, 40]), muzzle(), nose(BLACK)];
            face.into_iter().chain(spots.map(|at| disc(at, 0.075, BLACK))).collect()
        }
        "wolf" => vec![
            pointed_ear([88, 94, 108]),
            polygon(&[[0.0, 0.0], [0.56, -0.1], [0.84, 0.28], [0.0, 0.86]], WHITE),
            polygon(&[[-0.46, -0.5], [0.46, -0.5], [0.64, 0.0], [0.0, 0.66], [-0.64, 0.0]], [112, 118, 134]),
            eye([255, 208, 60]),
            ellipse([0.0, 0.6], [0.14, 0.11], BLACK),
        ],
        "dog" => vec![
            disc([0.0, 0.0], 0.6, WHITE),
            ellipse([0.62, 0.0], [0.22, 0.5], [146, 86, 40]),
            eye(BLACK),
            ellipse([0.0, 0.56], [0.13, 0.2], [232, 90, 100]),
            nose(BLACK),
        ],
        "cat" => vec![
            pointed_ear(BLACK),
            polygon(&[[0.3, -0.46], [0.5, -0.7], [0.55, -0.28]], PINK),
            head(BLACK),
            disc([0.27, -0.04], 0.15, [190, 240, 100]),
            ellipse([0.27, -0.04], [0.05, 0.12], BLACK),
            ellipse([0.46, 0.34], [0.42, 0.025], WHITE),
            muzzle(),
            nose(PINK),
        ],
        "rat" => vec![
            disc([0.44, -0.36], 0.36, [150, 134, 126]),
            disc([0.44, -0.36], 0.25, PINK),
            disc([0.0, 0.08], 0.42, [168, 152, 144]),
            polygon(&[[-0.37, 0.28], [0.37, 0.28], [0.0, 0.76]], [168, 152, 144]),
            disc([0.17, 0.1], 0.08, BLACK),
            disc([0.0, 0.7], 0.11, PINK),
        ],
        _ => Vec::new(),
    };
    halves.into_iter().flat_map(Patch::pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        look::{self, styles::PieceStyle},
        rules::{catalogue::GAMES, testing::game},
    };

    #[test]
    fn every_statue_has_a_face_and_each_den_has_its_sides_colour() {
        for &rules in GAMES.iter().filter(|&&rules| look::of(rules).pieces.contains(&PieceStyle::Statues)) {
            assert!(rules.info().kinds.iter().all(|kind| !animal(kind).is_empty()), "{}", rules.info().id);
        }
        let jungle = game("jungle", "", None);
        let colours = ["d1", "d9"].map(|den| home_colour(jungle.layout().place(jungle.layout().find(den).unwrap())));
        assert!(look::of(jungle.game()).sides.iter().map(|&(_, colour)| colour).eq(colours));
    }
}

//! The animals of Jungle. Each sits facing +z with a large head, and has a coat and an outline that no other has.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::sculptor::Sculptor;
use crate::app::board::render::meshes::MeshBuilder;

const WHITE: Vec3 = Vec3::new(0.92, 0.89, 0.82);
const BLACK: Vec3 = Vec3::new(0.012, 0.01, 0.01);
const PINK: Vec3 = Vec3::new(0.9, 0.36, 0.38);
const AMBER: Vec3 = Vec3::new(1.0, 0.66, 0.06);
const SIDES: [f32; 2] = [-1.0, 1.0];
const HEAD: [f32; 3] = [0.0, 0.4, 0.0];

/// The animal that `name` names.
pub(super) fn beast(name: &str) -> Option<MeshBuilder> {
    let (sculpt, size): (fn(&mut MeshBuilder), f32) = match name {
        "elephant" => (elephant, 1.08),
        "lion" => (lion, 1.04),
        "tiger" => (tiger, 1.04),
        "leopard" => (leopard, 0.98),
        "wolf" => (wolf, 0.95),
        "dog" => (dog, 0.88),
        "cat" => (cat, 0.8),
        "rat" => (rat, 0.82),
        _ => return None,
    };
    let mut shape = MeshBuilder::default();
    sculpt(&mut shape);
    shape.transform(Transform::from_scale(Vec3::splat(size)));
    Some(shape)
}

/// `coat`, turning to black where `mark` is above 0.
fn marked(coat: Vec3, mark: f32) -> Vec3 {
    coat.lerp(BLACK, (5.0 * mark).clamp(0.0, 1.0))
}

/// A pattern of `count` round spots, spread evenly over the unit sphere. It is above 0 inside one.
fn spots(count: u8, radius: f32) -> impl Fn(Vec3) -> f32 {
    let centre = |index: u8| {
        let height = 1.0 - (2.0 * f32::from(index) + 1.0) / f32::from(count);
        (Vec2::from_angle(2.4 * f32::from(index)) * (1.0 - height * height).sqrt()).extend(height)
    };
    let centres: Vec<Vec3> = (0..count).map(centre).collect();
    move |ball| 1.1 - centres.iter().map(|centre| centre.distance(ball)).fold(f32::MAX, f32::min) / radius
}

/// Adds a seated body, `girth` in half-width, whose trunk and haunches have `pattern`. Returns a sculptor in its space.
fn seated(
    shape: &mut MeshBuilder,
    girth: f32,
    [coat, paws]: [Vec3; 2],
    pattern: impl Fn(Vec3) -> Vec3,
) -> Sculptor<'_> {
    let mut body = Sculptor { shape, frame: Transform::from_xyz(0.0, 0.0, 0.02) };
    body.patterned([0.0, 0.16, 0.0], [girth, 0.19, girth], 48, &pattern);
    for side in SIDES {
        body.patterned([side * 0.85 * girth, 0.08, 0.03], [0.08, 0.09, 0.11], 32, &pattern);
        body.ellipsoid([side * 1.05 * girth, 0.025, 0.13], [0.045, 0.03, 0.055], paws);
        let leg = 0.29 * girth;
        body.limb(
            &[([side * 0.5 * girth, 0.22, 0.6 * girth], 1.15 * leg), ([side * 0.45 * girth, leg, 0.2], leg)],
            coat,
        );
        body.ellipsoid([side * 0.45 * girth, 0.03, 0.225], [1.15 * leg, 0.035, 1.2 * leg], paws);
    }
    body
}

/// Adds an eye at `[x, y, z]` and its mirror image, each with an iris, a pupil and a glint.
fn eyes(head: &mut Sculptor, [x, y, z]: [f32; 3], radius: f32, iris: Vec3) {
    for side in SIDES {
        head.ellipsoid([side * x, y, z], [radius, radius, 0.6 * radius], iris);
        head.ellipsoid([side * x, y, z + 0.35 * radius], [0.62 * radius, 0.72 * radius, 0.45 * radius], BLACK);
        head.ball([side * x - 0.22 * radius, y + 0.28 * radius, z + 0.7 * radius], 0.2 * radius, Vec3::ONE);
    }
}

/// Adds a cat's white muzzle and chin round a nose at `[0, y, z]`.
fn muzzle(head: &mut Sculptor, [y, z]: [f32; 2], size: f32, nose: Vec3) {
    for side in SIDES {
        head.ellipsoid([side * 0.7 * size, y - 0.7 * size, z - 0.5 * size], [size, 0.8 * size, 0.8 * size], WHITE);
    }
    head.ellipsoid([0.0, y - 1.5 * size, z - 0.9 * size], [0.7 * size, 0.55 * size, 0.6 * size], WHITE);
    head.ellipsoid([0.0, y, z], [0.55 * size, 0.38 * size, 0.4 * size], nose);
}

fn round_ears(head: &mut Sculptor, [x, y, z]: [f32; 3], radius: f32, [outer, inner]: [Vec3; 2]) {
    for side in SIDES {
        head.ellipsoid([side * x, y, z], [radius, radius, 0.03], outer);
        head.ellipsoid([side * x, y, z + 0.018], [0.66 * radius, 0.66 * radius, 0.02], inner);
    }
}

/// Adds ears that taper from `[x, y]` to `tip`.
fn pointed_ears(head: &mut Sculptor, [x, y]: [f32; 2], tip: [f32; 2], [outer, inner]: [Vec3; 2]) {
    for side in SIDES {
        head.limb(&[([side * x, y, 0.0], 0.066), ([side * tip[0], tip[1], 0.01], 0.006)], outer);
        head.limb(&[([side * x, y + 0.02, 0.04], 0.036), ([side * tip[0] * 0.96, tip[1] - 0.03, 0.022], 0.005)], inner);
    }
}

/// Adds a long tail that curls up on the left, as beads of the colours that `band` gives for their numbers.
fn curled_tail(body: &mut Sculptor, radius: f32, band: impl Fn(u8) -> Vec3) {
    let bead = |step: u8| {
        let along = f32::from(step) / 10.0;
        ([-0.16 - 0.17 * (2.1 * along).sin(), 0.05 + 0.26 * along * along, 0.04 - 0.16 * along], radius)
    };
    for step in 0..10 {
        body.limb(&[bead(step), bead(step + 1)], band(step));
    }
}

fn elephant(shape: &mut MeshBuilder) {
    let hide = Vec3::new(0.36, 0.39, 0.47);
    seated(shape, 0.195, [hide * 0.85, hide * 1.3], |_| hide * 0.75);
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.patterned([0.0; 3], [0.175, 0.18, 0.15], 24, |_| hide);
    for side in SIDES {
        head.patterned([side * 0.235, 0.02, -0.03], [0.145, 0.2, 0.035], 24, |_| hide * 0.9);
        head.patterned([side * 0.24, 0.015, -0.01], [0.105, 0.15, 0.025], 24, |_| PINK.lerp(hide, 0.4));
        let tusk = [([0.07, -0.09, 0.1], 0.03), ([0.12, -0.18, 0.16], 0.025), ([0.17, -0.22, 0.22], 0.006)];
        head.limb(&tusk.map(|([x, y, z], radius)| ([side * x, y, z], radius)), Vec3::ONE);
    }
    let trunk = [
        ([0.0, -0.03, 0.1], 0.075),
        ([0.0, -0.14, 0.18], 0.058),
        ([0.0, -0.25, 0.2], 0.048),
        ([-0.04, -0.33, 0.21], 0.041),
        ([-0.11, -0.34, 0.23], 0.036),
        ([-0.15, -0.29, 0.26], 0.034),
    ];
    head.limb(&trunk, hide * 1.25);
    eyes(&mut head, [0.085, 0.035, 0.122], 0.032, WHITE);
}

fn lion(shape: &mut MeshBuilder) {
    let (coat, mane) = (Vec3::new(0.86, 0.53, 0.16), Vec3::new(0.26, 0.065, 0.015));
    let mut body = seated(shape, 0.18, [coat, coat * 1.1], |_| coat * 0.85);
    body.limb(&[([-0.15, 0.04, 0.0], 0.02), ([-0.29, 0.04, 0.08], 0.018), ([-0.3, 0.08, 0.17], 0.018)], coat);
    body.ball([-0.29, 0.09, 0.19], 0.046, mane);
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.ellipsoid([0.0, 0.0, -0.03], [0.22, 0.22, 0.09], mane);
    for (locks, reach, depth, shade) in [(14_u8, 0.305, -0.04, 1.0), (11, 0.235, 0.035, 1.7)] {
        for lock in (0..locks).map(|lock| Vec2::from_angle((f32::from(lock) + 0.25) / f32::from(locks) * TAU)) {
            let at = |distance: f32| [lock.x * distance, 0.94 * lock.y * distance, depth];
            head.limb(&[(at(reach - 0.11), 0.07), (at(reach), 0.014)], mane * shade);
        }
    }
    head.patterned([0.0, 0.0, 0.06], [0.145, 0.145, 0.12], 24, |_| coat);
    round_ears(&mut head, [0.115, 0.125, 0.095], 0.044, [coat, mane]);
    eyes(&mut head, [0.06, 0.04, 0.158], 0.029, WHITE);
    muzzle(&mut head, [-0.022, 0.195], 0.052, mane * 0.3);
}

fn tiger(shape: &mut MeshBuilder) {
    let coat = Vec3::new(0.95, 0.24, 0.01);
    let mut body = seated(shape, 0.185, [coat, WHITE], |ball| marked(coat, (ball.y * 13.0).sin() - 0.3));
    body.ellipsoid([0.0, 0.16, 0.13], [0.07, 0.11, 0.07], WHITE);
    curled_tail(&mut body, 0.033, |step| if step % 3 == 0 { BLACK } else { coat });
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.patterned([0.0; 3], [0.225, 0.185, 0.15], 96, |ball| {
        let cheek = (ball.y * 12.0 + 3.0 * ball.x.abs()).sin() * f32::from(ball.x.abs() > 0.62);
        // The mark on its brow is the character for a king.
        let brow = (ball.y * 30.0 - 6.6).sin().max(1.0 - ball.x.abs() * 12.0)
            * f32::from(ball.x.abs() < 0.3 && (0.43..0.95).contains(&ball.y));
        marked(if ball.y < -0.45 { WHITE } else { coat }, cheek.max(brow) - 0.15)
    });
    round_ears(&mut head, [0.16, 0.155, 0.0], 0.064, [BLACK, WHITE]);
    eyes(&mut head, [0.082, 0.025, 0.13], 0.034, WHITE);
    muzzle(&mut head, [-0.035, 0.165], 0.058, PINK * 0.6);
}

fn leopard(shape: &mut MeshBuilder) {
    let coat = Vec3::new(0.95, 0.7, 0.08);
    let (large, small) = (spots(30, 0.2), spots(46, 0.145));
    let mut body = seated(shape, 0.16, [coat, coat], |ball| marked(coat, large(ball)));
    for (side, [x, y, z]) in
        SIDES.into_iter().flat_map(|side| [[0.075, 0.1, 0.21], [0.085, 0.19, 0.17]].map(|at| (side, at)))
    {
        body.ball([side * x, y, z], 0.022, BLACK);
    }
    curled_tail(&mut body, 0.027, |step| if step % 2 == 1 && step > 4 { BLACK } else { coat });
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.patterned([0.0; 3], [0.19, 0.17, 0.14], 96, |ball| {
        let is_face = ball.z > 0.0 && ball.x.abs() < 0.56 && ball.y < 0.32;
        marked(coat, if is_face { 0.0 } else { small(ball) })
    });
    round_ears(&mut head, [0.14, 0.14, 0.0], 0.054, [coat, BLACK]);
    eyes(&mut head, [0.07, 0.015, 0.122], 0.033, Vec3::new(0.3, 0.62, 0.12));
    muzzle(&mut head, [-0.042, 0.153], 0.048, BLACK);
}

fn wolf(shape: &mut MeshBuilder) {
    let (coat, ruff) = (Vec3::new(0.11, 0.125, 0.16), Vec3::new(0.66, 0.68, 0.7));
    let mut body = seated(shape, 0.16, [coat, ruff], |_| coat);
    body.limb(&[([0.0, 0.24, 0.11], 0.085), ([0.0, 0.11, 0.19], 0.02)], ruff);
    body.limb(&[([-0.14, 0.06, -0.02], 0.035), ([-0.27, 0.1, 0.02], 0.075), ([-0.31, 0.17, -0.06], 0.062)], coat);
    body.limb(&[([-0.31, 0.18, -0.07], 0.058), ([-0.32, 0.27, -0.17], 0.008)], ruff);
    let mut head = Sculptor::head(shape, HEAD, -0.3);
    head.patterned([0.0; 3], [0.16, 0.145, 0.13], 24, |_| coat * 1.2);
    head.limb(&[([0.0, -0.01, 0.08], 0.062), ([0.0, -0.135, 0.25], 0.033)], coat * 2.0);
    head.limb(&[([0.0, -0.065, 0.06], 0.08), ([0.0, -0.165, 0.215], 0.034)], ruff);
    head.ball([0.0, -0.138, 0.278], 0.031, BLACK);
    pointed_ears(&mut head, [0.09, 0.09], [0.145, 0.28], [coat, ruff]);
    eyes(&mut head, [0.072, 0.025, 0.11], 0.03, AMBER);
    for side in SIDES {
        head.limb(&[([side * 0.09, -0.05, 0.03], 0.078), ([side * 0.235, -0.09, 0.0], 0.006)], ruff);
        head.limb(&[([side * 0.035, 0.04, 0.135], 0.014), ([side * 0.11, 0.075, 0.098], 0.012)], BLACK);
    }
}

fn dog(shape: &mut MeshBuilder) {
    let patch = Vec3::new(0.3, 0.1, 0.025);
    let mut body = seated(shape, 0.165, [WHITE, WHITE], |ball| if ball.x.abs() > 0.6 { patch } else { WHITE });
    body.limb(&[([-0.15, 0.07, 0.0], 0.034), ([-0.27, 0.12, 0.02], 0.03), ([-0.32, 0.22, -0.02], 0.014)], WHITE);
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.patterned([0.0; 3], [0.17, 0.165, 0.14], 48, |ball| {
        WHITE.lerp(patch * 1.7, (8.0 * (0.5 - ball.xy().distance(Vec2::new(0.55, 0.25)))).clamp(0.0, 1.0))
    });
    head.ellipsoid([0.0, -0.07, 0.125], [0.095, 0.07, 0.085], WHITE);
    head.ellipsoid([0.0, -0.045, 0.205], [0.042, 0.031, 0.025], BLACK);
    head.ellipsoid([0.0, -0.15, 0.15], [0.036, 0.055, 0.02], PINK * Vec3::new(1.0, 0.45, 0.45));
    eyes(&mut head, [0.072, 0.04, 0.118], 0.03, BLACK);
    for side in SIDES {
        let ear = [([0.12, 0.125, 0.02], 0.04), ([0.2, 0.05, 0.04], 0.058), ([0.22, -0.09, 0.05], 0.066)];
        head.limb(&ear.map(|([x, y, z], radius)| ([side * x, y, z], radius)), patch);
    }
}

fn cat(shape: &mut MeshBuilder) {
    let coat = Vec3::new(0.018, 0.017, 0.024);
    let mut body = seated(shape, 0.155, [coat, WHITE], |_| coat);
    body.ellipsoid([0.0, 0.17, 0.11], [0.07, 0.11, 0.07], WHITE);
    curled_tail(&mut body, 0.033, |step| if step > 7 { WHITE } else { coat });
    let mut head = Sculptor::head(shape, HEAD, 0.0);
    head.patterned([0.0; 3], [0.2, 0.16, 0.135], 24, |_| coat);
    pointed_ears(&mut head, [0.115, 0.085], [0.18, 0.235], [coat, PINK]);
    eyes(&mut head, [0.082, 0.022, 0.115], 0.048, Vec3::new(0.55, 0.9, 0.15));
    muzzle(&mut head, [-0.04, 0.148], 0.044, PINK);
    for (side, y) in SIDES.into_iter().flat_map(|side| [-0.02, -0.075, -0.13].map(|y| (side, y))) {
        head.limb(&[([side * 0.06, -0.07, 0.135], 0.007), ([side * 0.29, y, 0.11], 0.005)], WHITE);
    }
}

fn rat(shape: &mut MeshBuilder) {
    let coat = Vec3::new(0.3, 0.24, 0.21);
    let mut body = Sculptor { shape, frame: Transform::IDENTITY };
    body.patterned([0.06, 0.13, -0.05], [0.2, 0.14, 0.16], 24, |_| coat * 0.8);
    let tail = [[0.22, 0.12, -0.08], [0.33, 0.17, -0.12], [0.35, 0.2, -0.23], [0.26, 0.22, -0.3], [0.18, 0.24, -0.27]];
    body.limb(&tail.map(|at| (at, 0.02)), PINK);
    for x in [-0.14, 0.06] {
        body.ellipsoid([x, 0.025, 0.14], [0.04, 0.025, 0.05], PINK);
    }
    let mut head = Sculptor::head(shape, [-0.07, 0.29, 0.05], -0.3);
    head.limb(&[([0.0; 3], 0.13), ([0.0, -0.13, 0.17], 0.032)], coat * 1.3);
    head.ball([0.0, -0.138, 0.198], 0.032, PINK);
    head.ellipsoid([0.0, -0.178, 0.155], [0.022, 0.03, 0.01], Vec3::ONE);
    round_ears(&mut head, [0.14, 0.135, 0.0], 0.108, [coat, PINK]);
    eyes(&mut head, [0.056, 0.0, 0.122], 0.028, BLACK);
    for (side, y) in SIDES.into_iter().flat_map(|side| [-0.08, -0.15].map(|y| (side, y))) {
        head.limb(&[([side * 0.03, -0.11, 0.17], 0.005), ([side * 0.19, y, 0.16], 0.004)], WHITE);
    }
}

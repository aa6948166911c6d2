//! The xiangqi board's print: the river, the palaces, the starting marks and the files' numbers.

use bevy::{light::NotShadowCaster, prelude::*};

use crate::{
    app::{
        board::render::{
            billboard::Billboard,
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::geometry::{BoardGeometry, above},
    },
    rules::relative::NUMERALS,
};

const LINE_WIDTH: f32 = 0.03;
/// How far beyond the back rank the files' numbers are, which is clear of the pieces there.
const NUMBER_DISTANCE: f32 = 0.69;
/// The points marked for cannons and for soldiers: the file from the middle, and the rank from the back.
const MARKS: [(f32, f32); 7] = [(-3.0, 2.0), (3.0, 2.0), (-4.0, 3.0), (-2.0, 3.0), (0.0, 3.0), (2.0, 3.0), (4.0, 3.0)];

fn ink() -> LinearRgba {
    rgb(52, 30, 20)
}

/// Draws the board. `extent` is half the size of its grid.
pub(super) fn print(painter: &mut TexturePainter, extent: Vec2) {
    let bank = extent.y - 4.0;
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    let mut marks: Vec<Vec<Vec2>> = Vec::new();
    for side in [-1.0, 1.0] {
        let at = |file: f32, rank: f32| Vec2::new(file, side * (extent.y - rank));
        let palace = VectorShape::rounded(at(0.0, 1.0), Vec2::ONE, 0.0);
        painter.fill(&palace, rgb(190, 96, 50).with_alpha(0.2));
        lines.extend([0.0, 1.0, 2.0, 3.0, 4.0].map(|rank| vec![at(-4.0, rank), at(4.0, rank)]));
        // Only the outer files cross the river.
        lines.extend((-3_i8..=3).map(f32::from).map(|file| vec![at(file, 0.0), at(file, 4.0)]));
        lines.push(vec![Vec2::new(side * extent.x, -extent.y), Vec2::new(side * extent.x, extent.y)]);
        lines.extend([-1.0, 1.0].map(|file| vec![at(file, 0.0), at(-file, 2.0)]));
        marks.extend(MARKS.into_iter().flat_map(|(file, rank)| corner_marks(at(file, rank), extent)));
    }
    water(painter, Vec2::new(extent.x, bank));
    painter.stroke(&VectorShape::lines(&lines), LINE_WIDTH, ink());
    painter.stroke(&VectorShape::lines(&marks), 0.024, ink());
    painter.stroke(&VectorShape::rounded(Vec2::ZERO, extent + 0.12, 0.0), 0.065, ink());
    for (x, character) in [(-2.7, "楚"), (-1.7, "河"), (1.7, "汉"), (2.7, "界")] {
        painter.fill(&VectorShape::text(character, [x, 0.0], 0.7), ink());
    }
}

/// The small right angles round a point. A point on the edge has only the inner two.
fn corner_marks(point: Vec2, extent: Vec2) -> impl Iterator<Item = Vec<Vec2>> {
    let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(Vec2::from);
    let inside = corners.into_iter().filter(move |corner| (point.x + corner.x).abs() <= extent.x);
    inside
        .map(move |corner| [[0.08, 0.23], [0.08, 0.08], [0.23, 0.08]].map(|it| point + corner * Vec2::from(it)).into())
}

/// A wash of colour, with ripples where there is no lettering.
fn water(painter: &mut TexturePainter, half: Vec2) {
    painter.fill(&VectorShape::rounded(Vec2::ZERO, half, 0.0), rgb(92, 160, 178).with_alpha(0.42));
    let ripple = |(x, y, length): (f32, f32, f32)| {
        let along = (0..=24_u8).map(|step| (f32::from(step) / 24.0 - 0.5) * length);
        along.map(|offset| Vec2::new(x + offset, y + 0.03 * (offset * 16.0).sin())).collect::<Vec<_>>()
    };
    let middle = [(-0.2, -0.2, 1.2), (0.2, 0.0, 1.4), (-0.1, 0.2, 1.0)];
    let ends = [-3.55, 3.55].into_iter().flat_map(|x| [(x - 0.04, -0.1, 0.5), (x + 0.04, 0.1, 0.5)]);
    let ripples: Vec<_> = middle.into_iter().chain(ends).map(ripple).collect();
    painter.stroke(&VectorShape::lines(&ripples), 0.02, rgb(36, 84, 104).with_alpha(0.7));
}

/// Numbers the files at each end, from that side's right. Each number is a decal of its own, so that it can turn to
/// the player and still stay at its end.
pub(super) fn spawn_file_numbers(
    parts: &mut ChildSpawnerCommands,
    geometry: BoardGeometry,
    (meshes, images, materials): (&mut Assets<Mesh>, &mut Assets<Image>, &mut Assets<StandardMaterial>),
) {
    let corner = geometry.layout.points().map(|point| geometry.spot(point)).fold(Vec2::ZERO, Vec2::max);
    for (numerals, side, colour) in [(NUMERALS[0], 1.0, rgb(150, 26, 18)), (NUMERALS[1], -1.0, ink())] {
        for (index, numeral) in numerals.into_iter().enumerate() {
            let mut painter = TexturePainter::new(Vec2::splat(0.2), UVec2::splat(64));
            painter.bold(&VectorShape::text(&numeral.to_string(), Vec2::ZERO, 0.34), 0.012, colour);
            let (quad, material) = painter.into_decal(0.003, images);
            let decal = (Mesh3d(meshes.add(quad)), MeshMaterial3d(materials.add(material)), NotShadowCaster);
            let spot = side * (corner + Vec2::new(-(index as f32), NUMBER_DISTANCE));
            parts.spawn((
                Name::new("File number"),
                Transform::from_translation(above(spot, 0.0)),
                Visibility::default(),
                children![(decal, Billboard::EitherEnd)],
            ));
        }
    }
}

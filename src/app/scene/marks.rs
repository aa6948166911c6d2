//! What is drawn on the board to help: targets, routes, trails, the goal and hints.

use std::f32::consts::PI;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    disc::DIMPLE_RADIUS,
    ink,
    meshes::{Builder, Turn, Vertex, around, ball, faded},
    paint,
    woodwork::triangle,
};
use crate::{
    app::{
        board::{above, spot_of},
        flow::{Clock, Hand, Stage, Step},
        seating::{Colour, Purpose},
        table::Table,
    },
    rules::{Event as GameEvent, Layout, Point, Seat},
};

const FADE_SECONDS: f32 = 0.14;
/// Just clear of the wood.
const FLOAT: f32 = 0.012;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Step::Show));
}

#[derive(Clone, PartialEq)]
enum Figure {
    Targets,
    Route,
    Trail,
    Goal,
    Hint,
}

#[derive(Component, Clone, PartialEq)]
struct Mark {
    figure: Figure,
    points: Vec<Point>,
    colour: Colour,
}

#[derive(Component, Default)]
struct Opacity(f32);

fn wanted_marks(table: &Table, hand: &Hand, stage: &Stage) -> Vec<Mark> {
    let mark =
        |figure: Figure, seat: Seat, points: Vec<Point>| Mark { figure, points, colour: table.occupant(seat).colour };
    let mut marks = Vec::new();
    if table.purpose == Purpose::Play {
        let shown = &table.plies[..table.plies.len().saturating_sub(usize::from(stage.actor.is_some()))];
        let since_own_turn =
            shown.iter().rev().take(table.seats.len()).take_while(|ply| ply.seat != table.view.to_move);
        for (ply, event) in since_own_turn.flat_map(|ply| ply.events.iter().map(move |event| (ply, event))) {
            if let GameEvent::Moved { path, .. } = event {
                marks.push(mark(Figure::Trail, ply.seat, path.clone()));
            }
        }
    }
    if let Some(prompt) = &table.prompt {
        let seat = table.view.moves_for;
        marks.extend(
            table
                .view
                .zones
                .iter()
                .filter(|zone| zone.seat == seat)
                .map(|zone| mark(Figure::Goal, seat, zone.goal.clone())),
        );
        marks.extend(hand.held.map(|held| mark(Figure::Targets, seat, prompt.targets(held).collect())));
        marks.extend((hand.route.len() > 1).then(|| mark(Figure::Route, seat, hand.route.clone())));
        marks.extend((!table.hint.is_empty()).then(|| mark(Figure::Hint, seat, table.hint.clone())));
    }
    marks
}

/// Fades in the marks that are wanted, and fades out the rest.
fn show_marks(
    mut commands: Commands,
    mut shown: Query<(Entity, &Mark, &mut Opacity, &MeshMaterial3d<StandardMaterial>)>,
    (table, hand, stage): (Res<Table>, Res<Hand>, Res<Stage>),
    mut clock: ResMut<Clock>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let mut wanted = wanted_marks(&table, &hand, &stage);
    let fade = clock.delta / FADE_SECONDS;
    for (entity, mark, mut opacity, material) in &mut shown {
        let stays = wanted.iter().position(|other| other == mark).map(|place| wanted.swap_remove(place)).is_some();
        let next = (opacity.0 + if stays { fade } else { -fade }).clamp(0.0, 1.0);
        if !stays && next == 0.0 {
            commands.entity(entity).despawn();
        } else if next != opacity.0
            && let Some(mut material) = materials.get_mut(material.id())
        {
            opacity.0 = next;
            material.base_color.set_alpha(next);
            clock.keep_drawing();
        }
    }
    for mark in wanted {
        let opacity = fade.min(1.0);
        let material = StandardMaterial {
            base_color: Color::WHITE.with_alpha(opacity),
            unlit: true,
            alpha_mode: AlphaMode::Blend,
            // Drawn after the pieces' shade, and a route after the rest.
            depth_bias: if mark.figure == Figure::Route { 60.0 } else { 30.0 },
            ..default()
        };
        let mesh = meshes.add(mark.mesh(table.layout));
        commands.spawn((
            Mesh3d(mesh),
            MeshMaterial3d(materials.add(material)),
            NotShadowCaster,
            Opacity(opacity),
            mark,
        ));
        clock.keep_drawing();
    }
}

impl Mark {
    fn mesh(&self, layout: &Layout) -> Mesh {
        let spots: Vec<Vec2> = self.points.iter().map(|&point| spot_of(layout, point)).collect();
        let (colour, white) = (paint(self.colour), LinearRgba::rgb(1.3, 1.25, 1.1));
        let ink = ink(self.colour);
        let mut builder = Builder::default();
        match self.figure {
            Figure::Targets => {
                for &spot in &spots {
                    builder.halo(
                        above(spot, FLOAT),
                        &[(0.0, faded(white, 0.8)), (0.3, faded(white, 0.55)), (0.32, faded(white, 0.0))],
                    );
                    ring(&mut builder, spot, 0.335, 0.075, faded(ink, 1.0));
                    ring(&mut builder, spot, 0.06, 0.12, faded(ink, 1.0));
                }
            }
            Figure::Route => {
                beads(&mut builder, &spots, white, ink);
                ring(&mut builder, spots[spots.len() - 1], 0.42, 0.09, faded(white, 1.0));
            }
            Figure::Trail => {
                for link in spots.windows(2) {
                    builder.strip([link[0], link[1]], DIMPLE_RADIUS + 0.05, 0.15, FLOAT, faded(ink, 0.72));
                }
                spots.iter().for_each(|&spot| ring(&mut builder, spot, DIMPLE_RADIUS + 0.035, 0.075, faded(ink, 0.72)));
                ring(&mut builder, spots[spots.len() - 1], 0.48, 0.075, faded(ink, 0.8));
            }
            Figure::Goal => outline(&mut builder, triangle(layout, &self.points), colour),
            Figure::Hint => {
                let jade = LinearRgba::rgb(0.0, 0.42, 0.42);
                beads(&mut builder, &spots, white, jade);
                for spot in [spots[0], spots[spots.len() - 1]] {
                    ring(&mut builder, spot, 0.52, 0.17, faded(jade, 1.0));
                    ring(&mut builder, spot, 0.52, 0.07, faded(white, 1.0));
                }
            }
        }
        builder.build()
    }
}

fn ring(builder: &mut Builder, spot: Vec2, radius: f32, width: f32, colour: Vec4) {
    builder.halo(above(spot, FLOAT), &[(radius - width / 2.0, colour), (radius + width / 2.0, colour)]);
}

/// Beads along the arcs that a piece would fly.
fn beads(builder: &mut Builder, spots: &[Vec2], top: LinearRgba, side: LinearRgba) {
    // A bright bead in a dark saucer shows on pale wood and on marbles alike.
    let saucer = ball(0.115, 0.0, PI, 6, faded(side * 0.45, 1.0)).skip(3);
    let bead: Vec<Turn> = ball(0.075, 0.0, PI / 2.0, 3, faded(top, 1.0))
        .chain([Turn { radius: 0.076, height: 0.0, colour: faded(side * 0.45, 1.0) }])
        .chain(saucer)
        .collect();
    for link in spots.windows(2) {
        let length = link[0].distance(link[1]);
        let (count, height) =
            if length < 1.5 { (4, 0.15) } else { (length.round() as usize * 2 + 4, 0.75 * length.sqrt()) };
        for share in (1..=count).map(|place| place as f32 / count as f32) {
            builder.lathe(above(link[0].lerp(link[1], share), 0.1 + height * 4.0 * share * (1.0 - share)), &bead, 10);
        }
    }
}

/// A glowing line round a triangle, with rounded corners.
fn outline(builder: &mut Builder, corners: [Vec2; 3], colour: LinearRgba) {
    let ring = |(margin, alpha): (f32, f32)| {
        let vertex = |outward: Vec2| {
            let outward = Vec2::from_angle(0.01).rotate(outward);
            let corner =
                corners.into_iter().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward))).unwrap_or_default();
            Vertex::flat(corner + outward * margin, FLOAT, faded(colour, alpha))
        };
        around(72).map(vertex).collect()
    };
    builder.rings([(0.4, 0.0), (0.41, 1.0), (0.53, 1.0), (0.545, 0.45), (0.9, 0.0)].map(ring));
}

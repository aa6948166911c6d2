//! Which marks the board shows to help, and their fading in and out.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    Tier,
    mark_shapes::{Figure, Mark},
};
use crate::{
    app::{
        flow::{Clock, Hand, Selection, Stage, Step},
        seating::Colour,
        table::{Prompt, Table},
    },
    rules::{Event as GameEvent, Point, Seat, Warning},
};

const FADE_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Step::Show));
}

#[derive(Component, Default)]
struct Opacity(f32);

struct Marks<'a> {
    table: &'a Table,
    wanted: Vec<Mark>,
}

impl Marks<'_> {
    fn add(&mut self, figure: Figure, seat: Seat, points: impl IntoIterator<Item = Point>) {
        let points: Vec<Point> = points.into_iter().collect();
        let colour = self.table.seats.get(seat.index()).map_or(Colour::Red, |seat| seat.colour);
        self.wanted.extend((!points.is_empty()).then_some(Mark { figure, points, colour, floor: self.table.floor }));
    }

    /// The other seats' moves since this one's last, but for one that is still in flight.
    fn trails(&mut self, in_flight: bool) {
        let table = self.table;
        let shown = &table.plies[..table.plies.len().saturating_sub(usize::from(in_flight))];
        for ply in shown.iter().rev().take(table.seats.len()).take_while(|ply| ply.seat != table.view.to_move) {
            for event in &ply.events {
                match event {
                    GameEvent::Moved { path, .. } => self.add(Figure::Trail, ply.seat, path.clone()),
                    GameEvent::Placed { .. } | GameEvent::Turned { .. } => {
                        self.add(Figure::Trail, ply.seat, ply.played.path())
                    }
                    GameEvent::Taken { from, by, .. } => {
                        self.add(Figure::Pair, ply.seat, by.clone());
                        self.add(Figure::Fallen, ply.seat, table.view.piece_at(*from).is_none().then_some(*from));
                    }
                    _ => {}
                }
            }
        }
    }

    fn choices(&mut self, prompt: &Prompt, hand: &Hand) {
        let (view, seat) = (&self.table.view, self.table.view.moves_for);
        self.add(
            Figure::Goal,
            seat,
            view.zones.iter().filter(|zone| zone.seat == seat).flat_map(|zone| zone.goal.clone()),
        );
        self.add(Figure::Held, seat, hand.held);
        self.add(Figure::Glimpse, seat, prompt.placements());
        self.add(Figure::Targets, seat, prompt.placements().filter(|&point| hand.pointed == Some(point)));
        if let Some(from) = hand.held.or(hand.pointed) {
            let reach = prompt.reaches.get(&from);
            let owner = view.piece_at(from).and_then(|piece| piece.face.owner).unwrap_or(seat);
            let targets = if hand.held.is_some() {
                prompt.targets(from).collect()
            } else {
                reach.map(|reach| reach.targets.clone()).unwrap_or_default()
            };
            let (captures, moves): (Vec<Point>, Vec<Point>) =
                targets.into_iter().partition(|&to| view.piece_at(to).is_some());
            self.add(if hand.held.is_some() { Figure::Targets } else { Figure::Glimpse }, owner, moves);
            self.add(Figure::Captures, owner, captures);
            self.add(Figure::Blocked, owner, reach.into_iter().flat_map(|reach| reach.blockers.clone()));
        }
        self.add(Figure::Route, seat, hand.route.iter().copied().filter(|_| hand.route.len() > 1));
        self.add(Figure::Hint, seat, self.table.help.hinted_path());
    }
}

fn wanted_marks(table: &Table, hand: &Hand, stage: &Stage, selection: &Selection) -> Vec<Mark> {
    let mut marks = Marks { table, wanted: Vec::new() };
    marks.add(
        Figure::Hint,
        Seat::FIRST,
        selection.0.filter(|point| table.floor.layout.points().any(|known| known == *point)).or(table.guessing),
    );
    if table.purpose.takes_moves() {
        marks.trails(stage.actor.is_some());
    }
    if let (Some(Warning::Check(king)), None) = (table.view.warning, stage.actor) {
        marks.add(Figure::Danger, Seat::FIRST, [king]);
    }
    if let Some(prompt) = &table.prompt {
        marks.choices(prompt, hand);
    }
    marks.wanted
}

/// Fades in the marks that are wanted, and fades out the rest.
fn show_marks(
    mut commands: Commands,
    mut shown: Query<(Entity, &Mark, &mut Opacity, &MeshMaterial3d<StandardMaterial>)>,
    (table, hand, stage, selection): (Res<Table>, Res<Hand>, Res<Stage>, Res<Selection>),
    mut clock: ResMut<Clock>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let mut wanted = wanted_marks(&table, &hand, &stage, &selection);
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

            depth_bias: if matches!(mark.figure, Figure::Route | Figure::Blocked) {
                Tier::Floating
            } else {
                Tier::Marks
            }
            .bias(),
            ..default()
        };
        commands.spawn((
            Mesh3d(meshes.add(mark.mesh())),
            MeshMaterial3d(materials.add(material)),
            NotShadowCaster,
            Opacity(opacity),
            mark,
        ));
        clock.keep_drawing();
    }
}

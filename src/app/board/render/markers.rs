//! Chooses the markers that the board shows, such as targets, trails and hints, and fades them in and out.

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::{
    marker_meshes::{Marker, MarkerKind},
    style::DrawOrder,
};
use crate::{
    app::{
        common::{schedule::GameSystems, time::FrameTime},
        look::{colour::Colour, styles::BoardStyle},
        model::{
            animation::AnimationStatus,
            input::{MoveDraft, SelectedPoint},
            match_view::{MatchView, MoveOptions},
        },
    },
    rules::{GameEvent, Ply, Point, Seat, Warning},
};

/// The most plies of one turn that leave trails: a move and its removals.
const LONGEST_TURN: usize = 8;
const FADE_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_markers.in_set(GameSystems::Show));
}

#[derive(Component, Default)]
struct Opacity(f32);

struct MarkerList<'a> {
    match_view: &'a MatchView,
    wanted: Vec<Marker>,
}

impl MarkerList<'_> {
    fn add(&mut self, kind: MarkerKind, seat: Seat, points: impl IntoIterator<Item = Point>) {
        let colour = self.match_view.seats.get(seat.index()).map_or(Colour::Red, |seat| seat.colour);
        self.add_in(colour, kind, points);
    }

    /// Adds a marker for the piece on `at`, in the colour of its set if its seat has several.
    fn add_for(&mut self, at: Option<Point>, kind: MarkerKind, seat: Seat, points: impl IntoIterator<Item = Point>) {
        match at.filter(|_| self.match_view.has_several_sets()).and_then(|at| self.match_view.view.set_at(at)) {
            Some(set) => self.add_in(self.match_view.set_colour(set), kind, points),
            None => self.add(kind, seat, points),
        }
    }

    fn add_in(&mut self, colour: Colour, kind: MarkerKind, points: impl IntoIterator<Item = Point>) {
        let points: Vec<Point> = points.into_iter().collect();
        if !points.is_empty() {
            self.wanted.push(Marker { kind, points, colour, geometry: self.match_view.geometry });
        }
    }

    /// Stones would hide the marks of placing, so `hud/stone_marks.rs` draws those over them.
    fn has_stones(&self) -> bool {
        self.match_view.geometry.style == BoardStyle::Go
    }

    fn are_neighbours(&self, a: Point, b: Point) -> bool {
        self.match_view.geometry.layout.lines().iter().any(|edge| edge.ends == [a, b] || edge.ends == [b, a])
    }

    /// Adds trails for the moves that other seats have made since this seat's last, except one that is still animating.
    fn add_trails(&mut self, is_animating: bool) {
        let match_view = self.match_view;
        let shown = &match_view.plies[..match_view.plies.len().saturating_sub(usize::from(is_animating))];
        let to_move = match_view.view.to_move;
        // While a seat takes its prize, the shapes that earned it stay in view.
        let is_taking = match_view.view.fields.contains("owed=");
        let is_shown =
            |ply: &&Ply| (ply.seat == to_move) == (is_taking && shown.last().is_some_and(|it| it.seat == to_move));
        let most = if match_view.seats.len() == 2 { LONGEST_TURN } else { match_view.seats.len() };
        for ply in shown.iter().rev().take(most).take_while(is_shown) {
            for event in &ply.events {
                match event {
                    GameEvent::Moved { path, .. } => {
                        self.add_for(path.last().copied(), MarkerKind::Trail, ply.seat, path.clone())
                    }
                    GameEvent::Placed { on, .. } if !self.has_stones() => self.add(MarkerKind::Trail, ply.seat, [*on]),
                    GameEvent::Turned { .. } => self.add(MarkerKind::Trail, ply.seat, ply.played.path()),
                    GameEvent::Completed(points) => self.add(MarkerKind::Shape, ply.seat, points.clone()),
                    GameEvent::Pinned { on, .. } | GameEvent::Converted { on, .. } => {
                        self.add(MarkerKind::Pair, ply.seat, [*on])
                    }
                    GameEvent::Taken { from, by, .. } => {
                        for capturers in
                            by.chunks(if by.len() == 2 && self.are_neighbours(by[0], by[1]) { 2 } else { 1 })
                        {
                            self.add(MarkerKind::Pair, ply.seat, capturers.iter().copied());
                        }
                        self.add(
                            MarkerKind::CapturedAt,
                            ply.seat,
                            match_view.view.piece_at(*from).is_none().then_some(*from),
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    fn add_move_options(&mut self, move_options: &MoveOptions, move_draft: &MoveDraft) {
        let view = &self.match_view.view;
        let seat = view.moves_for;
        for (set, zone) in view.zones_of(seat) {
            self.add_in(self.match_view.set_colour(set), MarkerKind::Goal, zone.goal.clone());
        }
        self.add_for(move_draft.held, MarkerKind::Held, seat, move_draft.held);
        // Where any empty point will do, marks on all of them would say nothing.
        let is_marked = !self.has_stones() || move_options.moves.len() == 1;
        self.add(MarkerKind::HoverTargets, seat, move_options.placements().filter(|_| is_marked));
        self.add(MarkerKind::Captures, seat, move_options.removals());
        self.add(
            MarkerKind::Targets,
            seat,
            move_options.placements().filter(|&point| is_marked && move_draft.pointed == Some(point)),
        );
        // `hud/heaps.rs` draws where seeds would go.
        if let Some(from) = move_draft.held.or(move_draft.pointed).filter(|_| view.heaps.is_none()) {
            let reach = move_options.reaches.get(&from);
            let owner = view.piece_at(from).and_then(|piece| piece.face.owner).unwrap_or(seat);
            let targets = if let Some(landing) = move_draft.paused_at {
                move_draft.onward.iter().copied().chain([landing]).collect()
            } else if move_draft.held.is_some() {
                move_options.targets(from).filter(|&to| to != from).collect()
            } else {
                reach.map(|reach| reach.targets.clone()).unwrap_or_default()
            };
            let (captures, moves): (Vec<Point>, Vec<Point>) =
                targets.into_iter().partition(|&to| view.piece_at(to).is_some());
            self.add_for(
                Some(from),
                if move_draft.held.is_some() { MarkerKind::Targets } else { MarkerKind::HoverTargets },
                owner,
                moves,
            );
            self.add(MarkerKind::Captures, owner, captures);
            self.add(MarkerKind::Blocked, owner, reach.into_iter().flat_map(|reach| reach.blockers.clone()));
        }
        self.add_for(
            move_draft.held,
            MarkerKind::Route,
            seat,
            move_draft.route.iter().copied().filter(|_| move_draft.route.len() > 1 && view.heaps.is_none()),
        );
        let hinted = self.match_view.hints.hinted_path();
        self.add(MarkerKind::Hint, seat, hinted.into_iter().take(if view.heaps.is_some() { 1 } else { usize::MAX }));
    }
}

fn wanted_markers(
    match_view: &MatchView,
    move_draft: &MoveDraft,
    animation: &AnimationStatus,
    selection: &SelectedPoint,
) -> Vec<Marker> {
    let mut markers = MarkerList { match_view, wanted: Vec::new() };
    markers.add(
        MarkerKind::Hint,
        Seat::FIRST,
        selection
            .0
            .filter(|point| match_view.geometry.layout.points().any(|known| known == *point))
            .or(match_view.guessing),
    );
    if match_view.purpose.takes_moves() {
        markers.add_trails(animation.actor.is_some());
    }
    if let (Some(Warning::Check(king)), None) = (match_view.view.warning, animation.actor) {
        markers.add(MarkerKind::Danger, Seat::FIRST, [king]);
    }
    // A tray has its marks in the HUD.
    if let Some(move_options) = match_view.move_options.as_ref().filter(|_| !match_view.is_tray()) {
        markers.add_move_options(move_options, move_draft);
    }
    markers.wanted
}

/// The resources that decide which markers are shown.
#[derive(SystemParam)]
struct MarkerSources<'w> {
    match_view: Res<'w, MatchView>,
    move_draft: Res<'w, MoveDraft>,
    animation: Res<'w, AnimationStatus>,
    selection: Res<'w, SelectedPoint>,
}

/// Fades in the markers that are wanted, and fades out the rest.
fn update_markers(
    mut commands: Commands,
    mut shown: Query<(Entity, &Marker, &mut Opacity, &MeshMaterial3d<StandardMaterial>)>,
    sources: MarkerSources,
    mut frame_time: ResMut<FrameTime>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let mut wanted = wanted_markers(&sources.match_view, &sources.move_draft, &sources.animation, &sources.selection);
    let fade = frame_time.delta / FADE_SECONDS;
    for (entity, marker, mut opacity, material) in &mut shown {
        let index = wanted.iter().position(|other| other == marker);
        if let Some(index) = index {
            wanted.swap_remove(index);
        }
        let stays = index.is_some();
        let next = (opacity.0 + if stays { fade } else { -fade }).clamp(0.0, 1.0);
        if !stays && next == 0.0 {
            commands.entity(entity).despawn();
        } else if next != opacity.0
            && let Some(mut material) = materials.get_mut(material.id())
        {
            opacity.0 = next;
            material.base_color.set_alpha(next);
            frame_time.request_redraw();
        }
    }
    for marker in wanted {
        let opacity = fade.min(1.0);
        let material = StandardMaterial {
            base_color: Color::WHITE.with_alpha(opacity),
            unlit: true,
            alpha_mode: AlphaMode::Blend,
            depth_bias: if matches!(marker.kind, MarkerKind::Route | MarkerKind::Blocked) {
                DrawOrder::Floating
            } else {
                DrawOrder::Marks
            }
            .bias(),
            ..default()
        };
        commands.spawn((
            Name::new("Marker"),
            Mesh3d(meshes.add(marker.mesh())),
            MeshMaterial3d(materials.add(material)),
            NotShadowCaster,
            Opacity(opacity),
            marker,
        ));
        frame_time.request_redraw();
    }
}

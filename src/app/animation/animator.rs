//! Turns each match update into tween sequences for the pieces.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    tween::{Tween, TweenCurve, TweenSequence},
    tween_builder::{TweenBuilder, total_seconds},
};
use crate::{
    app::{
        board::entities::{BoardLayout, DisplayedFace, OnHole, PlacedPieces},
        look::geometry::RestPose,
        model::{animation::AnimationCue, updates::MatchUpdate},
        settings::Settings,
    },
    rules::{GameEvent, MoveStyle, Piece, PieceId, Place, Point, Seat, View},
};

/// All the pieces of a new game have begun to drop within this time.
const DEAL_SECONDS: f32 = 0.9;
/// The time between the jumps of a completed shape's pieces.
const SHAPE_BEAT_SECONDS: f32 = 0.09;

/// The tweens of the pieces that take part in a move, and how long the other pieces wait for them.
#[derive(Default)]
struct MoveScript {
    parts: HashMap<PieceId, Vec<Tween>>,
    delay: f32,
}

#[derive(SystemParam)]
pub(super) struct Animator<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, &'static BoardLayout>,
    placed: PlacedPieces<'w, 's>,
    drawn: Query<'w, 's, (&'static Transform, &'static DisplayedFace)>,
    settings: Res<'w, Settings>,
    cues: MessageWriter<'w, AnimationCue>,
}

impl Animator<'_, '_> {
    pub fn animate(&mut self, update: &MatchUpdate) {
        match update {
            MatchUpdate::BoardReset { view, .. } => self.reconcile(view, MoveScript::default()),
            MatchUpdate::Played { events, chain_index, view, .. } => {
                self.reconcile(view, self.script(events, *chain_index))
            }
            MatchUpdate::Refused { piece_on, .. } => self.refuse(*piece_on),
            MatchUpdate::Ended { winners, triumph } => {
                self.cues.write(if *triumph { AnimationCue::Triumph } else { AnimationCue::Defeat });
                self.ripple(winners);
            }
            MatchUpdate::Declined(..) | MatchUpdate::TakenBack | MatchUpdate::Guessed(..) => {}
        }
    }

    fn builder(&self) -> TweenBuilder {
        TweenBuilder { geometry: self.board.geometry, reduced_motion: self.settings.reduced_motion }
    }

    fn top_of(&self, point: Point) -> Option<(Entity, Piece)> {
        self.placed.iter().filter(|(_, piece)| piece.at == Place::Point(point)).max_by_key(|(_, piece)| piece.layer)
    }

    fn is_dragged_to(&self, id: PieceId, end: RestPose) -> bool {
        let entity = self.placed.iter().find(|(_, piece)| piece.id == id).map(|(entity, _)| entity);
        entity
            .and_then(|entity| self.drawn.get(entity).ok())
            .is_some_and(|(transform, _)| transform.translation.xz().distance(end.at.xz()) < 0.7)
    }

    fn script(&self, events: &[GameEvent], chain_index: usize) -> MoveScript {
        let builder = self.builder();
        let mut script = MoveScript::default();
        let pose_at = |point: Point| builder.geometry.rest_pose(Place::Point(point), 0);
        let mut mover = None;
        for event in events {
            match event {
                GameEvent::Moved { piece, path, style } => {
                    let stops: Vec<RestPose> = path.iter().map(|&point| pose_at(point)).collect();
                    let end = path[path.len() - 1];
                    let is_loop = path[0] == end;
                    let mut tweens = if !is_loop && self.is_dragged_to(*piece, pose_at(end)) {
                        vec![Tween::new(TweenCurve::Glide(0.0), pose_at(end), 0.1).with_cue(
                            if *style == MoveStyle::Hops {
                                AnimationCue::Hopped(chain_index)
                            } else {
                                AnimationCue::Stepped
                            },
                        )]
                    } else if let Some(run) = builder.run(path).filter(|_| *style == MoveStyle::Slide) {
                        run
                    } else {
                        builder.travel(&stops, *style, chain_index)
                    };
                    script.delay = total_seconds(&tweens);
                    if let Some((_, defender)) = self.top_of(end).filter(|_| !is_loop) {
                        script.parts.insert(defender.id, builder.flinch(pose_at(end), script.delay + 0.06, 0.22));
                        tweens = builder.pounce(tweens);
                    } else {
                        tweens.push(builder.settle(pose_at(end)));
                    }
                    script.parts.insert(*piece, tweens);
                    mover = Some(*piece);
                }
                GameEvent::Placed { piece, on } => {
                    let Some((_, old)) = self.placed.iter().find(|(_, other)| other.id == *piece) else { continue };
                    let tweens =
                        builder.carry(builder.rest_pose(old).at, Piece { at: Place::Point(*on), layer: 0, ..old });
                    script.delay = total_seconds(&tweens);
                    script.parts.insert(*piece, tweens);
                    mover = Some(*piece);
                }
                // A wave runs through the shape.
                GameEvent::Completed(points) => {
                    for (index, &point) in points.iter().enumerate() {
                        let Some(id) = self.top_of(point).map(|(_, piece)| piece.id).or(mover) else { continue };
                        let part = script.parts.entry(id).or_default();
                        let wait = script.delay + SHAPE_BEAT_SECONDS * (index + 1) as f32 - total_seconds(part);
                        let cue = AnimationCue::Completed(index);
                        if wait > 0.0 {
                            part.push(Tween::new(TweenCurve::Wait, pose_at(point), wait).with_cue(cue));
                            part.push(builder.bounce(pose_at(point), 0.45, 0.26));
                        }
                    }
                }
                GameEvent::Pinned { piece, on } => {
                    let pressed = builder.bounce(pose_at(*on), 0.3, 0.16).with_cue(AnimationCue::Pinned);
                    script.parts.insert(*piece, vec![pressed]);
                }
                // A piece that was chosen for removal has no attacker to wait for.
                GameEvent::Taken { by, piece, from } if by.is_empty() && mover.is_none() => {
                    script
                        .parts
                        .insert(*piece, vec![builder.bounce(pose_at(*from), 0.3, 0.16).with_cue(AnimationCue::Clash)]);
                }
                // The capturing pieces jump together before the captured one leaves, or turns.
                GameEvent::Taken { by, piece, from } | GameEvent::Converted { by, piece, on: from }
                    if !by.is_empty() =>
                {
                    for &point in by {
                        let Some(id) = self.top_of(point).map(|(_, capturer)| capturer.id).or(mover) else { continue };
                        let part = script
                            .parts
                            .entry(id)
                            .or_insert_with(|| vec![Tween::new(TweenCurve::Wait, pose_at(point), script.delay + 0.07)]);
                        if part.last().is_none_or(|tween| tween.cue != Some(AnimationCue::Clash)) {
                            part.push(builder.bounce(pose_at(point), 0.4, 0.26).with_cue(AnimationCue::Clash));
                        }
                    }
                    let mut flinch = builder.flinch(pose_at(*from), script.delay + 0.33, 0.2);
                    if matches!(event, GameEvent::Converted { .. }) {
                        flinch
                            .push(Tween::new(TweenCurve::Wait, pose_at(*from), 0.0).with_cue(AnimationCue::Converted));
                    }
                    script.parts.insert(*piece, flinch);
                }
                GameEvent::Taken { .. } | GameEvent::Finished(_) | GameEvent::Checked => {
                    let cue = match event {
                        GameEvent::Taken { .. } => AnimationCue::Jumped,
                        GameEvent::Checked => AnimationCue::Check,
                        _ => AnimationCue::Finished,
                    };
                    let needs_cue = |part: &&mut Vec<Tween>| {
                        cue != AnimationCue::Jumped || part.iter().all(|tween| tween.cue != Some(AnimationCue::Clash))
                    };
                    if let Some(part) = mover.and_then(|mover| script.parts.get_mut(&mover)).filter(needs_cue)
                        && let Some(&last) = part.last()
                    {
                        part.push(Tween::new(TweenCurve::Wait, last.to, 0.0).with_cue(cue));
                    }
                }
                _ => {}
            }
        }
        script
    }

    /// Brings the piece entities into line with `view`. After its tweens in `script`, each piece moves to its place and
    /// flips to its face. New pieces drop in, and pieces missing from the view vanish.
    fn reconcile(&mut self, view: &View, mut script: MoveScript) {
        let builder = self.builder();
        let mut missing = view.pieces.clone();
        for (entity, old) in self.placed.iter() {
            let Some(new) = missing.iter().position(|piece| piece.id == old.id).map(|index| missing.remove(index))
            else {
                self.commands
                    .entity(entity)
                    .remove::<OnHole>()
                    .insert(TweenSequence::new([builder.vanish(builder.rest_pose(old))]));
                continue;
            };
            let part = script.parts.remove(&old.id);
            if part.is_none() && new == old {
                continue;
            }
            let is_background = part.is_none() && new.point().is_none() && script.delay > 0.0;
            let mut tweens =
                part.unwrap_or_else(|| vec![Tween::new(TweenCurve::Wait, builder.rest_pose(old), script.delay)]);
            let reached = tweens.last().map_or(builder.rest_pose(old), |tween| tween.to);
            let home = builder.rest_pose(new);
            let Ok((transform, displayed_face)) = self.drawn.get(entity) else { continue };
            let stays_put = tweens.iter().all(|tween| tween.curve == TweenCurve::Wait);
            if reached != home || stays_put && transform.translation.distance(home.at) > 0.5 {
                tweens.extend(builder.carry(reached.at, new));
            }
            if (displayed_face.0.owner, displayed_face.0.letter) != (new.face.owner, new.face.letter) {
                tweens.push(builder.flip(home));
            } else {
                self.commands.entity(entity).insert(DisplayedFace(new.face));
            }
            self.commands
                .entity(entity)
                .insert((self.board.piece_bundle(new), TweenSequence::new(tweens).in_background(is_background)));
        }
        let interval = (DEAL_SECONDS / missing.len().max(1) as f32).min(0.04);
        for (index, piece) in missing.into_iter().enumerate() {
            let (start, tweens) = builder.drop_in(builder.rest_pose(piece), index as f32 * interval);
            // A hand without limit is refilled unseen and unheard.
            let is_refill = matches!(piece.at, Place::Hand(_)) && script.delay > 0.0;
            let RestPose { at, scale } = builder.rest_pose(piece);
            let (start, tweens) = if is_refill {
                (Transform::from_translation(at).with_scale(Vec3::splat(scale)), vec![builder.settle(tweens[0].to)])
            } else {
                (start, tweens.to_vec())
            };
            self.commands.spawn((
                Name::new("Piece"),
                self.board.piece_bundle(piece),
                DisplayedFace(piece.face),
                start,
                TweenSequence::new(tweens),
            ));
        }
    }

    fn refuse(&mut self, point: Option<Point>) {
        self.cues.write(AnimationCue::Refused);
        if let Some((entity, piece)) = point.and_then(|point| self.top_of(point)) {
            let builder = self.builder();
            let home = builder.rest_pose(piece);
            self.commands.entity(entity).insert(TweenSequence::new([
                Tween::new(TweenCurve::Shake, home, builder.rise(0.3)),
                Tween::new(TweenCurve::Glide(0.0), home, 0.18),
            ]));
        }
    }

    /// Plays a wave of bounces that starts among the winners' pieces and crosses the board.
    fn ripple(&mut self, winners: &[Seat]) {
        let builder = self.builder();
        let has_won =
            |piece: &Piece| piece.point().is_some() && piece.face.owner.is_some_and(|owner| winners.contains(&owner));
        let Some((_, source)) = self.placed.iter().find(|(_, piece)| has_won(piece) && !builder.reduced_motion) else {
            return;
        };
        for (entity, piece) in self.placed.iter() {
            let home = builder.rest_pose(piece);
            let height = if has_won(&piece) { 1.3 } else { 0.35 };
            let wait = Tween::new(TweenCurve::Wait, home, 0.06 * home.at.distance(builder.rest_pose(source).at));
            self.commands.entity(entity).insert(TweenSequence::new([
                wait,
                builder.bounce(home, height, 0.42),
                builder.bounce(home, height * 0.25, 0.2),
            ]));
        }
    }
}

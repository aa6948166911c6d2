//! Which piece makes which flight, to show each happening.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    tween::{Tween, TweenCurve, TweenSequence},
    tween_builder::{TweenBuilder, seconds},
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

/// What some pieces do first, and how long the others wait for them.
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
            MatchUpdate::Played { events, link, view, .. } => self.reconcile(view, self.script(events, *link)),
            MatchUpdate::Refused { piece_on, .. } => self.refuse(*piece_on),
            MatchUpdate::Ended { winners, triumph } => {
                self.cues.write(if *triumph { AnimationCue::Triumph } else { AnimationCue::Defeat });
                self.ripple(winners);
            }
            MatchUpdate::DrawDeclined(_) | MatchUpdate::TakenBack | MatchUpdate::Guessed(..) => {}
        }
    }

    fn steps(&self) -> TweenBuilder {
        TweenBuilder { geometry: self.board.geometry, is_calm: self.settings.reduced_motion }
    }

    fn top_of(&self, point: Point) -> Option<(Entity, Piece)> {
        self.placed.iter().filter(|(_, piece)| piece.at == Place::Point(point)).max_by_key(|(_, piece)| piece.layer)
    }

    fn is_dragged_to(&self, id: PieceId, end: RestPose) -> bool {
        let entity = self.placed.iter().find(|(_, piece)| piece.id == id).map(|(entity, _)| entity);
        entity
            .and_then(|entity| self.drawn.get(entity).ok())
            .is_some_and(|(now, _)| now.translation.xz().distance(end.at.xz()) < 0.7)
    }

    fn script(&self, events: &[GameEvent], link: usize) -> MoveScript {
        let (steps, mut script) = (self.steps(), MoveScript::default());
        let on = |point: Point| steps.geometry.rest_pose(Place::Point(point), 0);
        let mut mover = None;
        for event in events {
            match event {
                GameEvent::Moved { piece, path, style } => {
                    let (stops, end) = (path.iter().map(|&point| on(point)).collect::<Vec<_>>(), path[path.len() - 1]);
                    let mut tweens = match self.is_dragged_to(*piece, on(end)) {
                        true => {
                            vec![Tween::new(TweenCurve::Glide(0.0), on(end), 0.1).then(if *style == MoveStyle::Hops {
                                AnimationCue::Hopped(link)
                            } else {
                                AnimationCue::Stepped
                            })]
                        }
                        false => steps.travel(&stops, *style, link),
                    };
                    script.delay = seconds(&tweens);
                    if let Some((_, defender)) = self.top_of(end) {
                        script.parts.insert(defender.id, steps.flinch(on(end), script.delay + 0.06, 0.22));
                        tweens = steps.pounce(tweens);
                    } else {
                        tweens.push(steps.settle(on(end)));
                    }
                    script.parts.insert(*piece, tweens);
                    mover = Some(*piece);
                }
                // The pair that took it jump together before it goes.
                GameEvent::Taken { by, piece, from } if !by.is_empty() => {
                    for &point in by {
                        let Some(id) = self.top_of(point).map(|(_, helper)| helper.id).or(mover) else { continue };
                        let part = script
                            .parts
                            .entry(id)
                            .or_insert_with(|| vec![Tween::new(TweenCurve::Wait, on(point), script.delay + 0.07)]);
                        if part.last().is_none_or(|tween| tween.cue != Some(AnimationCue::Clash)) {
                            part.push(steps.bounce(on(point), 0.4, 0.26).then(AnimationCue::Clash));
                        }
                    }
                    script.parts.insert(*piece, steps.flinch(on(*from), script.delay + 0.33, 0.2));
                }
                GameEvent::Taken { .. } | GameEvent::Finished(_) | GameEvent::Checked => {
                    let cue = match event {
                        GameEvent::Taken { .. } => AnimationCue::Jumped,
                        GameEvent::Checked => AnimationCue::Check,
                        _ => AnimationCue::Finished,
                    };
                    let is_news = |part: &&mut Vec<Tween>| {
                        cue != AnimationCue::Jumped || part.iter().all(|tween| tween.cue != Some(AnimationCue::Clash))
                    };
                    if let Some(part) = mover.and_then(|mover| script.parts.get_mut(&mover)).filter(is_news) {
                        part.extend(part.last().map(|last| Tween::new(TweenCurve::Wait, last.to, 0.0).then(cue)));
                    }
                }
                _ => {}
            }
        }
        script
    }

    /// Makes the entities equal to `view`: after its part in `script`, each piece goes to its place
    /// and turns to its face. New pieces drop in, and those that the view lacks leave.
    fn reconcile(&mut self, view: &View, mut script: MoveScript) {
        let (steps, mut missing) = (self.steps(), view.pieces.clone());
        for (entity, old) in self.placed.iter() {
            let Some(new) = missing.iter().position(|piece| piece.id == old.id).map(|place| missing.remove(place))
            else {
                self.commands
                    .entity(entity)
                    .remove::<OnHole>()
                    .insert(TweenSequence::new([steps.vanish(steps.rest_pose(old))]));
                continue;
            };
            let part = script.parts.remove(&old.id);
            if part.is_none() && new == old {
                continue;
            }
            let is_aside = part.is_none() && new.point().is_none() && script.delay > 0.0;
            let mut tweens =
                part.unwrap_or_else(|| vec![Tween::new(TweenCurve::Wait, steps.rest_pose(old), script.delay)]);
            let (reached, home) = (tweens.last().map_or(steps.rest_pose(old), |tween| tween.to), steps.rest_pose(new));
            let Ok((drawn, showing)) = self.drawn.get(entity) else { continue };
            let stays_put = tweens.iter().all(|tween| tween.path == TweenCurve::Wait);
            if reached != home || stays_put && drawn.translation.distance(home.at) > 0.5 {
                tweens.extend(steps.carry(reached.at, new));
            }
            if (showing.0.owner, showing.0.letter) != (new.face.owner, new.face.letter) {
                tweens.push(steps.flip(home));
            } else {
                self.commands.entity(entity).insert(DisplayedFace(new.face));
            }
            self.commands.entity(entity).insert((self.board.seat(new), TweenSequence::new(tweens).aside(is_aside)));
        }
        let interval = (DEAL_SECONDS / missing.len().max(1) as f32).min(0.04);
        for (place, piece) in missing.into_iter().enumerate() {
            let (start, tweens) = steps.drop_in(steps.rest_pose(piece), place as f32 * interval);
            self.commands.spawn((
                Name::new("Piece"),
                self.board.seat(piece),
                DisplayedFace(piece.face),
                start,
                TweenSequence::new(tweens),
            ));
        }
    }

    fn refuse(&mut self, point: Option<Point>) {
        self.cues.write(AnimationCue::Refused);
        if let Some((entity, piece)) = point.and_then(|point| self.top_of(point)) {
            let (steps, home) = (self.steps(), self.steps().rest_pose(piece));
            self.commands.entity(entity).insert(TweenSequence::new([
                Tween::new(TweenCurve::Shake, home, steps.rise(0.3)),
                Tween::new(TweenCurve::Glide(0.0), home, 0.18),
            ]));
        }
    }

    /// A wave that starts among the winners' pieces and crosses the board.
    fn ripple(&mut self, winners: &[Seat]) {
        let steps = self.steps();
        let has_won =
            |piece: &Piece| piece.point().is_some() && piece.face.owner.is_some_and(|owner| winners.contains(&owner));
        let Some((_, source)) = self.placed.iter().find(|(_, piece)| has_won(piece) && !steps.is_calm) else { return };
        for (entity, piece) in self.placed.iter() {
            let (home, height) = (steps.rest_pose(piece), if has_won(&piece) { 1.3 } else { 0.35 });
            let wait = Tween::new(TweenCurve::Wait, home, 0.06 * home.at.distance(steps.rest_pose(source).at));
            self.commands.entity(entity).insert(TweenSequence::new([
                wait,
                steps.bounce(home, height, 0.42),
                steps.bounce(home, height * 0.25, 0.2),
            ]));
        }
    }
}

//! Which piece makes which flight, to show each happening.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    flight::{Flight, Leg, Path},
    steps::{Steps, seconds},
};
use crate::{
    app::{
        board::{BoardLayout, OnHole, Placed, Showing},
        floor::Perch,
        flow::{Cue, Happening},
        settings::Settings,
    },
    rules::{Event as GameEvent, Gait, Piece, PieceId, Place, Point, Seat, View},
};

/// All the pieces of a new game have begun to drop within this time.
const DEAL_SECONDS: f32 = 0.9;

/// What some pieces do first, and how long the others wait for them.
#[derive(Default)]
struct Script {
    parts: HashMap<PieceId, Vec<Leg>>,
    delay: f32,
}

#[derive(SystemParam)]
pub(super) struct Choreographer<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, &'static BoardLayout>,
    placed: Placed<'w, 's>,
    drawn: Query<'w, 's, (&'static Transform, &'static Showing)>,
    settings: Res<'w, Settings>,
    cues: MessageWriter<'w, Cue>,
}

impl Choreographer<'_, '_> {
    pub fn stage(&mut self, happening: &Happening) {
        match happening {
            Happening::Arranged { view, .. } => self.reconcile(view, Script::default()),
            Happening::Played { events, link, view, .. } => self.reconcile(view, self.script(events, *link)),
            Happening::Refused { piece_on, .. } => self.refuse(*piece_on),
            Happening::Ended { winners, triumph } => {
                self.cues.write(if *triumph { Cue::Triumph } else { Cue::Defeat });
                self.ripple(winners);
            }
            Happening::DrawDeclined(_) | Happening::TakenBack | Happening::Guessed(..) => {}
        }
    }

    fn steps(&self) -> Steps {
        Steps { floor: self.board.floor, is_calm: self.settings.reduced_motion }
    }

    fn top_of(&self, point: Point) -> Option<(Entity, Piece)> {
        self.placed.iter().filter(|(_, piece)| piece.at == Place::Point(point)).max_by_key(|(_, piece)| piece.layer)
    }

    fn is_dragged_to(&self, id: PieceId, end: Perch) -> bool {
        let entity = self.placed.iter().find(|(_, piece)| piece.id == id).map(|(entity, _)| entity);
        entity
            .and_then(|entity| self.drawn.get(entity).ok())
            .is_some_and(|(now, _)| now.translation.xz().distance(end.at.xz()) < 0.7)
    }

    fn script(&self, events: &[GameEvent], link: usize) -> Script {
        let (steps, mut script) = (self.steps(), Script::default());
        let on = |point: Point| steps.floor.perch(Place::Point(point), 0);
        let mut mover = None;
        for event in events {
            match event {
                GameEvent::Moved { piece, path, gait } => {
                    let (stops, end) = (path.iter().map(|&point| on(point)).collect::<Vec<_>>(), path[path.len() - 1]);
                    let mut legs = match self.is_dragged_to(*piece, on(end)) {
                        true => vec![Leg::new(Path::Glide(0.0), on(end), 0.1).then(if *gait == Gait::Hops {
                            Cue::Hopped(link)
                        } else {
                            Cue::Stepped
                        })],
                        false => steps.travel(&stops, *gait, link),
                    };
                    script.delay = seconds(&legs);
                    if let Some((_, defender)) = self.top_of(end) {
                        script.parts.insert(defender.id, steps.flinch(on(end), script.delay + 0.06, 0.22));
                        legs = steps.pounce(legs);
                    } else {
                        legs.push(steps.settle(on(end)));
                    }
                    script.parts.insert(*piece, legs);
                    mover = Some(*piece);
                }
                // The pair that took it jump together before it goes.
                GameEvent::Taken { by, piece, from } if !by.is_empty() => {
                    for &point in by {
                        let Some(id) = self.top_of(point).map(|(_, helper)| helper.id).or(mover) else { continue };
                        let part = script
                            .parts
                            .entry(id)
                            .or_insert_with(|| vec![Leg::new(Path::Wait, on(point), script.delay + 0.07)]);
                        if part.last().is_none_or(|leg| leg.cue != Some(Cue::Clash)) {
                            part.push(steps.bounce(on(point), 0.4, 0.26).then(Cue::Clash));
                        }
                    }
                    script.parts.insert(*piece, steps.flinch(on(*from), script.delay + 0.33, 0.2));
                }
                GameEvent::Taken { .. } | GameEvent::Finished(_) | GameEvent::Checked => {
                    let cue = match event {
                        GameEvent::Taken { .. } => Cue::Jumped,
                        GameEvent::Checked => Cue::Check,
                        _ => Cue::Finished,
                    };
                    let is_news =
                        |part: &&mut Vec<Leg>| cue != Cue::Jumped || part.iter().all(|leg| leg.cue != Some(Cue::Clash));
                    if let Some(part) = mover.and_then(|mover| script.parts.get_mut(&mover)).filter(is_news) {
                        part.extend(part.last().map(|last| Leg::new(Path::Wait, last.to, 0.0).then(cue)));
                    }
                }
                _ => {}
            }
        }
        script
    }

    /// Makes the entities equal to `view`: after its part in `script`, each piece goes to its place
    /// and turns to its face. New pieces drop in, and those that the view lacks leave.
    fn reconcile(&mut self, view: &View, mut script: Script) {
        let (steps, mut missing) = (self.steps(), view.pieces.clone());
        for (entity, old) in self.placed.iter() {
            let Some(new) = missing.iter().position(|piece| piece.id == old.id).map(|place| missing.remove(place))
            else {
                self.commands.entity(entity).remove::<OnHole>().insert(Flight::new([steps.vanish(steps.perch(old))]));
                continue;
            };
            let part = script.parts.remove(&old.id);
            if part.is_none() && new == old {
                continue;
            }
            let is_aside = part.is_none() && new.point().is_none() && script.delay > 0.0;
            let mut legs = part.unwrap_or_else(|| vec![Leg::new(Path::Wait, steps.perch(old), script.delay)]);
            let (reached, home) = (legs.last().map_or(steps.perch(old), |leg| leg.to), steps.perch(new));
            let Ok((drawn, showing)) = self.drawn.get(entity) else { continue };
            let stays_put = legs.iter().all(|leg| leg.path == Path::Wait);
            if reached != home || stays_put && drawn.translation.distance(home.at) > 0.5 {
                legs.extend(steps.carry(reached.at, new));
            }
            if (showing.0.owner, showing.0.letter) != (new.face.owner, new.face.letter) {
                legs.push(steps.flip(home));
            } else {
                self.commands.entity(entity).insert(Showing(new.face));
            }
            self.commands.entity(entity).insert((self.board.seat(new), Flight::new(legs).aside(is_aside)));
        }
        let interval = (DEAL_SECONDS / missing.len().max(1) as f32).min(0.04);
        for (place, piece) in missing.into_iter().enumerate() {
            let (start, legs) = steps.drop_in(steps.perch(piece), place as f32 * interval);
            self.commands.spawn((self.board.seat(piece), Showing(piece.face), start, Flight::new(legs)));
        }
    }

    fn refuse(&mut self, point: Option<Point>) {
        self.cues.write(Cue::Refused);
        if let Some((entity, piece)) = point.and_then(|point| self.top_of(point)) {
            let (steps, home) = (self.steps(), self.steps().perch(piece));
            self.commands.entity(entity).insert(Flight::new([
                Leg::new(Path::Shake, home, steps.rise(0.3)),
                Leg::new(Path::Glide(0.0), home, 0.18),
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
            let (home, height) = (steps.perch(piece), if has_won(&piece) { 1.3 } else { 0.35 });
            let wait = Leg::new(Path::Wait, home, 0.06 * home.at.distance(steps.perch(source).at));
            self.commands.entity(entity).insert(Flight::new([
                wait,
                steps.bounce(home, height, 0.42),
                steps.bounce(home, height * 0.25, 0.2),
            ]));
        }
    }
}

//! The flights that show each happening.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::flight::{Flight, Leg, Path};
use crate::{
    app::{
        board::{BoardLayout, OnHole, Placed, Token},
        flow::{Cue, Happening},
        settings::Settings,
    },
    rules::{Event as GameEvent, Gait, PieceId, Point, Seat, View},
};

const STEP_SECONDS: f32 = 0.2;
const HOP_SECONDS: f32 = 0.18;
const HOP_HEIGHT: f32 = 0.95;
const DROP_HEIGHT: f32 = 2.2;
/// All the pieces of a new game have begun to drop within this time.
const DEAL_SECONDS: f32 = 0.9;

#[derive(SystemParam)]
pub(super) struct Choreographer<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, &'static BoardLayout>,
    placed: Placed<'w, 's>,
    transforms: Query<'w, 's, &'static Transform>,
    settings: Res<'w, Settings>,
    cues: MessageWriter<'w, Cue>,
}

impl Choreographer<'_, '_> {
    pub fn stage(&mut self, happening: &Happening) {
        match happening {
            Happening::Arranged { view, .. } => self.reconcile(view),
            Happening::Played { events, .. } => self.play(events),
            Happening::Refused { piece_on, .. } => self.refuse(*piece_on),
            Happening::Ended { winners, triumph } => {
                self.cues.write(if *triumph { Cue::Triumph } else { Cue::Defeat });
                self.ripple(winners);
            }
            Happening::DrawDeclined => {}
        }
    }

    /// `height`, or none at all for those who have asked for less motion.
    fn rise(&self, height: f32) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { height }
    }

    fn settle(&self, at: Vec3) -> Leg {
        Leg::new(Path::Arc(self.rise(0.05)), at, 0.07)
    }

    /// Makes the entities equal to `view`: pieces that it has go to their holes, and others leave.
    fn reconcile(&mut self, view: &View) {
        let mut missing = view.pieces.clone();
        for (entity, token, at) in self.placed.iter() {
            let wanted = missing.iter().position(|piece| Token { id: piece.id, owner: piece.owner } == token);
            match wanted.map(|place| missing.remove(place).at) {
                Some(point) if point == at => {}
                Some(point) => {
                    let (from, to) = (self.board.place(at), self.board.place(point));
                    let distance = from.distance(to);
                    let back = Leg::new(Path::Glide(self.rise(0.5 + 0.15 * distance)), to, 0.25 + 0.03 * distance);
                    self.commands
                        .entity(entity)
                        .insert((OnHole(self.board.hole(point)), Flight::new([back.then(Cue::Placed)])));
                }
                None => {
                    let away = Leg::new(Path::Vanish, self.board.place(at) + Vec3::Y * self.rise(1.0), 0.25);
                    self.commands.entity(entity).remove::<OnHole>().insert(Flight::new([away]));
                }
            }
        }
        let interval = self.rise((DEAL_SECONDS / missing.len().max(1) as f32).min(0.04));
        for (place, piece) in missing.into_iter().enumerate() {
            let to = self.board.place(piece.at);
            let legs = [
                Leg::new(Path::Wait, to, place as f32 * interval),
                Leg::new(Path::Appear, to, 0.3).then(Cue::Placed),
                self.settle(to),
            ];
            let start = Transform::from_translation(to + Vec3::Y * self.rise(DROP_HEIGHT)).with_scale(Vec3::ZERO);
            self.commands.spawn((
                Token { id: piece.id, owner: piece.owner },
                OnHole(self.board.hole(piece.at)),
                start,
                Flight::new(legs),
            ));
        }
    }

    fn play(&mut self, events: &[GameEvent]) {
        let finishes = events.iter().any(|event| matches!(event, GameEvent::Finished(_)));
        for event in events {
            if let GameEvent::Moved { piece, path, gait } = event {
                self.travel(*piece, path, *gait, finishes);
            }
        }
    }

    fn travel(&mut self, piece: PieceId, path: &[Point], gait: Gait, finishes: bool) {
        let (Some((entity, ..)), Some(&end)) =
            (self.placed.iter().find(|(_, token, _)| token.id == piece), path.last())
        else {
            return;
        };
        let to = self.board.place(end);
        let was_dragged_there =
            self.transforms.get(entity).is_ok_and(|now| now.translation.xz().distance(to.xz()) < 0.7);
        let hop = |(count, link): (usize, &[Point])| {
            let [from, to] = [link[0], link[1]].map(|point| self.board.place(point));
            let stretch = (from.distance(to) / 2.0).sqrt();
            let path = if self.settings.reduced_motion { Path::Glide(0.0) } else { Path::Arc(HOP_HEIGHT * stretch) };
            [Leg::new(path, to, HOP_SECONDS * stretch).then(Cue::Hopped(count)), Leg::new(Path::Wait, to, 0.035)]
        };
        let mut legs: Vec<Leg> = match gait {
            _ if was_dragged_there => vec![Leg::new(Path::Glide(0.0), to, 0.1).then(Cue::Stepped)],
            Gait::Step => vec![Leg::new(Path::Glide(self.rise(0.13)), to, STEP_SECONDS).then(Cue::Stepped)],
            Gait::Hops => path.windows(2).enumerate().flat_map(hop).collect(),
        };
        legs.push(Leg { cue: finishes.then_some(Cue::Finished), ..self.settle(to) });
        self.commands.entity(entity).insert((OnHole(self.board.hole(end)), Flight::new(legs)));
    }

    fn refuse(&mut self, point: Option<Point>) {
        self.cues.write(Cue::Refused);
        if let Some((entity, _, at)) = self.placed.iter().find(|&(.., at)| Some(at) == point) {
            let home = self.board.place(at);
            let shake = (!self.settings.reduced_motion).then(|| Leg::new(Path::Shake, home, 0.3));
            self.commands.entity(entity).insert(Flight::new(shake.into_iter().chain([Leg::new(
                Path::Glide(0.0),
                home,
                0.18,
            )])));
        }
    }

    /// A wave that starts among the winners' pieces and crosses the board.
    fn ripple(&mut self, winners: &[Seat]) {
        let source = self.placed.iter().find(|(_, token, _)| winners.contains(&token.owner));
        let Some((.., source)) = source.filter(|_| !self.settings.reduced_motion) else { return };
        for (entity, token, at) in self.placed.iter() {
            let home = self.board.place(at);
            let height = if winners.contains(&token.owner) { 1.3 } else { 0.35 };
            let legs = [
                Leg::new(Path::Wait, home, 0.06 * home.distance(self.board.place(source))),
                Leg::new(Path::Arc(height), home, 0.42),
                Leg::new(Path::Arc(height * 0.25), home, 0.2),
            ];
            self.commands.entity(entity).insert(Flight::new(legs));
        }
    }
}

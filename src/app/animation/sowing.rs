//! Animates a sowing: a handful of seeds travels round the board and drops them one by one.
//!
//! A relay may drop thousands of seeds, so they have no tweens. A queue of steps moves them between piles instead.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    seed_piles::{Flight, Pile, SeedMotion, SeedPiles},
    tween::animation_seconds,
};
use crate::{
    app::{
        board::entities::Seed,
        common::time::FrameTime,
        look::geometry::{BoardGeometry, above},
        model::{
            animation::{AnimationCue, AnimationStatus},
            input::MoveDraft,
            match_view::MatchView,
            updates::MatchUpdate,
        },
        settings::Settings,
    },
    rules::{Heaps, Point, Seat, heaps::SowingStep},
};

/// The time from one seed to the next, before a sowing speeds up.
const DROP_SECONDS: f32 = 0.15;
const LIFT_SECONDS: f32 = 0.26;
const REAP_SECONDS: f32 = 0.4;
/// A sowing keeps its pace for this long. Then it speeds up, so as to end within about [`HURRY_SECONDS`] more.
const STEADY_SECONDS: f32 = 3.0;
const HURRY_SECONDS: f32 = 6.0;
const HAND_HEIGHT: f32 = 0.55;
const HOVER_LIFT: f32 = 0.09;
const HELD_LIFT: f32 = 0.4;
/// All the seeds of a new game have begun to fall within this time.
const DEAL_SECONDS: f32 = 0.8;

#[derive(Resource, Default)]
pub(super) struct SeedAnimation {
    geometry: BoardGeometry,
    piles: SeedPiles,
    claims: [Option<Point>; 2],
    /// The position once the steps have run out, if it has heaps.
    target: Option<Heaps>,
    /// Each step, after the seconds that lead up to it.
    steps: VecDeque<(f32, SowingStep)>,
    /// The time spent on the first step, and where the hand was when that began.
    elapsed: f32,
    hand_from: Vec2,
    /// Whether the piles are yet to be compared with `target`.
    needs_settling: bool,
}

/// Gives each step its time. The pace doubles at even intervals, which are shorter in a longer sowing.
fn timed(steps: Vec<SowingStep>, heaps: &Heaps) -> VecDeque<(f32, SowingStep)> {
    let doubling_seconds = HURRY_SECONDS / (DROP_SECONDS * steps.len() as f32).max(16.0).log2();
    let (mut clock, mut previous) = (0.0_f32, None);
    let with_time = |step: SowingStep| {
        let pace = ((clock - STEADY_SECONDS).max(0.0) / doubling_seconds).exp2();
        let seconds = match (previous.replace(step), step) {
            (None, _) => 0.0,
            (_, SowingStep::Lift(_)) | (Some(SowingStep::Lift(_)), _) => LIFT_SECONDS / pace,
            (_, SowingStep::Drop(_)) => DROP_SECONDS / pace,
            (_, SowingStep::Reap(hole, _)) if heaps.claimant(hole).is_some() => DROP_SECONDS / pace,
            // A capture is the point of the move, and is never rushed.
            (_, SowingStep::Reap(..) | SowingStep::Claim(..)) => REAP_SECONDS,
        };
        clock += seconds;
        (seconds, step)
    };
    steps.into_iter().map(with_time).collect()
}

impl SeedAnimation {
    pub fn is_busy(&self) -> bool {
        !self.steps.is_empty() || self.needs_settling || self.piles.is_moving()
    }

    /// Drops the rest of a sowing, so that its seeds go straight to their places.
    pub fn cut_short(&mut self) {
        self.steps.clear();
    }

    pub fn start(&mut self, update: &MatchUpdate, commands: &mut Commands) {
        match update {
            MatchUpdate::BoardReset { geometry, view } => {
                if self.geometry != *geometry {
                    for seed in self.piles.take_surplus(None) {
                        commands.entity(seed.entity).despawn();
                    }
                }
                self.geometry = *geometry;
                self.target.clone_from(&view.heaps);
            }
            MatchUpdate::Played { events, view, .. } => {
                self.steps = self.target.iter().flat_map(|before| timed(before.steps(events), before)).collect();
                self.elapsed = 0.0;
                self.target.clone_from(&view.heaps);
            }
            _ => return,
        }
        self.needs_settling = self.target.is_some();
    }

    /// Performs the steps that fall within the next `seconds`, and gives one cue for each kind of them.
    fn advance(&mut self, seconds: f32, reduced_motion: bool) -> Vec<AnimationCue> {
        let mut cues = Vec::new();
        self.elapsed += seconds;
        while let Some(&(duration, step)) = self.steps.front() {
            let (SowingStep::Lift(hole)
            | SowingStep::Drop(hole)
            | SowingStep::Reap(hole, _)
            | SowingStep::Claim(hole, _)) = step;
            let progress = if self.elapsed < duration { self.elapsed / duration } else { 1.0 };
            let hand = self.hand_from.lerp(self.geometry.spot(hole), progress);
            self.piles.hand = above(hand, if reduced_motion { 0.0 } else { HAND_HEIGHT });
            if progress < 1.0 {
                break;
            }
            self.steps.pop_front();
            self.elapsed -= duration;
            self.hand_from = hand;
            let cue = self.perform(step, duration, reduced_motion);
            if !cues.contains(&cue) {
                cues.push(cue);
            }
        }
        cues
    }

    fn perform(&mut self, step: SowingStep, duration: f32, reduced_motion: bool) -> AnimationCue {
        // Seeds fly as fast as the hand goes.
        let seconds = if duration > 0.0 { duration.min(LIFT_SECONDS) } else { LIFT_SECONDS };
        let quick = Flight { delay: 0.0, seconds: 0.8 * seconds, rise: 0.0 };
        match step {
            SowingStep::Lift(hole) => {
                while let Some(seed) = self.piles.take(Pile::Hole(hole)) {
                    self.piles.put(seed, Pile::Hand, quick);
                }
                AnimationCue::Scooped
            }
            SowingStep::Drop(hole) => {
                if let Some(seed) = self.piles.take(Pile::Hand) {
                    self.piles.put(seed, Pile::Hole(hole), quick);
                }
                AnimationCue::Sown
            }
            SowingStep::Reap(hole, seat) => {
                let count = self.piles.count(Pile::Hole(hole));
                while let Some(seed) = self.piles.take(Pile::Hole(hole)) {
                    let delay = 0.25 * (1.0 - (self.piles.count(Pile::Hole(hole)) + 1) as f32 / count as f32);
                    let rise = if reduced_motion { 0.3 } else { 1.0 };
                    self.piles.put(seed, Pile::Store(seat), Flight { delay, seconds: REAP_SECONDS, rise });
                }
                if self.claims.contains(&Some(hole)) { AnimationCue::Placed } else { AnimationCue::Reaped }
            }
            SowingStep::Claim(hole, seat) => {
                self.claims[seat.index()] = Some(hole);
                AnimationCue::Claimed
            }
        }
    }

    /// Brings the piles into line with the position. Seeds move between them, and any that are missing drop in.
    fn settle(&mut self, commands: &mut Commands, reduced_motion: bool) {
        self.needs_settling = false;
        let Some(heaps) = &self.target else { return };
        self.claims = heaps.claims;
        let height = if reduced_motion { 0.3 } else { 1.2 };
        let mut surplus = self.piles.take_surplus(Some(heaps));
        let mut missing = Vec::new();
        for pile in Pile::all(heaps) {
            missing.extend((self.piles.count(pile)..pile.count_in(heaps)).map(|index| (pile, index)));
        }
        for (order, &(pile, index)) in missing.iter().enumerate() {
            if let Some(seed) = surplus.pop() {
                self.piles.put(seed, pile, Flight { delay: 0.0, seconds: 0.35, rise: height / 2.0 });
                continue;
            }
            let flight = Flight { delay: DEAL_SECONDS * order as f32 / missing.len() as f32, seconds: 0.25, rise: 0.0 };
            let from = SeedPiles::slot(self.geometry.layout, Vec3::ZERO, pile, index) + Vec3::Y * height;
            // Any unrelated angles will do, so long as no two seeds lie alike.
            let [yaw, roll] = [2.399, 5.117].map(|turn| turn * order as f32);
            let turned = Transform::from_rotation(Quat::from_euler(EulerRot::YXZ, yaw, roll, 0.0));
            let entity = commands.spawn((Name::new("Seed"), Seed(order), turned.with_scale(Vec3::splat(1e-3)))).id();
            self.piles.put(SeedMotion::new(entity, from, flight), pile, flight);
        }
        for seed in surplus {
            commands.entity(seed.entity).despawn();
        }
    }

    /// The counts as they are on the screen.
    fn shown(&self) -> Option<Heaps> {
        let count = |pile: Pile| u8::try_from(self.piles.count(pile)).unwrap_or(u8::MAX);
        let holes = (0..self.target.as_ref()?.holes.len()).map(|index| count(Pile::Hole(Point::from_index(index))));
        let stores = [0, 1].map(|index| count(Pile::Store(Seat::from_index(index))));
        Some(Heaps { holes: holes.collect(), stores, claims: self.claims })
    }
}

pub(super) fn advance_seeds(
    mut commands: Commands,
    mut seeds: ResMut<SeedAnimation>,
    mut status: ResMut<AnimationStatus>,
    frame_time: Res<FrameTime>,
    settings: Res<Settings>,
    mut cues: MessageWriter<AnimationCue>,
) {
    let seconds = animation_seconds(&frame_time, &settings, &status);
    cues.write_batch(seeds.advance(seconds, settings.reduced_motion));
    if seeds.steps.is_empty() && seeds.needs_settling {
        seeds.settle(&mut commands, settings.reduced_motion);
    }
    let layout = seeds.geometry.layout;
    seeds.piles.advance(layout, seconds);
    status.heaps = seeds.shown();
    status.hand = Some((seeds.piles.hand, seeds.piles.count(Pile::Hand))).filter(|&(_, count)| count > 0);
}

/// Moves the seeds' entities, and raises those of a hole that is pointed at or picked.
pub(super) fn pose_seeds(
    mut seeds: ResMut<SeedAnimation>,
    mut transforms: Query<&mut Transform, With<Seed>>,
    move_draft: Res<MoveDraft>,
    match_view: Res<MatchView>,
    mut frame_time: ResMut<FrameTime>,
) {
    let raised = match (move_draft.held, move_draft.pointed) {
        _ if seeds.is_busy() => None,
        (Some(hole), _) => Some((Pile::Hole(hole), HELD_LIFT)),
        (None, pointed) => pointed.filter(|&hole| match_view.can_start_at(hole)).map(|it| (Pile::Hole(it), HOVER_LIFT)),
    };
    for (pile, seed) in seeds.piles.seeds() {
        let lift = raised.filter(|&(raised, _)| raised == pile).map_or(0.0, |(_, lift)| lift);
        if seed.lift != lift {
            let eased = seed.lift.lerp(lift, frame_time.easing(24.0));
            seed.lift = if (eased - lift).abs() < 0.003 { lift } else { eased };
            frame_time.request_redraw();
        }
        if let Ok(mut transform) = transforms.get_mut(seed.entity) {
            // A scale of zero has no inverse, which lighting needs.
            let scale = Vec3::splat(seed.scale.max(1e-3));
            transform.set_if_neq(Transform { translation: seed.at + Vec3::Y * seed.lift, scale, ..*transform });
        }
    }
}

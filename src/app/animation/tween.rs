//! A piece's motion, as legs that take a set time.

use std::{
    collections::VecDeque,
    f32::consts::{FRAC_PI_2, PI, TAU},
};

use bevy::prelude::*;

use crate::app::{
    board::entities::{BoardPiece, DisplayedFace, OnHole},
    common::time::FrameTime,
    look::geometry::{RestPose, above},
    model::animation::{AnimationCue, AnimationStatus},
    settings::Settings,
};

const HURRIED_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TweenCurve {
    Wait,
    /// Eased at both ends, rising by this much on the way.
    Glide(f32),
    /// Thrown, rising by this much.
    Arc(f32),
    /// Round the board's centre.
    Circle,
    /// Falling, and growing from nothing.
    Appear,
    Shake,
    /// Turning over, to show the token's face from half way, and rising by this much.
    Flip(f32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tween {
    pub to: RestPose,
    pub seconds: f32,
    pub path: TweenCurve,
    /// Given on arrival.
    pub cue: Option<AnimationCue>,
}

impl Tween {
    pub fn new(path: TweenCurve, to: RestPose, seconds: f32) -> Self {
        Self { to, seconds, path, cue: None }
    }

    pub fn then(self, cue: AnimationCue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// The piece when `share` of the leg has passed.
    fn pose(&self, from: Transform, share: f32) -> Transform {
        let (start, end) = (from.translation, self.to.at);
        let eased = EaseFunction::SmoothStep.sample_clamped(share);
        let place = match self.path {
            TweenCurve::Wait => return from,
            _ if share == 1.0 && self.path != TweenCurve::Shake => end,
            TweenCurve::Glide(rise) | TweenCurve::Flip(rise) => {
                start.lerp(end, eased) + Vec3::Y * rise * (PI * share).sin()
            }
            TweenCurve::Arc(rise) => start.lerp(end, share) + Vec3::Y * rise * 4.0 * share * (1.0 - share),
            TweenCurve::Circle => {
                let turn = start.xz().angle_to(end.xz()) * EaseFunction::QuadraticOut.sample_clamped(share);
                above(Vec2::from_angle(turn).rotate(start.xz()), end.y)
            }
            TweenCurve::Appear => start.lerp(end, share * share),
            TweenCurve::Shake => start + Vec3::X * 0.13 * (3.0 * TAU * share).sin() * (1.0 - share),
        };
        let grown = if self.path == TweenCurve::Appear { (share * 2.5).min(1.0) } else { eased };
        let tilt =
            if matches!(self.path, TweenCurve::Flip(_)) { (PI * eased + FRAC_PI_2) % PI - FRAC_PI_2 } else { 0.0 };
        let scale = if share == 1.0 { self.to.scale } else { from.scale.x.lerp(self.to.scale, grown) };
        // A scale of zero has no inverse, which lighting needs.
        Transform {
            translation: place,
            rotation: Quat::from_rotation_x(if share == 1.0 { 0.0 } else { tilt }),
            scale: Vec3::splat(scale.max(1e-3)),
        }
    }
}

#[derive(Component)]
pub(super) struct TweenSequence {
    tweens: VecDeque<Tween>,
    /// Where the current leg began.
    from: Option<Transform>,
    elapsed: f32,
    /// What comes next need not wait for it.
    pub is_aside: bool,
}

impl TweenSequence {
    pub fn new(tweens: impl IntoIterator<Item = Tween>) -> Self {
        Self { tweens: tweens.into_iter().collect(), from: None, elapsed: 0.0, is_aside: false }
    }

    pub fn aside(self, is_aside: bool) -> Self {
        Self { is_aside, ..self }
    }
}

/// Moves pieces on by time, however many legs a frame covers. One that ends on no hole is gone.
pub(super) fn fly(
    mut commands: Commands,
    mut sequences: Query<(Entity, &mut TweenSequence, &mut Transform, &BoardPiece, &mut DisplayedFace, Has<OnHole>)>,
    frame_time: Res<FrameTime>,
    animation: Res<AnimationStatus>,
    settings: Res<Settings>,
    mut cues: MessageWriter<AnimationCue>,
) {
    let delta = frame_time.delta * settings.animation_speed * if animation.is_skipping { HURRIED_SPEED } else { 1.0 };
    for (piece, mut sequence, mut transform, token, mut showing, is_placed) in &mut sequences {
        sequence.elapsed += delta;
        while let Some(&tween) = sequence.tweens.front() {
            let from = *sequence.from.get_or_insert(*transform);
            let share = if sequence.elapsed >= tween.seconds { 1.0 } else { sequence.elapsed / tween.seconds };
            *transform = tween.pose(from, share);
            if matches!(tween.path, TweenCurve::Flip(_)) && share >= 0.5 {
                showing.set_if_neq(DisplayedFace(token.face));
            }
            if share < 1.0 {
                break;
            }
            cues.write_batch(tween.cue);
            sequence.elapsed -= tween.seconds;
            sequence.from = None;
            sequence.tweens.pop_front();
        }
        if sequence.tweens.is_empty() && is_placed {
            commands.entity(piece).remove::<TweenSequence>();
        } else if sequence.tweens.is_empty() {
            commands.entity(piece).despawn();
        }
    }
}

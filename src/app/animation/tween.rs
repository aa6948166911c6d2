//! Tweens: a piece's motion as a sequence of timed segments.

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

const SKIP_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TweenCurve {
    Wait,
    /// A move that eases in and out, rising by this height on the way.
    Glide(f32),
    /// A move at a steady speed, as part of a run along a curved line.
    Linear,
    /// A parabola of this height.
    Arc(f32),
    /// An arc round the board's centre.
    Circle,
    /// A fall, while scaling up from nothing.
    Appear,
    Shake,
    /// A flip that rises by this height, and shows the piece's new face from half way.
    Flip(f32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tween {
    pub to: RestPose,
    pub seconds: f32,
    pub curve: TweenCurve,
    /// The cue to send when the tween ends.
    pub cue: Option<AnimationCue>,
}

impl Tween {
    pub fn new(curve: TweenCurve, to: RestPose, seconds: f32) -> Self {
        Self { to, seconds, curve, cue: None }
    }

    pub fn with_cue(self, cue: AnimationCue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// Returns the piece's transform at `progress`, from 0 to 1.
    fn pose(&self, from: Transform, progress: f32) -> Transform {
        let start = from.translation;
        let end = self.to.at;
        let eased = EaseFunction::SmoothStep.sample_clamped(progress);
        let position = match self.curve {
            TweenCurve::Wait => return from,
            _ if progress == 1.0 && self.curve != TweenCurve::Shake => end,
            TweenCurve::Glide(rise) | TweenCurve::Flip(rise) => {
                start.lerp(end, eased) + Vec3::Y * rise * (PI * progress).sin()
            }
            TweenCurve::Linear => start.lerp(end, progress),
            TweenCurve::Arc(rise) => start.lerp(end, progress) + Vec3::Y * rise * 4.0 * progress * (1.0 - progress),
            TweenCurve::Circle => {
                let turn = start.xz().angle_to(end.xz()) * EaseFunction::QuadraticOut.sample_clamped(progress);
                above(Vec2::from_angle(turn).rotate(start.xz()), end.y)
            }
            TweenCurve::Appear => start.lerp(end, progress * progress),
            TweenCurve::Shake => start + Vec3::X * 0.13 * (3.0 * TAU * progress).sin() * (1.0 - progress),
        };
        let growth = if self.curve == TweenCurve::Appear { (progress * 2.5).min(1.0) } else { eased };
        let tilt =
            if matches!(self.curve, TweenCurve::Flip(_)) { (PI * eased + FRAC_PI_2) % PI - FRAC_PI_2 } else { 0.0 };
        let scale = if progress == 1.0 { self.to.scale } else { from.scale.x.lerp(self.to.scale, growth) };
        // A scale of zero has no inverse, which lighting needs.
        Transform {
            translation: position,
            rotation: Quat::from_rotation_x(if progress == 1.0 { 0.0 } else { tilt }),
            scale: Vec3::splat(scale.max(1e-3)),
        }
    }
}

#[derive(Component)]
pub(super) struct TweenSequence {
    tweens: VecDeque<Tween>,
    /// The transform at the start of the current tween.
    from: Option<Transform>,
    elapsed: f32,
    /// Whether the next move may start animating before this sequence ends.
    pub is_background: bool,
}

impl TweenSequence {
    pub fn new(tweens: impl IntoIterator<Item = Tween>) -> Self {
        Self { tweens: tweens.into_iter().collect(), from: None, elapsed: 0.0, is_background: false }
    }

    pub fn in_background(self, is_background: bool) -> Self {
        Self { is_background, ..self }
    }
}

/// How far animations advance in this frame.
pub(super) fn animation_seconds(frame_time: &FrameTime, settings: &Settings, animation: &AnimationStatus) -> f32 {
    frame_time.delta * settings.animation_speed * if animation.is_skipping { SKIP_SPEED } else { 1.0 }
}

/// Advances every sequence by the frame's time, which may span several tweens. A piece that ends on no hole is
/// despawned.
pub(super) fn advance_tweens(
    mut commands: Commands,
    mut sequences: Query<(Entity, &mut TweenSequence, &mut Transform, &BoardPiece, &mut DisplayedFace, Has<OnHole>)>,
    frame_time: Res<FrameTime>,
    animation: Res<AnimationStatus>,
    settings: Res<Settings>,
    mut cues: MessageWriter<AnimationCue>,
) {
    let delta = animation_seconds(&frame_time, &settings, &animation);
    for (entity, mut sequence, mut transform, piece, mut displayed_face, is_placed) in &mut sequences {
        sequence.elapsed += delta;
        while let Some(&tween) = sequence.tweens.front() {
            let from = *sequence.from.get_or_insert(*transform);
            let progress = if sequence.elapsed >= tween.seconds { 1.0 } else { sequence.elapsed / tween.seconds };
            *transform = tween.pose(from, progress);
            if matches!(tween.curve, TweenCurve::Flip(_)) && progress >= 0.5 {
                displayed_face.set_if_neq(DisplayedFace(piece.face));
            }
            if progress < 1.0 {
                break;
            }
            if let Some(cue) = tween.cue {
                cues.write(cue);
            }
            sequence.elapsed -= tween.seconds;
            sequence.from = None;
            sequence.tweens.pop_front();
        }
        if sequence.tweens.is_empty() && is_placed {
            commands.entity(entity).remove::<TweenSequence>();
        } else if sequence.tweens.is_empty() {
            commands.entity(entity).despawn();
        }
    }
}

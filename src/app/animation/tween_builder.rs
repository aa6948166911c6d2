//! Builds the tweens for each kind of motion.

use bevy::prelude::*;

use super::tween::{Tween, TweenCurve};
use crate::{
    app::{
        look::{
            geometry::{BoardGeometry, RestPose, above},
            styles::BoardStyle,
        },
        model::animation::AnimationCue,
    },
    rules::{MoveStyle, Piece, Place, Point},
};

const STEP_SECONDS: f32 = 0.2;
/// The time of a run of one unit. Longer runs go faster.
const RUN_SECONDS: f32 = 0.26;
const HOP_SECONDS: f32 = 0.18;
const HOP_HEIGHT: f32 = 0.95;
const DROP_HEIGHT: f32 = 2.2;
/// An attacker comes down this far above the board, on top of the defender.
const POUNCE_HEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct TweenBuilder {
    pub geometry: BoardGeometry,
    /// The reduced motion setting, which keeps pieces on the board's surface.
    pub reduced_motion: bool,
}

pub(super) fn total_seconds(tweens: &[Tween]) -> f32 {
    tweens.iter().map(|tween| tween.seconds).sum()
}

fn raised(rest_pose: RestPose, height: f32) -> RestPose {
    RestPose { at: rest_pose.at + Vec3::Y * height, ..rest_pose }
}

impl TweenBuilder {
    pub fn rest_pose(self, piece: Piece) -> RestPose {
        self.geometry.rest_pose(piece.at, piece.layer)
    }

    pub fn rise(self, height: f32) -> f32 {
        if self.reduced_motion { 0.0 } else { height }
    }

    pub fn bounce(self, at: RestPose, height: f32, seconds: f32) -> Tween {
        Tween::new(TweenCurve::Arc(self.rise(height)), at, seconds)
    }

    /// Shakes an attacked piece after `delay`.
    pub fn flinch(self, at: RestPose, delay: f32, seconds: f32) -> Vec<Tween> {
        vec![Tween::new(TweenCurve::Wait, at, delay), Tween::new(TweenCurve::Shake, at, self.rise(seconds))]
    }

    pub fn settle(self, at: RestPose) -> Tween {
        self.bounce(at, 0.05, 0.07)
    }

    /// Moves a piece through `stops`, the first of which is the start. `hops_before` counts the chain's earlier hops.
    pub fn travel(self, stops: &[RestPose], style: MoveStyle, hops_before: usize) -> Vec<Tween> {
        let tween = |(count, segment): (usize, &[RestPose])| {
            let length = segment[0].at.xz().distance(segment[1].at.xz());
            let stretch = (length / 2.0).sqrt();
            match style {
                MoveStyle::Slide => vec![
                    Tween::new(TweenCurve::Glide(self.rise(0.13)), segment[1], STEP_SECONDS * length.sqrt())
                        .with_cue(AnimationCue::Stepped),
                ],
                MoveStyle::Hops => {
                    let curve = if self.reduced_motion {
                        TweenCurve::Glide(0.0)
                    } else {
                        TweenCurve::Arc(HOP_HEIGHT * stretch)
                    };
                    vec![
                        Tween::new(curve, segment[1], HOP_SECONDS * stretch)
                            .with_cue(AnimationCue::Hopped(hops_before + count)),
                        Tween::new(TweenCurve::Wait, segment[1], 0.035),
                    ]
                }
            }
        };
        stops.windows(2).enumerate().flat_map(tween).collect()
    }

    /// Slides a piece along `path` in one run that follows its curved lines, or `None` if it has none.
    pub fn run(self, path: &[Point]) -> Option<Vec<Tween>> {
        path.windows(2).find(|leg| self.geometry.layout.is_curved(leg[0], leg[1]))?;
        let mut spots: Vec<Vec2> = path.windows(2).flat_map(|leg| self.geometry.course(leg[0], leg[1])).collect();
        spots.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-3));
        let length: f32 = spots.windows(2).map(|step| step[0].distance(step[1])).sum();
        let seconds_per_unit = RUN_SECONDS / length.sqrt();
        let tween = |step: &[Vec2]| {
            let to = RestPose { at: above(step[1], 0.0), scale: 1.0 };
            Tween::new(TweenCurve::Linear, to, seconds_per_unit * step[0].distance(step[1]))
        };
        let mut tweens: Vec<Tween> = spots.windows(2).map(tween).collect();
        tweens.last_mut()?.cue = Some(AnimationCue::Stepped);
        Some(tweens)
    }

    /// Makes a move's last tween end on top of the attacked piece.
    pub fn pounce(self, mut tweens: Vec<Tween>) -> Vec<Tween> {
        tweens.retain(|tween| tween.curve != TweenCurve::Wait);
        if let Some(last) = tweens.last_mut() {
            let curve =
                if let TweenCurve::Glide(_) = last.curve { TweenCurve::Arc(self.rise(0.4)) } else { last.curve };
            *last =
                Tween::new(curve, raised(last.to, POUNCE_HEIGHT), last.seconds + 0.06).with_cue(AnimationCue::Clash);
            let on_top = last.to;
            tweens.push(self.bounce(on_top, 0.35, 0.3));
        }
        tweens
    }

    /// Moves `piece` from `from` to its rest pose: back to a point, into a tray, or round a gutter.
    pub fn carry(self, from: Vec3, piece: Piece) -> Vec<Tween> {
        let to = self.rest_pose(piece);
        let distance = from.distance(to.at);
        if distance < 2.0 * POUNCE_HEIGHT {
            return vec![Tween::new(TweenCurve::Glide(0.0), to, 0.12).with_cue(AnimationCue::Stepped)];
        }
        if matches!(piece.at, Place::Tray(_)) && self.geometry.style == BoardStyle::Gutter {
            let entry =
                RestPose { at: above(from.xz().normalize_or(Vec2::Y) * self.geometry.gutter_radius(), to.at.y), ..to };
            let roll = Tween::new(TweenCurve::Circle, to, 0.15 + 0.3 * entry.at.xz().angle_to(to.at.xz()).abs());
            return vec![
                self.bounce(entry, 1.1, 0.35).with_cue(AnimationCue::Placed),
                roll.with_cue(AnimationCue::Placed),
            ];
        }
        vec![
            Tween::new(TweenCurve::Glide(self.rise(0.5 + 0.15 * distance)), to, 0.28 + 0.035 * distance)
                .with_cue(AnimationCue::Placed),
        ]
    }

    pub fn flip(self, at: RestPose) -> Tween {
        if self.reduced_motion {
            Tween::new(TweenCurve::Flip(0.0), at, 0.0)
        } else {
            Tween::new(TweenCurve::Flip(0.6), at, 0.34).with_cue(AnimationCue::Placed)
        }
    }

    /// Returns a new piece's starting transform, and the tweens that drop it after `delay`.
    pub fn drop_in(self, to: RestPose, delay: f32) -> (Transform, [Tween; 3]) {
        let start = Transform::from_translation(raised(to, self.rise(DROP_HEIGHT)).at).with_scale(Vec3::splat(1e-3));
        (
            start,
            [
                Tween::new(TweenCurve::Wait, to, self.rise(delay)),
                Tween::new(TweenCurve::Appear, to, 0.3).with_cue(AnimationCue::Placed),
                self.settle(to),
            ],
        )
    }

    pub fn vanish(self, from: RestPose) -> Tween {
        Tween::new(TweenCurve::Glide(0.0), RestPose { scale: 0.0, ..raised(from, self.rise(1.0)) }, 0.25)
    }
}

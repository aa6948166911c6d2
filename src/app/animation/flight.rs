//! A piece's motion, as legs that take a set time.

use std::{
    collections::VecDeque,
    f32::consts::{FRAC_PI_2, PI, TAU},
};

use bevy::prelude::*;

use crate::app::{
    board::{OnHole, Showing, Token},
    floor::{Perch, above},
    flow::{Clock, Cue, Stage},
    settings::Settings,
};

const HURRIED_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Path {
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
pub(super) struct Leg {
    pub to: Perch,
    pub seconds: f32,
    pub path: Path,
    /// Given on arrival.
    pub cue: Option<Cue>,
}

impl Leg {
    pub fn new(path: Path, to: Perch, seconds: f32) -> Self {
        Self { to, seconds, path, cue: None }
    }

    pub fn then(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// The piece when `share` of the leg has passed.
    fn pose(&self, from: Transform, share: f32) -> Transform {
        let (start, end) = (from.translation, self.to.at);
        let eased = EaseFunction::SmoothStep.sample_clamped(share);
        let place = match self.path {
            Path::Wait => return from,
            _ if share == 1.0 && self.path != Path::Shake => end,
            Path::Glide(rise) | Path::Flip(rise) => start.lerp(end, eased) + Vec3::Y * rise * (PI * share).sin(),
            Path::Arc(rise) => start.lerp(end, share) + Vec3::Y * rise * 4.0 * share * (1.0 - share),
            Path::Circle => {
                let turn = start.xz().angle_to(end.xz()) * EaseFunction::QuadraticOut.sample_clamped(share);
                above(Vec2::from_angle(turn).rotate(start.xz()), end.y)
            }
            Path::Appear => start.lerp(end, share * share),
            Path::Shake => start + Vec3::X * 0.13 * (3.0 * TAU * share).sin() * (1.0 - share),
        };
        let grown = if self.path == Path::Appear { (share * 2.5).min(1.0) } else { eased };
        let tilt = if matches!(self.path, Path::Flip(_)) { (PI * eased + FRAC_PI_2) % PI - FRAC_PI_2 } else { 0.0 };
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
pub(super) struct Flight {
    legs: VecDeque<Leg>,
    /// Where the current leg began.
    from: Option<Transform>,
    elapsed: f32,
    /// What comes next need not wait for it.
    pub is_aside: bool,
}

impl Flight {
    pub fn new(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self { legs: legs.into_iter().collect(), from: None, elapsed: 0.0, is_aside: false }
    }

    pub fn aside(self, is_aside: bool) -> Self {
        Self { is_aside, ..self }
    }
}

/// Moves pieces on by time, however many legs a frame covers. One that ends on no hole is gone.
pub(super) fn fly(
    mut commands: Commands,
    mut flights: Query<(Entity, &mut Flight, &mut Transform, &Token, &mut Showing, Has<OnHole>)>,
    (clock, stage, settings): (Res<Clock>, Res<Stage>, Res<Settings>),
    mut cues: MessageWriter<Cue>,
) {
    let delta = clock.delta * settings.animation_speed * if stage.hurried { HURRIED_SPEED } else { 1.0 };
    for (piece, mut flight, mut transform, token, mut showing, is_placed) in &mut flights {
        flight.elapsed += delta;
        while let Some(&leg) = flight.legs.front() {
            let from = *flight.from.get_or_insert(*transform);
            let share = if flight.elapsed >= leg.seconds { 1.0 } else { flight.elapsed / leg.seconds };
            *transform = leg.pose(from, share);
            if matches!(leg.path, Path::Flip(_)) && share >= 0.5 {
                showing.set_if_neq(Showing(token.face));
            }
            if share < 1.0 {
                break;
            }
            cues.write_batch(leg.cue);
            flight.elapsed -= leg.seconds;
            flight.from = None;
            flight.legs.pop_front();
        }
        if flight.legs.is_empty() && is_placed {
            commands.entity(piece).remove::<Flight>();
        } else if flight.legs.is_empty() {
            commands.entity(piece).despawn();
        }
    }
}

//! A piece's motion, as legs that take a set time.

use std::{
    collections::VecDeque,
    f32::consts::{PI, TAU},
};

use bevy::prelude::*;

use crate::app::{
    board::OnHole,
    flow::{Clock, Cue, Stage},
    settings::Settings,
};

const HURRIED_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Path {
    Wait,
    /// Eased at both ends, rising by this much on the way.
    Glide(f32),
    /// Thrown, rising by this much.
    Arc(f32),
    /// Falling, and growing from nothing.
    Appear,
    Vanish,
    Shake,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub to: Vec3,
    pub seconds: f32,
    pub path: Path,
    /// Given on arrival.
    pub cue: Option<Cue>,
}

impl Leg {
    pub fn new(path: Path, to: Vec3, seconds: f32) -> Self {
        Self { to, seconds, path, cue: None }
    }

    pub fn then(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// The piece's place and size when `share` of the leg has passed.
    fn pose(&self, from: Transform, share: f32) -> (Vec3, f32) {
        let (start, size) = (from.translation, from.scale.x);
        let eased = EaseFunction::SmoothStep.sample_clamped(share);
        match self.path {
            Path::Wait => (start, size),
            Path::Glide(rise) => (start.lerp(self.to, eased) + Vec3::Y * rise * (PI * share).sin(), size),
            Path::Arc(rise) => (start.lerp(self.to, share) + Vec3::Y * rise * 4.0 * share * (1.0 - share), size),
            Path::Appear => (start.lerp(self.to, share * share), (share * 2.5).min(1.0)),
            Path::Vanish => (start.lerp(self.to, eased), size * (1.0 - eased)),
            Path::Shake => (start + Vec3::X * 0.13 * (3.0 * TAU * share).sin() * (1.0 - share), size),
        }
    }
}

#[derive(Component)]
pub(super) struct Flight {
    legs: VecDeque<Leg>,
    /// Where the current leg began.
    from: Option<Transform>,
    elapsed: f32,
}

impl Flight {
    pub fn new(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self { legs: legs.into_iter().collect(), from: None, elapsed: 0.0 }
    }
}

/// Moves pieces on by time, however many legs a frame covers. One that ends on no hole is gone.
pub(super) fn fly(
    mut commands: Commands,
    mut flights: Query<(Entity, &mut Flight, &mut Transform, Has<OnHole>)>,
    (clock, stage, settings): (Res<Clock>, Res<Stage>, Res<Settings>),
    mut cues: MessageWriter<Cue>,
) {
    let delta = clock.delta * settings.animation_speed * if stage.hurried { HURRIED_SPEED } else { 1.0 };
    for (piece, mut flight, mut transform, is_placed) in &mut flights {
        flight.elapsed += delta;
        while let Some(&leg) = flight.legs.front() {
            let from = *flight.from.get_or_insert(*transform);
            let share = if flight.elapsed >= leg.seconds { 1.0 } else { flight.elapsed / leg.seconds };
            let (place, size) = leg.pose(from, share);
            // A scale of zero has no inverse, which lighting needs.
            *transform = Transform::from_translation(place).with_scale(Vec3::splat(size.max(1e-3)));
            if share < 1.0 {
                break;
            }
            cues.write_batch(leg.cue);
            flight.elapsed -= leg.seconds;
            flight.from = None;
            flight.legs.pop_front();
        }
        match (flight.legs.is_empty(), is_placed) {
            (false, _) => {}
            (true, true) => {
                commands.entity(piece).remove::<Flight>();
            }
            (true, false) => commands.entity(piece).despawn(),
        }
    }
}

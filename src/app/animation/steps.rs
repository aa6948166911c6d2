//! The legs of each kind of motion.

use bevy::prelude::*;

use super::flight::{Leg, Path};
use crate::{
    app::{
        floor::{Floor, Perch, above},
        flow::Cue,
    },
    rules::{Gait, Piece, Place},
};

const STEP_SECONDS: f32 = 0.2;
const HOP_SECONDS: f32 = 0.18;
const HOP_HEIGHT: f32 = 0.95;
const DROP_HEIGHT: f32 = 2.2;
/// An attacker comes down this far above the board, on top of the defender.
const POUNCE_HEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub floor: Floor,
    /// Pieces stay on the board, for those who have asked for less motion.
    pub is_calm: bool,
}

pub(super) fn seconds(legs: &[Leg]) -> f32 {
    legs.iter().map(|leg| leg.seconds).sum()
}

fn raised(perch: Perch, height: f32) -> Perch {
    Perch { at: perch.at + Vec3::Y * height, ..perch }
}

impl Steps {
    pub fn perch(self, piece: Piece) -> Perch {
        self.floor.perch(piece.at, piece.layer)
    }

    pub fn rise(self, height: f32) -> f32 {
        if self.is_calm { 0.0 } else { height }
    }

    pub fn bounce(self, at: Perch, height: f32, seconds: f32) -> Leg {
        Leg::new(Path::Arc(self.rise(height)), at, seconds)
    }

    /// A shudder after `delay`, for a piece that is attacked.
    pub fn flinch(self, at: Perch, delay: f32, seconds: f32) -> Vec<Leg> {
        vec![Leg::new(Path::Wait, at, delay), Leg::new(Path::Shake, at, self.rise(seconds))]
    }

    pub fn settle(self, at: Perch) -> Leg {
        self.bounce(at, 0.05, 0.07)
    }

    /// Through `stops`, the first of which is the start. `hops_before` were made earlier in the chain.
    pub fn travel(self, stops: &[Perch], gait: Gait, hops_before: usize) -> Vec<Leg> {
        let leg = |(count, link): (usize, &[Perch])| {
            let length = link[0].at.xz().distance(link[1].at.xz());
            let stretch = (length / 2.0).sqrt();
            match gait {
                Gait::Slide => vec![
                    Leg::new(Path::Glide(self.rise(0.13)), link[1], STEP_SECONDS * length.sqrt()).then(Cue::Stepped),
                ],
                Gait::Hops => {
                    let path = if self.is_calm { Path::Glide(0.0) } else { Path::Arc(HOP_HEIGHT * stretch) };
                    vec![
                        Leg::new(path, link[1], HOP_SECONDS * stretch).then(Cue::Hopped(hops_before + count)),
                        Leg::new(Path::Wait, link[1], 0.035),
                    ]
                }
            }
        };
        stops.windows(2).enumerate().flat_map(leg).collect()
    }

    /// Makes the last leg of a journey end on top of the piece that is attacked.
    pub fn pounce(self, mut legs: Vec<Leg>) -> Vec<Leg> {
        legs.retain(|leg| leg.path != Path::Wait);
        if let Some(last) = legs.last_mut() {
            let path = if let Path::Glide(_) = last.path { Path::Arc(self.rise(0.4)) } else { last.path };
            *last = Leg::new(path, raised(last.to, POUNCE_HEIGHT), last.seconds + 0.06).then(Cue::Clash);
            let on_top = last.to;
            legs.push(self.bounce(on_top, 0.35, 0.3));
        }
        legs
    }

    /// From anywhere to where `piece` belongs: back to a point, into a tray, or round a gutter.
    pub fn carry(self, from: Vec3, piece: Piece) -> Vec<Leg> {
        let to = self.perch(piece);
        let distance = from.distance(to.at);
        if distance < 2.0 * POUNCE_HEIGHT {
            return vec![Leg::new(Path::Glide(0.0), to, 0.12).then(Cue::Stepped)];
        }
        if matches!(piece.at, Place::Tray(_)) && self.floor.is_round() {
            let entry =
                Perch { at: above(from.xz().normalize_or(Vec2::Y) * self.floor.gutter_radius(), to.at.y), ..to };
            let roll = Leg::new(Path::Circle, to, 0.15 + 0.3 * entry.at.xz().angle_to(to.at.xz()).abs());
            return vec![self.bounce(entry, 1.1, 0.35).then(Cue::Placed), roll.then(Cue::Placed)];
        }
        vec![Leg::new(Path::Glide(self.rise(0.5 + 0.15 * distance)), to, 0.28 + 0.035 * distance).then(Cue::Placed)]
    }

    pub fn flip(self, at: Perch) -> Leg {
        if self.is_calm {
            Leg::new(Path::Flip(0.0), at, 0.0)
        } else {
            Leg::new(Path::Flip(0.6), at, 0.34).then(Cue::Placed)
        }
    }

    /// Where a new piece starts, and its fall after `delay`.
    pub fn drop_in(self, to: Perch, delay: f32) -> (Transform, [Leg; 3]) {
        let start = Transform::from_translation(raised(to, self.rise(DROP_HEIGHT)).at).with_scale(Vec3::splat(1e-3));
        (
            start,
            [
                Leg::new(Path::Wait, to, self.rise(delay)),
                Leg::new(Path::Appear, to, 0.3).then(Cue::Placed),
                self.settle(to),
            ],
        )
    }

    pub fn vanish(self, from: Perch) -> Leg {
        Leg::new(Path::Glide(0.0), Perch { scale: 0.0, ..raised(from, self.rise(1.0)) }, 0.25)
    }
}

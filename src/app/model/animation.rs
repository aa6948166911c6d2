//! What other plugins know of the animation.

use bevy::prelude::*;

use crate::rules::Seat;

/// A moment of the animation, for sound and effects to join in on.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationCue {
    Stepped,
    /// The landing of a chain's hop, counted from 0.
    Hopped(usize),
    /// A piece was set down other than by a move.
    Placed,
    /// An attacker meets a defender.
    Clash,
    /// A piece is taken without one, by being jumped.
    Jumped,
    Check,
    Refused,
    Finished,
    Triumph,
    Defeat,
}

/// The player has acted, so whatever is being shown should get out of the way.
#[derive(Message, Clone)]
pub struct SkipAnimation;

/// What is being shown. Written by `animation`.
#[derive(Resource, Default, PartialEq)]
pub struct AnimationStatus {
    pub busy: bool,
    /// The seat whose move is in flight.
    pub actor: Option<Seat>,
    pub is_skipping: bool,
}

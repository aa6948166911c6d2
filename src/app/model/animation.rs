//! The animation's state and cues, as other plugins see them.

use bevy::prelude::*;

use crate::rules::{Heaps, Seat};

/// An animation event that sound and other effects are synchronised with.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationCue {
    Stepped,
    /// A piece landed from the hop with this index in its chain, counted from 0.
    Hopped(usize),
    /// A piece was set down other than by a move.
    Placed,
    /// An attacker meets a defender.
    Clash,
    /// A piece is captured by a jump, with no clash.
    Jumped,
    /// A piece is pinned where it stands.
    Pinned,
    /// A piece changes sides.
    Converted,
    /// The piece with this index in a completed shape jumps.
    Completed(usize),
    /// The seeds of a hole are lifted.
    Scooped,
    /// A seed is dropped.
    Sown,
    /// The seeds of a hole go to a store.
    Reaped,
    /// A hole is claimed.
    Claimed,
    Check,
    Refused,
    Finished,
    Triumph,
    Defeat,
}

/// Asks for the running animations to be cut short, because the player has acted.
#[derive(Message, Clone)]
pub struct SkipAnimation;

/// The state of the animation queue. Written by `animation`.
#[derive(Resource, Default, PartialEq)]
pub struct AnimationStatus {
    pub busy: bool,
    /// The seat whose move is being animated.
    pub actor: Option<Seat>,
    pub is_skipping: bool,
    /// A sowing game's counts as they are on the screen, which lags the position during a move.
    pub heaps: Option<Heaps>,
    /// Where the handful that is being sown is, and its number of seeds.
    pub hand: Option<(Vec3, usize)>,
}

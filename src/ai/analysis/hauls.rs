//! The reasons for a move, and its faults, where the pieces are common and whoever takes the most wins.

use serde::{Deserialize, Serialize};

use super::features::Features;
use crate::{i18n::Phrase, rules::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HaulReason {
    pub(super) taken: usize,
    /// The most that the next seat can then take.
    pub(super) left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaulFault {
    /// The move takes the first number of pieces, and the better move the second.
    TakesFewer(usize, usize),
    /// The next seat can take the first number of pieces, and after the better move only the second.
    Leaves(usize, usize),
}

impl HaulReason {
    pub(super) fn of(before: &Features, played: &Move, after: &Features) -> Self {
        Self { taken: before.losses(played).0.len(), left: after.largest_haul() }
    }

    pub(super) fn phrase(self) -> Phrase {
        phrase!("motive-haul", taken = self.taken, left = self.left)
    }
}

impl HaulFault {
    /// The fault that accounts for the most pieces.
    pub(super) fn of(played: HaulReason, better: HaulReason) -> Option<Self> {
        let faults = [
            (played.left.saturating_sub(better.left), Self::Leaves(played.left, better.left)),
            (better.taken.saturating_sub(played.taken), Self::TakesFewer(played.taken, better.taken)),
        ];
        faults.into_iter().filter(|&(pieces, _)| pieces > 0).max_by_key(|&(pieces, _)| pieces).map(|(_, fault)| fault)
    }

    pub(super) fn phrase(self) -> Phrase {
        match self {
            Self::TakesFewer(taken, most) => phrase!("fault-small-haul", taken = taken, most = most),
            Self::Leaves(left, instead) => phrase!("fault-leaves-haul", left = left, instead = instead),
        }
    }
}

//! Army set-ups: their validation, the ready-made ones, and random generation.

use std::{fmt, str::FromStr};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Rank,
    arm::{self, Arm, COLUMNS, SLOTS},
    mines,
};
use crate::{
    i18n::Phrase,
    rules::{Landmark, Point, View},
};

/// One side's set-up, which is always legal: six rows of five slots, the front row first, from the owner's left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army([Option<Rank>; SLOTS]);

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[error("{}", self.phrase())]
pub enum ArmyError {
    Flag,
    Mine,
    Bomb,
    Camp,
    Count { letter: char, expected: usize, found: usize },
    Shape,
    OtherSide,
}

impl ArmyError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Flag => phrase!("army-flag"),
            Self::Mine => phrase!("army-mine"),
            Self::Bomb => phrase!("army-bomb"),
            Self::Camp => phrase!("army-camp"),
            Self::Count { letter, expected, found } => {
                phrase!("army-count", expected = expected, letter = letter, found = found)
            }
            Self::Shape => phrase!("army-shape"),
            Self::OtherSide => phrase!("army-other-side"),
        }
    }
}

impl Army {
    /// Good set-ups in different styles, each as an id and its text.
    pub const READY_MADE: [(&str, &str); 4] = [
        ("balanced", "DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFLPC"),
        ("fortress", "CDPBR/T.E.D/PX.EG/B.M.X/ERCLT/CPLFL"),
        ("spearhead", "MTDCB/G.E.X/XP.ER/D.C.B/TLERP/LFLCP"),
        ("decoy", "BPGCD/R.E.X/MX.PT/E.D.C/BLRET/LPCFL"),
    ];

    pub fn ready_made() -> impl Iterator<Item = (Phrase, Self)> {
        Self::READY_MADE
            .iter()
            .filter_map(|(id, text)| Some((Phrase::new(format!("ready-made-{id}")), text.parse().ok()?)))
    }

    pub fn new(slots: [Option<Rank>; SLOTS]) -> Result<Self, ArmyError> {
        for rank in Rank::ALL {
            let expected = rank.per_side();
            let found = slots.iter().filter(|&&slot| slot == Some(rank)).count();
            if found != expected {
                return Err(ArmyError::Count { letter: rank.letter(), expected, found });
            }
        }
        for (slot, &rank) in slots.iter().enumerate() {
            Self::check_slot(slot, rank)?;
        }
        Ok(Self(slots))
    }

    pub(super) fn check_slot(slot: usize, rank: Option<Rank>) -> Result<(), ArmyError> {
        let landmark = arm::landmark(slot);
        let from_front = slot / COLUMNS;
        match rank {
            _ if rank.is_some() == (landmark == Some(Landmark::Camp)) => Err(ArmyError::Camp),
            Some(Rank::Flag) if landmark != Some(Landmark::Headquarters) => Err(ArmyError::Flag),
            Some(Rank::Mine) if from_front < 4 => Err(ArmyError::Mine),
            Some(Rank::Bomb) if from_front == 0 => Err(ArmyError::Bomb),
            _ => Ok(()),
        }
    }

    /// The army on an arm of a starting position.
    pub fn from_view(view: &View, arm: Arm) -> Result<Self, ArmyError> {
        Self::new(arm.points.map(|point| view.piece_at(point).and_then(|piece| Rank::from_letter(piece.face.letter))))
    }

    pub fn slots(&self) -> [Option<Rank>; SLOTS] {
        self.0
    }

    pub fn deployed(&self, arm: Arm) -> impl Iterator<Item = (Point, Rank)> {
        arm.points.iter().zip(self.0).filter_map(|(&point, rank)| Some((point, rank?)))
    }

    pub fn swapped(&self, arm: Arm, a: Point, b: Point) -> Result<Self, ArmyError> {
        let (a, b) = arm.slot(a).zip(arm.slot(b)).ok_or(ArmyError::OtherSide)?;
        let mut slots = self.0;
        slots.swap(a, b);
        Self::new(slots)
    }

    /// A random army that lays its mines as people do, wastes no officer at the back, and has a strong front.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut slots = [None; SLOTS];
        let (flag, mines) = mines::draw(rng);
        let mut pool: Vec<Rank> = Rank::full_set().collect();
        pool.shuffle(rng);
        let mut fill = |slot: usize, wanted: &dyn Fn(Rank) -> bool| {
            if slots[slot].is_none() {
                let fits = |rank: Rank| Self::check_slot(slot, Some(rank)).is_ok();
                let index = pool
                    .iter()
                    .position(|&rank| fits(rank) && wanted(rank))
                    .or_else(|| pool.iter().position(|&rank| fits(rank)));
                slots[slot] = index.map(|index| pool.remove(index));
            }
        };
        fill(flag, &|rank| rank == Rank::Flag);
        for slot in mines {
            fill(slot, &|rank| rank == Rank::Mine);
        }
        for slot in 25..SLOTS {
            fill(slot, &|rank| matches!(rank, Rank::Company | Rank::Platoon));
        }
        for slot in [0, 4] {
            fill(slot, &|rank| rank <= Rank::Brigade);
        }
        for slot in 0..5 {
            fill(slot, &|rank| rank < Rank::Engineer);
        }
        for slot in 20..25 {
            fill(slot, &|rank| rank >= Rank::Brigade && rank != Rank::Bomb);
        }
        for slot in 5..20 {
            fill(slot, &|_| true);
        }
        Self(slots)
    }
}

impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters =
            |rank: &[Option<Rank>]| rank.iter().map(|slot| slot.map_or('.', Rank::letter)).collect::<String>();
        f.write_str(&self.0.chunks(COLUMNS).map(letters).collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for Army {
    type Err = ArmyError;

    fn from_str(text: &str) -> Result<Self, ArmyError> {
        let slots: Vec<Option<Rank>> = text.chars().filter(|&letter| letter != '/').map(Rank::from_letter).collect();
        Self::new(slots.try_into().map_err(|_| ArmyError::Shape)?)
    }
}

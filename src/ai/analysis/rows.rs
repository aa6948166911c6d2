//! The reasons for a move in a game that is won by a row of stones.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::Phrase,
    rules::{Seat, Threat, ThreatKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowReason {
    BlocksFour,
    MakesFour,
    BlocksThree,
    MakesThree,
}

impl RowReason {
    /// The most urgent thing that a move does, from the threats before it and after it.
    pub fn of(mover: Seat, before: &[Threat], after: &[Threat]) -> Option<Self> {
        let has = |threats: &[Threat], seat: Seat, kind: ThreatKind| {
            threats.iter().any(|threat| threat.seat == seat && threat.kind == kind)
        };
        let blocks = |kind: ThreatKind| has(before, mover.rival(), kind) && !has(after, mover.rival(), kind);
        let makes = |kind: ThreatKind| !has(before, mover, kind) && has(after, mover, kind);
        let reasons = [
            (blocks(ThreatKind::Four), Self::BlocksFour),
            (makes(ThreatKind::Four), Self::MakesFour),
            (blocks(ThreatKind::OpenThree), Self::BlocksThree),
            (makes(ThreatKind::OpenThree), Self::MakesThree),
        ];
        reasons.into_iter().find(|&(applies, _)| applies).map(|(_, reason)| reason)
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::BlocksFour => phrase!("motive-blocks-four"),
            Self::MakesFour => phrase!("motive-makes-four"),
            Self::BlocksThree => phrase!("motive-blocks-three"),
            Self::MakesThree => phrase!("motive-makes-three"),
        }
    }
}

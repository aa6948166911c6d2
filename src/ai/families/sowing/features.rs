//! What the evaluation of a sowing game can count for a seat.

use serde::{Deserialize, Serialize};

use crate::rules::{Seat, board::Board, families::sowing::Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// 1 if it is to move.
    Turn,
    /// The seeds in its row.
    Seeds,
    /// The holes that it can sow.
    Holes,
    /// The holes whose seeds, sown anticlockwise, stay in its row: its waiting moves.
    Waits,
    /// The sum of its seeds' distances from the anticlockwise end of its row, in fours.
    Depth,
    /// The seeds in its holes of odd count, which one more seed would make even.
    Odd,
    /// The seeds in its fullest hole.
    Hoard,
    /// Its holes of two seeds that the rival could still claim.
    Claimable,
    /// 1 if it has claimed a hole.
    Claim,
    /// With a claim, the seeds on the board, in eights.
    ClaimSeeds,
    /// With a claim, that hole's distance from the nearer end of its row.
    ClaimCentre,
}

impl Feature {
    pub(super) fn count(self, position: &Position, seat: Seat) -> i32 {
        let width = position.variant.width();
        let row = position.row(seat).iter().map(|&seeds| usize::from(seeds));
        let claim = position.claims[seat.index()].map(usize::from);
        let count = match self {
            Self::Turn => usize::from(position.to_move() == seat),
            Self::Seeds => row.sum(),
            Self::Holes => row.filter(|&seeds| seeds > 0).count(),
            Self::Waits => {
                let reach = |seeds: usize| position.variant.reach_of(seeds);
                row.enumerate().filter(|&(place, seeds)| seeds > 0 && place + reach(seeds) < width).count()
            }
            Self::Depth => row.enumerate().map(|(place, seeds)| seeds * (width - 1 - place)).sum::<usize>() / 4,
            Self::Odd => row.filter(|seeds| seeds % 2 == 1).sum(),
            Self::Hoard => row.max().unwrap_or(0),
            Self::Claimable => {
                let holes = position.variant.row(seat);
                holes.filter(|&hole| position.holes[hole] == 2 && position.may_claim(seat.rival(), hole)).count()
            }
            Self::Claim => usize::from(claim.is_some()),
            Self::ClaimSeeds => claim.map_or(0, |_| position.seeds_on_board() / 8),
            Self::ClaimCentre => claim.map_or(0, |hole| (hole % width).min(width - 1 - hole % width)),
        };
        count as i32
    }
}

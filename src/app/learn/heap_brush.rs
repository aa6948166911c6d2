//! What a click does in the position editor of a sowing game.

use crate::{
    i18n::Phrase,
    rules::{Heaps, Match, Point, Viewer, notation},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeapBrush {
    #[default]
    Add,
    Remove,
    Empty,
    /// Gives the hole to the seat of the other row, or gives it back.
    Claim,
}

impl HeapBrush {
    /// The brushes of the game that `start` is the usual start of. It has claims if its rules accept one.
    pub fn all(start: &Match) -> Vec<Self> {
        let mut view = start.view(Viewer::Omniscient);
        let Some(heaps) = &mut view.heaps else { return Vec::new() };
        Self::Claim.touch(heaps, Point::from_index(1));
        let text = notation::write_position(start.layout(), &view);
        let has_claims = Match::new(start.game(), start.options(), Some(&text)).is_ok();
        [Self::Add, Self::Remove, Self::Empty].into_iter().chain(has_claims.then_some(Self::Claim)).collect()
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Add => phrase!("brush-add"),
            Self::Remove => phrase!("brush-remove"),
            Self::Empty => phrase!("brush-empty"),
            Self::Claim => phrase!("brush-claim"),
        }
    }

    pub fn touch(self, heaps: &mut Heaps, hole: Point) {
        let seeds = match self {
            Self::Add => heaps.seeds_in(hole).saturating_add(1),
            Self::Remove => heaps.seeds_in(hole).saturating_sub(1),
            Self::Empty | Self::Claim => 0,
        };
        heaps.holes[hole.index()] = seeds;
        let claimant = heaps.row_owner(hole).rival();
        let claim = &mut heaps.claims[claimant.index()];
        if *claim == Some(hole) {
            *claim = None;
        } else if self == Self::Claim {
            *claim = Some(hole);
        }
    }
}

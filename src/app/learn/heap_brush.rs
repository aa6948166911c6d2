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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::learn::Editor, rules::testing::game};

    #[test]
    fn the_editor_sets_heaps_claims_and_scores_and_refuses_too_many_seeds() {
        assert!(!HeapBrush::all(&game("dongjintian", "", None)).contains(&HeapBrush::Claim));
        let start = game("toguz-kumalak", "", None);
        let (mut editor, at) = (Editor::new(&start).unwrap(), |name| start.layout().find(name).unwrap());
        editor.touch(at("a1"));
        assert!(editor.game().err().unwrap().to_string().contains("163 seeds"));
        for (&brush, hole) in editor.heap_brushes.clone().iter().zip(["a1", "b1", "c1", "d2"]) {
            editor.heap_brush = brush;
            editor.touch(at(hole));
        }
        editor.add_to_store(10);
        assert_eq!(editor.game().unwrap().position(), "9,9,9,X,9,9,9,9,9/11,8,0,9,9,9,9,9,9 1 score=10,0");
    }
}

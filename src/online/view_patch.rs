//! Sends a view as its difference from the view before it, since a move changes few pieces.

use serde::{Deserialize, Serialize};

use crate::{
    room::Change,
    rules::{GameResult, Heaps, Piece, Seat, SoloRating, Standing, View, Warning, Zone},
};

/// Makes one view into another. Empty lists and `None` are left out of its JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewPatch {
    /// Indexes into the old list of pieces, in rising order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<usize>,
    /// Pieces with their indexes in the new list, in rising order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inserted: Vec<(usize, Piece)>,
    to_move: Seat,
    moves_for: Seat,
    /// `None` if they are as before.
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Standing>>,
    /// `None` if they are as before.
    #[serde(skip_serializing_if = "Option::is_none")]
    zones: Option<Vec<Zone>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<Warning>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<SoloRating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<GameResult>,
    #[serde(skip_serializing_if = "String::is_empty")]
    fields: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    heaps: Option<Heaps>,
}

impl ViewPatch {
    fn between(old: &View, new: &View) -> Self {
        let (mut removed, mut inserted) = (Vec::new(), Vec::new());
        let mut next_old = 0;
        for (index, piece) in new.pieces.iter().enumerate() {
            match old.pieces[next_old..].iter().position(|known| known == piece) {
                Some(skipped) => {
                    removed.extend(next_old..next_old + skipped);
                    next_old += skipped + 1;
                }
                None => inserted.push((index, *piece)),
            }
        }
        removed.extend(next_old..old.pieces.len());
        Self {
            removed,
            inserted,
            to_move: new.to_move,
            moves_for: new.moves_for,
            standings: (new.standings != old.standings).then(|| new.standings.clone()),
            zones: (new.zones != old.zones).then(|| new.zones.clone()),
            warning: new.warning,
            title: new.title,
            outcome: new.outcome.clone(),
            fields: new.fields.clone(),
            heaps: new.heaps.clone(),
        }
    }

    /// `None` if an index is out of range.
    fn apply(self, old: &View) -> Option<View> {
        let mut pieces = old.pieces.clone();
        for index in self.removed.into_iter().rev() {
            if index >= pieces.len() {
                return None;
            }
            pieces.remove(index);
        }
        for (index, piece) in self.inserted {
            if index > pieces.len() {
                return None;
            }
            pieces.insert(index, piece);
        }
        Some(View {
            pieces,
            to_move: self.to_move,
            moves_for: self.moves_for,
            standings: self.standings.unwrap_or_else(|| old.standings.clone()),
            zones: self.zones.unwrap_or_else(|| old.zones.clone()),
            warning: self.warning,
            title: self.title,
            outcome: self.outcome,
            fields: self.fields,
            heaps: self.heaps,
        })
    }
}

/// Replaces each view in `changes` with a patch. `known` is the last view that their reader has, and is moved on.
pub fn compress(changes: impl IntoIterator<Item = Change>, known: &mut View) -> Vec<Change<ViewPatch>> {
    let compress_change = |change: Change| {
        if let Change::Snapshot(snapshot) = &change {
            known.clone_from(&snapshot.status.view);
        }
        change.map_view(|view| {
            let patch = ViewPatch::between(known, &view);
            *known = view;
            Some(patch)
        })
    };
    changes.into_iter().filter_map(compress_change).collect()
}

/// The reverse of [`compress`]. `None` if a patch does not fit.
pub fn expand(changes: Vec<Change<ViewPatch>>, mut known: View) -> Option<Vec<Change>> {
    let expand_change = |change: Change<ViewPatch>| {
        if let Change::Snapshot(snapshot) = &change {
            known.clone_from(&snapshot.status.view);
        }
        change.map_view(|patch| {
            known = patch.apply(&known)?;
            Some(known.clone())
        })
    };
    changes.into_iter().map(expand_change).collect()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        ai::SeededRng,
        online::testing::{SETUPS, dealt},
        rules::Viewer,
    };

    #[test]
    fn a_patch_makes_any_view_of_a_game_from_any_other_and_is_short_for_one_move() {
        let mut rng = SeededRng::seed_from_u64(1);
        for setup in SETUPS {
            let mut game = dealt(setup);
            let mut views = vec![game.view(Viewer::Seat(Seat::FIRST))];
            while views.len() < 60
                && let Some(next) = game.legal_moves().choose(&mut rng)
            {
                game.play(next).unwrap();
                views.push(game.view(Viewer::Seat(Seat::FIRST)));
            }
            for (old, new) in views.iter().flat_map(|old| views.iter().map(move |new| (old, new))) {
                assert_eq!(ViewPatch::between(old, new).apply(old).as_ref(), Some(new), "{setup:?}");
            }
            assert!(ViewPatch::between(&views[0], &views[1]).inserted.len() <= 2, "{setup:?}");
        }
    }

    #[test]
    fn a_patch_with_an_index_out_of_range_is_refused() {
        let view = dealt(("pong-hau-ki", "")).view(Viewer::Spectator);
        assert_eq!(ViewPatch { removed: vec![4], ..ViewPatch::default() }.apply(&view), None);
        assert_eq!(ViewPatch { inserted: vec![(5, view.pieces[0])], ..ViewPatch::default() }.apply(&view), None);
    }
}

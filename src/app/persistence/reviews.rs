//! Stored reviews: one file for each reviewed game, with the engine's verdict on each move.

use std::io;

use serde::{Deserialize, Serialize};

use super::{json::parse_json, library};
use crate::{
    ai::analysis::{evaluation::Evaluation, review::MoveReview},
    app::platform::{
        Store,
        storage_key::{Collection, StorageKey},
    },
    record::{self, Record},
    rules::{Match, Move, notation},
};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 4 << 20;
/// Only the latest reviews are kept, since a browser's storage is small and games matter more.
const MAX_REVIEWS: usize = 100;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    version: u32,
    saved_at: u64,
    options: String,
    start: String,
    moves: Vec<StoredMove>,
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    played: String,
    loss: f32,
    evaluations: Option<[Evaluation; 2]>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    better: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    refutation: String,
}

fn key(name: &str) -> StorageKey<'_> {
    StorageKey::Item(Collection::Reviews, name)
}

fn file_name(library_name: &str) -> String {
    format!("{}.json", library_name.split('.').next().unwrap_or_default())
}

fn read(store: &Store, name: &str) -> Option<StoredReview> {
    parse_json(&store.read(key(name), MAX_BYTES).ok()??).ok()
}

/// The stored reviews of the record's first moves. They stop at any that is damaged, or is of another move.
pub fn load(store: &Store, record: &Record) -> Vec<MoveReview> {
    let mut game = record.game.restarted();
    let is_this_game = |stored: &StoredReview| {
        stored.version == VERSION && stored.options == game.options().to_string() && stored.start == game.position()
    };
    let Some(stored) = read(store, &file_name(&library::stem(record))).filter(is_this_game) else { return Vec::new() };
    let review = |(stored, played): (StoredMove, Move)| {
        let better = legal_line(&mut game, &stored.better)?;
        (notation::read_move(game.layout(), &stored.played).ok()? == played).then_some(())?;
        game.play(&played).ok()?;
        let refutation = legal_line(&mut game, &stored.refutation)?;
        Some(MoveReview { loss: stored.loss.max(0.0), evaluations: stored.evaluations, better, refutation })
    };
    stored.moves.into_iter().zip(record.game.moves()).map_while(review).collect()
}

/// The moves in `text`, if they can be played. They are taken back again.
fn legal_line(game: &mut Match, text: &str) -> Option<Vec<Move>> {
    let before = game.plies().len();
    let is_legal = text.split_whitespace().all(|text| game.play_text(text).is_ok());
    let line = game.plies()[before..].iter().map(|ply| ply.played.clone()).collect();
    while game.plies().len() > before {
        game.undo();
    }
    (is_legal && game.termination().is_none()).then_some(line)
}

pub fn save(store: &Store, record: &Record, reviews: &[MoveReview]) -> io::Result<()> {
    let game = &record.game;
    let name = file_name(&library::stem(record));
    let moves = game.plies().iter().zip(reviews).map(|(ply, review)| StoredMove {
        played: notation::write_move(game.layout(), &ply.played),
        loss: review.loss,
        evaluations: review.evaluations,
        better: notation::write_moves(game.layout(), &review.better),
        refutation: notation::write_moves(game.layout(), &review.refutation),
    });
    let stored = StoredReview {
        version: VERSION,
        saved_at: record::now(),
        options: game.options().to_string(),
        start: game.restarted().position(),
        moves: moves.collect(),
    };
    store.replace(key(&name), &serde_json::to_string(&stored)?)?;
    let mut names = store.names(Collection::Reviews);
    if names.len() > MAX_REVIEWS {
        names.sort_by_cached_key(|name| read(store, name).map(|stored| stored.saved_at));
        names[..names.len() - MAX_REVIEWS].iter().try_for_each(|oldest| store.remove(key(oldest)))?;
    }
    Ok(())
}

/// Removes the review of the game with this name in the library.
pub(super) fn delete(store: &Store, library_name: &str) -> io::Result<()> {
    store.remove(key(&file_name(library_name)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::analysis::review::MoveQuality;

    const SAMPLE: &str = include_str!("../../../tests/data/review-1.json");

    fn loaded(text: &str, moves: &str) -> Vec<MoveReview> {
        let home = tempfile::tempdir().unwrap();
        let store = Store::all_in(home.path());
        store.replace(key("two-eats-one-abc.json"), text).unwrap();
        let record: Record = format!("[Game two-eats-one][GameId abc]\n{moves}").parse().unwrap();
        let reviews = load(&store, &record);
        save(&store, &record, &reviews).unwrap();
        assert_eq!(load(&store, &record), reviews);
        library::delete(&store, "two-eats-one-abc.folk", &mut Default::default()).unwrap();
        assert!(store.names(Collection::Reviews).is_empty());
        reviews
    }

    #[test]
    fn the_sample_opens_whole_and_only_what_fits_the_game_is_used() {
        let qualities: Vec<_> = loaded(SAMPLE, "a2-b2 a3-a2").iter().map(MoveReview::quality).collect();
        assert_eq!(qualities, [MoveQuality::Best, MoveQuality::Blunder]);
        assert_eq!(loaded(SAMPLE, "a2-b2 d3-c3").len(), 1);
        assert_eq!(loaded(&SAMPLE.replace("d3-c3", "d3-a1"), "a2-b2 a3-a2").len(), 1);
        assert!(loaded(&SAMPLE[..40], "a2-b2 a3-a2").is_empty());
    }

    #[test]
    fn only_the_latest_reviews_are_kept() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::all_in(home.path());
        for number in 0..MAX_REVIEWS {
            store.replace(key(&format!("old-{number}.json")), SAMPLE).unwrap();
        }
        let record: Record = "[Game two-eats-one][GameId new]\na2-b2".parse().unwrap();
        save(&store, &record, &[MoveReview::default()]).unwrap();
        assert_eq!((store.names(Collection::Reviews).len(), load(&store, &record).len()), (MAX_REVIEWS, 1));
    }
}

//! Builds and caches the tablebases of the games that are small enough to solve.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use super::{GraphPosition, push_tablebase};
use crate::{
    ai::{
        Limits,
        alpha_beta::{evaluator::Evaluator, perfect::Solved},
        search::{proof_table::ProofTable, retrograde::Tablebase},
    },
    rules::{
        board::Action,
        families::graph::{Position, SMALL, Variant},
    },
};

type SmallTablebase = Arc<Tablebase<Position<SMALL>>>;

/// Under a time limit that leaves less than this for each position, the tablebase is not used.
const BUILD_TIME_PER_POSITION: Duration = Duration::from_nanos(2_500);
/// How many tablebases are kept, the most recently built first.
const CACHED: usize = 4;

/// The tablebase that covers a position. It is built from the usual start if that leads there.
pub(super) fn covering(board: &GraphPosition<SMALL>) -> Option<SmallTablebase> {
    static CACHE: Mutex<Vec<(&'static Variant<SMALL>, SmallTablebase)>> = Mutex::new(Vec::new());
    let (position, max_positions) = (board.position, board.settings.tablebase);
    if max_positions == 0 {
        return None;
    }
    let variant = position.variant;
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let own = || cache.iter().filter(|(own, _)| std::ptr::eq(*own, variant)).map(|(_, table)| table);
    if let Some(table) = own().find(|table| table.score(&position).is_some()) {
        return Some(table.clone());
    }
    let usual_start = own().next().is_none().then(|| Position::start(variant));
    usual_start.into_iter().chain([position]).find_map(|start| {
        let table = Arc::new(Tablebase::new(start, Position::canonical_key, max_positions)?);
        cache.insert(0, (variant, table.clone()));
        cache.truncate(CACHED);
        table.score(&position).map(|_| table)
    })
}

/// Asks the variant's proof table, which grows as it is asked, and starts again when it is too large.
fn with_proof_table<T>(
    board: &GraphPosition<SMALL>,
    ask: impl FnOnce(&mut ProofTable<GraphPosition<SMALL>>) -> T,
) -> T {
    static CACHE: Mutex<Option<(&'static Variant<SMALL>, ProofTable<GraphPosition<SMALL>>)>> = Mutex::new(None);
    let variant = board.position.variant;
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    cache.take_if(|(own, table)| !std::ptr::eq(*own, variant) || table.positions() > 4 * board.settings.tablebase);
    let new =
        || (variant, ProofTable::new(|it: &GraphPosition<SMALL>| it.position.canonical_key(), Evaluator::evaluate));
    ask(&mut cache.get_or_insert_with(new).1)
}

impl Solved for GraphPosition<SMALL> {
    fn is_covered(&self, limits: &Limits) -> bool {
        if self.settings.push_tablebase {
            return push_tablebase::is_covered(&self.position, limits);
        }
        let needed = BUILD_TIME_PER_POSITION * self.settings.tablebase as u32;
        limits.time.is_none_or(|time| time >= needed) && (self.settings.acyclic || covering(self).is_some())
    }

    fn proved_move(&self) -> Option<Action> {
        self.settings.acyclic.then(|| with_proof_table(self, |table| table.best_move(self)))?
    }

    fn exact_score(&self) -> i32 {
        if self.settings.push_tablebase {
            return push_tablebase::exact_score(&self.position);
        }
        if self.settings.acyclic {
            return with_proof_table(self, |table| table.score(self));
        }
        covering(self).and_then(|table| table.score(&self.position)).unwrap_or(0)
    }
}

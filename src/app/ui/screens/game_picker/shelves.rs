//! Which games go on which shelf.

use std::collections::BTreeMap;

use super::filter::{Entry, Filter};
use crate::app::{settings::Settings, shelf::Family};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShelfKind {
    Favourites,
    Recent,
    Front,
    Family(Family),
    /// The only shelf while a filter is active.
    Found,
}

pub struct Shelf<'a> {
    pub kind: ShelfKind,
    pub entries: Vec<&'a Entry>,
}

/// The shelves from the top down. Only [`ShelfKind::Found`] can be empty.
pub fn arrange<'a>(entries: &[&'a Entry], filter: &Filter, settings: &Settings) -> Vec<Shelf<'a>> {
    let all = || entries.iter().copied();
    if filter.is_active() {
        return vec![Shelf { kind: ShelfKind::Found, entries: filter.apply(all()) }];
    }
    let favourites = all().filter(|entry| settings.favourites.contains(entry.label.id)).collect();
    let recency = |entry: &Entry| settings.recent.iter().position(|id| id == entry.label.id);
    let mut recent: Vec<&Entry> = all().filter(|entry| recency(entry).is_some()).collect();
    recent.sort_by_cached_key(|entry| recency(entry));
    let mut shelves = vec![
        Shelf { kind: ShelfKind::Favourites, entries: favourites },
        Shelf { kind: ShelfKind::Recent, entries: recent },
        Shelf { kind: ShelfKind::Front, entries: all().filter(|entry| entry.label.is_at_front).collect() },
    ];
    let mut families: BTreeMap<Family, Vec<&Entry>> = BTreeMap::new();
    for entry in all() {
        families.entry(entry.label.family).or_default().push(entry);
    }
    // A family that is all at the front would only repeat it.
    families.retain(|_, entries| entries.iter().any(|entry| !entry.label.is_at_front));
    shelves.extend(families.into_iter().map(|(family, entries)| Shelf { kind: ShelfKind::Family(family), entries }));
    shelves.retain(|shelf| !shelf.entries.is_empty());
    shelves
}

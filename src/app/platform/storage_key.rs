//! The keys of stored items.

use crate::i18n::Phrase;

#[derive(Clone, Copy)]
pub enum StorageKey<'a> {
    Settings,
    Profiles,
    /// Read only to make the first profile.
    Progress,
    CurrentGame,
    Item(Collection, &'a str),
}

/// A group of stored items of one kind, each under its own name.
#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    Games,
    Armies,
    /// The tokens of the rooms that have been entered.
    Rooms,
    Reviews,
}

impl StorageKey<'_> {
    pub fn name(self) -> Phrase {
        match self {
            Self::Settings => phrase!("stored-settings"),
            Self::Profiles => phrase!("stored-profiles"),
            Self::Progress => phrase!("stored-progress"),
            Self::CurrentGame => phrase!("stored-current"),
            Self::Item(Collection::Games | Collection::Reviews, _) => phrase!("stored-game"),
            Self::Item(Collection::Armies, _) => phrase!("stored-army"),
            Self::Item(Collection::Rooms, _) => phrase!("stored-room"),
        }
    }
}

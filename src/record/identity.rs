//! The game id and save time tags, by which the library identifies and sorts games.

use super::Record;

const ID: &str = "GameId";
const SAVED: &str = "SavedAt";

/// Seconds since 1970 in UTC.
pub fn now() -> u64 {
    #[cfg(test)]
    if let Some(count) = crate::determinism::next_count() {
        return 1_800_000_000 + count;
    }
    web_time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

impl Record {
    /// The game's id, which is preserved in saves, files and links. It is empty if there is none.
    pub fn id(&self) -> &str {
        self.tag(ID).unwrap_or_default()
    }

    /// Gives the record an id made from `bits`, unless it has one.
    pub fn identify(&mut self, bits: u64) {
        if self.id().is_empty() {
            self.set_tag(ID, &format!("{:012x}", bits >> 16));
        }
    }

    pub fn saved_at(&self) -> Option<u64> {
        self.tag(SAVED)?.parse().ok()
    }

    /// Sets the save time, in seconds since 1970.
    pub fn set_saved_at(&mut self, seconds: u64) {
        self.set_tag(SAVED, &seconds.to_string());
    }
}

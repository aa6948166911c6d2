//! A search in the page's worker, since Bevy's tasks would run on the page's own thread.

use crate::{
    ai::{Decision, Strategy, post},
    app::page,
    rules::Knowledge,
};

/// The number of its question. Dropping it cancels it.
pub(super) struct Search(u32);

impl Search {
    pub fn start(knowledge: Knowledge, strategy: Strategy, seed: u64) -> Self {
        Self(page::ask(&post::write_question(knowledge, strategy, seed)))
    }

    /// What it found, once it has finished.
    pub fn result(&mut self) -> Option<Option<Decision>> {
        page::answer_to(self.0).map(|answer| post::read_answer(&answer))
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        page::withdraw(self.0);
    }
}

//! A search in the page's worker, since Bevy's tasks would run on the page's own thread.

use crate::{
    ai::{
        post,
        question::{Answer, Question},
    },
    app::page,
    rules::Knowledge,
};

/// The number of its question. Dropping it cancels it.
pub struct Search(u32);

impl Search {
    pub fn start(knowledge: Knowledge, question: Question) -> Self {
        Self(page::ask(&post::write_question(knowledge, question)))
    }

    /// Takes the answer once it has come, and with it the search.
    pub fn finish(search: &mut Option<Self>) -> Option<Answer> {
        page::answer_to(search.as_ref()?.0).map(|answer| post::read_answer(&answer)).inspect(|_| *search = None)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        page::withdraw(self.0);
    }
}

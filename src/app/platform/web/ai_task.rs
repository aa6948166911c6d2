//! A search in the page's worker, since Bevy's tasks would run on the page's own thread.

use super::page;
use crate::{
    ai::{
        request::{AiRequest, AiResponse},
        worker,
    },
    rules::InformationSet,
};

/// The number of its question. Dropping it cancels it.
pub struct AiTask(u32);

impl AiTask {
    pub fn start(info_set: InformationSet, question: AiRequest) -> Self {
        Self(page::ask(&worker::write_question(info_set, question)))
    }

    /// Takes the answer once it has come, and with it the search.
    pub fn finish(search: &mut Option<Self>) -> Option<AiResponse> {
        page::answer_to(search.as_ref()?.0).map(|answer| worker::read_answer(&answer)).inspect(|_| *search = None)
    }
}

impl Drop for AiTask {
    fn drop(&mut self) {
        page::withdraw(self.0);
    }
}

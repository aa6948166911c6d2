//! An AI request that runs in a web worker, since Bevy's tasks would run on the page's main thread.

use super::page;
use crate::{
    ai::{
        request::{AiRequest, AiResponse},
        worker,
    },
    rules::InformationSet,
};

/// A running AI request, held by its id. Dropping it cancels the request.
pub struct AiTask(u32);

impl AiTask {
    pub fn start(info_set: InformationSet, request: AiRequest) -> Self {
        Self(page::ask(&worker::write_question(info_set, request)))
    }

    /// Polls the task. Once the response has come, returns it and sets `task` to `None`.
    pub fn finish(task: &mut Option<Self>) -> Option<AiResponse> {
        page::answer_to(task.as_ref()?.0).map(|response| worker::read_answer(&response)).inspect(|_| *task = None)
    }
}

impl Drop for AiTask {
    fn drop(&mut self) {
        page::cancel(self.0);
    }
}

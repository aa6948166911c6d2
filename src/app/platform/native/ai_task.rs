//! A question for the computer, worked out on another thread.

use std::sync::atomic::Ordering;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use crate::{
    ai::{
        Limits,
        request::{AiRequest, AiResponse},
    },
    rules::InformationSet,
};

/// Dropping it cancels it.
pub struct AiTask {
    task: Task<AiResponse>,
    limits: Limits,
}

impl AiTask {
    pub fn start(info_set: InformationSet, question: AiRequest) -> Self {
        let limits = Limits::default();
        let shared = limits.clone();
        Self { task: AsyncComputeTaskPool::get().spawn(async move { question.answer(&info_set, &shared) }), limits }
    }

    /// Takes the answer once it has come, and with it the search.
    pub fn finish(search: &mut Option<Self>) -> Option<AiResponse> {
        check_ready(&mut search.as_mut()?.task).inspect(|_| *search = None)
    }
}

impl Drop for AiTask {
    fn drop(&mut self) {
        self.limits.cancelled.store(true, Ordering::Relaxed);
    }
}

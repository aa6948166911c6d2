//! An AI request that runs on the async compute task pool.

use std::sync::atomic::Ordering;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use crate::{
    ai::{
        Limits,
        request::{AiRequest, AiResponse},
    },
    rules::InformationSet,
};

/// A running AI request. Dropping it cancels the search.
pub struct AiTask {
    task: Task<AiResponse>,
    limits: Limits,
}

impl AiTask {
    pub fn start(info_set: InformationSet, request: AiRequest) -> Self {
        let limits = Limits::default();
        let shared = limits.clone();
        Self { task: AsyncComputeTaskPool::get().spawn(async move { request.answer(&info_set, &shared) }), limits }
    }

    /// Polls the task. Once the response has come, returns it and sets `task` to `None`.
    pub fn finish(task: &mut Option<Self>) -> Option<AiResponse> {
        #[cfg(test)]
        if crate::determinism::next_count().is_some() {
            return Some(bevy::tasks::block_on(&mut task.take()?.task));
        }
        check_ready(&mut task.as_mut()?.task).inspect(|_| *task = None)
    }
}

impl Drop for AiTask {
    fn drop(&mut self) {
        self.limits.cancelled.store(true, Ordering::Relaxed);
    }
}

//! A question for the computer, worked out on another thread.

use std::sync::atomic::Ordering;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use crate::{
    ai::{
        Limits,
        question::{Answer, Question},
    },
    rules::Knowledge,
};

/// Dropping it cancels it.
pub struct Search {
    task: Task<Answer>,
    limits: Limits,
}

impl Search {
    pub fn start(knowledge: Knowledge, question: Question) -> Self {
        let limits = Limits::default();
        let shared = limits.clone();
        Self { task: AsyncComputeTaskPool::get().spawn(async move { question.answer(&knowledge, &shared) }), limits }
    }

    /// Takes the answer once it has come, and with it the search.
    pub fn finish(search: &mut Option<Self>) -> Option<Answer> {
        check_ready(&mut search.as_mut()?.task).inspect(|_| *search = None)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.limits.cancelled.store(true, Ordering::Relaxed);
    }
}

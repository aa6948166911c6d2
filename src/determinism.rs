//! Lets a test replace the clock, fresh seeds and the timing of AI tasks on its own thread, so that it repeats exactly.

use std::cell::Cell;

thread_local! {
    static COUNTER: Cell<Option<u64>> = const { Cell::new(None) };
}

#[cfg(feature = "gui")]
pub fn enable() {
    COUNTER.set(Some(0));
}

/// A number that grows with each call, if this thread's test has called `enable`.
pub fn next_count() -> Option<u64> {
    COUNTER.set(COUNTER.get().map(|count| count + 1));
    COUNTER.get()
}

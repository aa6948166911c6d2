//! The computer's thinking, on a bounded number of threads that rooms take in turn.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use metrics::Histogram;
use tokio::{
    sync::Semaphore,
    task::spawn_blocking,
    time::{sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    ai::{
        self,
        request::{AiRequest, AiResponse},
    },
    room::SeatAction,
    rules::{InformationSet, notation},
    server::{
        config::Limits,
        state::{Chore, ChoreKind, RoomState},
    },
};

/// A search is cut short after this long. The strongest level usually takes a sixth of it.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);

/// With more rooms than this waiting for each thread, a new room with computers is refused.
const MOST_WAITING: usize = 50;

pub struct Computers {
    /// Each search that runs or waits holds a reference to it.
    threads: Arc<Semaphore>,
    most_waiting: usize,
    pause: Duration,
    seconds: Histogram,
}

/// Ends with the chore and the action for it. Dropping it stops the search.
pub type Job = AbortOnDropHandle<(Chore, SeatAction)>;

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Computers {
    /// `seconds` records how long each search takes.
    pub fn new(limits: &Limits, seconds: Histogram) -> Self {
        let threads = limits.computer_threads();
        let pause = limits.computer_pause();
        Self { threads: Arc::new(Semaphore::new(threads)), most_waiting: threads * MOST_WAITING, pause, seconds }
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.threads) > self.most_waiting
    }

    pub fn start(&self, chore: Chore, state: &RoomState) -> Job {
        let seed = state.seed().unwrap_or_else(ai::fresh_seed);
        let (request, otherwise) = match &chore.kind {
            // The room replaces a move that it cannot play with one that it can.
            ChoreKind::ChooseMove(strategy) => {
                (Some(AiRequest::Move(*strategy, seed)), SeatAction::Move(String::new()))
            }
            // A seat that has not moved yet has nothing to judge by, and no lead to give up.
            ChoreKind::JudgeDraw => (Some(AiRequest::Draw(chore.seat)), SeatAction::Answer(true)),
            ChoreKind::Act(action) => (None, action.clone()),
        };
        let searching = request.and_then(|request| {
            Some(search(self.threads.clone(), self.seconds.clone(), request, state.information_set(chore.seat)?))
        });
        let pause = sleep(self.pause);
        AbortOnDropHandle::new(tokio::spawn(async move {
            let found = match searching {
                Some(searching) => searching.await,
                None => None,
            };
            pause.await;
            (chore, found.unwrap_or(otherwise))
        }))
    }
}

async fn search(
    threads: Arc<Semaphore>,
    seconds: Histogram,
    request: AiRequest,
    info_set: InformationSet,
) -> Option<SeatAction> {
    let permit = threads.acquire_owned().await.ok()?;
    // A time limit would replace the level's own budget, and so make every level as strong as the time allows.
    let limits = ai::Limits::default();
    let cancel = CancelOnDrop(limits.cancelled.clone());
    let mut running = spawn_blocking(move || {
        let started = Instant::now();
        let response = request.answer(&info_set, &limits);
        seconds.record(started.elapsed());
        drop(permit);
        match response {
            AiResponse::Move(decision) => {
                Some(SeatAction::Move(notation::write_move(info_set.layout, &decision.chosen)))
            }
            AiResponse::Draw(accepts) => Some(SeatAction::Answer(accepts)),
            _ => None,
        }
    });
    if let Ok(found) = timeout(LONGEST_SEARCH, &mut running).await {
        return found.ok()?;
    }
    drop(cancel);
    running.await.ok()?
}

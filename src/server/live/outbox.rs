//! The bounded queue from a room to one socket. A room never waits for it, so a slow reader holds nobody up.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use crate::online::Rejection;

/// A socket with this many messages waiting is closed.
const MOST_QUEUED: usize = 128;

/// The room's end. Dropping it closes the socket.
pub struct Outbox {
    queue: mpsc::Sender<Utf8Bytes>,
    cause: Arc<OnceLock<Rejection>>,
}

/// The socket's end.
pub struct Outgoing {
    queue: mpsc::Receiver<Utf8Bytes>,
    cause: Arc<OnceLock<Rejection>>,
}

pub fn outbox() -> (Outbox, Outgoing) {
    let (sender, receiver) = mpsc::channel(MOST_QUEUED);
    let cause = Arc::new(OnceLock::new());
    (Outbox { queue: sender, cause: cause.clone() }, Outgoing { queue: receiver, cause })
}

impl Outbox {
    pub fn send(&self, text: Utf8Bytes) {
        if !self.is_closed() && self.queue.try_send(text).is_err() {
            self.close(Rejection::TooSlow);
        }
    }

    /// Sends nothing more. The first cause is the one that the client is told.
    pub fn close(&self, cause: Rejection) {
        self.cause.get_or_init(|| cause);
    }

    pub fn is_closed(&self) -> bool {
        self.cause.get().is_some()
    }
}

impl Outgoing {
    /// Waits for messages, and takes all that there are. After the last, it gives the cause for closing.
    pub async fn take(&mut self) -> Result<Vec<Utf8Bytes>, Rejection> {
        let mut texts = Vec::new();
        match self.queue.recv_many(&mut texts, MOST_QUEUED).await {
            0 => Err(self.cause.get().cloned().unwrap_or(Rejection::Unavailable)),
            _ => Ok(texts),
        }
    }
}

//! The messages to a room's task, and the handle that sends them.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::{mpsc, oneshot};

use super::outbox::Outbox;
use crate::{
    online::{
        Rejection,
        protocol::{Request, RoomSummary},
    },
    server::{
        state::{Sender, TokenHash},
        store::News,
    },
};

/// A socket whose room has this many messages waiting stops reading.
const MOST_QUEUED: usize = 32;

/// `socket` tells a room's sockets apart.
pub enum Message {
    /// Asks for the summary for a token's seat, if it has one.
    Look {
        token: TokenHash,
        reply: oneshot::Sender<Result<Option<RoomSummary>, Rejection>>,
    },
    Watch {
        socket: u64,
        token: TokenHash,
        outbox: Outbox,
    },
    Unwatch {
        socket: u64,
    },
    Resync {
        socket: u64,
    },
    Request {
        socket: u64,
        sender: Sender,
        id: u64,
        request: Request,
    },
    News(News),
}

pub struct Inbox {
    /// Messages are boxed because a channel allocates room for 32 at a time.
    pub messages: mpsc::Receiver<Box<Message>>,
    version: Arc<AtomicU64>,
}

#[derive(Clone)]
pub struct RoomHandle {
    messages: mpsc::Sender<Box<Message>>,
    version: Arc<AtomicU64>,
}

pub fn inbox() -> (RoomHandle, Inbox) {
    let (sender, receiver) = mpsc::channel(MOST_QUEUED);
    let version = Arc::new(AtomicU64::new(0));
    (RoomHandle { messages: sender, version: version.clone() }, Inbox { messages: receiver, version })
}

impl Inbox {
    /// Publishes how many entries the room has applied, so that only newer ones are fetched for it.
    pub fn set_version(&self, version: u64) {
        self.version.store(version, Ordering::Relaxed);
    }

    /// Answers every message with `cause`, until the last handle is dropped.
    pub async fn refuse_all(mut self, cause: Rejection) {
        while let Some(message) = self.messages.recv().await {
            match *message {
                Message::Look { reply, .. } => drop(reply.send(Err(cause.clone()))),
                Message::Watch { outbox, .. } => outbox.close(cause.clone()),
                _ => {}
            }
        }
    }
}

impl RoomHandle {
    /// The room's summary for the seat that has `token`, or `None` if it has no seat.
    pub async fn look(&self, token: TokenHash) -> Result<Option<RoomSummary>, Rejection> {
        let (reply, answer) = oneshot::channel();
        self.send(Message::Look { token, reply }).await;
        answer.await.unwrap_or(Err(Rejection::Unavailable))
    }

    pub async fn watch(&self, socket: u64, token: TokenHash, outbox: Outbox) {
        self.send(Message::Watch { socket, token, outbox }).await;
    }

    pub async fn unwatch(&self, socket: u64) {
        self.send(Message::Unwatch { socket }).await;
    }

    pub async fn resync(&self, socket: u64) {
        self.send(Message::Resync { socket }).await;
    }

    pub async fn request(&self, socket: u64, sender: Sender, id: u64, request: Request) {
        self.send(Message::Request { socket, sender, id, request }).await;
    }

    /// A room that is too busy to take the news gets it from the next poll.
    pub(super) fn offer_news(&self, news: News) {
        let _ = self.messages.try_send(Box::new(Message::News(news)));
    }

    pub(super) fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    /// Whether the room's task has ended by a panic.
    pub(super) fn is_dead(&self) -> bool {
        self.messages.is_closed()
    }

    async fn send(&self, message: Message) {
        // A room that has gone has dropped its outboxes, which is how its sockets learn of it.
        let _ = self.messages.send(Box::new(message)).await;
    }
}

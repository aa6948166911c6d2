//! One WebSocket: reading messages at a limited rate, writing them, heartbeats, and measuring lag.

use std::{collections::VecDeque, num::NonZeroU32, time::Duration};

use axum::extract::{
    WebSocketUpgrade,
    ws::{Message, Utf8Bytes, WebSocket},
};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter, clock::Clock};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite;

use super::gate::per_second;
use crate::{
    online::{
        Rejection,
        protocol::{self, ClientMessage, HEARTBEAT_SECONDS, Request, ServerMessage, encode},
    },
    server::state::Millis,
};

/// In bytes.
pub const LONGEST_MESSAGE: usize = 16 * 1024;

/// In bytes. Every socket keeps one, and a move is far shorter.
const READ_BUFFER: usize = 1024;

/// In bytes. A socket's buffer never shrinks, so only messages that fit in this much share a write.
const LONGEST_SHARED_WRITE: usize = 8 * 1024;

/// Messages over the rate wait their turn. A client awaits each answer, so more than this many is a flood.
const MOST_WAITING: usize = 32;

/// A snapshot is long, and a reaction interrupts everyone, so each counts as this many messages.
const HEAVY_MESSAGE: NonZeroU32 = NonZeroU32::new(20).unwrap();

const HEARTBEAT: Duration = Duration::from_secs(HEARTBEAT_SECONDS);

/// A socket that leaves two pings unanswered is taken for dead.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(2 * HEARTBEAT_SECONDS + 5);
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Why a socket ends.
pub enum End {
    /// The client has gone, so it cannot be told anything.
    Gone,
    Closed(Rejection),
}

impl From<Rejection> for End {
    fn from(cause: Rejection) -> Self {
        Self::Closed(cause)
    }
}

pub enum Incoming {
    Message(ClientMessage),
    /// It is time to call [`Wire::beat`].
    BeatDue,
}

pub struct Wire {
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    /// What a heavy message counts as. It is never more than the rate allows at once.
    heavy: NonZeroU32,
    /// `None` is a ping or a pong, which counts towards the rate too.
    waiting: VecDeque<Option<ClientMessage>>,
    heard_at: Instant,
    next_beat: Instant,
    pinged_at: Option<Instant>,
    lag: Millis,
}

pub fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.read_buffer_size(READ_BUFFER).max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE)
}

impl Wire {
    pub fn new(socket: WebSocket, messages_per_second: NonZeroU32) -> Self {
        Self {
            socket,
            rate: RateLimiter::direct(per_second(messages_per_second)),
            heavy: HEAVY_MESSAGE.min(messages_per_second),
            waiting: VecDeque::new(),
            heard_at: Instant::now(),
            next_beat: Instant::now() + HEARTBEAT,
            pinged_at: None,
            lag: 0,
        }
    }

    /// The last round trip to the client.
    pub fn lag(&self) -> Millis {
        self.lag
    }

    /// The next message that the rate allows. It is cancel safe.
    pub async fn receive(&mut self) -> Result<Incoming, End> {
        loop {
            let mut wake_at = self.next_beat;
            if Instant::now() >= wake_at {
                return Ok(Incoming::BeatDue);
            }
            if let Some(first) = self.waiting.front() {
                let is_heavy = matches!(
                    first,
                    Some(ClientMessage::Resync | ClientMessage::Request { request: Request::Say(_), .. })
                );
                if let Ok(Err(refused)) = self.rate.check_n(if is_heavy { self.heavy } else { NonZeroU32::MIN }) {
                    wake_at = wake_at.min(Instant::now() + refused.wait_time_from(self.rate.clock().now()));
                } else if let Some(Some(message)) = self.waiting.pop_front() {
                    return Ok(Incoming::Message(message));
                } else {
                    continue;
                }
            }
            if let Ok(frame) = timeout_at(wake_at, self.socket.recv()).await {
                self.take_frame(frame.ok_or(End::Gone)?.map_err(read_failure)?)?;
            }
        }
    }

    fn take_frame(&mut self, frame: Message) -> Result<(), End> {
        self.heard_at = Instant::now();
        let message = match frame {
            Message::Text(text) => Some(read_message(&text)?),
            Message::Binary(_) => return Err(Rejection::BadMessage.into()),
            Message::Close(_) => return Err(End::Gone),
            Message::Ping(_) => None,
            Message::Pong(_) => {
                if let Some(sent) = self.pinged_at.take() {
                    self.lag = sent.elapsed().as_millis() as Millis;
                }
                None
            }
        };
        if self.waiting.len() >= MOST_WAITING {
            return Err(Rejection::TooManyMessages.into());
        }
        self.waiting.push_back(message);
        Ok(())
    }

    /// Sends a heartbeat, which a page can see, and a ping, which its browser answers even in a hidden tab.
    pub async fn beat(&mut self) -> Result<(), End> {
        if self.heard_at.elapsed() > SILENCE_TIMEOUT {
            return Err(End::Gone);
        }
        self.next_beat = Instant::now() + HEARTBEAT;
        self.send([encode(&ServerMessage::Heartbeat).into()]).await?;
        self.ping().await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        self.pinged_at = Some(Instant::now());
        write_in_time(self.socket.send(Message::Ping(Default::default()))).await
    }

    pub async fn send(&mut self, texts: impl IntoIterator<Item = Utf8Bytes>) -> Result<(), End> {
        write_in_time(async {
            let mut unwritten = 0;
            for text in texts {
                if unwritten + text.len() > LONGEST_SHARED_WRITE {
                    self.socket.flush().await?;
                    unwritten = 0;
                }
                unwritten += text.len();
                self.socket.feed(Message::Text(text)).await?;
            }
            self.socket.flush().await
        })
        .await
    }

    /// Says why, if there is a cause, and closes the socket.
    pub async fn close(mut self, end: End) {
        let closing = async {
            let End::Closed(cause) = end else { return self.socket.close().await };
            let is_unread = cause == Rejection::MessageTooLarge;
            self.socket.feed(Message::text(encode(&ServerMessage::Closed(cause)))).await?;
            self.socket.send(Message::Close(None)).await?;
            // Closing a connection with unread data resets it, which could lose the cause on its way.
            while let Some(Ok(_)) = self.socket.recv().await {}
            if is_unread {
                sleep(CLOSE_TIMEOUT).await;
            }
            Ok(())
        };
        // Either way the connection is dropped now.
        let _ = timeout(CLOSE_TIMEOUT, closing).await;
    }
}

async fn write_in_time(writing: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
    timeout(WRITE_TIMEOUT, writing).await.map_err(|_| Rejection::TooSlow)?.map_err(|_| End::Gone)
}

fn read_failure(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Rejection::MessageTooLarge.into(),
        Some(tungstenite::Error::Utf8(_)) => Rejection::BadMessage.into(),
        _ => End::Gone,
    }
}

/// The part of `Hello` that every version of the protocol has.
#[derive(Deserialize)]
enum AnyHello {
    Hello { protocol: u64 },
}

fn read_message(text: &str) -> Result<ClientMessage, Rejection> {
    match serde_json::from_str(text) {
        Ok(AnyHello::Hello { protocol }) if protocol != u64::from(protocol::VERSION) => Err(Rejection::Outdated),
        _ => serde_json::from_str(text).map_err(|_| Rejection::BadMessage),
    }
}

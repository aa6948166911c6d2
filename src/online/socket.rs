//! A native WebSocket on a thread of its own, which reconnects for as long as it is kept.

use std::{io, sync::mpsc, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

use super::{
    address::ServerAddress,
    protocol::{self, HEARTBEAT_SECONDS, ServerMessage, SocketEvent},
};
use crate::ai;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

/// A socket that misses two heartbeats is taken for dead.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(2 * HEARTBEAT_SECONDS + 5);

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(8);

pub struct Socket {
    /// Each frame has the number of the connection that it was meant for, and is dropped if that has gone.
    outgoing: UnboundedSender<(u64, String)>,
    events: mpsc::Receiver<SocketEvent>,
    connection: u64,
}

impl Socket {
    /// `wake` is called from the socket's thread after each event.
    pub fn connect(server: &ServerAddress, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (outgoing, frames) = unbounded_channel();
        let (sender, events) = mpsc::channel();
        let report = move |event: SocketEvent| {
            if sender.send(event).is_ok() {
                wake();
            }
        };
        let url = server.socket_url();
        thread::Builder::new().name("socket".to_owned()).spawn(move || runtime.block_on(run(&url, frames, report)))?;
        Ok(Self { outgoing, events, connection: 0 })
    }

    pub fn send(&self, text: String) {
        // It fails only if the thread has ended, which it does not while this is kept.
        let _ = self.outgoing.send((self.connection, text));
    }

    /// The next event, if one comes within `wait`.
    pub fn next_event(&mut self, wait: Duration) -> Option<SocketEvent> {
        let event = self.events.recv_timeout(wait).ok()?;
        self.connection += u64::from(event == SocketEvent::Opened);
        Some(event)
    }
}

async fn run(url: &str, mut frames: UnboundedReceiver<(u64, String)>, report: impl Fn(SocketEvent)) {
    let (mut connection, mut retry) = (0, FIRST_RETRY);
    while !frames.is_closed() {
        let started = Instant::now();
        let Err(cause) = converse(url, &mut connection, &mut frames, &report).await else { return };
        report(SocketEvent::Closed(cause.to_string()));
        retry = if started.elapsed() > LONGEST_RETRY { FIRST_RETRY } else { (retry * 2).min(LONGEST_RETRY) };
        // Jitter keeps a restarted server's clients from all returning at once.
        sleep(retry.mul_f64(0.5 + (ai::fresh_seed() % 500) as f64 / 1000.0)).await;
    }
}

/// Connects, and carries frames both ways until the socket fails or its owner drops it.
async fn converse(
    url: &str,
    connection: &mut u64,
    frames: &mut UnboundedReceiver<(u64, String)>,
    report: &impl Fn(SocketEvent),
) -> io::Result<()> {
    let disables_nagle = true;
    let connecting = timeout(CONNECT_TIMEOUT, connect_async_with_config(url, None, disables_nagle));
    let (mut stream, _) = connecting.await?.map_err(io::Error::other)?;
    *connection += 1;
    report(SocketEvent::Opened);
    let heartbeat = protocol::encode(&ServerMessage::Heartbeat);
    let mut deadline = Instant::now() + SILENCE_TIMEOUT;
    loop {
        tokio::select! {
            frame = frames.recv() => match frame {
                Some((meant_for, text)) if meant_for == *connection => {
                    stream.send(Message::text(text)).await.map_err(io::Error::other)?;
                }
                Some(_) => {}
                None => return stream.close(None).await.or(Ok(())),
            },
            message = timeout_at(deadline, stream.next()) => {
                let message = message?.ok_or(io::ErrorKind::ConnectionAborted)?.map_err(io::Error::other)?;
                deadline = Instant::now() + SILENCE_TIMEOUT;
                // A heartbeat would only cost the owner a frame.
                if let Message::Text(text) = message && text != heartbeat {
                    report(SocketEvent::Message(text.to_string()));
                }
            }
        }
    }
}

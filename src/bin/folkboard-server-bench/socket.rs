//! The WebSocket that drives both servers. It looks only at how a message begins, and parses none.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::Result;

/// The default is 128 KiB, which is cleared before each read.
const READ_BUFFER_BYTES: usize = 16 * 1024;

const REFUSALS: [&str; 2] = [r#"{"Rejected""#, r#"{"Closed""#];

/// Engine.IO's heartbeat, under boardgame.io.
const PING: &str = "2";
const PONG: &str = "3";

pub struct Socket {
    pub bytes_received: usize,
    stream: WebSocketStream<TcpStream>,
}

impl Socket {
    pub async fn connect(address: SocketAddr, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (stream, _) = client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?;
        Ok(Self { bytes_received: 0, stream })
    }

    pub async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.stream.send(Message::text(text)).await?)
    }

    /// Skips messages until one begins with `prefix`. A refusal is an error.
    pub async fn expect(&mut self, prefix: &str) -> Result<Utf8Bytes> {
        loop {
            let text = self.receive().await?;
            if text.starts_with(prefix) {
                return Ok(text);
            }
        }
    }

    /// Answers heartbeats for as long as it is polled, and returns only with an error.
    pub async fn idle(&mut self) -> Result<()> {
        loop {
            self.receive().await?;
        }
    }

    async fn receive(&mut self) -> Result<Utf8Bytes> {
        loop {
            let Message::Text(text) = self.stream.next().await.ok_or("the server closed a socket")?? else { continue };
            self.bytes_received += text.len();
            if REFUSALS.iter().any(|refusal| text.starts_with(refusal)) {
                return Err(format!("the server answered {text}").into());
            } else if text != PING {
                return Ok(text);
            }
            self.send(PONG.to_owned()).await?;
        }
    }
}

/// One game with both seats connected, and all that will be sent in it.
pub struct Table {
    pub sockets: [Socket; 2],
    /// The message for each move. The seats take turns.
    pub moves: Box<dyn Fn(usize) -> String>,
    /// How the message begins that tells the mover that its move has been accepted.
    pub acknowledgement: &'static str,
    /// How the message begins that brings the move to the opponent.
    pub notification: &'static str,
}

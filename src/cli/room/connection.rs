//! A blocking connection to one room.

use std::time::{Duration, Instant};

use crate::{
    cli::common::CliError,
    online::{
        ClientEvent, Rejection, RoomClient, RoomLink, ServerAddress, Token,
        protocol::{Request, RoomInfo, SocketEvent, Target},
        socket::Socket,
    },
    room::Replica,
};

/// How long a command waits for an answer, reconnections included.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Connection {
    pub client: RoomClient,
    server: ServerAddress,
    socket: Socket,
    has_ever_opened: bool,
    /// Why the room is out of reach, until the next snapshot.
    trouble: Option<String>,
}

impl Connection {
    /// Connects, and waits for the first snapshot.
    pub fn open(server: &ServerAddress, target: Target) -> Result<Self, CliError> {
        let (client, socket) = (RoomClient::new(target), Socket::connect(server, || {})?);
        let mut connection = Self { client, server: server.clone(), socket, has_ever_opened: false, trouble: None };
        connection.wait_for(|event| (event == ClientEvent::Synced).then_some(()))?;
        Ok(connection)
    }

    pub fn enter(link: &RoomLink, token: Token) -> Result<Self, CliError> {
        Self::open(&link.server, Target::Room { code: link.code.clone(), token })
    }

    /// Enters as a spectator.
    pub fn watch(link: &RoomLink) -> Result<Self, CliError> {
        Self::enter(link, Token::random())
    }

    pub fn room(&self) -> &RoomInfo {
        self.client.room().expect("`open` waits for a snapshot")
    }

    pub fn replica(&self) -> &Replica {
        self.client.replica().expect("`open` waits for a snapshot")
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Sends a request, again with the same id after each reconnection, and waits until it is stored.
    pub fn ask(&mut self, request: Request) -> Result<(), CliError> {
        self.client.request(request);
        let answer = self.wait_for(|event| match event {
            ClientEvent::Done(_) => Some(Ok(())),
            ClientEvent::Rejected(_, cause) => Some(Err(cause)),
            _ => None,
        })?;
        answer.map_err(|cause| self.failure(cause))
    }

    fn wait_for<T>(&mut self, mut wanted: impl FnMut(ClientEvent) -> Option<T>) -> Result<T, CliError> {
        let deadline = Instant::now() + ANSWER_TIMEOUT;
        while let Some(wait) = deadline.checked_duration_since(Instant::now()) {
            if let Some(found) = self.next_event(wait)?.and_then(&mut wanted) {
                return Ok(found);
            }
        }
        let silence = || format!("no answer came in {} seconds", ANSWER_TIMEOUT.as_secs());
        Err(self.unreachable(self.trouble.clone().unwrap_or_else(silence)))
    }

    /// Sends what is queued, and handles the socket's next event if one comes within `wait`.
    /// It fails only where connecting again would not help, or where the server has never answered.
    pub fn next_event(&mut self, wait: Duration) -> Result<Option<ClientEvent>, CliError> {
        for frame in self.client.take_outgoing() {
            self.socket.send(frame);
        }
        match self.socket.next_event(wait) {
            Some(SocketEvent::Opened) => {
                self.has_ever_opened = true;
                self.client.socket_opened();
            }
            Some(SocketEvent::Closed(cause)) if !self.has_ever_opened => return Err(self.unreachable(cause)),
            Some(SocketEvent::Closed(cause)) => {
                self.client.socket_closed();
                self.trouble.get_or_insert(cause);
            }
            Some(SocketEvent::Message(text)) => match self.client.receive(&text) {
                Some(ClientEvent::Closed(cause)) if cause.is_temporary() => self.trouble = Some(cause.to_string()),
                Some(ClientEvent::Closed(cause)) => return Err(self.failure(cause)),
                event => {
                    self.trouble.take_if(|_| event == Some(ClientEvent::Synced));
                    return Ok(event);
                }
            },
            None => {}
        }
        Ok(None)
    }

    /// Tells a refusal of what the user asked for from a server that cannot serve, since they exit differently.
    fn failure(&self, cause: Rejection) -> CliError {
        if cause.is_temporary() || cause == Rejection::BadMessage {
            self.unreachable(cause.to_string())
        } else {
            cause.into()
        }
    }

    fn unreachable(&self, cause: String) -> CliError {
        CliError::Unreachable { server: self.server.clone(), cause }
    }
}

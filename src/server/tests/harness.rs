//! A server in a temporary folder, and blocking clients for it.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use clap::Parser;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::{
    ai,
    online::{
        Rejection, RoomCode,
        protocol::{ArmyChoice, ClientMessage, Request, RoomInfo, ServerMessage, Target, VERSION, encode},
    },
    room::{Command, SeatAction, Snapshot},
    server::{Embedded, config::Config, state::testing::*},
};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct TestServer {
    running: Option<Embedded>,
    config: Config,
    pub folder: TempDir,
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
}

impl TestServer {
    pub fn start(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let usual = ["folkboard-server", "--listen", "127.0.0.1:0", "--computer-pause", "0"];
        let mut config = Config::parse_from(usual.iter().chain(flags));
        config.database = Some(folder.path().join("rooms.sqlite"));
        Self { running: Some(Embedded::with_config(config.clone()).unwrap()), config, folder }
    }

    pub fn restart(&mut self) {
        self.running = None;
        self.running = Some(Embedded::with_config(self.config.clone()).unwrap());
    }

    pub fn address(&self) -> String {
        self.running.as_ref().unwrap().address().to_string()
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole response, with its headers.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// `None` if the handshake is refused.
    pub fn connect_with(&self, headers: &[(&'static str, &str)]) -> Option<Client> {
        let mut request = format!("ws://{}/socket", self.address()).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        tungstenite::client(request, self.stream()).ok().map(|(socket, _)| Client { socket })
    }

    pub fn connect(&self) -> Client {
        self.connect_with(&[]).unwrap()
    }

    pub fn hello(&self, target: Target) -> Client {
        self.connect().hello(target)
    }

    pub fn enter(&self, code: &RoomCode, person: usize) -> Client {
        self.hello(Target::Room { code: code.clone(), token: token(person) })
    }

    /// Makes a room of Two Eats One, in which `person` takes the first seat.
    pub fn host(&self, person: usize, players: &str) -> (Client, RoomCode) {
        let mut client = self.hello(create(person, players));
        let code = client.snapshot().0.code;
        client.request(join(person, ArmyChoice::Dealt, true)).unwrap();
        (client, code)
    }
}

pub fn create(person: usize, players: &str) -> Target {
    Target::Create { room: Box::new(new_room("two-eats-one", "layout=four", players)), token: token(person) }
}

pub fn move_at(version: u64, text: &str) -> Request {
    Request::Game(Command { version, action: SeatAction::Move(text.to_owned()) })
}

impl Client {
    pub fn hello(mut self, target: Target) -> Self {
        self.send(&ClientMessage::Hello { protocol: VERSION, target });
        self
    }

    pub fn send(&mut self, message: &ClientMessage) {
        self.socket.send(Message::text(encode(message))).unwrap();
    }

    /// Reads until `pick` takes a message.
    pub fn until<T>(&mut self, mut pick: impl FnMut(ServerMessage) -> Option<T>) -> T {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap()
                && let Some(picked) = pick(serde_json::from_str(&text).unwrap())
            {
                return picked;
            }
        }
    }

    pub fn snapshot(&mut self) -> (RoomInfo, Snapshot) {
        self.until(|message| match message {
            ServerMessage::Snapshot { room, game, .. } => Some((room, *game)),
            ServerMessage::Closed(cause) => panic!("closed: {cause:?}"),
            _ => None,
        })
    }

    pub fn closed(&mut self) -> Rejection {
        self.until(|message| if let ServerMessage::Closed(cause) = message { Some(cause) } else { None })
    }

    pub fn request(&mut self, request: Request) -> Result<(), Rejection> {
        self.request_with_id(ai::fresh_seed(), request)
    }

    pub fn request_with_id(&mut self, id: u64, request: Request) -> Result<(), Rejection> {
        self.send(&ClientMessage::Request { id, request });
        self.until(|message| match message {
            ServerMessage::Done { .. } => Some(Ok(())),
            ServerMessage::Rejected { cause, .. } | ServerMessage::Closed(cause) => Some(Err(cause)),
            _ => None,
        })
    }
}

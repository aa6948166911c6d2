//! A client that speaks the protocol's JSON directly, and shares no code with the game's own.

use std::{
    io,
    net::TcpStream,
    sync::atomic::{AtomicU64, Ordering},
    time::Instant,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{HANG_LIMIT, eventually, server::Address};

/// The connection failed, or the server said that it cannot serve just now.
#[derive(Debug)]
pub struct Dropped;

/// A number that this run has not used, for a request's id or a token.
pub fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub fn fresh_token() -> String {
    format!("5eed5eed5eed5eed{:016x}", fresh_id())
}

/// A room for two, with the game's default options. `players` are as in `--player`.
pub fn new_room(game: &str, players: [&str; 2], clock: Option<&str>) -> Value {
    let seats = players.map(|player| json!({"player": player, "colour": ""}));
    json!({"game": game, "options": [], "position": null, "moves": [], "seed": null, "seats": seats, "clock": clock})
}

pub fn join_request(seat: usize) -> Value {
    json!({"Join": {"name": "", "seat": seat, "army": "Dealt", "is_ready": true}})
}

pub struct Client {
    pub token: String,
    /// The latest `RoomInfo`.
    pub room: Value,
    /// The game's latest `Status`.
    pub status: Value,
    pub plies: Vec<String>,
    /// The cause in the server's `Closed`, once that has come.
    pub closed_for: Value,
    socket: WebSocket<TcpStream>,
}

impl Client {
    pub fn create(address: &Address, room: &Value) -> Self {
        let token = fresh_token();
        Self::open(address, &token, &json!({"Create": {"room": room, "token": token}}))
    }

    pub fn enter(address: &Address, code: &str, token: &str) -> Self {
        Self::open(address, token, &json!({"Room": {"code": code, "token": token}}))
    }

    /// Enters with a new token, and takes the seat with this index.
    pub fn join(address: &Address, code: &str, seat: usize) -> Self {
        let mut client = Self::enter(address, code, &fresh_token());
        assert_eq!(client.ask(fresh_id(), &join_request(seat)).unwrap(), Ok(()));
        client
    }

    /// Tries until it has a snapshot.
    fn open(address: &Address, token: &str, target: &Value) -> Self {
        eventually("a snapshot", || {
            let (socket, _) = tungstenite::client("ws://127.0.0.1/socket", address.connect()?).ok()?;
            let [room, status, closed_for] = [const { Value::Null }; 3];
            let mut client = Self { token: token.to_owned(), room, status, plies: Vec::new(), closed_for, socket };
            client.send(&json!({"Hello": {"protocol": 1, "target": target}})).ok()?;
            client.wait_until(|client| !client.room.is_null()).ok()?;
            Some(client)
        })
    }

    pub fn code(&self) -> String {
        self.room["code"].as_str().unwrap().to_owned()
    }

    pub fn outcome(&self) -> &Value {
        &self.status["view"]["outcome"]
    }

    pub fn is_to_move(&self) -> bool {
        self.room["game_number"] != 0 && !self.status["legal"].is_null()
    }

    /// The request for a move in the position that this client has last heard of.
    pub fn move_request(&self, text: &str) -> Value {
        json!({"Game": {"version": self.status["version"], "action": {"Move": text}}})
    }

    pub fn legal_move(&self, index: usize) -> String {
        self.status["legal"]["moves"].as_str().unwrap().split(' ').nth(index).unwrap().to_owned()
    }

    pub fn send_request(&mut self, id: u64, request: &Value) -> Result<(), Dropped> {
        self.send(&json!({"Request": {"id": id, "request": request}}))
    }

    /// Waits for the answer to a request: nothing if it is stored, and otherwise the cause of its refusal.
    pub fn answer_to(&mut self, id: u64) -> Result<Result<(), Value>, Dropped> {
        loop {
            let message = self.receive()?;
            if message["Done"]["id"] == id {
                return Ok(Ok(()));
            } else if message["Rejected"]["id"] == id {
                let cause = &message["Rejected"]["cause"];
                return if is_temporary(cause) { Err(Dropped) } else { Ok(Err(cause.clone())) };
            }
        }
    }

    pub fn ask(&mut self, id: u64, request: &Value) -> Result<Result<(), Value>, Dropped> {
        self.send_request(id, request)?;
        self.answer_to(id)
    }

    pub fn wait_until(&mut self, is_reached: impl Fn(&Self) -> bool) -> Result<(), Dropped> {
        let deadline = Instant::now() + HANG_LIMIT;
        while !is_reached(self) {
            assert!(Instant::now() < deadline, "gave up waiting in {} at {:?}", self.room, self.plies);
            self.receive()?;
        }
        Ok(())
    }

    fn send(&mut self, message: &Value) -> Result<(), Dropped> {
        self.socket.send(Message::text(message.to_string())).map_err(|_| Dropped)
    }

    /// Reads the next message, and applies it.
    pub fn receive(&mut self) -> Result<Value, Dropped> {
        let message: Value = loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => break serde_json::from_str(&text).unwrap(),
                Ok(_) => {}
                Err(tungstenite::Error::Io(cause)) if cause.kind() == io::ErrorKind::WouldBlock => {
                    panic!("the server has fallen silent")
                }
                Err(_) => return Err(Dropped),
            }
        };
        if let Some(cause) = message.get("Closed") {
            assert!(is_temporary(cause), "{cause}");
            self.closed_for = cause.clone();
            return Err(Dropped);
        } else if let Some(snapshot) = message.get("Snapshot") {
            self.room = snapshot["room"].clone();
            self.replace_game(&snapshot["game"]);
        } else if let Some(room) = message.get("Room") {
            self.room = room.clone();
        }
        for change in message["Changes"]["changes"].as_array().into_iter().flatten() {
            self.apply(change);
        }
        Ok(message)
    }

    fn replace_game(&mut self, game: &Value) {
        self.status = game["status"].clone();
        self.plies = game["plies"].as_array().unwrap().iter().map(move_text).collect();
    }

    fn apply(&mut self, change: &Value) {
        if let Some(game) = change.get("Snapshot") {
            self.replace_game(game);
        } else if let Some(status) = change.get("Status") {
            self.status = status.clone();
        } else if let Some(played) = change.get("Played") {
            let index = played["index"].as_u64().unwrap() as usize;
            assert!(index <= self.plies.len(), "a move was skipped");
            match self.plies.get(index) {
                Some(known) => assert_eq!(*known, move_text(&played["ply"]), "a move was replaced"),
                None => self.plies.push(move_text(&played["ply"])),
            }
        }
    }
}

fn move_text(ply: &Value) -> String {
    ply["played"].as_str().unwrap().to_owned()
}

fn is_temporary(cause: &Value) -> bool {
    cause == "Unavailable" || cause == "Busy"
}

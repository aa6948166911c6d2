//! The messages on a socket. Each is one text frame of JSON.

use serde::{Deserialize, Serialize};

use super::{address::RoomCode, rejection::Rejection, token::Token, view_patch::ViewPatch};
use crate::{
    ai::Player,
    room::{Change, Command, Snapshot, TimeControl},
    rules::{Options, Seat},
};

pub const VERSION: u32 = 1;

/// The socket's path, below the server's address.
pub const SOCKET_PATH: &str = "/socket";

/// The server sends something at least this often, so that proxies keep the socket and clients notice a dead one.
pub const HEARTBEAT_SECONDS: u64 = 15;

/// The most rooms that [`Target::List`] may name.
pub const MOST_LISTED_ROOMS: usize = 30;

/// What a client's socket reports, natively and on the web.
#[derive(Debug, PartialEq)]
pub enum SocketEvent {
    Opened,
    Message(String),
    /// It has dropped or could not be opened, for this reason in English, and will try again.
    Closed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message. In every version it has `protocol`, which the server reads before the rest.
    Hello { protocol: u32, target: Target },
    /// `id` is random. A request that is sent again with the same id is acknowledged again, and has no more effect.
    Request { id: u64, request: Request },
    /// Asks for a new snapshot.
    Resync,
}

/// What a socket is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// Makes a room, and then goes on as [`Self::Room`] with the same token.
    Create { room: Box<NewRoom>, token: Token },
    /// Follows a room, as the seat that has this token or else as a spectator.
    Room { code: RoomCode, token: Token },
    /// Follows the summaries of several rooms, without counting as present in them.
    List(Vec<(RoomCode, Token)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    /// The game's id.
    pub game: String,
    pub options: Options,
    /// A game with unknown pieces takes no position, moves or seed.
    pub position: Option<String>,
    pub moves: Vec<String>,
    pub seed: Option<u64>,
    /// One for each seat of the game.
    pub seats: Vec<NewSeat>,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewSeat {
    pub player: Player,
    /// As in a record's `Colour` tags. Empty for the seat's usual one.
    pub colour: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Takes `seat`, or else the first free one, for the socket's token. The first person to join is the host.
    /// Before the start, someone who is seated may send it again, to change their name, seat or army.
    Join {
        name: String,
        /// The number of a profile's portrait. A client shows none for a number that it does not know.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        portrait: Option<u8>,
        seat: Option<Seat>,
        army: ArmyChoice,
        is_ready: bool,
    },
    /// The game starts once every seat is taken and every person is ready.
    SetReady(bool),
    /// Gives up the seat, before the start.
    Leave,
    /// The host gives a free seat to a computer, or frees it with [`Player::Human`], before the start.
    SetPlayer {
        seat: Seat,
        player: Player,
    },
    /// The host exchanges the occupants of two seats, before the start.
    Swap(Seat, Seat),
    /// The host sends a person away, before the start.
    Remove(Seat),
    /// The host shuts out, or lets in, everyone who has no seat.
    Lock(bool),
    /// A command to the game. `SetPlayer` and the offer to redo are refused, as is a take-back once the game is over.
    Game(Command),
    /// Has the computer play for an absent person until they return.
    StandIn(Seat),
    /// Asks for the game after this one, which starts once every person has. `game_number` is that of the one just ended.
    Rematch {
        game_number: u32,
    },
    Say(Reaction),
}

/// Where a person's army comes from, in a game that has a set-up phase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ArmyChoice {
    /// They arrange it in the set-up phase.
    Arrange,
    Dealt,
    /// An army's text, as in `SeatAction::Arrange`.
    Given(String),
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Hello,
    GoodLuck,
    WellPlayed,
    Wow,
    Oops,
    Thinking,
    YourMove,
    BackSoon,
    Thanks,
    GoodGame,
}

/// `awaits_you` says that the room waits for the recipient's move or army. The page reads it to mark a hidden tab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// All that the recipient may know. It answers `Hello` and `Resync`, and comes when the recipient's seat changes
    /// and when a game starts. Before the start, `game` shows the board with no army's ranks.
    Snapshot {
        room: RoomInfo,
        game: Box<Snapshot>,
        awaits_you: bool,
    },
    /// Something other than the game has changed.
    Room(RoomInfo),
    /// All that one command or timeout brought about. Each view is a patch to the last one sent on this socket.
    Changes {
        changes: Vec<Change<ViewPatch>>,
        awaits_you: bool,
    },
    Said {
        seat: Seat,
        reaction: Reaction,
    },
    /// The request is stored. Whatever it changed has been sent before this.
    Done {
        id: u64,
    },
    /// The request changed nothing.
    Rejected {
        id: u64,
        cause: Rejection,
    },
    /// Answers [`Target::List`], and comes again when it changes. A room that is gone is left out.
    Rooms(Vec<RoomSummary>),
    Heartbeat,
    /// The socket is about to be closed. `{"Closed":"Outdated"}` has that form in every version.
    Closed(Rejection),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomInfo {
    pub code: RoomCode,
    /// The address to put in the room's link, if the server was told one.
    pub public_url: Option<String>,
    pub seats: Vec<SeatInfo>,
    /// The recipient's seat.
    pub you: Option<Seat>,
    pub host: Option<Seat>,
    pub is_locked: bool,
    /// 0 before the start, and then one more for each game.
    pub game_number: u32,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub occupant: Occupant,
    pub colour: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    Free,
    Computer(Player),
    Person(Person),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<u8>,
    pub is_ready: bool,
    pub is_connected: bool,
    /// The computer plays for them until they return.
    pub has_stand_in: bool,
    pub wants_rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSummary {
    pub code: RoomCode,
    pub game: String,
    /// The names of the other people.
    pub others: Vec<String>,
    pub game_number: u32,
    pub is_over: bool,
    pub awaits_you: bool,
}

impl RoomInfo {
    pub fn has_started(&self) -> bool {
        self.game_number > 0
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        match &self.seats.get(seat.index())?.occupant {
            Occupant::Person(person) => Some(person),
            Occupant::Free | Occupant::Computer(_) => None,
        }
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].occupant == Occupant::Free)
    }

    /// Whether it describes a game of this many seats, and names no other.
    pub fn fits(&self, seats: usize) -> bool {
        self.seats.len() == seats && [self.you, self.host].iter().flatten().all(|seat| seat.index() < seats)
    }
}

/// A message as the text of a frame.
pub fn encode(message: &impl Serialize) -> String {
    // A move fits in this, and growing to it from nothing was a twentieth of a server's work.
    let mut bytes = Vec::with_capacity(2048);
    // These types have no map with keys other than text, which is all that could fail.
    serde_json::to_writer(&mut bytes, message).ok().and_then(|()| String::from_utf8(bytes).ok()).unwrap_or_default()
}

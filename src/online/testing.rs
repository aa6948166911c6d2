//! Real messages for tests, and a proptest strategy that damages them.

use std::time::Duration;

use proptest::{prelude::*, sample::Index};
use rand::{SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    Rejection, RoomCode, Token,
    protocol::{
        self, ArmyChoice, ClientMessage, NewRoom, NewSeat, Occupant, Person, Reaction, Request, RoomInfo, RoomSummary,
        SeatInfo, ServerMessage, Target,
    },
    view_patch,
};
use crate::{
    ai::{Player, SeededRng},
    record::Record,
    room::{CLOCK_TAG, Command, CommandError, OfferKind, Recipient, Room, RoomConfig, SeatAction},
    rules::{Match, Options, Seat, catalogue, games::luzhanqi::Army, notation},
};

/// Every game, and the options that change what is sent.
pub const SETUPS: [(&str, &str); 10] = [
    ("two-eats-one", ""),
    ("chinese-checkers", ""),
    ("chinese-checkers", "players=4 teams=partners"),
    ("peg-solitaire", ""),
    ("sheep-and-tigers", ""),
    ("tank-mule-lion", ""),
    ("pong-hau-ki", ""),
    ("luzhanqi", "mode=open"),
    ("luzhanqi", "mode=hidden"),
    ("luzhanqi", "mode=flip"),
];

pub fn code() -> RoomCode {
    "K7M2PQ".parse().unwrap()
}

pub fn token() -> Token {
    "0123456789abcdef0123456789abcdef".parse().unwrap()
}

pub fn dealt((id, options): (&str, &str)) -> Match {
    Match::dealt(catalogue::find(id).unwrap(), &Options::parse(options.split_whitespace()).unwrap(), 1).unwrap()
}

pub fn new_room(setup: (&str, &str)) -> NewRoom {
    let game = dealt(setup);
    NewRoom {
        game: setup.0.to_owned(),
        options: game.options().clone(),
        position: game.unusual_start().filter(|_| !game.has_unknown_pieces()),
        moves: Vec::new(),
        seed: None,
        seats: vec![NewSeat { player: Player::Human, colour: String::new() }; game.seats()],
        clock: "5+3".parse().ok(),
    }
}

/// A game with a clock, which makes the messages that a server would send to its first seat.
pub struct FakeServer {
    room: Room,
    rng: SeededRng,
}

impl FakeServer {
    pub fn new(setup: (&str, &str)) -> Self {
        let mut record = Record::new(dealt(setup));
        record.set_tag(CLOCK_TAG, "5+3");
        Self { room: Room::new(record, RoomConfig::default()), rng: SeededRng::seed_from_u64(1) }
    }

    pub fn info(&self) -> RoomInfo {
        let seat = SeatInfo { occupant: Occupant::Person(Person::default()), colour: String::new() };
        RoomInfo {
            code: code(),
            public_url: None,
            seats: vec![seat; self.room.record().game.seats()],
            you: Some(Seat::FIRST),
            host: Some(Seat::FIRST),
            is_locked: false,
            game_number: 1,
            clock: "5+3".parse().ok(),
        }
    }

    pub fn snapshot(&self) -> ServerMessage {
        let game = Box::new(self.room.snapshot_for(Recipient::Seat(Seat::FIRST)));
        ServerMessage::Snapshot { room: self.info(), game, awaits_you: false }
    }

    pub fn act(&mut self, seat: Seat, action: SeatAction) -> ServerMessage {
        let mut before = self.room.snapshot_for(Recipient::Seat(Seat::FIRST)).status;
        let updates = self.room.handle(seat, Command { version: before.version, action }, Duration::ZERO);
        let own = updates.into_iter().filter(|update| update.to == Recipient::Seat(Seat::FIRST));
        let changes = view_patch::compress(own.map(|update| update.change), &mut before.view);
        ServerMessage::Changes { changes, awaits_you: false }
    }

    pub fn play_any_move(&mut self) -> ServerMessage {
        let game = &self.room.record().game;
        let chosen = game.legal_moves().choose(&mut self.rng).map(|legal| notation::write_move(game.layout(), legal));
        self.act(game.to_move(), chosen.map_or(SeatAction::Resign, SeatAction::Move))
    }
}

/// A short game as its first seat hears it, with every kind of message.
pub fn server_messages(setup: (&str, &str)) -> Vec<ServerMessage> {
    let mut server = FakeServer::new(setup);
    let (first, second) = (Seat::FIRST, Seat::FIRST.rival());
    let piece_on = server.room.record().game.layout().points().next();
    let summary = RoomSummary {
        code: code(),
        game: setup.0.to_owned(),
        others: vec!["梅".to_owned()],
        game_number: 1,
        is_over: false,
        awaits_you: true,
    };
    vec![
        server.snapshot(),
        server.play_any_move(),
        ServerMessage::Room(server.info()),
        server.play_any_move(),
        server.act(first, SeatAction::Offer(OfferKind::Draw)),
        server.act(second, SeatAction::Answer(false)),
        server.play_any_move(),
        server.snapshot(),
        server.act(first, SeatAction::Offer(OfferKind::TakeBack)),
        server.act(second, SeatAction::Answer(true)),
        server.act(first, SeatAction::Resign),
        ServerMessage::Said { seat: first, reaction: Reaction::GoodGame },
        ServerMessage::Done { id: 1 },
        ServerMessage::Rejected { id: 1, cause: Rejection::Game { piece_on, cause: CommandError::NotYourTurn } },
        ServerMessage::Rooms(vec![summary]),
        ServerMessage::Heartbeat,
        ServerMessage::Closed(Rejection::BadSetup("no".to_owned())),
    ]
}

/// Every kind of request: those of the lobby, then those of a game, then a rematch.
pub fn requests(setup: (&str, &str)) -> Vec<Request> {
    let (game, second) = (dealt(setup), Seat::FIRST.rival());
    let first_move = notation::write_move(game.layout(), &game.legal_moves()[0]);
    let point = game.layout().name(game.layout().points().next().unwrap()).to_owned();
    let army = Army::random(&mut SeededRng::seed_from_u64(1)).to_string();
    let lobby = [
        Request::Join {
            name: "梅".to_owned(),
            portrait: Some(3),
            seat: Some(second),
            army: ArmyChoice::Given(army.clone()),
            is_ready: false,
        },
        Request::Join {
            name: "Mei".to_owned(),
            portrait: None,
            seat: None,
            army: ArmyChoice::Arrange,
            is_ready: false,
        },
        Request::SetPlayer { seat: second, player: Player::level(1) },
        Request::Swap(Seat::FIRST, second),
        Request::Remove(second),
        Request::Lock(true),
        Request::SetReady(true),
        Request::Leave,
    ];
    let actions = [
        SeatAction::Arrange(army),
        SeatAction::Ready,
        SeatAction::CheckPiece(point.clone()),
        SeatAction::CheckMove(first_move.clone()),
        SeatAction::Move(first_move),
        SeatAction::Guess { point, letter: Some('L') },
        SeatAction::Offer(OfferKind::Draw),
        SeatAction::Answer(false),
        SeatAction::SetPlayer(Player::level(1)),
        SeatAction::Resign,
    ];
    let in_game = actions.map(|action| Request::Game(Command { version: 0, action }));
    let last = [Request::StandIn(second), Request::Say(Reaction::Hello), Request::Rematch { game_number: 1 }];
    lobby.into_iter().chain(in_game).chain(last).collect()
}

pub fn client_messages(setup: (&str, &str)) -> Vec<ClientMessage> {
    let targets = [
        Target::Create { room: Box::new(new_room(setup)), token: token() },
        Target::Room { code: code(), token: token() },
        Target::List(vec![(code(), token())]),
    ];
    let hellos = targets.map(|target| ClientMessage::Hello { protocol: protocol::VERSION, target });
    let requests = (1..).zip(requests(setup)).map(|(id, request)| ClientMessage::Request { id, request });
    hellos.into_iter().chain(requests).chain([ClientMessage::Resync]).collect()
}

/// One change to a message. Most keep it valid JSON, so that it gets past the parser to the checks behind it.
#[derive(Clone, Debug)]
pub enum Damage {
    /// Replaces a number, a string, a boolean or a null.
    ReplaceLeaf(Index, Value),
    /// Replaces a number, which is most often a seat, a point or a count.
    ReplaceNumber(Index, u64),
    /// Shortens a list, or lengthens it with copies of its first item.
    ResizeList(Index, usize),
    /// Replaces up to this many characters of the text.
    Splice(Index, usize, String),
}

pub fn any_damage() -> impl Strategy<Value = Damage> {
    let number = prop_oneof![0..8u64, 0..=255u64, Just(u64::from(u32::MAX)), Just(u64::MAX)];
    let text = prop_oneof!["\\PC{0,8}", "[a-e][0-9]-[a-e][0-9]", "resign[0-9]", "[@^x][a-e][0-9]", "pass"];
    let leaf = prop_oneof![Just(Value::Null), any::<bool>().prop_map(Value::from), text.prop_map(Value::from)];
    prop_oneof![
        2 => (any::<Index>(), leaf).prop_map(|(at, value)| Damage::ReplaceLeaf(at, value)),
        4 => (any::<Index>(), number).prop_map(|(at, value)| Damage::ReplaceNumber(at, value)),
        2 => (any::<Index>(), 0..9usize).prop_map(|(at, length)| Damage::ResizeList(at, length)),
        1 => (any::<Index>(), 0..9usize, ".{0,4}").prop_map(|(at, length, text)| Damage::Splice(at, length, text)),
    ]
}

impl Damage {
    pub fn apply(&self, text: &str) -> String {
        match self {
            Self::ReplaceLeaf(at, new) => {
                edit(text, *at, |it| !it.is_array() && !it.is_object(), |it| *it = new.clone())
            }
            Self::ReplaceNumber(at, new) => edit(text, *at, Value::is_number, |it| *it = json!(new)),
            Self::ResizeList(at, length) => edit(text, *at, Value::is_array, |it| {
                let items = it.as_array_mut().unwrap();
                items.resize(*length, items.first().cloned().unwrap_or(json!(0)));
            }),
            Self::Splice(at, length, new) => {
                let start = at.index(text.chars().count() + 1);
                text.chars().take(start).chain(new.chars()).chain(text.chars().skip(start + length)).collect()
            }
        }
    }
}

/// Changes one of the values in `text` that are `wanted`.
fn edit(text: &str, at: Index, wanted: impl Fn(&Value) -> bool, change: impl FnOnce(&mut Value)) -> String {
    let Ok(mut root) = serde_json::from_str::<Value>(text) else { return text.to_owned() };
    let (mut pointers, mut unvisited) = (Vec::new(), vec![(String::new(), &root)]);
    while let Some((pointer, value)) = unvisited.pop() {
        // The pieces of a view are alike, and would crowd out the other fields.
        let items = value.as_array().into_iter().flatten().take(2).enumerate();
        unvisited.extend(items.map(|(index, item)| (format!("{pointer}/{index}"), item)));
        unvisited.extend(value.as_object().into_iter().flatten().map(|(key, item)| (format!("{pointer}/{key}"), item)));
        if wanted(value) {
            pointers.push(pointer);
        }
    }
    if !pointers.is_empty()
        && let Some(value) = root.pointer_mut(at.get::<String>(&pointers))
    {
        change(value);
    }
    root.to_string()
}

//! Several people, each with a whole game of their own, and a real server on loopback.

use std::net::Ipv4Addr;

use super::*;
use crate::{
    ai::Player,
    app::{
        model::{
            online::{ConnectionState, RoomConnection, RoomRequest},
            requests::TurnRequest,
        },
        platform::{Network, messages::FileReceived},
    },
    online::{
        RoomLink,
        protocol::{ArmyChoice, NewRoom, NewSeat, Request, RoomInfo},
    },
    room::TimeControl,
    rules::{GameRules, Match, Options},
    server::Embedded,
};

pub struct Family {
    /// The first is the host.
    pub people: Vec<Person>,
    server: Option<Embedded>,
    port: u16,
    folder: TempDir,
}

impl Person {
    pub(super) fn goes_online(mut self) -> Self {
        self.app.insert_resource(Network::waking(|| ()));
        // The list of rooms is made on entering a screen.
        for screen in [Screen::Friends, Screen::Title] {
            self.set(|next: &mut NextState<Screen>| next.set(screen));
            self.frames(2);
        }
        self
    }

    pub(super) fn room(&mut self) -> Option<RoomInfo> {
        self.get::<MatchView>().room.as_ref().map(|room| room.info.clone())
    }

    pub(super) fn link(&mut self) -> RoomLink {
        self.get::<RoomConnection>().0.as_ref().unwrap().link.clone().unwrap()
    }

    pub(super) fn is_live(&mut self) -> bool {
        self.get::<RoomConnection>().0.as_ref().is_some_and(|connection| connection.state == ConnectionState::Live)
    }

    pub(super) fn plies(&mut self) -> usize {
        self.get::<MatchView>().plies.len()
    }

    pub(super) fn can_move(&mut self) -> bool {
        self.get::<MatchView>().move_options.is_some()
    }

    /// Plays a move that takes nothing, where there is one.
    pub(super) fn moves(&mut self) {
        let match_view = self.get::<MatchView>();
        let legal = &match_view.move_options.as_ref().unwrap().moves;
        let is_quiet = |to| match_view.view.piece_at(to).is_none();
        let quiet = legal.iter().find(|legal| legal.ends().is_some_and(|(_, to)| is_quiet(to)));
        let chosen = quiet.unwrap_or(&legal[0]).clone();
        self.ask(TurnRequest::Play(chosen));
    }
}

impl Family {
    /// A host with a keyboard, and guests on phone-sized screens with pads.
    pub fn of(count: usize) -> Self {
        let mut family = Self { people: Vec::new(), server: None, port: 0, folder: tempfile::tempdir().unwrap() };
        family.start_server();
        for (index, name) in ["Mei", "Tom <b>", "奶奶"].into_iter().enumerate().take(count) {
            let mut person = Person::at_the_title(index > 0, if index > 0 { PHONE } else { DESKTOP }).goes_online();
            person.set(|settings: &mut Settings| {
                settings.name = name.to_owned();
                settings.server = family.address();
            });
            family.people.push(person);
        }
        family
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn start_server(&mut self) {
        let database = self.folder.path().join("rooms.sqlite");
        let server = Embedded::start((Ipv4Addr::LOCALHOST, self.port).into(), database, None).unwrap();
        self.port = server.address().port();
        self.server = Some(server);
    }

    pub fn stop_server(&mut self) {
        self.server = None;
    }

    /// Runs everyone's frames until `done` holds for the person with this index.
    #[track_caller]
    pub fn until(&mut self, index: usize, done: impl Fn(&mut Person) -> bool) -> &mut Person {
        // The limit only keeps a failure from hanging.
        for _ in 0..6_000 {
            for person in &mut self.people {
                person.frames(1);
            }
            if done(&mut self.people[index]) {
                self.people[index].frames(4);
                return &mut self.people[index];
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let person = &mut self.people[index];
        let seen: Vec<String> = person.get::<Drawn>().0.iter().map(|text| text.galley.text().to_owned()).collect();
        panic!("person {index} never got there, and sees {seen:?}");
    }

    #[track_caller]
    pub fn until_seen(&mut self, index: usize, words: &str) -> &mut Person {
        self.until(index, |person| person.sees(words))
    }

    pub fn follows_link(&mut self, index: usize) {
        let link = self.people[0].link();
        self.people[index].send(FileReceived(format!("Come and play: {link}").into()));
    }

    /// The host makes a room for people alone, without the set-up screens.
    pub fn make_room(&mut self, game: &'static dyn GameRules, options: &str, clock: Option<TimeControl>) -> usize {
        let options = Options::parse(options.split_whitespace()).unwrap().with_defaults(game);
        let seats = Match::dealt(game, &options, 0).unwrap().seats();
        let room = NewRoom {
            game: game.info().id.to_owned(),
            options,
            position: None,
            moves: Vec::new(),
            seed: None,
            seats: vec![NewSeat { player: Player::Human, colour: String::new() }; seats],
            clock,
        };
        let join = Request::Join {
            name: "Mei".to_owned(),
            portrait: None,
            seat: None,
            army: ArmyChoice::Arrange,
            is_ready: false,
        };
        let server = self.address().parse().unwrap();
        self.people[0].send(RoomRequest::Create(server, Box::new(room), join));
        self.people[0].set(|next: &mut NextState<Screen>| next.set(Screen::Room));
        self.people[0].frames(2);
        self.until(0, |host| host.room().is_some_and(|room| room.you.is_some()));
        seats
    }

    /// Makes a room, seats as many people as it takes, and starts the game. Returns the number of seats.
    pub fn start(&mut self, game: &'static dyn GameRules, options: &str, clock: Option<TimeControl>) -> usize {
        let seats = self.make_room(game, options, clock);
        for guest in 1..seats {
            self.follows_link(guest);
            self.until_seen(guest, "Take a seat").choose(&["Take a seat"]);
            self.until(guest, |guest| guest.room().is_some_and(|room| room.you.is_some()));
        }
        self.until_seen(0, "Everyone is here").choose(&["Start"]);
        for index in 0..seats {
            self.until(index, |person| matches!(person.place().0, Screen::Board | Screen::Army));
        }
        seats
    }

    /// Everyone keeps the army that they were dealt, in a game that has armies.
    pub fn finish_arranging(&mut self) {
        for person in
            self.people.iter_mut().filter(|person| *person.app.world().resource::<State<Screen>>() == Screen::Army)
        {
            person.choose(&["Ready"]);
        }
    }

    /// Whoever is to move plays, and everyone comes to see it.
    pub fn play_a_move(&mut self, seats: usize) {
        let (mover, plies) = (self.people[0].get::<MatchView>().view.to_move.index(), self.people[0].plies());
        self.until(mover, Person::can_move).moves();
        for index in 0..seats {
            self.until(index, |person| {
                person.plies() > plies && !person.get::<MatchView>().room.as_ref().unwrap().is_sending
            });
        }
    }
}

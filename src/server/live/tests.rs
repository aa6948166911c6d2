//! What a room's sockets are sent, with no network.

use futures_util::FutureExt;
use rand::SeedableRng;

use super::{Outgoing, outbox, watchers::Watchers};
use crate::{
    ai::SeededRng,
    online::{
        Rejection,
        protocol::{ArmyChoice, Reaction, Request},
    },
    room::SeatAction,
    rules::{Viewer, games::luzhanqi::Army, notation},
    server::state::{Effects, testing::*},
};

const SPECTATOR: usize = 2;

/// A room with a socket for each of persons 0, 1 and 2.
struct WatchedRoom {
    room: TestRoom,
    watchers: Watchers,
    sockets: Vec<Outgoing>,
}

impl WatchedRoom {
    fn new(room: TestRoom) -> Self {
        let mut watched = Self { room, watchers: Watchers::new("K7M2PQ".parse().unwrap(), None), sockets: Vec::new() };
        for person in 0..=SPECTATOR {
            watched.connect(person);
        }
        watched
    }

    fn connect(&mut self, person: usize) {
        let (outbox, outgoing) = outbox();
        self.watchers.add(&self.room.state, self.sockets.len() as u64, hash(person), outbox, 3);
        self.sockets.push(outgoing);
        self.publish(Effects::default());
    }

    fn send(&mut self, person: usize, request: Request) {
        self.room.state.set_audience(self.watchers.audience());
        let effects = self.room.send(person, request).unwrap();
        self.publish(effects);
    }

    fn act(&mut self, person: usize, action: SeatAction) {
        self.send(person, self.room.command(action));
    }

    fn publish(&mut self, effects: Effects) {
        self.watchers.count_people(&self.room.state);
        self.watchers.publish(&mut self.room.state, effects, self.room.now);
        self.watchers.evict(&self.room.state);
    }

    /// All that a socket has been sent since this was last called, and why it was closed, if it was.
    fn read(&mut self, socket: usize) -> (String, Option<Rejection>) {
        let mut text = String::new();
        loop {
            match self.sockets[socket].take().now_or_never() {
                Some(Ok(messages)) => text.extend(messages.iter().map(|message| message.as_str())),
                Some(Err(cause)) => return (text, Some(cause)),
                None => return (text, None),
            }
        }
    }
}

/// A hidden game in which person 0 always has the same army, and the other's depends on `seed`.
fn hidden_game(choice: fn(String) -> ArmyChoice, seed: u64) -> WatchedRoom {
    let mut rng = SeededRng::seed_from_u64(seed);
    let mut watched = WatchedRoom::new(TestRoom::new(new_room("luzhanqi", "mode=hidden", "human human")));
    watched.send(1, join(1, choice(Army::random(&mut rng).to_string()), true));
    watched.send(0, join(0, ArmyChoice::Given(Army::ready_made().next().unwrap().1.to_string()), false));
    watched.send(0, Request::Swap(seat(0), seat(1)));
    watched.room.rng = rng.clone();
    watched.send(0, Request::SetReady(true));
    if !watched.room.seen_by(1).status.arranging.is_empty() {
        watched.act(1, SeatAction::Arrange(Army::random(&mut rng).to_string()));
        watched.act(1, SeatAction::Ready);
    }
    watched.act(1, SeatAction::Guess { point: "a6".to_owned(), letter: Some(['L', 'M'][seed as usize % 2]) });
    watched
}

#[test]
fn no_byte_to_an_opponent_or_a_spectator_depends_on_a_hidden_army() {
    let choices: [fn(String) -> ArmyChoice; 3] = [ArmyChoice::Given, |_| ArmyChoice::Dealt, |_| ArmyChoice::Arrange];
    for choice in choices {
        let mut twins = [1, 2].map(|seed| hidden_game(choice, seed));
        for _ in 0..10 {
            let [first, second] = twins.each_ref().map(|watched| watched.room.game());
            let (view, in_second) = (first.view(Viewer::Spectator), second.legal_moves());
            let mut moves = first.legal_moves().into_iter().filter(|legal| in_second.contains(legal));
            let quiet = moves.find(|legal| view.piece_at(legal.ends().unwrap().1).is_none()).unwrap();
            let (text, mover) = (notation::write_move(first.layout(), &quiet), first.to_move().index());
            for watched in &mut twins {
                watched.act(mover, SeatAction::Move(text.clone()));
                watched.watchers.resync(SPECTATOR as u64);
            }
        }
        for (person, is_same) in [(0, true), (1, false), (SPECTATOR, true)] {
            let [first, second] = twins.each_mut().map(|watched| watched.read(person).0);
            assert!(first.contains("\"played\""));
            assert_eq!(first == second, is_same, "person {person}");
        }
        twins[0].act(0, SeatAction::Resign);
        assert!(twins[0].read(SPECTATOR).0.contains("[Position "), "the end shows the deal");
    }
}

#[test]
fn a_removed_person_and_a_locked_out_spectator_are_told_nothing_more() {
    let mut watched = WatchedRoom::new(TestRoom::new(new_room("pong-hau-ki", "", "human human")));
    watched.send(0, join(0, ArmyChoice::Dealt, false));
    watched.send(1, join(1, ArmyChoice::Dealt, false));
    watched.read(1);
    watched.send(0, Request::Remove(seat(1)));
    assert_eq!(watched.read(1), (String::new(), Some(Rejection::Removed)));
    watched.read(SPECTATOR);
    watched.send(0, Request::Lock(true));
    assert_eq!(watched.read(SPECTATOR), (String::new(), Some(Rejection::Locked)));
    assert_eq!(watched.read(0).1, None);
}

#[test]
fn a_socket_that_does_not_read_is_closed_and_the_others_go_on() {
    let mut watched = WatchedRoom::new(TestRoom::started(new_room("pong-hau-ki", "", "human human")));
    for _ in 0..200 {
        watched.send(0, Request::Say(Reaction::Hello));
        let (text, closed) = watched.read(0);
        assert!(text.contains("Said") && closed.is_none());
    }
    assert_eq!(watched.read(1).1, Some(Rejection::TooSlow));
    assert_eq!(watched.watchers.present(), [hash(0)]);
}

#[test]
fn spectators_are_limited_and_a_seat_loses_its_oldest_socket() {
    let mut watched = WatchedRoom::new(TestRoom::started(new_room("pong-hau-ki", "", "human human")));
    for person in [3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 0] {
        watched.connect(person);
    }
    let closed: Vec<usize> = (0..watched.sockets.len()).filter(|&socket| watched.read(socket).1.is_some()).collect();
    assert_eq!(closed, [0, 5]);
}

//! A room with its log in memory, a clock that the test sets, and seeded deals.

use rand::{Rng, SeedableRng};

use super::{ChoreKind, Effects, LONGEST_LAG, Millis, RoomState, Sender, Step, TokenHash, creation};
use crate::{
    ai::{self, Limits, SeededRng, Strategy},
    online::{
        Rejection, Token,
        protocol::{ArmyChoice, NewRoom, NewSeat, Request, RoomInfo, encode},
    },
    room::{Command, Recipient, SeatAction, Snapshot},
    rules::{Match, Seat, notation, testing::options},
};

/// People are numbered, and person 0 creates the room.
pub struct TestRoom {
    pub state: RoomState,
    pub log: Vec<String>,
    pub now: Millis,
    pub lag: Millis,
    pub present: Vec<TokenHash>,
    pub rng: SeededRng,
    last_id: u64,
}

pub fn token(person: usize) -> Token {
    format!("{person:032x}").parse().unwrap()
}

pub fn hash(person: usize) -> TokenHash {
    TokenHash::of(&token(person))
}

pub fn seat(index: usize) -> Seat {
    Seat::from_index(index)
}

/// `players` is a list such as `human level2`.
pub fn new_room(game: &str, chosen: &str, players: &str) -> NewRoom {
    let new_seat = |player: &str| NewSeat { player: player.parse().unwrap(), colour: String::new() };
    NewRoom {
        game: game.to_owned(),
        options: options(chosen),
        position: None,
        moves: Vec::new(),
        seed: None,
        seats: players.split_whitespace().map(new_seat).collect(),
        clock: None,
    }
}

pub fn join(person: usize, army: ArmyChoice, is_ready: bool) -> Request {
    Request::Join { name: format!("Person {person}"), portrait: None, seat: None, army, is_ready }
}

impl TestRoom {
    pub fn new(room: NewRoom) -> Self {
        let now = 1_800_000_000_000;
        let log = vec![encode(&creation(room, hash(0), now, 1).unwrap())];
        let state = RoomState::replay(&log).unwrap();
        Self { state, log, now, lag: 0, present: Vec::new(), rng: SeededRng::seed_from_u64(1), last_id: 0 }
    }

    /// People 0, 1 and so on take the free seats in order, ready and with dealt armies.
    pub fn started(room: NewRoom) -> Self {
        let mut room = Self::new(room);
        for person in 0..room.state.free_seats() {
            room.send(person, join(person, ArmyChoice::Dealt, true)).unwrap();
        }
        room
    }

    pub fn send(&mut self, person: usize, request: Request) -> Result<Effects, Rejection> {
        self.last_id += 1;
        self.send_with_id(person, self.last_id, request)
    }

    pub fn send_with_id(&mut self, person: usize, id: u64, request: Request) -> Result<Effects, Rejection> {
        let sender = Sender { token: hash(person), lag: self.lag };
        self.settle(0, self.state.grace_for(&sender, &request));
        let step = self.state.request(&sender, id, &request, &self.present, self.now)?;
        Ok(self.commit(step))
    }

    pub fn refusal(&mut self, person: usize, request: Request) -> Rejection {
        self.send(person, request).unwrap_err()
    }

    pub fn command(&self, action: SeatAction) -> Request {
        Request::Game(Command { version: self.state.game.as_ref().map_or(0, |game| game.version()), action })
    }

    pub fn act(&mut self, person: usize, action: SeatAction) -> Result<Effects, Rejection> {
        self.send(person, self.command(action))
    }

    pub fn play(&mut self, person: usize, text: &str) -> Result<Effects, Rejection> {
        self.act(person, SeatAction::Move(text.to_owned()))
    }

    /// Lets time pass, during `downtime` of which no server runs.
    pub fn wait(&mut self, time: Millis, downtime: Millis) {
        self.now += time;
        self.settle(downtime, LONGEST_LAG);
    }

    fn settle(&mut self, mut downtime: Millis, grace: Millis) {
        while let Some(step) = self.state.settle(self.now, downtime, grace, &self.present) {
            self.commit(step);
            downtime = 0;
        }
    }

    /// Does the computer's next chore, by moving at random and declining draws. It gives false if there is none.
    pub fn do_chore(&mut self) -> bool {
        let Some(chore) = self.state.chore() else { return false };
        let action = match &chore.kind {
            ChoreKind::Act(action) => action.clone(),
            ChoreKind::JudgeDraw => SeatAction::Answer(false),
            ChoreKind::ChooseMove(_) => {
                let info_set = self.state.information_set(chore.seat).unwrap();
                let decision = ai::decide(&info_set, Strategy::Random, &Limits::default(), self.rng.next_u64());
                SeatAction::Move(notation::write_move(info_set.layout, &decision.unwrap().chosen))
            }
        };
        let step = self.state.finish_chore(&chore, &action, self.now).unwrap();
        self.commit(step);
        true
    }

    fn commit(&mut self, mut step: Step) -> Effects {
        self.state.start_if_ready(&mut step, || self.rng.next_u64()).unwrap();
        self.log.extend(step.entry.as_ref().map(encode));
        step.effects
    }

    /// The true match.
    pub fn game(&self) -> &Match {
        &self.state.game.as_ref().unwrap().record().game
    }

    pub fn info(&self) -> RoomInfo {
        self.state.info(&"K7M2PQ".parse().unwrap(), &self.present)
    }

    pub fn seen_by(&mut self, index: usize) -> Snapshot {
        self.state.snapshot(Recipient::Seat(seat(index)), self.now).unwrap()
    }

    /// Replaces the state with a replay of the log, which must look the same to everyone.
    pub fn restart(&mut self) {
        let seen = |room: &mut Self| {
            let snapshots: Vec<Snapshot> = (0..room.state.seats.len()).map(|index| room.seen_by(index)).collect();
            (room.info(), snapshots, room.state.version(), room.state.deadline(), room.state.chore())
        };
        let live = seen(self);
        self.state = RoomState::replay(&self.log).unwrap();
        assert_eq!(seen(self), live);
    }
}

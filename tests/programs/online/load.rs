//! Games of random moves that go on through any fault, and check the server's history against their own at each step.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use folkboard::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use super::{
    eventually,
    server::Address,
    wire::{Client, Dropped, fresh_id, fresh_token, join_request, new_room},
};

const GAMES: [&str; 3] = ["chinese-checkers", "two-eats-one", "tank-mule-lion"];

#[derive(Default)]
pub struct Load {
    acknowledged: AtomicUsize,
    /// The moves that had been sent, and not acknowledged, when a connection failed.
    resent: AtomicUsize,
    is_stopping: AtomicBool,
}

impl Load {
    /// Plays in `rooms` rooms at once while `disturb` runs. Each seat connects to its own address.
    /// Returns the number of moves that had to be sent again.
    pub fn run(rooms: u64, addresses: [&Address; 2], disturb: impl FnOnce(&Self)) -> usize {
        let load = Self::default();
        thread::scope(|scope| {
            for seed in 0..rooms {
                let load = &load;
                scope.spawn(move || load.play_games(addresses, seed));
            }
            let _stop = StopOnDrop(&load);
            disturb(&load);
        });
        load.resent.into_inner()
    }

    pub fn wait_for_moves(&self, count: usize) {
        let goal = self.acknowledged.load(Relaxed) + count;
        let is_over = || self.acknowledged.load(Relaxed) >= goal || self.is_stopping.load(Relaxed);
        eventually("more moves", || is_over().then_some(()));
        assert!(!self.is_stopping.load(Relaxed), "a game has failed");
    }

    fn play_games(&self, addresses: [&Address; 2], seed: u64) {
        let _stop = StopOnDrop(self);
        let (mut rng, mut finished) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        while !self.is_stopping.load(Relaxed) {
            let mut table = Table::new(addresses, GAMES.choose(&mut rng).unwrap());
            // The server would play a forced pass itself, and the histories would then differ.
            while let Some(chosen) = table.game.legal_moves().choose(&mut rng).filter(|chosen| *chosen != "pass")
                && !self.is_stopping.load(Relaxed)
            {
                self.resent.fetch_add(usize::from(table.play(chosen)), Relaxed);
                self.acknowledged.fetch_add(1, Relaxed);
            }
            finished.push((table.code, table.acknowledged));
        }
        for (code, acknowledged) in finished {
            let mut stored = Client::enter(addresses[0], &code, &fresh_token()).plies;
            stored.retain(|played| played != "pass");
            assert_eq!(stored, acknowledged, "in {code}");
        }
    }
}

/// Stops every game when one thread ends, so that a failed assertion does not leave the others running.
struct StopOnDrop<'a>(&'a Load);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.is_stopping.store(true, Relaxed);
    }
}

/// One room, with both of its seats.
struct Table<'a> {
    addresses: [&'a Address; 2],
    code: String,
    clients: [Client; 2],
    game: Game,
    acknowledged: Vec<String>,
}

impl<'a> Table<'a> {
    fn new(addresses: [&'a Address; 2], game: &str) -> Self {
        let code = Client::create(addresses[0], &new_room(game, ["human"; 2], None)).code();
        let clients = addresses.map(|address| Client::enter(address, &code, &fresh_token()));
        let mut table = Self { addresses, code, clients, game: Game::new(game, "", 0).unwrap(), acknowledged: vec![] };
        for seat in 0..2 {
            table.ask_until_stored(seat, &join_request(seat), None);
        }
        table
    }

    /// Returns whether the move had to be sent again.
    fn play(&mut self, chosen: &str) -> bool {
        let (seat, plies) = (self.game.to_move() - 1, self.acknowledged.len());
        while let Err(Dropped) = self.clients[seat].wait_until(|it| it.is_to_move() && it.plies.len() >= plies) {
            self.reconnect(seat, None);
        }
        let was_resent = self.ask_until_stored(seat, &self.clients[seat].move_request(chosen), Some(chosen));
        self.game.play(chosen).unwrap();
        self.acknowledged.push(chosen.to_owned());
        assert_eq!(self.stored(seat), self.acknowledged, "an acknowledged move was lost or doubled");
        was_resent
    }

    fn ask_until_stored(&mut self, seat: usize, request: &Value, in_flight: Option<&str>) -> bool {
        let (id, mut was_resent) = (fresh_id(), false);
        loop {
            if let Ok(answer) = self.clients[seat].ask(id, request) {
                assert_eq!(answer, Ok(()), "{request} in {}", self.code);
                return was_resent;
            }
            self.reconnect(seat, in_flight);
            was_resent = true;
        }
    }

    /// The new snapshot must hold every acknowledged move, and may hold the one in flight.
    fn reconnect(&mut self, seat: usize, in_flight: Option<&str>) {
        self.clients[seat] = Client::enter(self.addresses[seat], &self.code, &self.clients[seat].token);
        let mut stored = self.stored(seat);
        if stored.len() > self.acknowledged.len() {
            assert_eq!(stored.pop().as_deref(), in_flight, "a move came from nowhere");
        }
        assert_eq!(stored, self.acknowledged, "an acknowledged move was lost");
    }

    fn stored(&self, seat: usize) -> Vec<String> {
        self.clients[seat].plies.iter().filter(|played| *played != "pass").cloned().collect()
    }
}

//! Two server processes race for the same rooms in PostgreSQL.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use super::{
    eventually,
    load::Load,
    postgres::Database,
    server::Server,
    wire::{Client, fresh_id, fresh_token, new_room},
};

const RACES: usize = 25;

struct Cluster {
    servers: [Server; 2],
    database: Database,
}

impl Cluster {
    /// Starts both at once, so that they race to make the tables too.
    fn start() -> Option<Self> {
        let database = Database::create()?;
        let start = || Server::with_flags(&["--database", &database.url]);
        let servers = thread::scope(|scope| [scope.spawn(start), scope.spawn(start)].map(|it| it.join().unwrap()));
        Some(Self { servers, database })
    }

    /// A room's code, and for each person's seat a client on each process.
    fn seat_everywhere(&self, players: [&str; 2], clock: Option<&str>) -> (String, Vec<[Client; 2]>) {
        let code = Client::create(&self.servers[0].address, &new_room("chinese-checkers", players, clock)).code();
        let seats = (0..2).filter(|&seat| players[seat] == "human").map(|seat| {
            let joined = Client::join(&self.servers[seat].address, &code, seat);
            self.servers.each_ref().map(|server| Client::enter(&server.address, &code, &joined.token))
        });
        let seats = seats.collect();
        (code, seats)
    }

    /// The moves of a room, on which new clients of both processes must agree.
    fn stored_moves(&self, code: &str) -> Vec<String> {
        let [first, second] = self.servers.each_ref().map(|it| Client::enter(&it.address, code, &fresh_token()).plies);
        assert_eq!(first, second);
        first
    }
}

fn wait_for_turn(twins: &mut [Client; 2], plies: usize) {
    for client in twins {
        client.wait_until(|client| client.is_to_move() && client.plies.len() == plies).unwrap();
    }
}

/// Sends a move to each process before it reads either answer.
fn race(twins: &mut [Client; 2], ids: [u64; 2], moves: [&str; 2]) -> [Result<(), Value>; 2] {
    for side in 0..2 {
        twins[side].send_request(ids[side], &twins[side].move_request(moves[side])).unwrap();
    }
    [0, 1].map(|side| twins[side].answer_to(ids[side]).unwrap())
}

#[test]
fn one_move_sent_to_both_is_acknowledged_by_both_and_played_once() {
    let Some(cluster) = Cluster::start() else { return };
    let (code, mut seats) = cluster.seat_everywhere(["human"; 2], None);
    for ply in 0..RACES {
        let twins = &mut seats[ply % 2];
        wait_for_turn(twins, ply);
        let chosen = twins[0].legal_move(0);
        assert_eq!(race(twins, [fresh_id(); 2], [&chosen; 2]), [Ok(()), Ok(())]);
    }
    assert_eq!(cluster.stored_moves(&code).len(), RACES);
}

#[test]
fn of_two_moves_for_one_turn_only_the_acknowledged_one_is_played() {
    let Some(cluster) = Cluster::start() else { return };
    let (code, mut seats) = cluster.seat_everywhere(["human"; 2], None);
    let mut game = folkboard::Game::new("chinese-checkers", "", 0).unwrap();
    let mut acknowledged = Vec::new();
    for ply in 0..RACES {
        wait_for_turn(&mut seats[ply % 2], ply);
        let legal = game.legal_moves();
        let answers = race(&mut seats[ply % 2], [fresh_id(), fresh_id()], [&legal[0], &legal[1]]);
        assert_ne!(answers[0].is_ok(), answers[1].is_ok(), "{answers:?}");
        let winner = &legal[usize::from(answers[1].is_ok())];
        game.play(winner).unwrap();
        acknowledged.push(winner.clone());
    }
    assert_eq!(cluster.stored_moves(&code), acknowledged);
}

#[test]
fn both_see_the_same_reply_from_the_computer() {
    let Some(cluster) = Cluster::start() else { return };
    let (code, mut seats) = cluster.seat_everywhere(["human", "random"], None);
    let twins = &mut seats[0];
    for turn in 0..6 {
        wait_for_turn(twins, 2 * turn);
        let chosen = twins[0].legal_move(0);
        assert_eq!(race(twins, [fresh_id(); 2], [&chosen; 2]), [Ok(()), Ok(())]);
    }
    wait_for_turn(twins, 12);
    assert_eq!([&twins[0].plies, &twins[1].plies], [&cluster.stored_moves(&code); 2]);
}

#[test]
fn time_runs_out_once_although_both_keep_the_clock() {
    let Some(cluster) = Cluster::start() else { return };
    let (_, mut losing) = cluster.seat_everywhere(["human"; 2], Some("1s"));
    let (_, mut helped) = cluster.seat_everywhere(["human"; 2], Some("1s computer"));
    for client in losing.iter_mut().flatten() {
        client.wait_until(|client| !client.outcome().is_null()).unwrap();
        assert_eq!(
            (&client.status["termination"], &client.status["score"]),
            (&json!({"OutOfTime": 0}), &json!([0, 1]))
        );
    }
    let histories = helped[0].each_mut().map(|client| {
        client.wait_until(|client| client.plies.len() >= 3).unwrap();
        client.plies[..3].to_vec()
    });
    assert_eq!(histories[0], histories[1]);
}

#[test]
fn presence_crosses_processes_and_ends_with_a_killed_one() {
    let Some(mut cluster) = Cluster::start() else { return };
    let [here, there] = cluster.servers.each_ref().map(|server| server.address.clone());
    let code = Client::create(&here, &new_room("two-eats-one", ["human"; 2], None)).code();
    let mut watcher = Client::join(&here, &code, 0);
    let mut wait_for_presence = |is_connected: bool| {
        watcher.wait_until(|it| it.room["seats"][1]["occupant"]["Person"]["is_connected"] == is_connected).unwrap();
    };
    let other = Client::join(&there, &code, 1);
    wait_for_presence(true);
    let token = other.token.clone();
    drop(other);
    wait_for_presence(false);
    let _returned = Client::enter(&there, &code, &token);
    wait_for_presence(true);
    cluster.servers[1].kill();
    wait_for_presence(false);
    assert_eq!(Client::enter(&here, &code, &token).room["you"], 1);
    wait_for_presence(true);
}

#[test]
fn either_process_is_killed_under_load_with_a_seat_on_each() {
    let Some(mut cluster) = Cluster::start() else { return };
    let addresses = cluster.servers.each_ref().map(|server| server.address.clone());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    Load::run(8, addresses.each_ref(), |load| {
        for _ in 0..12 {
            load.wait_for_moves(rng.random_range(5..40));
            thread::sleep(Duration::from_micros(rng.random_range(0..10_000)));
            let server = &mut cluster.servers[rng.random_range(0..2)];
            server.kill();
            server.start_again();
        }
        load.wait_for_moves(50);
    });
}

#[test]
fn health_fails_while_the_database_is_away_and_play_then_goes_on() {
    let Some(cluster) = Cluster::start() else { return };
    let wait_for_health = |status: u16| {
        for server in &cluster.servers {
            eventually("a change of health", || (server.get("/health").0 == status).then_some(()));
        }
    };
    Load::run(4, cluster.servers.each_ref().map(|server| &server.address), |load| {
        load.wait_for_moves(30);
        cluster.database.set_reachable(false);
        wait_for_health(503);
        cluster.database.set_reachable(true);
        wait_for_health(200);
        load.wait_for_moves(60);
    });
}

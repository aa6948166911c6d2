//! No acknowledged move is lost or doubled, whatever becomes of the server or of the network.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    eventually,
    load::Load,
    proxy::{Fault, Proxy},
    server::Server,
    terminal::{Player, join, moves_in, new_room, run, run_json},
    wire::{Client, fresh_token},
};
use crate::stdout;

/// Cuts the connection at one message in `cuts_one_in`, and delays or repeats many of the others.
fn bad_network(seed: u64, cuts_one_in: u32) -> impl FnMut(&str) -> Fault {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |text| {
        if rng.random_ratio(1, cuts_one_in) {
            Fault::Cut
        } else if rng.random_ratio(1, 8) {
            Fault::Delay(Duration::from_millis(rng.random_range(1..30)))
        // A second `Hello` on one socket is an error by design.
        } else if rng.random_ratio(1, 5) && !text.contains("\"Hello\"") {
            Fault::Repeat
        } else {
            Fault::None
        }
    }
}

fn stored_moves(server: &Server, link: &str) -> Vec<String> {
    Client::enter(&server.address, link.split_once("#room=").unwrap().1, &fresh_token()).plies
}

#[test]
fn the_server_is_killed_forty_times_under_load() {
    let mut server = Server::on_sqlite();
    let (address, mut rng) = (server.address.clone(), Xoshiro256PlusPlus::seed_from_u64(1));
    let resent = Load::run(12, [&address; 2], |load| {
        for _ in 0..40 {
            load.wait_for_moves(rng.random_range(0..60));
            thread::sleep(Duration::from_micros(rng.random_range(0..10_000)));
            server.kill();
            server.start_again();
        }
        load.wait_for_moves(50);
    });
    assert!(resent > 0, "no kill fell on a move");
}

#[test]
fn the_server_stores_each_move_once_when_messages_are_cut_delayed_and_repeated() {
    let server = Server::on_sqlite();
    let proxy = Proxy::start(&server.address, bad_network(1, 25));
    assert!(Load::run(8, [&proxy.address; 2], |load| load.wait_for_moves(1000)) > 0, "no cut fell on a move");
}

#[test]
fn terminal_players_finish_a_game_over_a_bad_network_and_a_restart() {
    let mut server = Server::on_sqlite();
    let proxy = Proxy::start(&server.address, bad_network(2, 60));
    let direct = new_room(&server.address, "chinese-checkers --option marbles=6");
    let link = direct.replace(&server.address.url(), &proxy.address.url());
    let [first, second] = [join(&direct), join(&direct)];
    let watcher = Player::start(&second, &link, "level1");
    watcher.wait_for("You have seat 2");
    let opener = Player::start(&first, &link, "level1");
    eventually("some moves", || (moves_in(&watcher.transcript()).len() >= 6).then_some(()));
    server.kill();
    server.start_again();
    let transcripts = [opener.finish(), watcher.finish()];
    for transcript in &transcripts {
        assert_eq!(moves_in(transcript), stored_moves(&server, &link));
    }
}

#[test]
fn room_move_succeeds_once_whether_the_move_or_its_acknowledgement_is_lost() {
    let server = Server::on_sqlite();
    for lost in ["\"Move\"", "\"Done\""] {
        let link = new_room(&server.address, "peg-solitaire");
        let (token, mut cuts_left) = (join(&link), 2);
        let proxy = Proxy::start(&server.address, move |text| {
            let cuts = text.contains(lost) && cuts_left > 0;
            cuts_left -= u32::from(cuts);
            if cuts { Fault::Cut } else { Fault::None }
        });
        stdout(&run(&token, &format!("room move {} 46-44", link.replace(&server.address.url(), &proxy.address.url()))));
        assert_eq!(stored_moves(&server, &link), ["46-44"]);
    }
}

#[test]
fn room_move_does_not_report_success_without_an_acknowledgement() {
    let server = Server::on_sqlite();
    let proxy = Proxy::start(&server.address, |text| if text.contains("\"Move\"") { Fault::Cut } else { Fault::None });
    let link = new_room(&proxy.address, "peg-solitaire");
    let output = run(&join(&link), &format!("room move {link} 46-44"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("did not confirm the move"));
    assert_eq!(run_json("", &format!("room show {link}")), run_json("", "show peg-solitaire"));
}

//! The `folkboard-cli room` commands.

use std::{io::Write, net::Ipv4Addr};

use serde_json::{Value, json};

use super::{
    eventually,
    server::Server,
    terminal::{Player, join, moves_in, new_room, run, run_json},
    wire::fresh_token,
};
use crate::{assert_refused, stdout};

fn seat_to_move(shown: &Value) -> usize {
    shown["to_move"].as_u64().unwrap() as usize
}

#[test]
fn in_every_game_a_room_shows_what_show_does() {
    let server = Server::on_sqlite();
    // Only the server may deal a game with unknown pieces, so those have tests of their own.
    let usual = folkboard::games()
        .into_iter()
        .filter(|id| !["banqi", "four-nations"].contains(id))
        .map(|id| (id, if ["peg-solitaire", "huarong-dao"].contains(&id) { 1 } else { 2 }));
    let others = [("chinese-checkers --option players=6", 6), ("two-eats-one --position '2222/..../1.2./.111 2'", 2)];
    for (game, seats) in usual.chain(others) {
        let link = new_room(&server.address, &format!("{game} --seed 7"));
        let tokens: Vec<String> = (0..seats).map(|_| join(&link)).collect();
        let mut moves = String::new();
        for _ in 0..3 {
            let local = format!("show {game} --seed 7 --moves '{moves}' --seat 1");
            for (token, form) in [(tokens[0].as_str(), ""), (&tokens[seats - 1], "--json"), ("", "--json")] {
                let shown = stdout(&run(token, &format!("room show {link} {form}")));
                assert_eq!(shown, stdout(&run("", &format!("{local} {form}"))), "{local}");
            }
            let shown = run_json("", &local);
            let chosen = shown["moves"][0].as_str().unwrap();
            assert_eq!(stdout(&run(&tokens[seat_to_move(&shown) - 1], &format!("room move {link} {chosen}"))), "");
            moves += &format!(" {chosen}");
        }
    }
}

#[test]
fn a_banqi_room_shows_everyone_only_the_pieces_that_were_turned() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "banqi");
    let tokens = [join(&link), join(&link)];
    stdout(&run(&tokens[0], &format!("room move {link} ^c2")));
    for token in [tokens[0].as_str(), &tokens[1], ""] {
        let shown = run_json(token, &format!("room show {link}"));
        assert_eq!(shown["position"].as_str().unwrap().matches('?').count(), 31);
    }
}

#[test]
fn a_four_nation_room_shows_each_seat_its_teams_ranks_and_no_others() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "four-nations --option mode=partners");
    let tokens = [(); 4].map(|()| join(&link));
    stdout(&run(&tokens[0], &format!("room move {link} h6-h5")));
    for (token, unknown) in [(tokens[0].as_str(), [0, 25, 0, 25]), (&tokens[3], [25, 0, 25, 0]), ("", [25; 4])] {
        let shown = run_json(token, &format!("room show {link}"));
        let position = shown["position"].as_str().unwrap();
        assert_eq!(["1?", "2?", "3?", "4?"].map(|piece| position.matches(piece).count()), unknown);
    }
}

#[test]
fn a_room_starts_after_the_moves_that_it_was_given() {
    let server = Server::on_sqlite();
    let setup = "chinese-checkers --moves 'N1-M6, d1-e6'";
    let created = run_json("", &format!("room new {setup} --server {}", server.address.url()));
    let link = format!("{}/#room={}", server.address.url(), created["code"].as_str().unwrap());
    assert_eq!(created["link"], link);
    assert_eq!(run_json("", &format!("room show {link}")), run_json("", &format!("show {setup}")));
}

#[test]
fn a_link_has_the_servers_public_address() {
    let server = Server::with_flags(&["--database", "rooms.sqlite", "--public-url", "https://games.example/"]);
    assert!(new_room(&server.address, "pong-hau-ki").starts_with("https://games.example/#room="));
}

#[test]
fn a_hidden_army_is_seen_only_by_its_seat_until_the_end() {
    let server = Server::on_sqlite();
    let ranks = [7, 11, 8, 12, 6, 4, 0, 13, 0, 9, 10, 11, 0, 13, 5, 7, 0, 4, 0, 8, 9, 3, 12, 13, 10, 3, 2, 3, 12, 11];
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&[b"QQGame JQL File\0\x57\x04\0\0".as_slice(), &ranks].concat()).unwrap();
    let (game, layout) = ("luzhanqi --option mode=hidden", format!("--layout '{}'", file.path().display()));
    let link = new_room(&server.address, game);
    let tokens = [2, 1].map(|seat| {
        let joined = run_json("", &format!("room join {link} --seat {seat} --name 梅 {layout}"));
        assert_eq!(joined["seat"], seat);
        (seat, joined["token"].as_str().unwrap().to_owned())
    });
    let (show, local) = (format!("room show {link}"), format!("show {game} {layout} {layout}"));
    for (seat, token) in &tokens {
        assert_eq!(run_json(token, &show), run_json("", &format!("{local} --seat {seat}")));
    }
    let watched = run_json("", &show);
    assert!(!watched["position"].as_str().unwrap().contains(char::is_alphabetic) && watched["moves"] == json!([]));

    stdout(&run(&tokens[0].1, &format!("room move {link} resign")));
    assert_eq!(run_json("", &show), run_json("", &format!("{local} --moves resign2")));
    let other_game = new_room(&server.address, "two-eats-one");
    assert_refused(&run("", &format!("room join {other_game} {layout}")), "only for open or hidden luzhanqi");
}

#[test]
fn anyone_sees_the_moves_of_a_flip_game_but_no_face_down_piece() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "luzhanqi --option mode=flip");
    let tokens = [join(&link), join(&link)];
    assert_eq!(run_json("", &format!("room show {link}")), run_json("", "show luzhanqi --option mode=flip --seat 1"));
    stdout(&run(&tokens[0], &format!("room move {link} ^a1")));
    let shown = run_json("", &format!("room show {link}"));
    assert_eq!(shown["position"].as_str().unwrap().matches('?').count(), 49);
    assert!(shown["moves"].as_array().unwrap().contains(&json!("^b1")));
}

#[test]
fn what_is_refused_exits_2_with_the_cause_and_changes_nothing() {
    let server = Server::on_sqlite();
    let (url, link) = (server.address.url(), new_room(&server.address, "two-eats-one"));
    let first = join(&link);
    assert_refused(&run(&first, &format!("room move {link} a2-b2")), "has not started");
    assert_refused(&run("", &format!("room join {link} --seat 1")), "that seat is taken");
    assert_refused(&run("", &format!("room join {link} --seat 3")), "1 to 2");
    assert_refused(&run("", &format!("room join {link} --name {}", "x".repeat(25))), "at most 24");
    let (second, stranger) = (join(&link), fresh_token());
    let new = |setup: &str| format!("room new {setup} --server {url}");
    let cases = [
        ("", new("chess"), "the games are: chinese-checkers"),
        ("", new("two-eats-one --option speed=1"), "the options are"),
        ("", new("two-eats-one --moves a1-a3"), "move 1 (\"a1-a3\")"),
        ("", new("two-eats-one --clock fast"), "not a clock"),
        ("", new("two-eats-one --player human --player human --player human"), "the game has 2"),
        ("", new("luzhanqi --option mode=hidden --seed 1"), "a game with secrets"),
        ("", new("luzhanqi --option mode=hidden --layout army.jql"), "a game with secrets"),
        ("", new("luzhanqi --option mode=flip --position x"), "a game with secrets"),
        ("", "room new two-eats-one --server ftp://127.0.0.1".to_owned(), "not a server's address"),
        ("", format!("room show {url}"), "not a room's link"),
        ("", format!("room show {url}/#room=222222"), "no such room"),
        ("", format!("room join {link}"), "already started"),
        ("", format!("room play {link}"), "already started"),
        ("", format!("room move {link} a2-b2"), "FOLKBOARD_TOKEN"),
        ("abc", format!("room show {link}"), "32 hexadecimal digits"),
        (&stranger, format!("room show {link}"), "holds no seat"),
        (&stranger, format!("room play {link}"), "holds no seat"),
        (&second, format!("room move {link} a3-b3"), "turn"),
        (&first, format!("room move {link} a2-c2"), "\"a2-c2\" was not played"),
        (&first, format!("room move {link} z9-a1"), "no point named \"z9\""),
        (&first, format!("room move {link} resign2"), "was not played"),
    ];
    for (token, line, cause) in cases {
        assert_refused(&run(token, &line), cause);
    }
    assert_eq!(run_json("", &format!("room show {link}")), run_json("", "show two-eats-one"));
}

#[test]
fn a_server_that_cannot_be_reached_exits_1() {
    // A port that is bound and not listened on refuses connections, and no other program can take it.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    for line in ["new pong-hau-ki --server URL", "join LINK", "show LINK", "move LINK a1-b2", "play LINK"] {
        let line = line.replace("LINK", "URL/#room=K7M2PQ").replace("URL", &url);
        let output = run(&fresh_token(), &format!("room {line}"));
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be reached"), "{line}");
    }
}

#[test]
fn computers_play_every_game_to_the_end_against_the_servers() {
    let server = Server::on_sqlite();
    let setups = [
        "chinese-checkers --option marbles=6",
        "two-eats-one",
        "sheep-and-tigers",
        "tank-mule-lion",
        "pong-hau-ki",
        "luzhanqi --option mode=hidden",
        "luzhanqi --option mode=flip",
    ];
    let mut links =
        setups.map(|setup| new_room(&server.address, &format!("{setup} --player human --player greedy"))).to_vec();
    links.push(new_room(&server.address, "peg-solitaire"));
    let players: Vec<Player> = links.iter().map(|link| Player::start("", link, "greedy")).collect();
    for (link, player) in links.iter().zip(players) {
        assert!(player.finish().ends_with(&stdout(&run("", &format!("room show {link}")))));
        assert!(run_json("", &format!("room show {link}"))["result"].is_object());
    }
}

#[test]
fn people_take_back_decline_a_draw_and_resign() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "two-eats-one --clock 3d");
    let [mut first, mut second] = [join(&link), join(&link)].map(|token| Player::start(&token, &link, "human"));
    second.wait_for("You have seat 2");
    first.type_in("help\nmoves\na2-c2\nA2-B2\nundo");
    second.wait_for("Seat 1 asks for a take-back. Type accept or decline.");
    second.type_in("accept");
    first.wait_for("A move was taken back.");
    first.type_in("draw");
    second.wait_for("Seat 1 asks for a draw.");
    second.type_in("decline");
    first.wait_for("Seat 2 declines a draw.");
    second.type_in("resign");
    first.wait_for("Seat 1 wins: resigned");
    let transcript = first.finish();
    for expected in ["Offer a draw", "a2-b2 b1-b2 c1-c2 d2-c2", "\"a2-c2\" was not played", "Time left, by seat: 7"] {
        assert!(transcript.contains(expected), "{expected} is not in {transcript}");
    }
    assert!(second.finish().ends_with("Seat 1 wins: resigned\n"));
}

#[test]
fn the_end_of_input_leaves_a_seat_to_return_to() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "two-eats-one");
    let mut person = Player::start("", &link, "human");
    person.type_in("a2-b2");
    person.wait_for("You have seat 1");
    let computer = Player::start("", &link, "level1");
    let transcript = person.finish();
    assert_eq!(moves_in(&transcript)[0], "a2-b2");

    let token = transcript.lines().find_map(|line| line.split_once("FOLKBOARD_TOKEN=")).unwrap().1;
    let mut returned = Player::start(token, &link, "human");
    returned.wait_for("Your move");
    returned.type_in("undo");
    returned.wait_for("A move was taken back.");
    returned.type_in("resign");
    assert!(returned.finish().starts_with("You have seat 1"));
    assert!(computer.finish().ends_with("Seat 2 wins: resigned\n"));
}

#[test]
fn a_seat_that_does_not_move_loses_on_time() {
    let server = Server::on_sqlite();
    let link = new_room(&server.address, "two-eats-one --clock 1s --player human --player random");
    let token = join(&link);
    let result = eventually("a result", || run_json("", &format!("room show {link}"))["result"].as_object().cloned());
    assert_eq!(Value::from(result), json!({"winners": [2], "reason": "time"}));
    assert_refused(&run(&token, &format!("room move {link} a2-b2")), "the game is over");
}

#[test]
fn the_examples_in_the_help_run() {
    let server = Server::on_sqlite();
    let help = stdout(&run("", "room --help"));
    let (mut link, mut token) = (String::new(), String::new());
    for example in help.lines().filter_map(|line| line.strip_prefix("  folkboard-cli ")) {
        let line = example.replace("http://127.0.0.1:8080/#room=K7M2PQ", &link);
        let printed = stdout(&run(
            &token,
            &line.replace("--server http://127.0.0.1:8080", &format!("--server {}", server.address.url())),
        ));
        if example.starts_with("room new") {
            link = printed.trim().to_owned();
        } else if let Some((_, given)) = printed.split_once("FOLKBOARD_TOKEN=") {
            token = given.trim().to_owned();
        }
    }
    assert_ne!(run_json(&token, &format!("room show {link}")), run_json("", "show two-eats-one"));
}

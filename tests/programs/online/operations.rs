//! What an operator sees of the server: its health, its metrics, its log and its stop.

use serde_json::json;

use super::{
    eventually,
    load::Load,
    server::Server,
    wire::{Client, fresh_id, new_room},
};

fn metric(server: &Server, name: &str) -> f64 {
    let (status, body) = server.get("/metrics");
    assert_eq!(status, 200);
    let value = body.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok());
    value.unwrap_or_else(|| panic!("{name} is not in {body}"))
}

/// A game in which seat 1 has made one move.
fn opened_game(server: &Server) -> [Client; 2] {
    let code = Client::create(&server.address, &new_room("two-eats-one", ["human"; 2], None)).code();
    let mut clients = [0, 1].map(|seat| Client::join(&server.address, &code, seat));
    clients[0].wait_until(Client::is_to_move).unwrap();
    assert_eq!(clients[0].ask(fresh_id(), &clients[0].move_request("a2-b2")).unwrap(), Ok(()));
    clients
}

#[test]
fn health_answers_and_metrics_count_rooms_sockets_and_moves() {
    let server = Server::on_sqlite();
    assert_eq!(server.get("/health").0, 200);
    let [_first, mut second] = opened_game(&server);
    assert_eq!(["folkboard_rooms_created_total", "folkboard_live_rooms"].map(|name| metric(&server, name)), [1.0; 2]);
    eventually("the creator's socket to close", || (metric(&server, "folkboard_sockets") == 2.0).then_some(()));

    let entries = metric(&server, "folkboard_log_entries_total");
    second.wait_until(Client::is_to_move).unwrap();
    assert_eq!(second.ask(fresh_id(), &second.move_request(&second.legal_move(0))).unwrap(), Ok(()));
    assert_eq!(metric(&server, "folkboard_log_entries_total"), entries + 1.0);
}

#[test]
fn sigterm_tells_the_clients_and_leaves_no_token_in_the_log_or_the_database() {
    let mut server = Server::on_sqlite();
    let [first, mut second] = opened_game(&server);
    assert!(server.terminate().success());
    assert!(second.wait_until(|_| false).is_err());
    assert_eq!(second.closed_for, json!("Unavailable"));
    assert!(!server.all_it_wrote().contains(&first.token));

    server.start_again();
    let returned = Client::enter(&server.address, &first.code(), &first.token);
    assert_eq!((&returned.room["you"], returned.plies), (&json!(0), vec!["a2-b2".to_owned()]));
}

#[test]
fn sigterm_under_load_exits_0_and_loses_nothing() {
    let mut server = Server::on_sqlite();
    let address = server.address.clone();
    Load::run(8, [&address; 2], |load| {
        for _ in 0..4 {
            load.wait_for_moves(50);
            assert!(server.terminate().success());
            server.start_again();
        }
    });
}

//! Seats two players in a Folkboard room. `docs/protocol.md` describes the messages.

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::{
    Result,
    socket::{Socket, Table},
};

const SNAPSHOT: &str = r#"{"Snapshot""#;

/// Each seat connects to its own address.
pub async fn open_table(addresses: [SocketAddr; 2], game: &str, script: Vec<String>) -> Result<Table> {
    let seat = json!({"player": "human", "colour": ""});
    let room = json!({
        "game": game, "options": [], "position": null, "moves": [], "seed": null, "seats": [seat, seat], "clock": "10+5",
    });
    let (first, snapshot) = join(addresses[0], json!({"Create": {"room": room, "token": token()?}})).await?;
    let code = &snapshot["room"]["code"];
    let (second, _) = join(addresses[1], json!({"Room": {"code": code, "token": token()?}})).await?;

    let (mut sockets, mut version) = ([first, second], 0);
    for socket in &mut sockets {
        let mut snapshot = next_snapshot(socket).await?;
        while snapshot["room"]["game_number"] == 0 {
            snapshot = next_snapshot(socket).await?;
        }
        version = snapshot["game"]["status"]["version"].as_u64().ok_or("a snapshot has no version")?;
    }
    // The second seat's acknowledgement follows the snapshot, and must not be taken for that of its first move.
    sockets[1].expect(r#"{"Done""#).await?;
    let moves = move |ply: usize| {
        let (id, version, text) = (ply + 2, version + ply as u64, &script[ply]);
        format!(
            r#"{{"Request":{{"id":{id},"request":{{"Game":{{"version":{version},"action":{{"Move":"{text}"}}}}}}}}}}"#
        )
    };
    let notification = r#"{"Changes":{"changes":[{"Played""#;
    Ok(Table { sockets, moves: Box::new(moves), acknowledgement: r#"{"Done""#, notification })
}

/// Enters a room and asks for a seat. It gives the first snapshot.
async fn join(address: SocketAddr, target: Value) -> Result<(Socket, Value)> {
    let mut socket = Socket::connect(address, "/socket").await?;
    socket.send(json!({"Hello": {"protocol": 1, "target": target}}).to_string()).await?;
    let snapshot = next_snapshot(&mut socket).await?;
    let seat = usize::from(target.get("Room").is_some());
    let request = json!({"Join": {"name": "Mei", "seat": seat, "army": "Dealt", "is_ready": true}});
    socket.send(json!({"Request": {"id": 1, "request": request}}).to_string()).await?;
    if seat == 0 {
        socket.expect(r#"{"Done""#).await?;
    }
    Ok((socket, snapshot))
}

async fn next_snapshot(socket: &mut Socket) -> Result<Value> {
    Ok(serde_json::from_str::<Value>(&socket.expect(SNAPSHOT).await?)?["Snapshot"].take())
}

fn token() -> Result<String> {
    let half = || getrandom::u64().map_err(|cause| cause.to_string());
    Ok(format!("{:016x}{:016x}", half()?, half()?))
}

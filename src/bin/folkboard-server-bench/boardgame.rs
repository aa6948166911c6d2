//! Seats two players in a boardgame.io match: its lobby over HTTP, and then Socket.IO over a WebSocket.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use serde_json::{Value, json};

use crate::{
    Result,
    socket::{Socket, Table},
};

/// `42` marks a Socket.IO event, and `/toy` is the game's namespace.
const UPDATE: &str = r#"42/toy,["update""#;

pub async fn open_table(address: SocketAddr) -> Result<Table> {
    let id = post(address, "/games/toy/create", &json!({"numPlayers": 2}))?["matchID"].take();
    let (first, first_secret) = join(address, &id, "0").await?;
    let (second, second_secret) = join(address, &id, "1").await?;
    let (id, secrets) = (id.to_string(), [first_secret.to_string(), second_secret.to_string()]);
    let moves = move |ply: usize| {
        let (seat, cell, secret) = (ply % 2, ply % 9, &secrets[ply % 2]);
        let payload = format!(r#"{{"type":"mark","args":[{cell}],"playerID":"{seat}","credentials":{secret}}}"#);
        format!(r#"{UPDATE},{{"type":"MAKE_MOVE","payload":{payload}}},{ply},{id},"{seat}"]"#)
    };
    Ok(Table { sockets: [first, second], moves: Box::new(moves), acknowledgement: UPDATE, notification: UPDATE })
}

/// Gives the seat's socket and its credentials.
async fn join(address: SocketAddr, id: &Value, seat: &str) -> Result<(Socket, Value)> {
    let path = format!("/games/toy/{}/join", id.as_str().ok_or("no match was made")?);
    let secret = post(address, &path, &json!({"playerID": seat, "playerName": "Mei"}))?["playerCredentials"].take();
    let mut socket = Socket::connect(address, "/socket.io/?EIO=4&transport=websocket").await?;
    socket.expect("0").await?;
    socket.send("40/toy,".to_owned()).await?;
    socket.expect("40/toy,").await?;
    socket.send(format!("42/toy,{}", json!(["sync", id, seat, secret, 2]))).await?;
    socket.expect(r#"42/toy,["matchData""#).await?;
    Ok((socket, secret))
}

/// It blocks, which does no harm before the timing starts.
fn post(address: SocketAddr, path: &str, body: &Value) -> Result<Value> {
    let (mut stream, body, mut response) = (TcpStream::connect(address)?, body.to_string(), String::new());
    let headers = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
    stream.write_all(format!("POST {path} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes())?;
    stream.read_to_string(&mut response)?;
    Ok(serde_json::from_str(response.split_once("\r\n\r\n").ok_or("the lobby did not answer")?.1)?)
}

//! A socket's life: its `Hello`, and then following one room or a list of them.

use std::{convert::Infallible, net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::WebSocket;
use tokio::time::timeout;
use tracing::debug;

use super::{
    gate::Ticket,
    gateway::Gateway,
    wire::{End, Incoming, Wire},
};
use crate::{
    online::{
        Rejection, RoomCode, Token,
        protocol::{ClientMessage, MOST_LISTED_ROOMS, RoomSummary, ServerMessage, Target, encode},
    },
    server::{
        live::{Hub, Outgoing, RoomHandle, outbox},
        state::{Sender, TokenHash},
    },
};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

/// What a socket follows, once its `Hello` is accepted.
enum Subject {
    Room(RoomHandle, TokenHash),
    List(Vec<(RoomCode, Token)>),
}

pub async fn serve(gateway: Arc<Gateway>, socket: WebSocket, address: IpAddr) {
    let services = gateway.services();
    let mut wire = Wire::new(socket, services.config.limits.messages_per_second);
    let end = match gateway.gate.enter(address) {
        Err(cause) => End::Closed(cause),
        Ok(ticket) => tokio::select! {
            Err(end) = converse(&gateway.hub, &mut wire, &ticket) => end,
            () = services.stopping.cancelled() => End::Closed(Rejection::Unavailable),
        },
    };
    if let End::Closed(cause) = &end {
        debug!(%address, ?cause, "closed a socket");
        services.metrics.count_closed(cause);
    }
    // Here and below, boxing keeps the memory for a passing step out of every open socket.
    Box::pin(wire.close(end)).await;
}

async fn converse(hub: &Arc<Hub>, wire: &mut Wire, ticket: &Ticket) -> Result<Infallible, End> {
    match Box::pin(greet(hub, wire, ticket)).await? {
        Subject::List(rooms) => Box::pin(follow_list(hub, wire, &rooms)).await,
        Subject::Room(room, token) => {
            let (outbox, mut outgoing) = outbox();
            room.watch(ticket.socket, token.clone(), outbox).await;
            let end = follow_room(wire, &room, &mut outgoing, ticket.socket, token).await;
            room.unwatch(ticket.socket).await;
            end
        }
    }
}

async fn greet(hub: &Arc<Hub>, wire: &mut Wire, ticket: &Ticket) -> Result<Subject, End> {
    let first = timeout(HELLO_TIMEOUT, wire.receive()).await.map_err(|_| Rejection::TooSlow)??;
    let Incoming::Message(ClientMessage::Hello { target, .. }) = first else {
        return Err(Rejection::BadMessage.into());
    };
    match target {
        Target::Create { room, token } => {
            let token = TokenHash::of(&token);
            ticket.count_new_room()?;
            let room = hub.open(&hub.create(*room, &token).await?)?;
            Ok(Subject::Room(room, token))
        }
        Target::Room { code, token } => {
            let token = TokenHash::of(&token);
            let room = hub.open(&code)?;
            match room.look(token.clone()).await {
                // Someone with a seat has not guessed, whatever else their address has done.
                Ok(Some(_)) => {}
                Ok(None) => ticket.check_guesses_left()?,
                Err(Rejection::NoSuchRoom) => return Err(ticket.count_wrong_code().into()),
                Err(cause) => return Err(cause.into()),
            }
            Ok(Subject::Room(room, token))
        }
        Target::List(rooms) if rooms.len() <= MOST_LISTED_ROOMS => Ok(Subject::List(rooms)),
        Target::List(_) => Err(Rejection::BadMessage.into()),
    }
}

async fn follow_room(
    wire: &mut Wire,
    room: &RoomHandle,
    outgoing: &mut Outgoing,
    socket: u64,
    token: TokenHash,
) -> Result<Infallible, End> {
    wire.ping().await?;
    loop {
        tokio::select! {
            // Writing comes first, so that a client that does not read cannot go on asking.
            biased;
            texts = outgoing.take() => wire.send(texts?).await?,
            incoming = wire.receive() => match incoming? {
                Incoming::Message(ClientMessage::Request { id, request }) => {
                    room.request(socket, Sender { token: token.clone(), lag: wire.lag() }, id, request).await;
                }
                Incoming::Message(ClientMessage::Resync) => room.resync(socket).await,
                Incoming::Message(ClientMessage::Hello { .. }) => return Err(Rejection::BadMessage.into()),
                Incoming::BeatDue => wire.beat().await?,
            },
        }
    }
}

/// Looks at the rooms again with each heartbeat.
async fn follow_list(hub: &Arc<Hub>, wire: &mut Wire, rooms: &[(RoomCode, Token)]) -> Result<Infallible, End> {
    let mut sent = None;
    loop {
        let message = ServerMessage::Rooms(summaries(hub, rooms).await?);
        if sent.as_ref() != Some(&message) {
            wire.send([encode(&message).into()]).await?;
            sent = Some(message);
        }
        match wire.receive().await? {
            Incoming::BeatDue => wire.beat().await?,
            Incoming::Message(ClientMessage::Resync) => sent = None,
            Incoming::Message(_) => return Err(Rejection::BadMessage.into()),
        }
    }
}

/// A wrong code and a wrong token look the same here, so a list tells a guesser nothing and counts as no guess.
async fn summaries(hub: &Arc<Hub>, rooms: &[(RoomCode, Token)]) -> Result<Vec<RoomSummary>, Rejection> {
    let mut summaries = Vec::new();
    for (code, token) in rooms {
        match hub.open(code)?.look(TokenHash::of(token)).await {
            Ok(summary) => summaries.extend(summary),
            Err(Rejection::NoSuchRoom) => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(summaries)
}

//! Live play: requests to the `turn` plugin, and what it knows of the room.

use bevy::prelude::*;

use crate::{
    app::{platform, settings::Settings},
    online::{
        Rejection, RoomLink, ServerAddress, Token,
        protocol::{NewRoom, Reaction, Request, RoomInfo},
    },
    record::Record,
    room::Offer,
    rules::Seat,
};

#[derive(Message)]
pub enum RoomRequest {
    /// Makes a room, and then sends the request, which takes a seat in it.
    Create(ServerAddress, Box<NewRoom>, Request),
    Open(RoomLink, Token),
    Send(Request),
    /// Disconnects. The seat is kept.
    Close,
}

/// What has just happened in the room, besides the game's own changes.
#[derive(Message)]
pub enum RoomEvent {
    /// The room has been reached, or a seat in it taken. Its token is to be stored.
    Entered {
        link: RoomLink,
        token: Token,
        game: &'static str,
    },
    /// A game in which this device had a seat is over.
    Finished(Box<Record>),
    Said(Seat, Reaction),
}

/// The connection to a room. `None` in local play.
#[derive(Resource, Default, PartialEq)]
pub struct RoomConnection(pub Option<Connection>);

#[derive(Clone, PartialEq)]
pub struct Connection {
    pub server: ServerAddress,
    /// `None` until a new room has its code.
    pub link: Option<RoomLink>,
    pub state: ConnectionState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ConnectionState {
    Connecting,
    Live,
    /// The server cannot be reached, or has given this cause. It is tried again and again.
    Retrying(Option<Rejection>),
    /// The server has refused for good.
    Ended(Rejection),
}

/// The room that the game on the board is played in.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub info: RoomInfo,
    /// Every seat that is still arranging an army.
    pub arranging: Vec<Seat>,
    pub offer: Option<Offer>,
    /// A person for whom the game has been waiting, and who may be replaced by the computer.
    pub absent: Option<Seat>,
    /// This device's move has not been acknowledged yet.
    pub is_sending: bool,
    pub is_live: bool,
}

/// The server inside the native game.
#[derive(Resource, Default)]
pub struct Hosting {
    /// Set by the interface. The platform starts or stops the server to match.
    pub is_wanted: bool,
    pub running: Option<HostedServer>,
}

#[derive(Clone)]
pub struct HostedServer {
    /// The loopback address, by which this game reaches it.
    pub local: ServerAddress,
    /// Its address on the home network, if there is one.
    pub shared: Option<ServerAddress>,
    /// Whether it serves the web page, which phones need.
    pub has_site: bool,
}

impl Hosting {
    /// The hosted server, if it is the one at `address`.
    pub fn at(&self, address: &ServerAddress) -> Option<&HostedServer> {
        self.running.as_ref().filter(|hosted| hosted.local == *address)
    }

    /// The server for new rooms: the hosted one, or else the one in the settings, or else the default.
    pub fn chosen_server(&self, settings: &Settings) -> Option<ServerAddress> {
        match &self.running {
            Some(hosted) => Some(hosted.local.clone()),
            None if settings.server.trim().is_empty() => platform::usual_server()?.parse().ok(),
            None => settings.server.parse().ok(),
        }
    }

    /// The link that other people can open. `None` if the room can be reached only from this device.
    pub fn invitation(&self, server: &ServerAddress, room: &RoomInfo) -> Option<RoomLink> {
        let public = room.public_url.as_deref().and_then(|url| url.parse().ok());
        let shared = self.at(server).and_then(|hosted| hosted.shared.clone());
        let server: ServerAddress = public.or(shared).unwrap_or_else(|| server.clone());
        (!server.is_loopback()).then(|| RoomLink { server, code: room.code.clone() })
    }
}

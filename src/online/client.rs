//! A client's side of the protocol for one room. It does no I/O: its owner carries text to and from a socket.

use std::collections::VecDeque;

use super::{
    protocol::{self, ClientMessage, Reaction, Request, RoomInfo, ServerMessage, Target},
    rejection::Rejection,
    view_patch::{self, ViewPatch},
};
use crate::{
    ai,
    room::{Change, Command, Replica, SeatAction},
    rules::Seat,
};

/// What a message from the server meant. Every seat and point in it has been checked.
#[derive(Debug, PartialEq)]
pub enum ClientEvent {
    /// The room and the replica have been replaced.
    Synced,
    RoomChanged,
    /// These have been applied to the replica.
    Changed(Vec<Change>),
    Said(Seat, Reaction),
    Done(Request),
    Rejected(Request, Rejection),
    /// The server is closing the socket.
    Closed(Rejection),
}

/// Keeps a room's state, and sends each request again after a reconnection until it is answered.
pub struct RoomClient {
    target: Target,
    state: Option<(RoomInfo, Replica)>,
    /// Whether the state is current, which it is from a snapshot until the socket drops or an update does not fit.
    is_synced: bool,
    /// Only the first is in flight, so that requests take effect in order whatever becomes of the socket.
    unanswered: VecDeque<(u64, Request)>,
    is_first_sent: bool,
    outbox: Vec<ClientMessage>,
}

impl RoomClient {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            state: None,
            is_synced: false,
            unanswered: VecDeque::new(),
            is_first_sent: false,
            outbox: Vec::new(),
        }
    }

    /// `None` until the first snapshot.
    pub fn room(&self) -> Option<&RoomInfo> {
        self.state.as_ref().map(|(room, _)| room)
    }

    pub fn replica(&self) -> Option<&Replica> {
        self.state.as_ref().map(|(_, replica)| replica)
    }

    pub fn is_synced(&self) -> bool {
        self.is_synced
    }

    pub fn unanswered(&self) -> impl Iterator<Item = &Request> {
        self.unanswered.iter().map(|(_, request)| request)
    }

    pub fn request(&mut self, request: Request) {
        self.unanswered.push_back((ai::fresh_seed(), request));
    }

    /// Requests an action in the position that the replica shows.
    pub fn act(&mut self, action: SeatAction) {
        let version = self.replica().map_or(0, |replica| replica.status.version);
        self.request(Request::Game(Command { version, action }));
    }

    /// The frames to send now.
    pub fn take_outgoing(&mut self) -> Vec<String> {
        if self.is_synced
            && !self.is_first_sent
            && let Some((id, request)) = self.unanswered.front()
        {
            self.outbox.push(ClientMessage::Request { id: *id, request: request.clone() });
            self.is_first_sent = true;
        }
        self.outbox.drain(..).map(|message| protocol::encode(&message)).collect()
    }

    pub fn socket_opened(&mut self) {
        self.socket_closed();
        self.outbox.push(self.hello());
    }

    /// The first message of each connection. It changes once a new room has its code.
    pub fn hello(&self) -> ClientMessage {
        ClientMessage::Hello { protocol: protocol::VERSION, target: self.target.clone() }
    }

    pub fn socket_closed(&mut self) {
        self.is_synced = false;
        self.is_first_sent = false;
        self.outbox.clear();
    }

    pub fn receive(&mut self, text: &str) -> Option<ClientEvent> {
        let Ok(message) = serde_json::from_str(text) else { return Some(ClientEvent::Closed(Rejection::BadMessage)) };
        match message {
            ServerMessage::Snapshot { room, game, .. } => {
                let Some(replica) = Replica::new(&game).ok().filter(|it| room.fits(it.status.players.len())) else {
                    return Some(ClientEvent::Closed(Rejection::BadMessage));
                };
                if let Target::Create { token, .. } = &self.target {
                    self.target = Target::Room { code: room.code.clone(), token: token.clone() };
                }
                self.state = Some((room, replica));
                self.is_synced = true;
                Some(ClientEvent::Synced)
            }
            ServerMessage::Room(new) => {
                let (room, _) = self.state.as_mut().filter(|(room, _)| new.fits(room.seats.len()))?;
                *room = new;
                Some(ClientEvent::RoomChanged)
            }
            ServerMessage::Changes { changes, .. } => self.apply(changes),
            ServerMessage::Said { seat, reaction } => {
                self.room()?.person(seat).map(|_| ClientEvent::Said(seat, reaction))
            }
            ServerMessage::Done { id } => self.take_answered(id).map(ClientEvent::Done),
            ServerMessage::Rejected { id, mut cause } => {
                if let Rejection::Game { piece_on, .. } = &mut cause {
                    piece_on.take_if(|point| self.replica().is_none_or(|replica| !replica.layout().contains(*point)));
                }
                self.take_answered(id).map(|request| ClientEvent::Rejected(request, cause))
            }
            ServerMessage::Closed(cause) => {
                self.socket_closed();
                Some(ClientEvent::Closed(cause))
            }
            ServerMessage::Rooms(_) | ServerMessage::Heartbeat => None,
        }
    }

    fn apply(&mut self, changes: Vec<Change<ViewPatch>>) -> Option<ClientEvent> {
        let (room, replica) = self.state.as_mut().filter(|_| self.is_synced)?;
        let fits_room = |change: &Change| match change {
            Change::Snapshot(snapshot) => room.fits(snapshot.status.players.len()),
            _ => true,
        };
        if let Some(changes) = view_patch::expand(changes, replica.status.view.clone())
            && changes.iter().all(|change| fits_room(change) && replica.apply(change).is_ok())
        {
            return Some(ClientEvent::Changed(changes));
        }
        self.is_synced = false;
        self.outbox.push(ClientMessage::Resync);
        None
    }

    fn take_answered(&mut self, id: u64) -> Option<Request> {
        let (_, request) = self.unanswered.pop_front_if(|(first, _)| *first == id)?;
        self.is_first_sent = false;
        Some(request)
    }
}

//! An online game's socket and client, and what each message from the server does to the board.

use std::time::Duration;

use super::prediction::Prediction;
use crate::{
    app::{
        look::geometry::BoardGeometry,
        model::{
            online::{Connection, ConnectionState, RoomEvent},
            updates::MatchUpdate,
        },
        platform::{Network, Socket},
        turn::output::ClientOutput,
    },
    online::{
        ClientEvent, Rejection, RoomClient, RoomCode, RoomLink, ServerAddress, Token,
        protocol::{NewRoom, Request, SocketEvent, Target},
    },
    room::{Change, ClockStatus, PlayedPly, SeatAction},
    rules::{Point, Seat, View},
};

pub struct OnlineGame {
    pub output: ClientOutput,
    pub events: Vec<RoomEvent>,
    /// Why a request about the room, and not the game, was refused.
    pub rejection: Option<Rejection>,
    pub(super) client: RoomClient,
    pub(super) state: ConnectionState,
    /// This device's move, shown before the server has it.
    pub(super) prediction: Option<Prediction>,
    /// The unknown piece that a guess is being chosen for.
    pub(super) guessing: Option<Point>,
    pub(super) absence: Option<Absence>,
    server: ServerAddress,
    code: Option<RoomCode>,
    token: Token,
    /// `None` once the server has refused for good.
    socket: Option<Socket>,
    /// The frame time at which the replica's clocks were right.
    clocks_read_at: Duration,
    /// The number of the last game that was passed to the library.
    last_finished: u32,
    is_portrait: bool,
}

/// The game waits for a person who is not connected.
#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub seat: Seat,
    pub since: Duration,
    /// It has lasted longer than a reload would.
    pub is_long: bool,
}

impl OnlineGame {
    pub fn create(network: &Network, server: ServerAddress, room: Box<NewRoom>, token: Token) -> Self {
        Self::connect(network, server, None, Target::Create { room, token: token.clone() }, token)
    }

    pub fn open(network: &Network, RoomLink { server, code }: RoomLink, token: Token) -> Self {
        Self::connect(network, server, Some(code.clone()), Target::Room { code, token: token.clone() }, token)
    }

    fn connect(network: &Network, server: ServerAddress, code: Option<RoomCode>, target: Target, token: Token) -> Self {
        let client = RoomClient::new(target);
        Self {
            socket: Some(network.connect(&server, &client.hello())),
            output: ClientOutput::default(),
            events: Vec::new(),
            rejection: None,
            client,
            state: ConnectionState::Connecting,
            prediction: None,
            guessing: None,
            absence: None,
            server,
            code,
            token,
            clocks_read_at: Duration::ZERO,
            last_finished: 0,
            is_portrait: false,
        }
    }

    pub fn connection(&self) -> Connection {
        Connection { server: self.server.clone(), link: self.link(), state: self.state.clone() }
    }

    fn link(&self) -> Option<RoomLink> {
        Some(RoomLink { server: self.server.clone(), code: self.code.clone()? })
    }

    pub fn has_board(&self) -> bool {
        self.client.replica().is_some()
    }

    pub(super) fn own_seat(&self) -> Option<Seat> {
        self.client.room()?.you
    }

    /// A request that repeats the last, while that is unanswered, is a second press, and is dropped.
    pub fn request(&mut self, request: Request) {
        if self.client.unanswered().last() != Some(&request) {
            self.client.request(request);
        }
    }

    /// Takes in what the socket has brought, and sends what is due.
    pub fn exchange(&mut self, now: Duration) {
        while let Some(event) = self.socket.as_mut().and_then(Socket::next_event) {
            self.output.view_changed = true;
            match event {
                // The socket has sent the hello.
                SocketEvent::Opened => self.client.socket_closed(),
                SocketEvent::Closed(_) => {
                    self.client.socket_closed();
                    if !matches!(self.state, ConnectionState::Retrying(_)) {
                        self.state = ConnectionState::Retrying(None);
                    }
                }
                SocketEvent::Message(text) => self.receive(&text, now),
            }
        }
        if let Some(socket) = &mut self.socket {
            for text in self.client.take_outgoing() {
                socket.send(text);
            }
        }
    }

    fn receive(&mut self, text: &str, now: Duration) {
        let (seat_before, view_before) = (self.own_seat(), self.view());
        match self.client.receive(text) {
            Some(ClientEvent::Synced) => {
                self.clocks_read_at = now;
                if !self.has_move_for_this_position() {
                    self.prediction = None;
                }
                if self.state != ConnectionState::Live || self.own_seat() != seat_before {
                    self.enter();
                }
                if self.view() != view_before {
                    self.reset_board();
                }
            }
            Some(ClientEvent::Changed(changes)) => self.show_changes(&changes, now),
            Some(ClientEvent::Said(seat, reaction)) => self.events.push(RoomEvent::Said(seat, reaction)),
            Some(ClientEvent::Rejected(request, cause)) => self.show_rejection(&request, cause),
            Some(ClientEvent::Closed(cause)) if cause.is_temporary() => {
                self.state = ConnectionState::Retrying(Some(cause))
            }
            Some(ClientEvent::Closed(cause)) => {
                self.state = ConnectionState::Ended(cause);
                self.socket = None;
            }
            Some(ClientEvent::RoomChanged | ClientEvent::Done(_)) | None => {}
        }
        self.pass_on_finished_game();
    }

    fn enter(&mut self) {
        self.state = ConnectionState::Live;
        self.code = self.client.room().map(|room| room.code.clone());
        if let Some(socket) = &mut self.socket {
            socket.set_hello(&self.client.hello());
        }
        if let Some((link, replica)) = self.link().zip(self.client.replica()) {
            self.events.push(RoomEvent::Entered { link, token: self.token.clone(), game: replica.game.info().id });
        }
    }

    fn show_changes(&mut self, changes: &[Change], now: Duration) {
        if changes.iter().any(|change| matches!(change, Change::Status(_) | Change::Snapshot(_))) {
            self.clocks_read_at = now;
        }
        if changes.iter().any(Change::changes_position) {
            self.guessing = None;
            self.show_new_position(changes);
        }
        for change in changes {
            if let Change::Declined { seat, kind } = change {
                self.output.updates.push(MatchUpdate::Declined(*seat, *kind));
            }
        }
    }

    fn show_new_position(&mut self, changes: &[Change]) {
        let prediction = self.prediction.take();
        let Some(replica) = self.client.replica() else { return };
        let played: Vec<&PlayedPly> = changes
            .iter()
            .filter_map(|change| if let Change::Played(played) = change { Some(&**played) } else { None })
            .collect();
        let is_only_moves =
            changes.iter().all(|change| !change.changes_position() || matches!(change, Change::Played(_)));
        let already_shown = prediction.map_or(Some(0), |prediction| prediction.confirmed_by(&played));
        let ending = replica.status.view.outcome.clone();
        match already_shown.filter(|_| is_only_moves) {
            Some(count) => {
                for ply in &played[count..] {
                    self.output.show_ply(ply, &replica.plies);
                }
            }
            None => self.reset_board(),
        }
        if changes.iter().any(|change| matches!(change, Change::TakenBack(_))) {
            self.output.updates.push(MatchUpdate::TakenBack);
        }
        if let Some(outcome) = ending {
            let triumph = outcome.winners.iter().any(|&winner| self.own_seat().is_none_or(|own| own == winner));
            self.output.updates.push(MatchUpdate::Ended { winners: outcome.winners, triumph });
        }
    }

    fn show_rejection(&mut self, request: &Request, cause: Rejection) {
        if is_move(request) && self.prediction.take().is_some() {
            self.reset_board();
        }
        match cause {
            Rejection::Game { piece_on, cause } => self.output.updates.push(MatchUpdate::Refused { piece_on, cause }),
            cause => self.rejection = Some(cause),
        }
    }

    fn pass_on_finished_game(&mut self) {
        let Some((room, replica)) = self.client.room().zip(self.client.replica()) else { return };
        let is_new = room.game_number > self.last_finished && replica.status.view.outcome.is_some();
        if is_new
            && room.you.is_some()
            && let Some(record) = replica.record().and_then(|shared| shared.read())
        {
            self.last_finished = room.game_number;
            self.events.push(RoomEvent::Finished(Box::new(record)));
        }
    }

    /// Has the pieces put where they are now, with no move shown.
    pub fn reset_board(&mut self) {
        self.output.view_changed = true;
        self.guessing = None;
        if let Some((geometry, view)) = self.geometry().zip(self.view()) {
            self.output.updates.push(MatchUpdate::BoardReset { geometry, view });
        }
    }

    pub fn set_portrait(&mut self, is_portrait: bool) {
        let before = self.geometry();
        self.is_portrait = is_portrait;
        if self.geometry() != before {
            self.reset_board();
        }
    }

    pub(super) fn geometry(&self) -> Option<BoardGeometry> {
        self.client.replica().map(|replica| BoardGeometry::new(replica.game, replica.layout(), self.is_portrait))
    }

    /// The position on the screen.
    pub(super) fn view(&self) -> Option<View> {
        let predicted = self.prediction.as_ref().and_then(Prediction::view);
        predicted.or_else(|| self.client.replica().map(|replica| replica.status.view.clone()))
    }

    pub(super) fn is_sending_move(&self) -> bool {
        self.client.unanswered().any(is_move)
    }

    /// Whether this device's move has still to reach the server, which is at the position that the move was made in.
    fn has_move_for_this_position(&self) -> bool {
        let version = self.client.replica().map(|replica| replica.status.version);
        let is_current =
            |request: &Request| matches!(request, Request::Game(command) if Some(command.version) == version);
        self.client.unanswered().any(|request| is_move(request) && is_current(request))
    }

    /// The server's clocks, less the time since it sent them.
    pub fn clock_status(&self, now: Duration) -> Option<ClockStatus> {
        let mut status = self.client.replica()?.status.clock.clone()?;
        if let Some(seat) = status.running {
            let left = &mut status.left[seat.index()];
            *left = left.saturating_sub(now.saturating_sub(self.clocks_read_at).as_millis() as u64);
        }
        Some(status)
    }
}

fn is_move(request: &Request) -> bool {
    matches!(request, Request::Game(command) if matches!(command.action, SeatAction::Move(_)))
}

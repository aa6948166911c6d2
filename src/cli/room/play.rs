//! The `room play` command: keeps a seat until the game ends, however often the connection drops.

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use super::{
    computer,
    connection::Connection,
    person::{Person, Typed},
    position,
    seat::{self, TOKEN_VARIABLE},
};
use crate::{
    ai::{Player, Strategy},
    cli::common::CliError,
    online::{
        ClientEvent, Rejection, RoomLink, Token,
        protocol::{ArmyChoice, Request},
    },
    room::{Change, Command, CommandError, OfferKind, SeatAction},
    rules::{Seat, notation},
};

/// How often standard input is looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

/// The pause before a request that the server was too busy for is made again.
const BUSY_PAUSE: Duration = Duration::from_millis(500);

enum Controller {
    Person(Person),
    Computer(Strategy),
}

pub fn to_the_end(link: &RoomLink, player: Player, name: String, out: &mut impl Write) -> Result<(), CliError> {
    let mut connection = take_or_resume_seat(link, &name, out)?;
    let mut controller = match player {
        Player::Human => Controller::Person(Person::new()),
        Player::Computer(strategy) => Controller::Computer(strategy),
    };
    let mut commentary = Commentary::new(&connection);
    loop {
        commentary.catch_up(&connection, out)?;
        if connection.replica().status.view.outcome.is_some() && connection.room().has_started() {
            return Ok(position::write(out, connection.replica(), false)?);
        }
        // A person's next line waits for the answer to the last, so that input can end without losing a move.
        if connection.client.unanswered().next().is_none() && !controller.act(&mut connection, out)? {
            return Ok(());
        }
        out.flush()?;
        match connection.next_event(POLL_INTERVAL)? {
            Some(ClientEvent::Rejected(request, cause)) if cause.is_temporary() => {
                thread::sleep(BUSY_PAUSE);
                connection.client.request(request);
            }
            Some(ClientEvent::Rejected(request, cause)) => controller.hear_refusal(request, cause, out)?,
            Some(ClientEvent::Changed(changes)) => report_declined_offers(&changes, out)?,
            _ => {}
        }
    }
}

fn take_or_resume_seat(link: &RoomLink, name: &str, out: &mut impl Write) -> Result<Connection, CliError> {
    let connection = match seat::token_from_environment()? {
        Some(token) => seat::resume(link, token)?,
        None => {
            let token = Token::random();
            let mut connection = Connection::enter(link, token.clone())?;
            seat::take(&mut connection, name, None, ArmyChoice::Dealt)?;
            writeln!(out, "To return to this seat, set {TOKEN_VARIABLE}={}", token.expose())?;
            connection
        }
    };
    writeln!(out, "You have seat {}.", own_seat(&connection)?)?;
    if !connection.room().has_started() {
        writeln!(out, "The game starts when every seat is taken and ready.")?;
    }
    Ok(connection)
}

fn own_seat(connection: &Connection) -> Result<Seat, Rejection> {
    connection.room().you.ok_or(Rejection::Removed)
}

impl Controller {
    /// Queues whatever the seat does next. Returns false if a person leaves.
    fn act(&mut self, connection: &mut Connection, out: &mut impl Write) -> Result<bool, CliError> {
        let (seat, room, replica) = (own_seat(connection)?, connection.room(), connection.replica());
        let is_synced = connection.client.is_synced();
        if is_synced && !room.has_started() && room.person(seat).is_some_and(|person| !person.is_ready) {
            connection.client.request(Request::SetReady(true));
            return Ok(true);
        }
        let action = match self {
            // A seat that was taken elsewhere may have an army still to arrange. It keeps the one that it has.
            _ if is_synced && room.has_started() && replica.status.arranging.contains(&seat) => Some(SeatAction::Ready),
            Self::Computer(strategy) if is_synced && room.has_started() => {
                computer::next_action(replica, seat, *strategy)?
            }
            Self::Computer(_) => None,
            Self::Person(person) => match person.poll(connection, out)? {
                Typed::Nothing => None,
                Typed::Action(action) => Some(action),
                Typed::Quit => return Ok(false),
            },
        };
        if let Some(action) = action {
            connection.client.act(action);
        }
        Ok(true)
    }

    fn hear_refusal(&self, request: Request, cause: Rejection, out: &mut impl Write) -> Result<(), CliError> {
        let moved = match request {
            Request::Game(Command { action: SeatAction::Move(text), .. }) => Some(text),
            _ => None,
        };
        let was_overtaken = matches!(cause, Rejection::Game { cause: CommandError::Outdated, .. });
        match (self, moved) {
            (Self::Person(_), Some(text)) => writeln!(out, "{text:?} was not played: {cause}.")?,
            (Self::Person(_), None) => writeln!(out, "That was refused: {cause}.")?,
            // The computer would only choose such a move again.
            (Self::Computer(_), Some(text)) if !was_overtaken => return Err(CliError::NotPlayed { text, cause }),
            (Self::Computer(_), _) => thread::sleep(POLL_INTERVAL),
        }
        Ok(())
    }
}

/// What has been reported so far. It is compared with the replica, so moves made during a lost connection are told too.
struct Commentary {
    plies: usize,
    /// The room's version at the last offer that was reported.
    offer_version: Option<u64>,
    is_disconnected: bool,
}

impl Commentary {
    fn new(connection: &Connection) -> Self {
        Self { plies: connection.replica().plies.len(), offer_version: None, is_disconnected: false }
    }

    fn catch_up(&mut self, connection: &Connection, out: &mut impl Write) -> io::Result<()> {
        match connection.trouble() {
            Some(cause) if !self.is_disconnected => eprintln!("warning: the connection is lost: {cause}. Trying again"),
            None if self.is_disconnected => eprintln!("Connected again"),
            _ => {}
        }
        self.is_disconnected = connection.trouble().is_some();

        let replica = connection.replica();
        if replica.plies.len() < self.plies {
            writeln!(out, "A move was taken back.")?;
        }
        for ply in replica.plies.iter().skip(self.plies) {
            writeln!(out, "Seat {} plays {}", ply.seat, notation::write_move(replica.layout(), &ply.played))?;
        }
        self.plies = replica.plies.len();

        if let Some(offer) = &replica.status.offer
            && self.offer_version != Some(replica.status.version)
        {
            self.offer_version = Some(replica.status.version);
            let is_asked = connection.room().you.is_some_and(|seat| offer.waiting.contains(&seat));
            let advice = if is_asked { " Type accept or decline." } else { "" };
            writeln!(out, "Seat {} asks for {}.{advice}", offer.offered_by, offer_name(offer.kind))?;
        }
        Ok(())
    }
}

fn report_declined_offers(changes: &[Change], out: &mut impl Write) -> io::Result<()> {
    for change in changes {
        if let Change::Declined { seat, kind } = change {
            writeln!(out, "Seat {seat} declines {}.", offer_name(*kind))?;
        }
    }
    Ok(())
}

fn offer_name(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "a draw",
        OfferKind::TakeBack => "a take-back",
        OfferKind::Redo => "a move to be played again",
    }
}

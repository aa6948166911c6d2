//! Taking a seat and using its token: the `room join` and `room move` commands.

use std::{env, io::Write, path::PathBuf};

use clap::Args;
use serde::Serialize;

use super::connection::Connection;
use crate::{
    args::ArgsError,
    cli::{common::CliError, show},
    online::{
        Rejection, RoomLink, Token, clean_name,
        protocol::{ArmyChoice, Request},
    },
    record::jql,
    room::{Command, SeatAction, has_setup_phase},
    rules::{Move, Seat, notation},
};

pub const TOKEN_VARIABLE: &str = "FOLKBOARD_TOKEN";

#[derive(Args)]
pub struct JoinArgs {
    /// The room's link
    link: RoomLink,
    /// The seat to take [default: the first that is free]
    #[arg(long, value_name = "N")]
    seat: Option<String>,
    /// The name that the others see
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// In Luzhanqi, a .jql file that holds your army [default: a dealt one]
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    /// Print the seat and the token as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JoinedJson<'a> {
    seat: usize,
    token: &'a str,
}

impl JoinArgs {
    pub fn run(self, out: &mut impl Write) -> Result<(), CliError> {
        let open = |path: PathBuf| jql::open(&path).map_err(|cause| ArgsError::Layout { path, cause });
        let army = self.layout.map(open).transpose()?;
        let token = Token::random();
        let mut connection = Connection::enter(&self.link, token.clone())?;
        let (replica, seats) = (connection.replica(), connection.room().seats.len());
        if army.is_some() && !has_setup_phase(replica.game, &replica.options) {
            return Err(ArgsError::MisplacedLayout.into());
        }
        let read_seat = |given: String| Seat::parse(&given, seats).ok_or(CliError::NoSuchSeat { seats, given });
        let army = army.map_or(ArmyChoice::Dealt, |army| ArmyChoice::Given(army.to_string()));
        let seat = take(&mut connection, &self.name, self.seat.map(read_seat).transpose()?, army)?;
        if self.json {
            show::write_json(out, &JoinedJson { seat: seat.number(), token: token.expose() })?;
        } else {
            writeln!(out, "Seat {seat}\n{TOKEN_VARIABLE}={}", token.expose())?;
        }
        Ok(())
    }
}

/// Takes `seat`, or else the first free one, ready to play.
pub fn take(connection: &mut Connection, name: &str, seat: Option<Seat>, army: ArmyChoice) -> Result<Seat, CliError> {
    let name = clean_name(name).ok_or(Rejection::BadName)?;
    connection.ask(Request::Join { name, portrait: None, seat, army, is_ready: true })?;
    Ok(connection.room().you.ok_or(Rejection::Removed)?)
}

/// `None` if the variable is unset or empty. No error quotes it, since a mistyped token is still nearly a secret.
pub fn token_from_environment() -> Result<Option<Token>, CliError> {
    let text = env::var_os(TOKEN_VARIABLE).unwrap_or_default();
    let read = || {
        text.to_string_lossy().parse().map_err(|_| CliError::Token("is not a token, which is 32 hexadecimal digits"))
    };
    (!text.is_empty()).then(read).transpose()
}

/// Enters the room as the seat that has `token`.
pub fn resume(link: &RoomLink, token: Token) -> Result<Connection, CliError> {
    let connection = Connection::enter(link, token)?;
    match connection.room().you {
        Some(_) => Ok(connection),
        None => Err(CliError::Token("holds no seat in this room")),
    }
}

pub fn play_one_move(link: &RoomLink, text: String) -> Result<(), CliError> {
    let token = token_from_environment()?.ok_or(CliError::Token("must hold the token that `room join` printed"))?;
    let mut connection = resume(link, token)?;
    let version = connection.replica().status.version;
    let action = action_for(&connection, &text);
    connection.ask(Request::Game(Command { version, action })).map_err(|failure| match failure {
        CliError::Rejected(cause) => CliError::NotPlayed { text, cause },
        CliError::Unreachable { server, cause } => CliError::Unconfirmed { server, cause },
        other => other,
    })
}

/// What typed text asks for: a move, or the resignation of the typist's own seat.
pub fn action_for(connection: &Connection, text: &str) -> SeatAction {
    let read = notation::read_move(connection.replica().layout(), text);
    let names_own_seat = matches!(read, Ok(Move::Resign(seat)) if Some(seat) == connection.room().you);
    if names_own_seat || text.trim().eq_ignore_ascii_case("resign") {
        SeatAction::Resign
    } else {
        SeatAction::Move(text.to_owned())
    }
}

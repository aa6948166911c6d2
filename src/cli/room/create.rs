//! The `room new` command.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::connection::Connection;
use crate::{
    ai::Player,
    args::ArgsError,
    cli::{
        common::{CliError, StartArgs},
        show,
    },
    online::{
        Rejection, RoomCode, RoomLink, ServerAddress, Token,
        protocol::{NewRoom, NewSeat, Target},
    },
    room::TimeControl,
    rules::{Match, SetupError, catalogue},
};

#[derive(Args)]
pub struct NewArgs {
    #[command(flatten)]
    start: StartArgs,
    /// The server's address, such as http://127.0.0.1:8080
    #[arg(long, value_name = "URL")]
    server: ServerAddress,
    /// For each seat in turn: human, random, greedy, level1 to level5 or a character's id [default: human]
    #[arg(long = "player", value_name = "P")]
    players: Vec<Player>,
    /// Minutes and added seconds, as 5+3, or a time for each move, as 30s or 3d
    #[arg(long, value_name = "SPEC")]
    clock: Option<TimeControl>,
    /// Print the link and the code as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CreatedJson {
    link: String,
    code: RoomCode,
}

impl NewArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let target = Target::Create { room: Box::new(self.new_room()?), token: Token::random() };
        let connection = Connection::open(&self.server, target)?;
        let room = connection.room();
        let public_address = room.public_url.as_ref().and_then(|url| url.parse().ok());
        let link = RoomLink { server: public_address.unwrap_or_else(|| self.server.clone()), code: room.code.clone() };
        if self.json {
            show::write_json(out, &CreatedJson { link: link.to_string(), code: link.code })?;
        } else {
            writeln!(out, "{link}")?;
        }
        Ok(())
    }

    /// Checks the set-up here, so that a mistake gets the same message as in the other commands.
    fn new_room(&self) -> Result<NewRoom, CliError> {
        let setup = &self.start.setup;
        let fixes_deal = setup.has_own_start() || setup.given_seed().is_some();
        if fixes_deal && self.any_deal().map_err(ArgsError::from)?.has_unknown_pieces() {
            return Err(Rejection::SecretsGivenAway.into());
        }
        let game = self.start.game()?;
        if self.players.len() > game.seats() {
            return Err(ArgsError::PlayerCount { seats: game.seats(), given: self.players.len() }.into());
        }
        let mut players = self.players.clone();
        players.resize(game.seats(), Player::Human);
        Ok(NewRoom {
            game: game.game().info().id.to_owned(),
            options: game.options().clone(),
            position: game.unusual_start().filter(|_| setup.has_own_start()),
            moves: setup.moves(),
            seed: setup.given_seed(),
            seats: players.into_iter().map(|player| NewSeat { player, colour: String::new() }).collect(),
            clock: self.clock,
        })
    }

    fn any_deal(&self) -> Result<Match, SetupError> {
        let rules = catalogue::find(&self.start.game)?;
        Match::dealt(rules, &self.start.setup.options(rules)?, 0)
    }
}

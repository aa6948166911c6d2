//! The `room` commands: live play through a server.

mod computer;
mod connection;
mod create;
mod person;
mod play;
mod position;
mod seat;

use std::io::Write;

use clap::Subcommand;

use self::{connection::Connection, create::NewArgs, seat::JoinArgs};
use super::common::CliError;
use crate::{ai::Player, online::RoomLink};

#[derive(Subcommand)]
pub enum RoomCommand {
    /// Make a room, and print its link
    New(NewArgs),
    /// Take a seat, and print its token
    Join(JoinArgs),
    /// Draw the position, for the seat whose token is in FOLKBOARD_TOKEN or else for a spectator
    Show {
        /// The room's link
        link: RoomLink,
        /// Print JSON instead of a diagram
        #[arg(long)]
        json: bool,
    },
    /// Play one move, for the seat whose token is in FOLKBOARD_TOKEN
    Move {
        /// The room's link
        link: RoomLink,
        /// The move, or resign
        #[arg(value_name = "MOVE")]
        text: String,
    },
    /// Take a seat, or return to the one in FOLKBOARD_TOKEN, and play to the end
    Play {
        /// The room's link
        link: RoomLink,
        /// Who plays: human, random, greedy, level1 to level5 or a character's id
        #[arg(long, value_name = "P", default_value = "human")]
        player: Player,
        /// The name that the others see
        #[arg(long, default_value = "", hide_default_value = true)]
        name: String,
    },
}

impl RoomCommand {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), CliError> {
        match self {
            Self::New(args) => args.run(out),
            Self::Join(args) => args.run(out),
            Self::Show { link, json } => {
                let connection = match seat::token_from_environment()? {
                    Some(token) => seat::resume(&link, token)?,
                    None => Connection::watch(&link)?,
                };
                Ok(position::write(out, connection.replica(), json)?)
            }
            Self::Move { link, text } => seat::play_one_move(&link, text),
            Self::Play { link, player, name } => play::to_the_end(&link, player, name, out),
        }
    }
}

//! The `record` and `convert` commands, which print a game in a chosen format.

use std::{io::Write, num::NonZero, path::PathBuf};

use clap::{Args, ValueEnum};

use super::common::{CliError, StartArgs, at_least_one, open_game};
use crate::{
    record::{
        Record, RecordError,
        xiangqi::{PgnNotation, write_pgn},
    },
    rules::{fen, relative::Script},
};

#[derive(Args)]
pub struct RecordArgs {
    #[command(flatten)]
    start: StartArgs,
    /// What to print
    #[arg(long, default_value = "folk")]
    format: Format,
}

#[derive(Args)]
pub struct ConvertArgs {
    /// The record, or a link to one
    file: PathBuf,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZero<usize>>)]
    number: Option<NonZero<usize>>,
    /// What to print
    #[arg(long, default_value = "folk")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A .folk record
    Folk,
    /// PGN with moves like H2-E2
    Iccs,
    /// PGN with moves like C2=5
    Wxf,
    /// PGN with moves like 炮二平五
    Chinese,
    /// The last position as FEN
    Fen,
}

impl RecordArgs {
    pub fn run(self, out: &mut impl Write) -> Result<(), CliError> {
        self.format.print(&Record::new(self.start.game()?), out)
    }
}

impl ConvertArgs {
    pub fn run(self, out: &mut impl Write) -> Result<(), CliError> {
        self.format.print(&open_game(&self.file, self.number.map(NonZero::get))?, out)
    }
}

impl Format {
    fn print(self, record: &Record, out: &mut impl Write) -> Result<(), CliError> {
        let text = match self {
            Self::Folk => Ok(record.to_string()),
            Self::Iccs => write_pgn(record, PgnNotation::Iccs),
            Self::Wxf => write_pgn(record, PgnNotation::Relative(Script::Wxf)),
            Self::Chinese => write_pgn(record, PgnNotation::Relative(Script::Chinese)),
            Self::Fen if record.game.game().has_xiangqi_notation() => Ok(fen::write(&record.game) + "\n"),
            Self::Fen => Err(RecordError::Foreign(phrase!("pgn-other-game"))),
        };
        Ok(write!(out, "{}", text.map_err(CliError::Format)?)?)
    }
}

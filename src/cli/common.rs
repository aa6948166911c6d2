//! Arguments, errors and helpers that the commands share.

use std::{
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::Args;
use thiserror::Error;

use crate::{
    args::{ArgsError, GameArgs},
    i18n::quoted,
    online::{Rejection, ServerAddress},
    picture::PictureError,
    record::{self, Record, RecordError},
    rules::{Match, Refusal, notation::NotationError},
};

#[derive(Args)]
pub struct StartArgs {
    /// The game's id, such as chinese-checkers
    pub game: String,
    #[command(flatten)]
    pub setup: GameArgs,
}

impl StartArgs {
    pub fn game(&self) -> Result<Match, ArgsError> {
        self.setup.start(&self.game)
    }
}

#[derive(Debug, Error)]
pub enum CliError {
    #[error(transparent)]
    Args(#[from] ArgsError),
    #[error("{}: {cause}", quoted(path))]
    Record { path: PathBuf, cause: RecordError },
    #[error("--format: {0}")]
    Format(RecordError),
    #[error("--seat must be 1 to {seats}, not {given:?}")]
    NoSuchSeat { seats: usize, given: String },
    #[error("a match is between computer players: random, greedy, level1 to level5 and the characters")]
    HumanInMatch,
    #[error("no puzzle was found from this seed; try another")]
    NoPuzzle,
    #[error("{0} is too small a game to have puzzles")]
    NoPuzzles(&'static str),
    #[error("--after is {after}, but the record has {moves} moves")]
    PastTheEnd { after: usize, moves: usize },
    #[error("{} must end in .png or .gif", quoted(.0))]
    PictureFormat(PathBuf),
    #[error("{} cannot be written: {cause}", quoted(path))]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("--finish is for peg-solitaire only")]
    MisplacedFinish,
    #[error("--finish: {0}")]
    Finish(NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[cfg(not(feature = "server"))]
    #[error("this build has no rooms; `cargo build --release --no-default-features --features server --bins` has")]
    NoRooms,
    #[error("{text:?} was not played: {cause}")]
    NotPlayed { text: String, cause: Rejection },
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error("{server} cannot be reached: {cause}")]
    Unreachable { server: ServerAddress, cause: String },
    #[error("{server} did not confirm the move: {cause}. `room show` will tell whether it was stored")]
    Unconfirmed { server: ServerAddress, cause: String },
    #[error("FOLKBOARD_TOKEN {0}")]
    Token(&'static str),
}

impl CliError {
    /// Whether the fault is in what the user gave, and not in the system or the network.
    pub fn is_bad_input(&self) -> bool {
        !matches!(self, Self::Io(_) | Self::Unreachable { .. } | Self::Unconfirmed { .. })
    }
}

pub fn open_record(path: &Path) -> Result<Record, CliError> {
    open_game(path, None)
}

/// Opens game `number` of a file that may hold several.
pub fn open_game(path: &Path, number: Option<usize>) -> Result<Record, CliError> {
    let record = record::open_game(path, number).map_err(|cause| CliError::Record { path: path.to_owned(), cause })?;
    for warning in &record.warnings {
        let _ = writeln!(io::stderr(), "warning: {}: {warning}", quoted(path));
    }
    Ok(record)
}

/// Parses a flag's positive count. The standard parser's message for zero mentions Rust types.
pub fn at_least_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "it must be a whole number from 1 up, and of a sensible size")
}

pub fn at_most_all_cores(threads: NonZero<usize>) -> NonZero<usize> {
    threads.min(std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN))
}

/// Runs `work` with a spinner on standard error, if that is a terminal.
pub fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = indicatif::ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    let result = work();
    spinner.finish_and_clear();
    result
}

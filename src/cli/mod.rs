//! `folkboard-cli`: the rules and the computer player, with no window.

mod bench;
mod best;
mod games;
mod help;
mod play;
mod puzzle;
mod review;
mod show;
mod solve;
mod tournament;

use std::{
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
    process::ExitCode,
    str::FromStr,
};

use clap::{Args, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use thiserror::Error;

use crate::{
    args::{ArgsError, BAD_INPUT, GameArgs, Player},
    record::{self, Record, RecordError, link},
    rules::{self, Match, Refusal, Seat, notation::NotationError},
    words::quoted,
};

/// Folkboard's rules and computer players, in the terminal
#[derive(Parser)]
#[command(name = "folkboard-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct StartArgs {
    /// The game's id, such as chinese-checkers
    game: String,
    #[command(flatten)]
    setup: GameArgs,
}

impl StartArgs {
    fn game(&self) -> Result<Match, ArgsError> {
        self.setup.start(&self.game)
    }
}

#[derive(Subcommand)]
enum Command {
    /// List the games, with their options and defaults
    Games,
    /// Draw a position
    Show {
        #[command(flatten)]
        start: StartArgs,
        /// Show only what this seat may know
        #[arg(long, value_name = "N")]
        seat: Option<String>,
        /// Print JSON instead of a diagram
        #[arg(long)]
        json: bool,
    },
    /// List the legal moves, one a line
    Moves(StartArgs),
    /// Count the move sequences of exactly DEPTH moves
    Perft {
        #[command(flatten)]
        start: StartArgs,
        /// From 0 to 64
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
    },
    /// Print the computer's move
    Best(best::BestArgs),
    /// Prove who wins, and print the line
    Solve(solve::SolveArgs),
    /// Play computer players against each other, with seats rotated
    Match(tournament::MatchArgs),
    /// Play a game in the terminal
    Play {
        #[command(flatten)]
        start: StartArgs,
        /// Once a seat: human, random, greedy or level1 to level5 [default: human, then level2]
        #[arg(long = "player", value_name = "P")]
        players: Vec<Player>,
    },
    /// Print the game as a .folk record
    Record(StartArgs),
    /// Draw the last position of a .folk record
    Replay {
        /// The record, or a link to one
        file: PathBuf,
        /// Print JSON instead of a diagram
        #[arg(long)]
        json: bool,
    },
    /// Print a link that opens a .folk record in the game or on the web
    Link {
        /// The record
        file: PathBuf,
        /// Where the web page is
        #[arg(long, value_name = "ADDRESS", default_value = link::USUAL_SITE)]
        site: String,
    },
    /// Judge each move of a .folk record
    Review(review::ReviewArgs),
    /// Make a puzzle, and print it with its solution
    Puzzle(puzzle::PuzzleArgs),
    /// Measure the solvers and the computer players
    Bench(bench::BenchArgs),
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Debug, Error)]
enum CliError {
    #[error(transparent)]
    Args(#[from] ArgsError),
    #[error("{}: {cause}", quoted(path))]
    Record { path: PathBuf, cause: RecordError },
    #[error("--seat must be 1 to {seats}, not {given:?}")]
    NoSuchSeat { seats: usize, given: String },
    #[error("a match is between computer players: random, greedy and level1 to level5")]
    HumanInMatch,
    #[error("no puzzle was found from this seed; try another")]
    NoPuzzle,
    #[error("{0} is too small a game to have puzzles")]
    NoPuzzles(&'static str),
    #[error("--finish is for peg-solitaire only")]
    MisplacedFinish,
    #[error("--finish: {0}")]
    Finish(NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The `folkboard-cli` program.
pub fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|error| error.exit());
    match run(cli.command, &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {failure}");
            if matches!(failure, CliError::Io(_)) { ExitCode::FAILURE } else { ExitCode::from(BAD_INPUT) }
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<(), CliError> {
    match command {
        Command::Games => games::list(out)?,
        Command::Show { start, seat, json } => {
            let game = start.game()?;
            let seats = game.seats();
            let seat = seat
                .map(|given| Seat::parse(&given, seats).ok_or(CliError::NoSuchSeat { seats, given }))
                .transpose()?;
            show::position(out, &game, seat, json)?;
        }
        Command::Moves(start) => show::move_list(&start.game()?).iter().try_for_each(|text| writeln!(out, "{text}"))?,
        Command::Perft { start, depth } => {
            let game = start.game()?;
            writeln!(out, "{}", with_spinner("Counting", || rules::perft(game.state(), depth)))?;
        }
        Command::Best(best) => best.run(out)?,
        Command::Solve(solve) => solve.run(out)?,
        Command::Bench(bench) => bench.run(out)?,
        Command::Match(tournament) => tournament.run(out)?,
        Command::Play { start, players } => {
            let game = start.game()?;
            let players = Player::for_seats(&players, game.seats())?;
            play::game(game, &players, start.setup.seed(), &mut io::stdin().lock(), out)?;
        }
        Command::Record(start) => write!(out, "{}", Record::new(start.game()?))?,
        Command::Replay { file, json } => show::position(out, &open_record(&file)?.game, None, json)?,
        Command::Link { file, site } => {
            let link =
                link::write(&open_record(&file)?, &site).map_err(|cause| CliError::Record { path: file, cause })?;
            writeln!(out, "{link}")?;
        }
        Command::Completions { shell } => write!(out, "{}", help::completions(shell))?,
        Command::Review(review) => review.run(out)?,
        Command::Puzzle(puzzle) => puzzle.run(out)?,
    }
    Ok(out.flush()?)
}

fn open_record(path: &Path) -> Result<Record, CliError> {
    let record = record::open(path).map_err(|cause| CliError::Record { path: path.to_owned(), cause })?;
    for warning in &record.warnings {
        let _ = writeln!(io::stderr(), "warning: {}: {warning}", quoted(path));
    }
    Ok(record)
}

/// Reads a flag's count. The standard parser's message for zero speaks of types.
fn at_least_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "it must be a whole number from 1 up, and of a sensible size")
}

fn at_most_all_cores(threads: NonZero<usize>) -> NonZero<usize> {
    threads.min(std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN))
}

/// Runs `work` with a sign of life on standard error, if that is a terminal.
fn with_spinner<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = indicatif::ProgressBar::new_spinner().with_message(doing);
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    let result = work();
    spinner.finish_and_clear();
    result
}

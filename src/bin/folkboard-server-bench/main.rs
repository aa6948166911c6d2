//! Measures `folkboard-server` beside boardgame.io, as `docs/server-cost.md` describes. `scripts/bench-server` runs it.

mod boardgame;
mod load;
mod process;
mod rooms;
mod script;
mod socket;

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, ValueEnum};

use self::{
    load::{Pace, Report, Target},
    process::ServerProcess,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The games that are played at once, except in the part for memory.
const GAMES: usize = 500;
const FIXED_RATE: Pace = Pace::MovesPerSecond(1_000);

const REAL_GAMES: [&str; 2] = ["two-eats-one", "chinese-checkers"];

#[derive(Parser)]
struct Args {
    /// The folkboard-server program
    #[arg(long)]
    server: PathBuf,
    /// The script that starts boardgame.io, which is left out without it
    #[arg(long)]
    boardgame: Option<PathBuf>,
    /// An empty PostgreSQL database
    #[arg(long)]
    postgres: String,
    /// What to measure [default: all]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Speed,
    Latency,
    Memory,
    Postgres,
}

/// A server, and what is played on it.
#[derive(Clone, Copy)]
enum Subject<'a> {
    /// With the script that starts it.
    BoardgameIo(&'a Path),
    Sqlite(&'static str),
    TwoOnPostgres(&'static str),
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let side_by_side =
        || args.boardgame.as_deref().map(Subject::BoardgameIo).into_iter().chain(REAL_GAMES.map(Subject::Sqlite));
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Speed => print_speed(args, side_by_side())?,
            Part::Latency => print_latency(args, side_by_side())?,
            Part::Memory => print_memory(args, side_by_side())?,
            Part::Postgres => {
                print_speed(args, REAL_GAMES.map(Subject::TwoOnPostgres))?;
                print_latency(args, REAL_GAMES.map(Subject::TwoOnPostgres))?;
            }
        }
    }
    Ok(())
}

fn print_speed<'a>(args: &Args, subjects: impl IntoIterator<Item = Subject<'a>>) -> Result<()> {
    println!("\n{GAMES} games of {} moves, at full speed. Processor time is for each move.", script::LENGTH);
    for subject in subjects {
        let report = subject.measure(args, GAMES, script::LENGTH, Pace::FullSpeed)?;
        let moves = report.latencies.len() as f64;
        let [server, generator, machine] = report.processor_seconds.map(|seconds| seconds * 1e6 / moves);
        println!(
            "{:<45} {:>6.0} moves/s; server {server:.0} µs, load generator {generator:.0} µs, whole machine {machine:.0} µs; \
             {:.0} bytes to both seats",
            subject.name(),
            moves / report.elapsed.as_secs_f64(),
            report.bytes_received as f64 / moves,
        );
    }
    Ok(())
}

fn print_latency<'a>(args: &Args, subjects: impl IntoIterator<Item = Subject<'a>>) -> Result<()> {
    println!("\nFrom when a move is due until the opponent has it, at 1,000 moves/s in {GAMES} games.");
    for subject in subjects {
        let report = subject.measure(args, GAMES, 30, FIXED_RATE)?;
        let [median, p99, longest] = [50, 99, 100].map(|percent| report.latency_millis(percent));
        println!("{:<45} median {median:.1} ms, p99 {p99:.1} ms, longest {longest:.1} ms", subject.name());
    }
    Ok(())
}

fn print_memory<'a>(args: &Args, subjects: impl IntoIterator<Item = Subject<'a>>) -> Result<()> {
    println!("\nResident memory after 40 moves in each game, with both seats connected.");
    for subject in subjects {
        for games in [500, 5_000] {
            let [before, after] = subject.measure(args, games, 40, Pace::FullSpeed)?.resident_bytes;
            println!(
                "{:<45} {games:>5} games: {:.0} MB, from {:.0} MB with none; {:.1} kB a game",
                subject.name(),
                after / 1e6,
                before / 1e6,
                (after - before) / 1e3 / games as f64,
            );
        }
    }
    Ok(())
}

impl Subject<'_> {
    fn name(self) -> String {
        match self {
            Self::BoardgameIo(_) => "boardgame.io, a toy game in memory".to_owned(),
            Self::Sqlite(game) => format!("Folkboard on SQLite, {game}"),
            Self::TwoOnPostgres(game) => format!("Two on PostgreSQL, {game}"),
        }
    }

    /// Each measurement has fresh servers, which stop when it ends.
    fn measure(self, args: &Args, games: usize, moves: usize, pace: Pace) -> Result<Report> {
        let folder = tempfile::tempdir()?;
        let start = |database: &str| ServerProcess::folkboard(&args.server, database, folder.path());
        let (servers, game) = match self {
            Self::BoardgameIo(script) => (vec![ServerProcess::boardgame_io(script)?], None),
            Self::Sqlite(game) => (vec![start("rooms.sqlite")?], Some(game)),
            Self::TwoOnPostgres(game) => (vec![start(&args.postgres)?, start(&args.postgres)?], Some(game)),
        };
        let target = match game {
            Some(game) => Target::Folkboard { game, scripts: script::generate(game)? },
            None => Target::BoardgameIo,
        };
        load::measure(&servers, &target, games, moves, pace)
    }
}

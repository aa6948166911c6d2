//! `folkboard-cli`: the rules and the computer player, with no window.

mod bench;
mod best;
mod commands;
mod common;
mod games;
mod help;
mod opponents;
mod picture;
mod play;
mod puzzle;
mod record;
mod review;
#[cfg(feature = "server")]
mod room;
mod show;
mod solve;
mod tournament;
mod uci;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::FromArgMatches;

#[cfg(test)]
pub use self::bench::long_game;
use self::{
    commands::{Cli, CliCommand},
    common::{CliError, open_record, with_spinner},
};
use crate::{
    args::{self, BAD_INPUT},
    record::link,
    rules::{self, Seat},
};

/// The `folkboard-cli` program.
pub fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|error| error.exit());
    match run(cli.command, &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // If standard error is closed too, the error cannot be reported.
            let _ = writeln!(io::stderr(), "error: {failure}");
            if failure.is_bad_input() { ExitCode::from(BAD_INPUT) } else { ExitCode::FAILURE }
        }
    }
}

fn run(command: CliCommand, out: &mut impl Write) -> Result<(), CliError> {
    match command {
        CliCommand::Games => games::list(out)?,
        CliCommand::Show { start, seat, json } => {
            let game = start.game()?;
            let seats = game.seats();
            let seat = seat
                .map(|given| Seat::parse(&given, seats).ok_or(CliError::NoSuchSeat { seats, given }))
                .transpose()?;
            show::position(out, &game, seat, json)?;
        }
        CliCommand::Moves(start) => {
            for text in show::move_list(&start.game()?) {
                writeln!(out, "{text}")?;
            }
        }
        CliCommand::Perft { start, depth } => {
            let game = start.game()?;
            writeln!(out, "{}", with_spinner("Counting", || rules::perft(game.state(), depth)))?;
        }
        CliCommand::Best(best) => best.run(out)?,
        CliCommand::Solve(solve) => solve.run(out)?,
        CliCommand::Bench(bench) => bench.run(out)?,
        CliCommand::Match(tournament) => tournament.run(out)?,
        CliCommand::Opponents(opponents) => opponents.run(out)?,
        CliCommand::Play { start, players } => {
            let game = start.game()?;
            let players = args::players_for_seats(&players, game.seats())?;
            play::game(game, &players, start.setup.seed(), &mut io::stdin().lock(), out)?;
        }
        CliCommand::Record(record) => record.run(out)?,
        CliCommand::Convert(convert) => convert.run(out)?,
        CliCommand::Replay { file, json } => show::position(out, &open_record(&file)?.game, None, json)?,
        CliCommand::Link { file, site } => {
            let link =
                link::write(&open_record(&file)?, &site).map_err(|cause| CliError::Record { path: file, cause })?;
            writeln!(out, "{link}")?;
        }
        CliCommand::Completions { shell } => write!(out, "{}", help::completions(shell))?,
        CliCommand::Uci => uci::run(out)?,
        CliCommand::Review(review) => review.run(out)?,
        CliCommand::Picture(picture) => picture.run()?,
        CliCommand::Puzzle(puzzle) => puzzle.run(out)?,
        #[cfg(feature = "server")]
        CliCommand::Room(room) => room.run(out)?,
        #[cfg(not(feature = "server"))]
        CliCommand::Room { .. } => return Err(CliError::NoRooms),
    }
    Ok(out.flush()?)
}

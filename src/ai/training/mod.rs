//! `folkboard-training`: makes the engines' files in `assets/games`. The same arguments always give the same bytes.

mod bradley_terry;
mod packs;
mod round_robin;
mod versus;

use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use clap::Parser;

use self::{packs::PackGame, round_robin::LadderArgs, versus::VersusArgs};
use super::games::chinese_checkers::training::{NetworkKind, UNITS, fit_network, openings, trial::TrialArgs};
use crate::rules::{GameRules, catalogue};

/// Returns new text for a game's `weights.toml`, from a number of games of self-play.
type Fitter = fn(&'static dyn GameRules, usize) -> Option<String>;

const FITTERS: &[(&str, Fitter)] = game_list!("fitters");

/// Fits Folkboard's Chinese Checkers networks and its characters' ratings, and writes its opening book and puzzle packs
#[derive(Parser)]
#[command(name = "folkboard-training")]
enum TrainingCommand {
    /// Fit a network, starting from a count of steps
    Network {
        family: NetworkKind,
        file: PathBuf,
        /// How many rounds of 32,768 positions to learn from
        #[arg(long, value_name = "N")]
        rounds: u32,
        /// How many of the network's sums to use; 1 makes it linear
        #[arg(long, value_name = "N", default_value_t = UNITS)]
        units: usize,
    },
    /// Play level 5 with a fitted network against players that count steps, and print its score
    Trial(TrialArgs),
    /// Write the opening book, with the network that is built in
    Book { file: PathBuf },
    /// Play a round robin on one game's ladder, print its table, and write the fitted ratings
    Ladder(LadderArgs),
    /// Play level 5 against another program, print the score, and write the games
    Versus(VersusArgs),
    /// Fit the evaluation of a game of a family
    Weights {
        game: String,
        file: PathBuf,
        /// How many games of self-play to learn from
        #[arg(long, value_name = "N", default_value_t = 50)]
        games: usize,
    },
    /// Fit the weights of Five in a Row's line patterns, from zero
    Patterns {
        file: PathBuf,
        /// How many games of self-play to learn from, in each of eight rounds
        #[arg(long, value_name = "N", default_value_t = 300)]
        games: usize,
    },
    /// Write a game's numbered puzzles
    Packs { game: PackGame, file: PathBuf },
}

/// The `folkboard-training` program.
pub fn main() -> ExitCode {
    let (file, result) = match TrainingCommand::parse() {
        TrainingCommand::Network { family, file, rounds, units } => (file, Ok(fit_network(family, rounds, units))),
        TrainingCommand::Trial(trial) => return exit_code(trial.run().map(|score| println!("{score}"))),
        TrainingCommand::Book { file } => (file, Ok(openings::write().into_bytes())),
        TrainingCommand::Ladder(ladder) => (ladder.file.clone(), ladder.run().map(String::into_bytes)),
        TrainingCommand::Versus(versus) => (versus.file.clone(), versus.run().map(String::into_bytes)),
        TrainingCommand::Weights { game, file, games } => (file, fit_weights(&game, games)),
        TrainingCommand::Patterns { file, games } => {
            (file, Ok(super::games::gomoku::training::fit(games).into_bytes()))
        }
        TrainingCommand::Packs { game, file } => {
            (file, packs::write(game).map(String::into_bytes).ok_or_else(|| "no puzzles could be made".into()))
        }
    };
    let written: Result<(), Box<dyn Error>> = result.and_then(|bytes| Ok(fs::write(&file, bytes)?));
    exit_code(written.map_err(|cause| format!("{file:?}: {cause}").into()))
}

fn exit_code(result: Result<(), Box<dyn Error>>) -> ExitCode {
    result.inspect_err(|cause| eprintln!("error: {cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn fit_weights(id: &str, games: usize) -> Result<Vec<u8>, Box<dyn Error>> {
    let game = catalogue::find(id)?;
    let (_, fit) = FITTERS.iter().find(|(own, _)| *own == game.info().id).ok_or("the game has no weights to fit")?;
    Ok(fit(game, games).ok_or("the game has no usual start")?.into_bytes())
}

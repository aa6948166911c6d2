//! The commands and their arguments.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::{bench, best, common::StartArgs, opponents, picture, puzzle, record, review, solve, tournament};
use crate::{ai::Player, record::link};

/// Folkboard's rules and computer players, in the terminal
#[derive(Parser)]
#[command(name = "folkboard-cli", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: CliCommand,
}

#[derive(Subcommand)]
pub enum CliCommand {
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
    /// List the computer's characters for a game, from the weakest up
    Opponents(opponents::OpponentsArgs),
    /// Play a game in the terminal
    Play {
        #[command(flatten)]
        start: StartArgs,
        /// Once a seat: human, random, greedy, level1 to level5 or a character's id [default: human, then level2]
        #[arg(long = "player", value_name = "P")]
        players: Vec<Player>,
    },
    /// Play live, in a room on a server
    #[cfg(feature = "server")]
    #[command(subcommand)]
    Room(super::room::RoomCommand),
    /// Play live, in a build with the `server` feature
    #[cfg(not(feature = "server"))]
    Room {
        #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
        ignored: Vec<String>,
    },
    /// Print the game as a .folk record or, in xiangqi, as PGN or FEN
    Record(record::RecordArgs),
    /// Print a record or a xiangqi PGN file in another format
    Convert(record::ConvertArgs),
    /// Draw the last position of a .folk record or a xiangqi PGN file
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
    /// Judge each move of a .folk record or a xiangqi PGN file
    Review(review::ReviewArgs),
    /// Save a .folk record as a picture or an animated GIF
    Picture(picture::PictureArgs),
    /// Make a puzzle, and print it with its solution
    Puzzle(puzzle::PuzzleArgs),
    /// Play xiangqi for another program, over UCI or UCCI
    Uci,
    /// Measure the solvers and the computer players
    Bench(bench::BenchArgs),
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

//! The `best` command.

use std::{io::Write, num::NonZero, time::Duration};

use clap::Args;
use serde::Serialize;
use web_time::Instant;

use super::{
    common::{CliError, StartArgs, at_most_all_cores, with_spinner},
    show,
};
use crate::{
    ai::{self, Level, Limits, Strategy},
    rules::{Refusal, notation},
};

/// Time reserved for start-up and exit. It is subtracted from `--time-ms`, along with 2% of that limit.
const OVERHEAD: Duration = Duration::from_millis(3);

#[derive(Args)]
pub(super) struct BestArgs {
    #[command(flatten)]
    start: StartArgs,
    /// From 1 to 5
    #[arg(long, default_value = "5")]
    level: Level,
    /// Look at no more than N positions, instead of the level's usual number
    #[arg(long, value_name = "N", conflicts_with = "time_ms", value_parser = super::common::at_least_one::<NonZero<u64>>)]
    nodes: Option<NonZero<u64>>,
    /// Think for no more than N milliseconds
    #[arg(long, value_name = "N", value_parser = super::common::at_least_one::<NonZero<u64>>)]
    time_ms: Option<NonZero<u64>>,
    /// Search on N threads, or as many as there are [default: 1]
    #[arg(long, value_name = "N", value_parser = super::common::at_least_one::<NonZero<usize>>)]
    threads: Option<NonZero<usize>>,
    /// Print the move with its score, depth, nodes and millis, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BestReport {
    r#move: String,
    score: i32,
    depth: u32,
    nodes: u64,
    millis: u128,
}

impl BestArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let began = Instant::now();
        let game = self.start.game()?;
        let time = self
            .time_ms
            .map(|millis| (Duration::from_millis(millis.get()) / 50 * 49).saturating_sub(began.elapsed() + OVERHEAD));
        let limits = Limits {
            nodes: self.nodes.map(NonZero::get),
            time,
            threads: self.threads.map(at_most_all_cores),
            ..Limits::default()
        };
        let think =
            || ai::decide(&game.information_set(), Strategy::Level(self.level), &limits, self.start.setup.seed());
        let decision = with_spinner("Thinking", think).ok_or(Refusal::GameOver)?;
        let text = notation::write_move(game.layout(), &decision.chosen);
        if self.json {
            let ai::Decision { score, depth, nodes, .. } = decision;
            show::write_json(
                out,
                &BestReport { r#move: text, score, depth, nodes, millis: began.elapsed().as_millis() },
            )?;
        } else {
            writeln!(out, "{text}")?;
        }
        Ok(())
    }
}

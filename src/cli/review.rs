//! The `review` command.

use std::{io::Write, path::PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    common::{CliError, open_record},
    show,
};
use crate::{
    ai::{
        Limits,
        analysis::review::{self, MoveQuality},
    },
    record::round_numbers,
    rules::{Move, Ply, notation},
};

#[derive(Args)]
pub(super) struct ReviewArgs {
    /// The record
    file: PathBuf,
    /// Print the moves with their verdicts as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewReport {
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    r#move: String,
    seat: usize,
    verdict: MoveQuality,
    better: Option<String>,
}

impl ReviewArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let game = open_record(&self.file)?.game;
        let plain = |step: &Move| notation::write_move(game.layout(), &step.without_route());
        let review_move = |(before, ply): (usize, &Ply)| {
            let move_review = review::review_move(&game.information_set_after(before), &ply.played, &Limits::default());
            let better = move_review.better.map(|advice| plain(&advice.advised));
            ReviewedMove { r#move: plain(&ply.played), seat: ply.seat.number(), verdict: move_review.quality, better }
        };
        let progress = ProgressBar::new(game.plies().len() as u64);
        let moves: Vec<ReviewedMove> = progress.wrap_iter(game.plies().iter().enumerate()).map(review_move).collect();
        progress.finish_and_clear();
        if self.json {
            show::write_json(out, &ReviewReport { moves })?;
            return Ok(());
        }
        for (round, ReviewedMove { r#move: played, seat, verdict, better }) in round_numbers(game.plies()).zip(moves) {
            let better = better.map(|better| format!(", better {better}")).unwrap_or_default();
            writeln!(out, "{round:>3}. seat {seat}  {played:<8} {}{better}", format!("{verdict:?}").to_lowercase())?;
        }
        Ok(())
    }
}

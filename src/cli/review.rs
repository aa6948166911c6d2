//! The `review` command.

use std::{io::Write, path::PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::{Failure, open_record, show};
use crate::{
    ai::{
        Limits,
        review::{self, Merit},
    },
    record::round_numbers,
    rules::{Move, Ply, notation},
};

#[derive(Args)]
pub(super) struct Review {
    /// The record
    file: PathBuf,
    /// Print the moves with their verdicts as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<Reviewed>,
}

#[derive(Serialize)]
struct Reviewed {
    r#move: String,
    seat: usize,
    verdict: Merit,
    better: Option<String>,
}

impl Review {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let game = open_record(&self.file)?.game;
        let plain = |step: &Move| notation::write_move(game.layout(), &step.without_route());
        let appraise = |(before, ply): (usize, &Ply)| {
            let appraisal = review::appraise(&game.knowledge_after(before), &ply.played, &Limits::default());
            let better = appraisal.better.map(|advice| plain(&advice.advised));
            Reviewed { r#move: plain(&ply.played), seat: ply.seat.number(), verdict: appraisal.merit, better }
        };
        let progress = ProgressBar::new(game.plies().len() as u64);
        let moves: Vec<Reviewed> = progress.wrap_iter(game.plies().iter().enumerate()).map(appraise).collect();
        progress.finish_and_clear();
        if self.json {
            return Ok(show::write_json(out, &Report { moves })?);
        }
        for (round, Reviewed { r#move: played, seat, verdict, better }) in round_numbers(game.plies()).zip(moves) {
            let better = better.map(|better| format!(", better {better}")).unwrap_or_default();
            writeln!(out, "{round:>3}. seat {seat}  {played:<8} {}{better}", format!("{verdict:?}").to_lowercase())?;
        }
        Ok(())
    }
}

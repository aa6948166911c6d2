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
        analysis::{
            commentary::Commentary,
            review::{self, MoveQuality, MoveReview},
            story::ReviewedGame,
        },
    },
    i18n::Phrase,
    record::round_numbers,
    rules::{Match, Move, MoveWriter, Ply, Seat, notation},
};

#[derive(Args)]
pub(super) struct ReviewArgs {
    /// The record
    file: PathBuf,
    /// Print the moves with their verdicts as JSON
    #[arg(long)]
    json: bool,
    /// Print each seat's accuracy and the story of its game, instead of the moves
    #[arg(long, conflicts_with = "json")]
    summary: bool,
}

#[derive(Serialize)]
struct ReviewReport {
    moves: Vec<ReviewedMove>,
    accuracy: Vec<f64>,
    story: Vec<String>,
}

#[derive(Serialize)]
struct ReviewedMove {
    r#move: String,
    seat: usize,
    verdict: MoveQuality,
    better: Option<String>,
    reason: Option<String>,
    /// What would have followed the better move.
    line: Vec<String>,
}

impl ReviewArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let game = open_record(&self.file)?.game;
        let review_move = |(before, ply): (usize, &Ply)| {
            review::review_move(&game.information_set_after(before), &ply.played, &Limits::default())
        };
        let progress = ProgressBar::new(game.plies().len() as u64);
        let reviews: Vec<MoveReview> = progress.wrap_iter(game.plies().iter().enumerate()).map(review_move).collect();
        progress.finish_and_clear();
        let report = ReviewReport::of(ReviewedGame { game: &game, reviews: &reviews });
        if self.json {
            show::write_json(out, &report)?;
        } else if self.summary {
            for (number, (accuracy, story)) in (1..).zip(report.accuracy.iter().zip(&report.story)) {
                writeln!(out, "Seat {number}, accuracy {accuracy:.0}%. {story}")?;
            }
        } else {
            for (round, reviewed) in round_numbers(game.plies()).zip(report.moves) {
                let ReviewedMove { r#move: played, seat, verdict, better, .. } = reviewed;
                let better = better.map(|better| format!(", better {better}")).unwrap_or_default();
                let verdict = format!("{verdict:?}").to_lowercase();
                writeln!(out, "{round:>3}. seat {seat}  {played:<8} {verdict}{better}")?;
            }
        }
        Ok(())
    }
}

impl ReviewReport {
    fn of(reviewed: ReviewedGame) -> Self {
        let seats = Seat::all(reviewed.game.seats());
        let story = |seat: Seat| {
            let name_of = |seat: Seat| Phrase::verbatim(format!("Seat {seat}"));
            let sentences = reviewed.story(seat).sentences(reviewed, false, name_of, None);
            sentences.iter().map(Phrase::to_string).collect::<Vec<_>>().join(" ")
        };
        let moves =
            reviewed.reviews.iter().enumerate().map(|(ply, review)| ReviewedMove::of(reviewed.game, ply, review));
        Self {
            moves: moves.collect(),
            accuracy: seats.clone().map(|seat| f64::from((10.0 * reviewed.accuracy(seat)).round()) / 10.0).collect(),
            story: seats.map(story).collect(),
        }
    }
}

impl ReviewedMove {
    fn of(game: &Match, ply: usize, review: &MoveReview) -> Self {
        let plain = |step: &Move| {
            let shown = if game.state().routes_matter() { step.clone() } else { step.without_route() };
            notation::write_move(game.layout(), &shown)
        };
        Self {
            r#move: plain(&game.plies()[ply].played),
            seat: game.plies()[ply].seat.number(),
            verdict: review.quality(),
            better: review.better.first().map(plain),
            reason: Commentary::of(game, ply, review)
                .map(|commentary| commentary.phrase(game, &MoveWriter::coordinates(game.layout())).to_string()),
            line: review.better.iter().skip(1).map(plain).collect(),
        }
    }
}

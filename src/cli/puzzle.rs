//! The `puzzle` command.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{
    common::{CliError, with_spinner},
    show,
};
use crate::{
    ai::{
        self, Grade, Limits,
        analysis::{puzzle::Puzzle, themes::themes},
        has_puzzles,
    },
    args::ArgsError,
    rules::{catalogue, notation},
};

#[derive(Args)]
pub(super) struct PuzzleArgs {
    /// The game's id, such as chinese-checkers
    game: String,
    /// Fix which puzzle it is
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is
    #[arg(long, default_value = "medium")]
    grade: Grade,
    /// Print the position, the goal and the line as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PuzzleReport {
    position: String,
    goal: String,
    grade: Grade,
    line: Vec<String>,
    themes: Vec<String>,
}

impl PuzzleArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let game = catalogue::find(&self.game).map_err(ArgsError::from)?;
        if !has_puzzles(game) {
            return Err(CliError::NoPuzzles(game.info().id));
        }
        let seed = self.seed.unwrap_or_else(ai::fresh_seed);
        let puzzle = with_spinner("Looking", || Puzzle::new(game, self.grade, seed, &Limits::default()));
        let (start, puzzle) =
            puzzle.and_then(|puzzle| Some((puzzle.start(game)?, puzzle))).ok_or(CliError::NoPuzzle)?;
        let line: Vec<String> = puzzle.line.iter().map(|step| notation::write_move(start.layout(), step)).collect();
        let goal = puzzle.goal(game).to_string();
        if self.json {
            let themes = themes(&start.with_moves(&puzzle.line)?);
            let themes = themes.iter().map(|theme| theme.name().to_string().to_lowercase()).collect();
            show::write_json(
                out,
                &PuzzleReport { position: puzzle.position().to_owned(), goal, grade: puzzle.grade, line, themes },
            )?;
            return Ok(());
        }
        show::position(out, &start, None, false)?;
        Ok(writeln!(out, "{goal}\n\nSolution: {}", line.join(" "))?)
    }
}

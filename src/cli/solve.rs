//! The `solve` command.

use std::{io::Write, num::NonZero};

use clap::Args;
use serde::Serialize;

use super::{
    common::{CliError, StartArgs, with_spinner},
    show,
};
use crate::{
    ai::{self, Limits, Solution, SolveGoal, Verdict},
    rules::{games::peg_solitaire, notation},
};

#[derive(Args)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    start: StartArgs,
    /// In peg solitaire, the hole on which the last peg must stand
    #[arg(long, value_name = "POINT")]
    finish: Option<String>,
    /// In peg solitaire, find the fewest moves, counting a chain of jumps as one. In the Crossing, search wider
    #[arg(long)]
    shortest: bool,
    /// Give up after N positions, instead of the game's usual number
    #[arg(long, value_name = "N", value_parser = super::common::at_least_one::<NonZero<u64>>)]
    nodes: Option<NonZero<u64>>,
    /// Print the verdict and the line as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolveReport {
    verdict: Verdict,
    line: Vec<String>,
    /// Whether it is proved that the winner has no quicker way.
    shortest: bool,
}

impl SolveArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let mut game = self.start.game()?;
        if self.finish.is_some() && game.game().info().id != peg_solitaire::ID {
            return Err(CliError::MisplacedFinish);
        }
        let finish = self.finish.as_ref().map(|name| notation::read_point(game.layout(), name));
        let goal = SolveGoal { finish: finish.transpose().map_err(CliError::Finish)?, shortest: self.shortest };
        let limits = Limits { nodes: self.nodes.map(NonZero::get), ..Limits::default() };
        let Solution { verdict, line, is_shortest } =
            with_spinner("Solving", || ai::solve(&game.information_set(), goal, &limits));
        let written: Vec<String> = line.iter().map(|step| notation::write_move(game.layout(), step)).collect();
        if self.json {
            show::write_json(out, &SolveReport { verdict, line: written, shortest: is_shortest })?;
            return Ok(());
        }
        let seat = game.to_move();
        let before = game.plies().len();
        for step in &line {
            game.play(step)?;
        }
        let moves =
            game.plies()[before..].iter().enumerate().filter(|(index, ply)| *index == 0 || !ply.continues).count();
        let length = match (moves, is_shortest) {
            (0, _) => String::new(),
            (1, _) => " in 1 move".to_owned(),
            (_, true) => format!(" in {moves} moves, the fewest possible"),
            (_, false) if self.shortest => format!(" in {moves} moves, though fewer may do"),
            _ => format!(" in {moves} moves"),
        };
        match verdict {
            Verdict::Win => writeln!(out, "win for seat {seat}{length}")?,
            Verdict::Loss => writeln!(out, "loss for seat {seat}{length}")?,
            Verdict::Draw => writeln!(out, "draw with best play")?,
            Verdict::Unknown => writeln!(out, "unknown: nothing was proved")?,
        }
        if !written.is_empty() {
            writeln!(out, "{}", written.join(" "))?;
        }
        Ok(())
    }
}

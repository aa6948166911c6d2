//! The `opponents` command.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{common::CliError, show};
use crate::{ai::ladder, args::ArgsError, i18n::Language, rules::catalogue};

#[derive(Args)]
pub(super) struct OpponentsArgs {
    /// The game's id
    game: String,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct OpponentsReport {
    opponents: Vec<Opponent>,
}

#[derive(Serialize)]
struct Opponent {
    id: &'static str,
    name: String,
    rating: u32,
}

impl OpponentsArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let game = catalogue::find(&self.game).map_err(ArgsError::from)?;
        if self.json {
            let describe = |rung: &ladder::Rung| Opponent {
                id: rung.character.id(),
                name: rung.character.name().to_string(),
                rating: rung.rating,
            };
            show::write_json(out, &OpponentsReport { opponents: ladder::of(game).map(describe).collect() })?;
            return Ok(());
        }
        if ladder::of(game).next().is_none() {
            writeln!(out, "{} is played alone, so it has no opponents.", game.info().name())?;
        }
        for rung in ladder::of(game) {
            let (id, name) = (rung.character.id(), rung.character.name());
            writeln!(out, "{id:<16} {:>4}  {name} ({})", rung.rating, name.text(Language::Chinese))?;
        }
        Ok(())
    }
}

//! The `picture` command.

use std::{fs, path::PathBuf};

use clap::Args;

use super::common::{CliError, open_record, with_spinner};
use crate::picture::{self, GifWriter};

#[derive(Args)]
pub(super) struct PictureArgs {
    /// The record, or a link to one
    file: PathBuf,
    /// The file to write: a .png of the last position, or a .gif of the whole game
    output: PathBuf,
    /// Stop after this many moves of the record
    #[arg(long, value_name = "N")]
    after: Option<usize>,
}

impl PictureArgs {
    pub fn run(self) -> Result<(), CliError> {
        let mut record = open_record(&self.file)?;
        let moves = record.game.moves();
        if let Some(after) = self.after {
            let kept = moves.get(..after).ok_or(CliError::PastTheEnd { after, moves: moves.len() })?;
            record.game = record.game.with_moves(kept)?;
        }
        let bytes = match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => picture::png(&record)?,
            Some("gif") => with_spinner("Drawing", || GifWriter::new(&record)?.finish())?,
            _ => return Err(CliError::PictureFormat(self.output)),
        };
        fs::write(&self.output, bytes).map_err(|cause| CliError::Unwritable { path: self.output, cause })
    }
}

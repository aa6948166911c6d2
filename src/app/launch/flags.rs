//! The command line, checked before any window opens.

use std::path::{Path, PathBuf};

use bevy::math::UVec2;
use clap::{ArgGroup, Parser};
use thiserror::Error;

use crate::{
    ai::Player,
    app::{
        common::seeds::Seeds,
        model::session::{Session, SessionPurpose},
        settings::{LARGEST_SIDE, SMALLEST_SIDE, ViewMode},
    },
    args::{self, ArgsError, GameArgs, IN_THE_TERMINAL},
    i18n::{Language, quoted},
    online::RoomLink,
    record::{self, Record, RecordError},
};

/// Folk board games, led by Chinese Checkers
#[derive(Parser)]
#[command(name = "folkboard", version, group = ArgGroup::new("board").args(["record", "game"]))]
pub struct Flags {
    /// A .folk record to open, a link to one, or a room's link
    record: Option<PathBuf>,
    /// As if this record or link were dropped on the window: it joins the library, and a fault is shown there
    #[arg(long, value_name = "RECORD", num_args = 0..=1, conflicts_with_all = ["board", "screenshot"])]
    pub open: Option<Option<PathBuf>>,
    /// Go straight to the board of this game, such as chinese-checkers
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    setup: GameArgs,
    /// Once a seat: human, level1 to level5, or a character's id [default: human, then level2]
    #[arg(long = "player", value_name = "P", requires = "board")]
    players: Vec<Player>,
    /// The view to start in
    #[arg(long)]
    pub view: Option<ViewMode>,
    /// The language, for this run [default: as in the settings, or else the system's]
    #[arg(long)]
    pub lang: Option<Language>,
    /// The window's size [default: as it was last time, or else 1280x720]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = read_size)]
    pub size: Option<UVec2>,
    /// Save a PNG once the scene is drawn and at rest, then exit
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
}

#[derive(Debug, Error)]
pub enum LaunchError {
    #[error(transparent)]
    Args(#[from] ArgsError),
    #[error("{}: {cause}", quoted(path))]
    Record { path: PathBuf, cause: RecordError },
    #[error("the screenshot cannot be saved, since {0:?} is not a folder")]
    NoFolder(PathBuf),
    #[error("there is no display to open a window on; {IN_THE_TERMINAL}")]
    NoDisplay,
}

impl Flags {
    /// The random seeds for all that is left to chance once the window is open.
    pub fn seeds(&self) -> Seeds {
        Seeds::from(!self.setup.seed())
    }

    /// The game that the flags ask for, if any.
    pub fn session(&self) -> Result<Option<Session>, LaunchError> {
        let record = match (&self.record, &self.game) {
            _ if self.room_link().is_some() => return Ok(None),
            (Some(path), _) => record::open(path).map_err(|cause| LaunchError::Record { path: path.clone(), cause })?,
            (None, Some(game)) => Record::new(self.setup.start(game)?),
            (None, None) => return Ok(None),
        };
        let mut session = Session::resume(record, SessionPurpose::Play, self.setup.seed());
        if self.game.is_some() || !self.players.is_empty() {
            let players = args::players_for_seats(&self.players, session.seats.len())?;
            for (seat, player) in session.seats.iter_mut().zip(players) {
                seat.player = player;
            }
        }
        Ok(Some(session.imported()))
    }

    /// The text of the room's link that is to be opened, if one was given.
    pub fn room_link(&self) -> Option<&str> {
        let given = self.record.as_ref().or(self.open.as_ref().and_then(Option::as_ref))?;
        given.to_str().filter(|text| RoomLink::is_in(text))
    }

    /// The record or link that is to be opened, if no other flag changes how.
    #[cfg(not(target_family = "wasm"))]
    pub fn plain_record(&self) -> Option<PathBuf> {
        self.record.clone().filter(|_| self.players.is_empty() && self.screenshot.is_none())
    }

    pub fn check_environment(&self) -> Result<(), LaunchError> {
        let folder = self.screenshot.as_deref().and_then(Path::parent);
        if let Some(folder) = folder.filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            return Err(LaunchError::NoFolder(folder.to_owned()));
        }
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
            return Err(LaunchError::NoDisplay);
        }
        Ok(())
    }
}

fn read_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("a size is written like 1280x720, with each side from {SMALLEST_SIDE} to {LARGEST_SIDE}")
    })
}

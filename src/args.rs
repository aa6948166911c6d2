//! Command-line arguments that both programs take.

use std::path::PathBuf;

use clap::Args;
use rand::{Rng, SeedableRng};
use thiserror::Error;

use crate::{
    ai::{self, Player, SeededRng},
    i18n::{Phrase, quoted},
    record::jql::{self, JqlError},
    rules::{GameRules, Match, MoveError, Options, SetupError, catalogue, notation::plain_text},
};

/// Advice for someone whose window will not open.
pub const IN_THE_TERMINAL: &str = "`folkboard-cli play chinese-checkers` plays in the terminal";

/// The exit status for bad input.
pub const BAD_INPUT: u8 = 2;

/// How a game starts.
#[derive(Args, Debug, Default)]
pub struct GameArgs {
    /// Set one of the game's options; `folkboard-cli games` lists them
    #[arg(long = "option", value_name = "KEY=VALUE", requires = "game")]
    options: Vec<String>,
    /// Start from this position instead of the usual one
    #[arg(long, value_name = "TEXT", requires = "game")]
    position: Option<String>,
    /// Fix every random choice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play these moves first
    #[arg(long, value_name = "MOVE MOVE ...", requires = "game")]
    moves: Option<String>,
    /// In Luzhanqi, a .jql file that sets up seat 1; each further one sets up the next seat
    #[arg(long = "layout", value_name = "FILE", requires = "game", conflicts_with = "position")]
    layouts: Vec<PathBuf>,
}

#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum ArgsError {
    Setup(#[from] SetupError),
    Move { number: usize, text: String, cause: MoveError },
    PlayerCount { seats: usize, given: usize },
    Layout { path: PathBuf, cause: JqlError },
    MisplacedLayout,
}

impl ArgsError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Setup(cause) => cause.phrase(),
            Self::Move { number, text, cause } => {
                phrase!("flags-move", number = number, text = quoted(text), cause = cause.phrase())
            }
            Self::PlayerCount { seats, given } => phrase!("flags-player-count", seats = seats, given = given),
            Self::Layout { path, cause } => phrase!("flags-layout", path = quoted(path), cause = cause.phrase()),
            Self::MisplacedLayout => phrase!("flags-misplaced-layout"),
        }
    }
}

impl GameArgs {
    pub fn start(&self, game: &str) -> Result<Match, ArgsError> {
        self.start_dealt_by(game, self.seed.unwrap_or_else(ai::fresh_seed))
    }

    /// Starts the match. `deal` seeds the starting position, in a game that has no usual one.
    pub fn start_dealt_by(&self, game: &str, deal: u64) -> Result<Match, ArgsError> {
        let rules = catalogue::find(game)?;
        let options = self.options(rules)?;
        let mut started = match (&self.position, self.layouts.as_slice()) {
            (Some(position), _) => Match::new(rules, &options, Some(position))?,
            (None, []) => Match::dealt(rules, &options, deal)?,
            (None, paths) => Match::new(rules, &options, Some(&position_from_layouts(rules, &options, paths, deal)?))?,
        };
        for (number, text) in (1..).zip(self.moves()) {
            started.play_text(&text).map_err(|cause| ArgsError::Move { number, text, cause })?;
        }
        Ok(started)
    }

    pub fn options(&self, rules: &dyn GameRules) -> Result<Options, SetupError> {
        Options::parse(self.options.iter().map(String::as_str))?.checked(rules)
    }

    /// The text of each of `--moves`.
    pub fn moves(&self) -> Vec<String> {
        let moves = plain_text(self.moves.as_deref().unwrap_or_default());
        moves.split([' ', '\n', ',']).filter(|text| !text.is_empty()).map(str::to_owned).collect()
    }

    /// Whether a position, a layout or moves were given.
    pub fn has_own_start(&self) -> bool {
        self.position.is_some() || !self.layouts.is_empty() || !self.moves().is_empty()
    }

    pub fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The seed for the computer, which must not be the one that dealt the pieces.
    pub fn seed(&self) -> u64 {
        self.seed.map_or_else(ai::fresh_seed, |seed| SeededRng::seed_from_u64(!seed).next_u64())
    }
}

/// A Luzhanqi start with the armies in the files at `paths`.
fn position_from_layouts(
    rules: &dyn GameRules,
    options: &Options,
    paths: &[PathBuf],
    deal: u64,
) -> Result<String, ArgsError> {
    if paths.len() > rules.arms(options).len() {
        return Err(ArgsError::MisplacedLayout);
    }
    let open =
        |path: &PathBuf| jql::open(path).map(Some).map_err(|cause| ArgsError::Layout { path: path.clone(), cause });
    let armies: Vec<_> = paths.iter().map(open).collect::<Result<_, _>>()?;
    rules.deal_around(options, &armies, deal).ok_or(ArgsError::MisplacedLayout)
}

/// The player for each seat: those `given`, or else a human against level 2.
pub fn players_for_seats(given: &[Player], seats: usize) -> Result<Vec<Player>, ArgsError> {
    match given.len() {
        0 => Ok((0..seats).map(|seat| if seat == 0 { Player::Human } else { Player::level(2) }).collect()),
        count if count == seats => Ok(given.to_vec()),
        count => Err(ArgsError::PlayerCount { seats, given: count }),
    }
}

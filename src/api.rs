//! The public API. Positions and moves are passed as text, so that the internal types stay free to change.

use std::fmt;

use crate::{
    ai::{self, Level, Limits, Strategy},
    record::{self, Record, link},
    rules::{Match, Options, Seat, Viewer, catalogue, notation},
};

/// The id of each game, such as `chinese-checkers`.
pub fn games() -> Vec<&'static str> {
    catalogue::GAMES.iter().map(|game| game.info().id).collect()
}

/// A game in progress or finished: its start, its moves, and whatever its record says besides.
///
/// It holds the full state, including every hidden piece. Seats are numbered from 1.
#[derive(Clone, Debug)]
pub struct Game(Record);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The seats that won. There are none in a draw.
    pub winners: Vec<usize>,
    /// A word from the game's rules, such as `finished` or `repetition`.
    pub reason: &'static str,
}

/// Why something was refused. It displays as a clause in English that names the cause.
#[derive(Clone, Debug)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl std::error::Error for Error {}

fn refused(cause: impl fmt::Display) -> Error {
    Error(cause.to_string())
}

impl Game {
    /// The game `id` at its start, with `options` such as `"players=3 hops=long"`.
    /// `seed` decides the set-up of a game that has no usual one.
    pub fn new(id: &str, options: &str, seed: u64) -> Result<Self, Error> {
        let rules = catalogue::find(id).map_err(refused)?;
        let options = Options::parse(options.split_whitespace()).map_err(refused)?;
        let game = Match::dealt(rules, &options, seed).map_err(refused)?;
        Ok(Self(Record::new(game)))
    }

    /// The game `id` from a position such as `"2222/2..2/1..1/1111 1"`.
    pub fn from_position(id: &str, options: &str, position: &str) -> Result<Self, Error> {
        let Self(Record { game: usual, .. }) = Self::new(id, options, 0)?;
        Ok(Self(Record::new(Match::new(usual.game(), usual.options(), Some(position)).map_err(refused)?)))
    }

    /// Reads the bytes of a `.folk` record in any usual encoding, or of a link to one.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        record::read(bytes).map(Self).map_err(refused)
    }

    /// The text of the game's `.folk` record.
    pub fn record(&self) -> String {
        self.0.to_string()
    }

    /// A link that opens the game on the web page at `site`. An unfinished game with unknown pieces is refused.
    pub fn link(&self, site: &str) -> Result<String, Error> {
        link::write(&self.0, site).map_err(refused)
    }

    /// The position, with every hidden piece shown.
    pub fn position(&self) -> String {
        self.0.game.position()
    }

    /// The position as `seat` knows it, with `?` for an unknown piece. `None` if there is no such seat.
    pub fn position_seen_by(&self, seat: usize) -> Option<String> {
        let game = &self.0.game;
        let seat = Seat::all(game.seats()).nth(seat.checked_sub(1)?)?;
        Some(notation::write_position(game.layout(), &game.view(Viewer::Seat(seat))))
    }

    /// The seat whose turn it is. Seats need not alternate.
    pub fn to_move(&self) -> usize {
        self.0.game.to_move().number()
    }

    /// Each legal move once, such as `n1-m6`. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<String> {
        self.0.game.legal_moves().iter().map(|legal| notation::write_move(self.0.game.layout(), legal)).collect()
    }

    /// Plays a move, or says which rule it breaks and changes nothing.
    pub fn play(&mut self, text: &str) -> Result<(), Error> {
        self.0.game.play_text(text).map_err(refused)?;
        Ok(())
    }

    /// Takes back a resignation or an agreed draw, or else the last move. False if there was none.
    pub fn undo(&mut self) -> bool {
        self.0.game.undo()
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.game.outcome()?;
        Some(Outcome {
            winners: outcome.winners.iter().map(|seat| seat.number()).collect(),
            reason: outcome.reason.id(),
        })
    }

    /// The computer's move at the nearest `level` from 1 to 5, or `None` once the game is over.
    ///
    /// It uses only what the seat to move knows. Within a release, the same `seed` gives the same move.
    pub fn computer_move(&self, level: u8, seed: u64) -> Option<String> {
        let game = &self.0.game;
        let strategy = Strategy::Level(Level::nearest(level));
        let decision = ai::decide(&game.information_set(), strategy, &Limits::default(), seed)?;
        Some(notation::write_move(game.layout(), &decision.chosen))
    }
}

//! A match is its start and its moves. Undo, redo, replay and saving all rest on that.

use thiserror::Error;

use super::{
    Event, Game, Layout, Move, Options, Outcome, Reason, Refusal, Seat, SetupError, State, View,
    notation::{self, NotationError},
};

/// A move that was played, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ply {
    pub seat: Seat,
    /// With a route only if the player spelt one out.
    pub played: Move,
    pub events: Vec<Event>,
}

/// An ending that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Resigned(Seat),
    Agreed,
}

/// Why a typed move was not played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum MoveError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// All that the seat to move may know of a match. The computer gets this, never the match.
#[derive(Clone)]
pub struct Knowledge {
    pub game: &'static dyn Game,
    pub options: Options,
    pub start: String,
    pub moves: Vec<Move>,
}

pub struct Match {
    game: &'static dyn Game,
    options: Options,
    start: Box<dyn State>,
    plies: Vec<Ply>,
    /// The state after each ply.
    states: Vec<Box<dyn State>>,
    /// Moves taken back, the latest last.
    undone: Vec<Move>,
    termination: Option<Termination>,
}

impl Match {
    pub fn new(game: &'static dyn Game, options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let options = options.checked(game)?;
        let start = game.start(&options, position)?;
        Ok(Self { game, options, start, plies: Vec::new(), states: Vec::new(), undone: Vec::new(), termination: None })
    }

    pub fn game(&self) -> &'static dyn Game {
        self.game
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn layout(&self) -> &'static Layout {
        self.start.layout()
    }

    pub fn seats(&self) -> usize {
        self.start.seats()
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn termination(&self) -> Option<Termination> {
        self.termination
    }

    /// The current position, for questions. Only [`Self::play`] changes it.
    pub fn state(&self) -> &dyn State {
        self.states.last().unwrap_or(&self.start).as_ref()
    }

    pub fn to_move(&self) -> Seat {
        self.state().to_move()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.termination.is_some() { Vec::new() } else { self.state().legal_moves() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (reason, winners) = match self.termination {
            None => return self.state().outcome(),
            Some(Termination::Agreed) => (Reason::Agreed, None),
            Some(Termination::Resigned(seat)) => {
                (Reason::Resigned, self.state().ranking().into_iter().find(|side| !side.contains(&seat)))
            }
        };
        Some(Outcome { winners: winners.unwrap_or_default(), reason, places: None })
    }

    /// What `seat` may know; `None` is the referee.
    pub fn view(&self, seat: Option<Seat>) -> View {
        View { outcome: self.outcome(), ..self.state().view(seat) }
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge {
            game: self.game,
            options: self.options.clone(),
            start: notation::write_position(self.layout(), &self.start.view(Some(self.to_move()))),
            moves: self.plies.iter().map(|ply| ply.played.clone()).collect(),
        }
    }

    /// The starting position's text, unless it is the game's usual one.
    pub fn unusual_start(&self) -> Option<String> {
        let start = self.start.view(None);
        let usual = self.game.start(&self.options, None).is_ok_and(|usual| usual.view(None) == start);
        (!usual).then(|| notation::write_position(self.layout(), &start))
    }

    /// The same game from the same start, with no moves.
    pub fn restarted(&self) -> Self {
        Self {
            game: self.game,
            options: self.options.clone(),
            start: self.start.duplicate(),
            plies: Vec::new(),
            states: Vec::new(),
            undone: Vec::new(),
            termination: None,
        }
    }

    /// The one door: every move, from a person, the computer or a file, comes through here.
    pub fn play(&mut self, attempt: &Move) -> Result<&Ply, Refusal> {
        if self.termination.is_some() {
            return Err(Refusal::GameOver);
        }
        let seat = self.to_move();
        let mut next = self.state().duplicate();
        let events = next.play(attempt)?;
        if self.undone.pop().as_ref() != Some(attempt) {
            self.undone.clear();
        }
        self.states.push(next);
        Ok(self.plies.push_mut(Ply { seat, played: attempt.clone(), events }))
    }

    pub fn play_text(&mut self, text: &str) -> Result<&Ply, MoveError> {
        let attempt = notation::read_move(self.layout(), text)?;
        Ok(self.play(&attempt)?)
    }

    pub fn terminate(&mut self, termination: Termination) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.termination = Some(termination);
        Ok(())
    }

    /// Takes back a chosen ending, or else the last move. False if there was neither.
    pub fn undo(&mut self) -> bool {
        if self.termination.take().is_some() {
            return true;
        }
        let Some(ply) = self.plies.pop() else { return false };
        self.states.pop();
        self.undone.push(ply.played);
        true
    }

    /// The index of the last move by a `wanted` seat. A pass does not count, since it was no choice.
    pub fn last_choice_by(&self, wanted: impl Fn(Seat) -> bool) -> Option<usize> {
        self.plies.iter().rposition(|ply| wanted(ply.seat) && ply.played != Move::Pass)
    }

    /// Takes back a chosen ending, or else moves until one by a `wanted` seat has gone.
    /// False, with nothing changed, if there was neither.
    pub fn undo_to_turn_of(&mut self, wanted: impl Fn(Seat) -> bool) -> bool {
        if self.termination.is_some() {
            return self.undo();
        }
        let Some(last) = self.last_choice_by(wanted) else {
            return false;
        };
        while self.plies.len() > last {
            self.undo();
        }
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.termination.is_none()
    }

    pub fn redo(&mut self) -> Option<&Ply> {
        let next = self.undone.last()?.clone();
        self.play(&next).ok()
    }
}

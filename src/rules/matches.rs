//! A match is its start and its moves. Undo, redo, replay and saving all rest on that.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    GameEvent, GameResult, GameRules, GameState, Layout, Move, Options, Reason, Refusal, Seat, SetupError, View,
    Viewer,
    notation::{self, NotationError},
};
use crate::i18n::Phrase;

/// A move that was played, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    pub seat: Seat,
    /// With a route only if the player spelt out another than the usual one.
    pub played: Move,
    pub events: Vec<GameEvent>,
    /// It carries on the chain of the ply before, and is counted and undone with it.
    pub continues: bool,
}

impl Ply {
    /// Whether it begins a move that its seat chose. A pass is no choice.
    pub fn is_choice(&self) -> bool {
        self.played != Move::Pass && !self.continues
    }

    pub fn is_resignation(&self) -> bool {
        matches!(self.played, Move::Resign(_))
    }

    /// Whether the piece that moved was taken, and whether any other was.
    pub fn losses(&self) -> (bool, bool) {
        let moved = |event: &GameEvent| if let GameEvent::Moved { piece, .. } = event { Some(*piece) } else { None };
        let mover = self.events.iter().find_map(moved);
        let is_taken = |is_mover: bool| {
            self.events
                .iter()
                .any(|event| matches!(event, GameEvent::Taken { piece, .. } if (Some(*piece) == mover) == is_mover))
        };
        (is_taken(true), is_taken(false))
    }
}

/// An ending that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl MoveError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Notation(cause) => cause.phrase(),
            Self::Refused(cause) => cause.phrase(),
        }
    }
}

/// All that the seat to move may know of a match. The computer gets this, never the match.
#[derive(Clone)]
pub struct InformationSet {
    pub game: &'static dyn GameRules,
    pub options: Options,
    pub layout: &'static Layout,
    pub start: View,
    pub plies: Vec<Ply>,
    pub now: View,
}

impl InformationSet {
    /// The match so far on `start`, which is built from the starting position's text.
    /// `None` if that holds unknown pieces.
    pub fn replay<S: GameState>(&self, start: impl FnOnce(&str) -> Result<S, SetupError>) -> Option<S> {
        let mut state = start(&notation::write_position(self.layout, &self.start)).ok()?;
        self.plies.iter().try_for_each(|ply| state.play(&ply.played).map(drop)).ok()?;
        Some(state)
    }

    /// The match itself, if nothing in it is unknown.
    pub fn as_match(&self) -> Option<Match> {
        let start = Match::new(self.game, &self.options, Some(&notation::write_position(self.layout, &self.start)));
        start.ok()?.with_moves(self.plies.iter().map(|ply| &ply.played)).ok()
    }
}

pub struct Match {
    game: &'static dyn GameRules,
    options: Options,
    start: Box<dyn GameState>,
    plies: Vec<Ply>,
    /// The state after each ply.
    states: Vec<Box<dyn GameState>>,
    /// Plies taken back, the latest last.
    undone: Vec<Ply>,
    termination: Option<Termination>,
}

impl Clone for Match {
    fn clone(&self) -> Self {
        Self {
            plies: self.plies.clone(),
            states: self.states.iter().map(|state| state.duplicate()).collect(),
            undone: self.undone.clone(),
            termination: self.termination,
            ..self.restarted()
        }
    }
}

impl Match {
    /// From `position`, or else the game's usual start.
    pub fn new(game: &'static dyn GameRules, options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let options = options.checked(game)?;
        let start = game.start(&options, position)?;
        Ok(Self::from_start(game, options, start))
    }

    /// From the game's usual start, or where it has none, one that `seed` decides.
    pub fn dealt(game: &'static dyn GameRules, options: &Options, seed: u64) -> Result<Self, SetupError> {
        Self::new(game, options, game.deal(&options.checked(game)?, seed).as_deref())
    }

    fn from_start(game: &'static dyn GameRules, options: Options, start: Box<dyn GameState>) -> Self {
        Self { game, options, start, plies: Vec::new(), states: Vec::new(), undone: Vec::new(), termination: None }
    }

    /// The same game from the same start, with no moves.
    pub fn restarted(&self) -> Self {
        Self::from_start(self.game, self.options.clone(), self.start.duplicate())
    }

    /// The same game from the same start, with these moves.
    pub fn with_moves<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Result<Self, Refusal> {
        let mut followed = self.restarted();
        moves.into_iter().try_for_each(|step| followed.play(step).map(drop))?;
        Ok(followed)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.plies.iter().map(|ply| ply.played.clone()).collect()
    }

    /// The current position's text, with every secret in it.
    pub fn position(&self) -> String {
        self.state().position()
    }

    pub fn game(&self) -> &'static dyn GameRules {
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
    pub fn state(&self) -> &dyn GameState {
        self.state_after(self.plies.len())
    }

    pub fn state_after(&self, plies: usize) -> &dyn GameState {
        plies.checked_sub(1).and_then(|last| self.states.get(last)).unwrap_or(&self.start).as_ref()
    }

    pub fn to_move(&self) -> Seat {
        self.state().to_move()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.termination.is_some() { Vec::new() } else { self.state().legal_moves() }
    }

    pub fn outcome(&self) -> Option<GameResult> {
        let (reason, winners) = match self.termination {
            None => return self.state().outcome(),
            Some(Termination::Agreed) => (Reason::Agreed, None),
            Some(Termination::Resigned(seat)) => {
                (Reason::Resigned, self.state().ranking().into_iter().find(|side| !side.contains(&seat)))
            }
        };
        Some(GameResult { winners: winners.unwrap_or_default(), reason, places: None })
    }

    /// Once the match is over, everyone sees everything.
    pub fn view(&self, viewer: Viewer) -> View {
        View {
            outcome: self.outcome(),
            ..self.state().view(if self.termination.is_some() { Viewer::Omniscient } else { viewer })
        }
    }

    pub fn information_set(&self) -> InformationSet {
        InformationSet { now: self.view(Viewer::Seat(self.to_move())), ..self.information_set_after(self.plies.len()) }
    }

    /// What the seat to move knew when so many plies had been played.
    pub fn information_set_after(&self, plies: usize) -> InformationSet {
        let state = self.state_after(plies);
        let viewer = Viewer::Seat(state.to_move());
        InformationSet {
            game: self.game,
            options: self.options.clone(),
            layout: self.layout(),
            start: self.start.view(viewer),
            plies: self.plies.iter().take(plies).cloned().collect(),
            now: state.view(viewer),
        }
    }

    /// Whether it is a game of unknown pieces that is not over, which its record would spoil.
    pub fn is_concealed(&self) -> bool {
        self.outcome().is_none() && self.has_unknown_pieces()
    }

    /// Whether it began with pieces that some seat could not see.
    pub fn has_unknown_pieces(&self) -> bool {
        self.start.view(Viewer::Spectator).pieces.iter().any(|piece| !piece.face.is_known())
    }

    /// The starting position's text, unless it is the game's usual one.
    pub fn unusual_start(&self) -> Option<String> {
        let usual = self.game.start(&self.options, None).ok().map(|usual| usual.position());
        Some(self.start.position()).filter(|start| Some(start) != usual.as_ref())
    }

    /// The one door: every move, from a person, the computer or a file, comes through here.
    ///
    /// Gives the new plies, which are several for a chain whose links are moves. A refusal changes nothing.
    pub fn play(&mut self, attempt: &Move) -> Result<&[Ply], Refusal> {
        if self.termination.is_some() {
            return Err(Refusal::GameOver);
        }
        let (before, path) = (self.plies.len(), attempt.path());
        if !path.iter().all(|&point| self.layout().contains(point)) {
            return Err(Refusal::OffBoard);
        }
        if let Move::Resign(seat) = *attempt {
            if seat.index() >= self.seats() {
                return Err(Refusal::NoSuchSeat);
            } else if !self.start.plays_resignations() {
                self.terminate(Termination::Resigned(seat))?;
                return Ok(&[]);
            }
        }
        let moves = match self.start.links_are_moves() && path.len() > 2 {
            true => path.windows(2).map(|link| Move::go(link[0], link[1])).collect(),
            false => vec![attempt.clone()],
        };
        if let Err(refusal) = moves.iter().try_for_each(|single| self.play_single(single)) {
            self.plies.truncate(before);
            self.states.truncate(before);
            return Err(refusal);
        }
        for single in moves {
            if self.undone.pop().is_none_or(|undone| undone.played != single) {
                self.undone.clear();
            }
        }
        Ok(&self.plies[before..])
    }

    fn play_single(&mut self, attempt: &Move) -> Result<(), Refusal> {
        let state = self.state();
        let mut next = state.duplicate();
        let events = next.play(attempt)?;
        let is_usual = |plain: &Move| {
            attempt.path().len() > 2 && state.check(plain).is_ok_and(|usual| usual.path() == attempt.path())
        };
        let played =
            attempt.ends().map(|(from, to)| Move::go(from, to)).filter(is_usual).unwrap_or_else(|| attempt.clone());
        let last_landing = self.plies.last().and_then(|last| last.played.ends()).map(|(_, to)| to);
        let continues = state.links_are_moves() && attempt.ends().is_some_and(|(from, _)| Some(from) == last_landing);
        let seat = if let Move::Resign(seat) = played { seat } else { state.to_move() };
        self.plies.push(Ply { seat, played, events, continues });
        self.states.push(next);
        Ok(())
    }

    pub fn play_text(&mut self, text: &str) -> Result<&[Ply], MoveError> {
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

    /// Takes back a chosen ending, or else the last ply. False if there was neither.
    pub fn undo(&mut self) -> bool {
        if self.termination.take().is_some() {
            return true;
        }
        self.undone.extend(self.plies.pop());
        self.states.pop().is_some()
    }

    /// The index at which a `wanted` seat's last move began.
    pub fn last_choice_by(&self, wanted: impl Fn(Seat) -> bool) -> Option<usize> {
        self.plies.iter().rposition(|ply| wanted(ply.seat) && ply.is_choice())
    }

    /// Takes back a chosen ending, or else moves until one by a `wanted` seat has gone.
    /// False, with nothing changed, if there was neither.
    pub fn undo_to_turn_of(&mut self, wanted: impl Fn(Seat) -> bool) -> bool {
        if self.termination.is_some() {
            return self.undo();
        }
        let Some(last) = self.last_choice_by(wanted) else { return false };
        while self.plies.len() > last {
            self.undo();
        }
        true
    }

    /// The ply that [`Self::redo`] would play.
    pub fn next_undone(&self) -> Option<&Ply> {
        self.undone.last().filter(|_| self.termination.is_none())
    }

    /// The moves that have been taken back, in the order that [`Self::redo`] would play them.
    pub fn undone_moves(&self) -> Vec<Move> {
        self.undone.iter().rev().map(|ply| ply.played.clone()).collect()
    }

    /// Makes `moves` the ones to redo, as far as they are legal.
    pub fn set_undone_moves(&mut self, moves: &[Move]) {
        let mut ahead = self.clone();
        ahead.termination = None;
        for undone in moves {
            if ahead.play(undone).is_err() {
                break;
            }
        }
        self.undone = ahead.plies.drain(self.plies.len()..).rev().collect();
    }

    pub fn redo(&mut self) -> bool {
        self.next_undone().map(|ply| ply.played.clone()).is_some_and(|next| self.play(&next).is_ok())
    }
}

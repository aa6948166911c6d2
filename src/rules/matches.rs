//! `Match`: a starting position and a move history, on which undo, redo, replay and saving are built.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    GameEvent, GameResult, GameRules, GameState, Layout, Move, Options, Reason, Refusal, Seat, SetupError, View,
    Viewer, fen,
    notation::{self, NotationError},
};
use crate::i18n::Phrase;

/// [`Match::forget_old_states`] keeps one state in this many, so that no other takes long to work out again.
const CHECKPOINT_INTERVAL: usize = 64;

/// A move that was played, with the events that it caused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    pub seat: Seat,
    /// The move. It has a route only if the player gave one that differs from the default.
    pub played: Move,
    pub events: Vec<GameEvent>,
    /// Whether this ply continues the previous ply's chain, and so is counted and undone with it.
    pub continues: bool,
}

impl Ply {
    /// Whether this ply begins a move that its seat chose. A pass does not count.
    pub fn is_choice(&self) -> bool {
        self.played != Move::Pass && !self.continues
    }

    /// Whether this ply belongs to the move just begun by `seat`: as a further hop, or the removal that a row earns.
    pub fn is_part_of_move_by(&self, seat: Seat) -> bool {
        self.continues || matches!(self.played, Move::Remove(_)) && self.seat == seat
    }

    pub fn hops(&self) -> usize {
        self.events.iter().map(GameEvent::hops).sum()
    }

    pub fn is_resignation(&self) -> bool {
        matches!(self.played, Move::Resign(_))
    }

    /// Whether the piece that moved was taken, and whether any other was.
    pub fn losses(&self) -> (bool, bool) {
        let moved = |event: &GameEvent| if let GameEvent::Moved { piece, .. } = event { Some(*piece) } else { None };
        let mover = self.events.iter().find_map(moved);
        // Pinned pieces leave the board as the last piece is placed, and that captures nothing.
        let is_clearing = matches!(self.played, Move::Place(_));
        let is_capture =
            |event: &&GameEvent| !is_clearing || !matches!(event, GameEvent::Taken { by, .. } if by.is_empty());
        let victims = || self.events.iter().filter(is_capture).filter_map(GameEvent::victim);
        let is_taken = |is_mover: bool| victims().any(|piece| (Some(piece) == mover) == is_mover);
        (is_taken(true), is_taken(false))
    }
}

/// An ending that the players chose, or that the clock brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Termination {
    Resigned(Seat),
    OutOfTime(Seat),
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

/// Everything that the seat to move may know of a match. The computer player gets this, never the `Match`.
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
    /// Replays the plies on the state that `start` builds from the starting position's text.
    /// Returns `None` if that position has unknown pieces.
    pub fn replay<S: GameState>(&self, start: impl FnOnce(&str) -> Result<S, SetupError>) -> Option<S> {
        let mut state = start(&notation::write_position(self.layout, &self.start)).ok()?;
        for ply in &self.plies {
            state.play(&ply.played).ok()?;
        }
        Some(state)
    }

    /// Rebuilds the match, if it has no hidden information.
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
    /// The state after each ply. One that was forgotten is worked out again when it is asked for.
    states: Vec<OnceLock<Box<dyn GameState>>>,
    /// The redo stack: plies that were undone, the most recently undone last.
    undone: Vec<Ply>,
    termination: Option<Termination>,
}

impl Clone for Match {
    fn clone(&self) -> Self {
        let copy = |state: &OnceLock<Box<dyn GameState>>| {
            state.get().map_or_else(OnceLock::new, |kept| kept.duplicate().into())
        };
        Self {
            plies: self.plies.clone(),
            states: self.states.iter().map(copy).collect(),
            undone: self.undone.clone(),
            termination: self.termination,
            ..self.restarted()
        }
    }
}

impl Match {
    /// Starts a match from `position`, or else from the game's usual start.
    pub fn new(game: &'static dyn GameRules, options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let options = options.checked(game)?;
        let from_fen = position.filter(|_| game.has_xiangqi_notation()).and_then(fen::to_position).transpose()?;
        let start = game.start(&options, from_fen.as_deref().or(position))?;
        Ok(Self::from_start(game, options, start))
    }

    /// Starts a match from the game's usual start or, if it has none, from a random one that `seed` decides.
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

    /// The same game from the same start, but with `first` to move.
    pub fn restarted_with(&self, first: Seat) -> Result<Self, SetupError> {
        let start = View { to_move: first, ..self.start.view(Viewer::Omniscient) };
        Self::new(self.game, &self.options, Some(&notation::write_position(self.layout(), &start)))
    }

    /// The same game from the same start, with these moves.
    pub fn with_moves<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Result<Self, Refusal> {
        let mut replayed = self.restarted();
        for next in moves {
            replayed.play(next)?;
        }
        Ok(replayed)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.plies.iter().map(|ply| ply.played.clone()).collect()
    }

    /// The current position's text, including hidden pieces.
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

    /// The current position, read-only. Only [`Self::play`] changes it.
    pub fn state(&self) -> &dyn GameState {
        self.state_after(self.plies.len())
    }

    pub fn state_after(&self, plies: usize) -> &dyn GameState {
        match plies.checked_sub(1).and_then(|last| self.states.get(last)) {
            Some(state) => state.get_or_init(|| self.replay_to(plies)).as_ref(),
            None => self.start.as_ref(),
        }
    }

    /// Frees most of the earlier states, which are most of a match's memory. It changes nothing that can be seen.
    pub fn forget_old_states(&mut self) {
        let last = self.states.len();
        for (plies, state) in (1..last).zip(&mut self.states) {
            if !plies.is_multiple_of(CHECKPOINT_INTERVAL) {
                state.take();
            }
        }
    }

    /// The state after `plies` plies, worked out from the last one before it that is kept.
    fn replay_to(&self, plies: usize) -> Box<dyn GameState> {
        let kept = self.states[..plies].iter().rposition(|state| state.get().is_some()).map_or(0, |index| index + 1);
        let mut state = self.state_after(kept).duplicate();
        for ply in &self.plies[kept..plies] {
            state.play(&ply.played).expect("this ply was played in this state before");
        }
        state
    }

    pub fn to_move(&self) -> Seat {
        self.state().to_move()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.termination.is_some() { Vec::new() } else { self.state().legal_moves() }
    }

    pub fn outcome(&self) -> Option<GameResult> {
        let best_side_without = |seat: Seat| self.state().ranking().into_iter().find(|side| !side.contains(&seat));
        let (reason, winners) = match self.termination {
            None => return self.state().outcome(),
            Some(Termination::Agreed) => (Reason::Agreed, None),
            Some(Termination::Resigned(seat)) => (Reason::Resigned, best_side_without(seat)),
            Some(Termination::OutOfTime(seat)) => (Reason::Time, best_side_without(seat)),
        };
        Some(GameResult { winners: winners.unwrap_or_default(), reason, places: None })
    }

    /// The position as `viewer` sees it. Once the match is over, everyone sees everything.
    pub fn view(&self, viewer: Viewer) -> View {
        View {
            outcome: self.outcome(),
            ..self.state().view(if self.termination.is_some() { Viewer::Omniscient } else { viewer })
        }
    }

    pub fn information_set(&self) -> InformationSet {
        InformationSet { now: self.view(Viewer::Seat(self.to_move())), ..self.information_set_after(self.plies.len()) }
    }

    /// The information set of the seat to move after the first `plies` plies.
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

    /// Whether the match is unfinished and has unknown pieces, which its record would reveal.
    pub fn is_concealed(&self) -> bool {
        self.outcome().is_none() && self.has_unknown_pieces()
    }

    /// Whether the match began with pieces that some seat could not see.
    pub fn has_unknown_pieces(&self) -> bool {
        self.start.view(Viewer::Spectator).pieces.iter().any(|piece| !piece.face.is_known())
    }

    /// The starting position's text, unless it is the game's usual one.
    pub fn unusual_start(&self) -> Option<String> {
        let usual = self.game.start(&self.options, None).ok().map(|usual| usual.position());
        Some(self.start.position()).filter(|start| Some(start) != usual.as_ref())
    }

    /// Validates and plays a move. Every move, from a person, the computer or a file, goes through here.
    ///
    /// Returns the new plies: several, if each link of a chain counts as a move. A refused move changes nothing.
    pub fn play(&mut self, attempt: &Move) -> Result<&[Ply], Refusal> {
        if self.termination.is_some() {
            return Err(Refusal::GameOver);
        }
        let before = self.plies.len();
        let path = attempt.path();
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
        let moves = if self.start.links_are_moves() && path.len() > 2 {
            path.windows(2).map(|link| Move::go(link[0], link[1])).collect()
        } else {
            vec![attempt.clone()]
        };
        if let Err(refusal) = moves.iter().try_for_each(|single| self.play_single(single)) {
            self.plies.truncate(before);
            self.states.truncate(before);
            return Err(refusal);
        }
        for single in moves {
            if self.undone.pop().is_none_or(|undone| !self.state_after(before).is_same_move(&undone.played, &single)) {
                self.undone.clear();
            }
        }
        Ok(&self.plies[before..])
    }

    fn play_single(&mut self, attempt: &Move) -> Result<(), Refusal> {
        let state = self.state();
        let mut next = state.duplicate();
        let mut events = next.play(attempt)?;
        events.shrink_to_fit();
        let is_usual = |plain: &Move| {
            attempt.path().len() > 2 && state.check(plain).is_ok_and(|usual| usual.path() == attempt.path())
        };
        // A pair of placed pieces is kept in its usual order.
        let is_pair = attempt.ends().is_some() && matches!(events.first(), Some(GameEvent::Placed { .. }));
        let attempt = &if is_pair { state.check(attempt)? } else { attempt.clone() };
        let played =
            attempt.ends().map(|(from, to)| Move::go(from, to)).filter(is_usual).unwrap_or_else(|| attempt.clone());
        let last_landing = self.plies.last().and_then(|last| last.played.ends()).map(|(_, to)| to);
        let continues = state.links_are_moves() && attempt.ends().is_some_and(|(from, _)| Some(from) == last_landing);
        let seat = if let Move::Resign(seat) = played { seat } else { state.to_move() };
        self.plies.push(Ply { seat, played, events, continues });
        self.states.push(next.into());
        Ok(())
    }

    /// The move that `text` means in the current position. It may be illegal.
    pub fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        notation::read_move_in(self.game, self.state(), text)
    }

    pub fn play_text(&mut self, text: &str) -> Result<&[Ply], MoveError> {
        let attempt = self.read_move(text)?;
        Ok(self.play(&attempt)?)
    }

    pub fn terminate(&mut self, termination: Termination) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.termination = Some(termination);
        Ok(())
    }

    /// Undoes the termination, or else the last ply. Returns false if there was neither.
    pub fn undo(&mut self) -> bool {
        if self.termination.take().is_some() {
            return true;
        }
        if let Some(ply) = self.plies.pop() {
            self.undone.push(ply);
        }
        self.states.pop().is_some()
    }

    /// The index at which a `wanted` seat's last move began.
    pub fn last_choice_by(&self, wanted: impl Fn(Seat) -> bool) -> Option<usize> {
        self.plies.iter().rposition(|ply| wanted(ply.seat) && ply.is_choice())
    }

    /// Undoes the termination, or else every ply back to and including the last move by a `wanted` seat.
    /// Returns false, and changes nothing, if there was neither.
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

    /// Replaces the redo stack with `moves`, up to the first illegal one.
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

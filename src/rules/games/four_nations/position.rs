//! A four-nation position: whose turn it is, who goes out, and which team has won.

use super::FourNations;
use crate::rules::{
    GameResult, GameRules, Move, Options, Point, Reason, Seat,
    board::{Action, MoveEffect},
    games::luzhanqi::{self, MAX_SEATS, Rank, are_allies},
};

/// The moves in a row with no attack that draw the game.
pub const QUIET_LIMIT: usize = 71;
/// With `skips=5`, the pass that puts a seat out.
pub const LAST_PASS: u8 = 5;

#[derive(Clone)]
pub struct Position {
    pub board: luzhanqi::Position,
    pub allows_skips: bool,
    /// Each seat's passes, which are counted only if skips are allowed.
    pub passes: [u8; MAX_SEATS],
    pub quiet_moves: usize,
    /// Why the last seat to go out did.
    last_exit: Reason,
}

/// What a move did.
#[derive(Default)]
pub struct Consequences {
    pub battle: MoveEffect,
    /// The seats that lost their marshal in the battle.
    pub lost_marshals: Vec<Seat>,
    /// The seats that went out, in order.
    pub exits: Vec<(Seat, Reason)>,
}

impl Position {
    pub fn new(board: luzhanqi::Position, options: &Options) -> Self {
        let allows_skips = FourNations.allows_skips(options);
        Self { board, allows_skips, passes: [0; MAX_SEATS], quiet_moves: 0, last_exit: Reason::Flag }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.board.seats)
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.board.piece_count(seat) > 0
    }

    /// The seats of `seat`'s team, in order.
    pub fn team(&self, seat: Seat) -> Vec<Seat> {
        self.seats().filter(|&other| are_allies(seat, other)).collect()
    }

    pub fn moves_of(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::with_capacity(64);
        for (from, unit) in self.board.units().filter(|(_, unit)| unit.owner == seat) {
            self.board.add_moves(from, unit, &mut actions);
        }
        actions
    }

    pub fn outcome(&self) -> Option<GameResult> {
        let is_beaten = |&seat: &Seat| self.seats().all(|other| !are_allies(seat, other) || !self.is_in(other));
        match Seat::all(2).find(is_beaten) {
            Some(loser) => Some(GameResult { winners: self.team(loser.rival()), reason: self.last_exit, places: None }),
            None if self.quiet_moves < QUIET_LIMIT => None,
            None => Some(GameResult { winners: Vec::new(), reason: Reason::Quiet, places: None }),
        }
    }

    /// Plays a move without checking it.
    pub fn apply(&mut self, played: &Move) -> Consequences {
        let mover = self.board.to_move;
        let mut consequences = Consequences::default();
        match *played {
            Move::Go { from, to, .. } => self.go(from, to, &mut consequences),
            Move::Resign(seat) => self.put_out(seat, Reason::Resigned, &mut consequences),
            _ => self.pass(&mut consequences),
        }
        if !matches!(*played, Move::Resign(seat) if seat != mover) {
            let seats = self.board.seats;
            let mut following = (1..=seats).map(|step| Seat::from_index((mover.index() + step) % seats));
            self.board.to_move = following.find(|&seat| self.is_in(seat)).unwrap_or(mover);
        }
        consequences
    }

    fn go(&mut self, from: Point, to: Point, consequences: &mut Consequences) {
        let (attacker, defender) = (self.board.unit(from), self.board.unit(to));
        consequences.battle = self.board.go(from, to);
        let is_lost_marshal =
            |unit: &luzhanqi::Unit| unit.rank == Rank::Marshal && self.board.count(unit.owner, Rank::Marshal) == 0;
        consequences.lost_marshals =
            attacker.into_iter().chain(defender).filter(is_lost_marshal).map(|unit| unit.owner).collect();
        self.quiet_moves = if defender.is_some() { 0 } else { self.quiet_moves + 1 };
        match defender {
            Some(flag) if flag.rank == Rank::Flag => self.put_out(flag.owner, Reason::Flag, consequences),
            Some(unit) if self.is_shut_in(unit.owner) => self.put_out(unit.owner, Reason::NoMove, consequences),
            _ => {}
        }
        let is_won = self.outcome().is_some_and(|outcome| !outcome.winners.is_empty());
        if !is_won && self.is_shut_in(self.board.to_move) {
            self.put_out(self.board.to_move, Reason::NoMove, consequences);
        }
    }

    fn pass(&mut self, consequences: &mut Consequences) {
        let mover = self.board.to_move;
        if self.allows_skips {
            self.passes[mover.index()] += 1;
            if self.passes[mover.index()] == LAST_PASS {
                self.put_out(mover, Reason::Timeout, consequences);
            }
        } else if self.seats().all(|seat| self.moves_of(seat).is_empty()) {
            // Only a set position can leave every seat without a move. Passes would then go on for ever.
            self.quiet_moves = QUIET_LIMIT;
        }
    }

    /// Whether none of the seat's pieces that may move is next to an empty point or to an enemy.
    fn is_shut_in(&self, seat: Seat) -> bool {
        let board = &self.board;
        let is_open = |point: Point| board.unit(point).is_none_or(|unit| !are_allies(unit.owner, seat));
        let mut mobile =
            board.units().filter(|&(at, unit)| unit.owner == seat && board.why_immobile(at, unit).is_none());
        !mobile.any(|(at, _)| board.map.junction(at).neighbours().any(is_open))
    }

    fn put_out(&mut self, seat: Seat, reason: Reason, consequences: &mut Consequences) {
        let points: Vec<Point> = self.board.units().filter(|(_, unit)| unit.owner == seat).map(|(at, _)| at).collect();
        for point in points {
            self.board.take(point);
        }
        self.last_exit = reason;
        consequences.exits.push((seat, reason));
    }
}

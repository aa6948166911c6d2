//! A four-nation game as a [`GameState`]: checked moves, piece identities, events, and what each viewer sees.

use std::cmp::Reverse;

use super::{
    position::{Consequences, Position, QUIET_LIMIT},
    text,
};
use crate::rules::{
    Face, GameEvent, GameResult, GameState, Layout, Move, MoveStyle, Piece, PieceId, Place, Point, Refusal, Seat,
    Standing, View, Viewer, Warning,
    board::Action,
    games::luzhanqi::{MAX_SEATS, Mode, Rank, are_allies},
};

/// How many moves before a quiet draw the players are warned.
const WARNING_MOVES: usize = 24;

#[derive(Clone)]
pub struct State {
    position: Position,
    /// The pieces with their true faces, in the order of their starting points.
    pieces: Vec<Piece>,
    /// Whether each seat's flag is shown. Going out does not show it, though the marshal leaves the board.
    shows_flag: [bool; MAX_SEATS],
}

impl State {
    pub fn new(position: Position) -> Self {
        let board = &position.board;
        let piece = |(at, unit)| Piece { id: PieceId::on(at), face: text::face(unit), at: Place::Point(at), layer: 0 };
        let shows_flag = std::array::from_fn(|index| board.count(Seat::from_index(index), Rank::Marshal) == 0);
        Self { pieces: board.units().map(piece).collect(), shows_flag, position }
    }

    fn moves(&self) -> Vec<Action> {
        self.position.moves_of(self.to_move())
    }

    fn check_owner(&self, from: Point) -> Result<(), Refusal> {
        match self.position.board.unit(from) {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            None => Err(Refusal::NoPiece),
            Some(unit) if unit.owner == self.to_move() => Ok(()),
            Some(_) => Err(Refusal::NotYours),
        }
    }

    fn moves_from(&self, from: Point) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(unit) = self.position.board.unit(from) {
            self.position.board.add_moves(from, unit, &mut actions);
        }
        actions
    }

    fn index_on(&self, point: Point) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.at == Place::Point(point))
    }

    fn send_to_tray(&mut self, index: usize) {
        let tray = Place::Tray(self.pieces[index].face.owner.unwrap_or_default());
        self.pieces[index].layer = self.pieces.iter().filter(|piece| piece.at == tray).count() as u8;
        self.pieces[index].at = tray;
    }

    /// Makes the pieces follow a move along `path` and its battle, and gives the events.
    fn follow_move(&mut self, path: Vec<Point>, consequences: &Consequences) -> Vec<GameEvent> {
        let to = path[path.len() - 1];
        let (Some(mover), defender) = (self.index_on(path[0]), self.index_on(to)) else { return Vec::new() };
        self.pieces[mover].at = Place::Point(to);
        let mut events = vec![GameEvent::Moved { piece: self.pieces[mover].id, path, style: MoveStyle::Slide }];
        let battle = consequences.battle;
        for lost in battle.victim.and(defender).into_iter().chain(battle.mover_is_lost.then_some(mover)) {
            self.send_to_tray(lost);
            events.push(GameEvent::Taken { piece: self.pieces[lost].id, from: to, by: Vec::new() });
        }
        for &seat in consequences.lost_marshals.iter().filter(|_| self.position.board.marshal_shows_flag) {
            self.shows_flag[seat.index()] = true;
            let flag = self.pieces.iter().find(|piece| piece.face.owner == Some(seat) && is_flag(piece.face));
            events.extend(flag.map(|flag| GameEvent::Turned { piece: flag.id }));
        }
        events
    }

    fn shown(&self, face: Face, viewer: Viewer) -> Face {
        let owner = face.owner.unwrap_or_default();
        let is_known = match (self.position.board.mode, viewer) {
            (Mode::Open, _) | (_, Viewer::Omniscient) => true,
            (Mode::Partners, Viewer::Seat(seat)) => are_allies(seat, owner),
            (_, Viewer::Seat(seat)) => seat == owner,
            (_, Viewer::Spectator) => false,
        };
        if is_known || is_flag(face) && self.shows_flag[owner.index()] {
            face
        } else {
            Face { letter: Face::UNKNOWN, ..face }
        }
    }

    fn standing(&self, seat: Seat) -> Standing {
        let (count, total) = (self.position.board.piece_count(seat), Rank::full_set().count());
        let partner = self.position.board.partner(seat);
        Standing { count, total, share: count as f32 / total as f32, finished: false, resigned: count == 0, partner }
    }
}

fn is_flag(face: Face) -> bool {
    face.letter == Rank::Flag.letter()
}

fn perft(position: &Position, depth: u32) -> u64 {
    if position.outcome().is_some() {
        return 0;
    }
    let mut moves = position.moves_of(position.board.to_move);
    if moves.is_empty() {
        moves.push(Action::Pass);
    }
    if depth <= 1 {
        return moves.len() as u64;
    }
    let count_after = |action: Action| {
        let mut next = position.clone();
        next.quiet_moves = 0;
        next.apply(&action.into());
        perft(&next, depth - 1)
    };
    moves.into_iter().map(count_after).sum()
}

impl GameState for State {
    fn layout(&self) -> &'static Layout {
        &self.position.board.map.layout
    }

    fn seats(&self) -> usize {
        self.position.board.seats
    }

    fn to_move(&self) -> Seat {
        self.position.board.to_move
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.moves() {
            _ if self.outcome().is_some() => Vec::new(),
            moves if moves.is_empty() => vec![Move::Pass],
            moves => moves.into_iter().map(Move::from).collect(),
        }
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        match *attempt {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Move::Go { from, to, ref via } => {
                self.check_owner(from)?;
                if from == to {
                    return Err(Refusal::NoChange);
                } else if !self.moves_from(from).contains(&Action::Go(from, to)) {
                    return Err(self.position.board.why_not(from, Some(to)));
                }
                let route = self.position.board.path(from, to);
                Move::along(&route).filter(|_| via.0.is_empty() || attempt.path() == route).ok_or(Refusal::NoChains)
            }
            Move::Pass if self.position.allows_skips || self.moves().is_empty() => Ok(Move::Pass),
            Move::Pass => Err(Refusal::MustMove),
            Move::Resign(seat) if seat.index() < self.seats() && self.position.is_in(seat) => Ok(attempt.clone()),
            Move::Resign(_) => Err(Refusal::AlreadyOut),
            Move::Place(_) => Err(Refusal::NoPlacing),
            Move::Turn(_) => Err(Refusal::NoTurning),
            Move::Remove(_) => Err(Refusal::NoRemoving),
        }
    }

    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal> {
        let checked = self.check(attempt)?;
        let consequences = self.position.apply(&checked);
        let mut events = match checked {
            Move::Go { .. } => self.follow_move(checked.path(), &consequences),
            Move::Pass => vec![GameEvent::Passed],
            _ => Vec::new(),
        };
        for (seat, reason) in consequences.exits {
            for index in 0..self.pieces.len() {
                if self.pieces[index].face.owner == Some(seat) && self.pieces[index].point().is_some() {
                    self.send_to_tray(index);
                }
            }
            events.push(GameEvent::WentOut { seat, reason });
        }
        Ok(events)
    }

    fn check_pick(&self, from: Point) -> Result<(), Refusal> {
        self.check_owner(from)?;
        if self.moves_from(from).is_empty() { Err(self.position.board.why_not(from, None)) } else { Ok(()) }
    }

    fn outcome(&self) -> Option<GameResult> {
        self.position.outcome()
    }

    fn ranking(&self) -> Vec<Vec<Seat>> {
        let mut teams: Vec<Vec<Seat>> = Seat::all(2).map(|seat| self.position.team(seat)).collect();
        teams.sort_by_cached_key(|team| {
            Reverse(team.iter().map(|&seat| self.position.board.piece_count(seat)).sum::<usize>())
        });
        teams
    }

    fn view(&self, viewer: Viewer) -> View {
        let outcome = self.outcome();
        let viewer = if outcome.is_some() { Viewer::Omniscient } else { viewer };
        let mut pieces: Vec<Piece> =
            self.pieces.iter().map(|&piece| Piece { face: self.shown(piece.face, viewer), ..piece }).collect();
        pieces.sort_by_cached_key(|piece| piece.layer);
        let moves_left = QUIET_LIMIT.saturating_sub(self.position.quiet_moves);
        View {
            pieces,
            to_move: self.to_move(),
            moves_for: self.to_move(),
            standings: self.position.seats().map(|seat| self.standing(seat)).collect(),
            warning: (moves_left <= WARNING_MOVES).then_some(Warning::Quiet(moves_left)),
            outcome,
            fields: text::fields(&self.position),
            ..View::default()
        }
    }

    fn forget_history(&mut self) {
        self.position.quiet_moves = 0;
    }

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn quick_perft(&self, depth: u32) -> Option<u64> {
        Some(perft(&self.position, depth))
    }

    fn plays_resignations(&self) -> bool {
        true
    }

    fn may_skip(&self) -> bool {
        self.position.allows_skips
    }

    fn has_secrets(&self) -> bool {
        self.position.board.mode.has_secrets()
    }
}

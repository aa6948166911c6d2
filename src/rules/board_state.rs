//! State shared by the capture games: turns, piece identities, trays, and repetition and quiet-move draws.
//!
//! A game says how its pieces move by implementing [`Board`], and [`BoardState`] makes a [`GameState`] of it.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    Face, GameEvent, GameResult, GameState, Layout, Move, Piece, PieceId, Place, Point, Reach, Reason, Refusal, Seat,
    Standing, View, Viewer, Warning,
    board::{Action, Board},
    key::key,
};

/// How many moves before a quiet-move draw the players are warned.
const WARNING_MOVES: usize = 20;

/// A position since the last irreversible move.
#[derive(Clone, Copy)]
struct HistoryEntry {
    key: u64,
    /// The seat that gave check by moving into it.
    checker: Option<Seat>,
}

#[derive(Clone)]
pub struct BoardState<B> {
    board: B,
    /// The pieces with their true faces. Each is listed after those beneath it.
    pieces: Vec<Piece>,
    /// The positions since the last irreversible move, ending with the current one.
    history: Vec<HistoryEntry>,
    has_begun: bool,
}

impl<B: Board> BoardState<B> {
    pub fn new(board: B) -> Self {
        let stacks = board
            .layout()
            .points()
            .filter_map(|point| board.stack(point).map(|(face, count)| (Place::Point(point), face, count)));
        let hands =
            board.unplaced().into_iter().filter_map(|(face, count)| Some((Place::Tray(face.owner?), face, count)));
        let layers = |(at, face, count): (Place, Face, u8)| {
            (0..count).map(move |layer| Piece { id: PieceId { start: at, layer }, face, at, layer })
        };
        let pieces = stacks.chain(hands).flat_map(layers).collect();
        let mut board_state = Self { board, pieces, history: Vec::new(), has_begun: false };
        board_state.forget_history();
        board_state
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    /// The [`key`]s of the positions that could occur again.
    pub fn past_keys(&self) -> Vec<u64> {
        self.history.iter().map(|entry| entry.key).collect()
    }

    /// The indices in the history at which the current position occurs.
    fn occurrences(&self) -> Vec<usize> {
        let now = self.history.last().filter(|_| B::REPETITION_DRAWS).map(|entry| entry.key);
        (0..self.history.len()).filter(|&index| Some(self.history[index].key) == now).collect()
    }

    /// Whether a repetition or quiet-move draw could occur within `moves` moves that repeat none of their own
    /// positions.
    pub fn may_be_drawn_within(&self, moves: usize) -> bool {
        let is_repeated =
            |(index, entry): (usize, &HistoryEntry)| self.history[..index].iter().any(|old| old.key == entry.key);
        self.quiet_moves_left().is_some_and(|left| left < moves) || self.history.iter().enumerate().any(is_repeated)
    }

    pub fn quiet_moves_left(&self) -> Option<usize> {
        self.board.quiet_move_limit().map(|limit| (limit + 1).saturating_sub(self.history.len()))
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        if let Some(ending) = self.board.ending(can_move) {
            return Some(ending);
        }
        if let [first, _, _, ..] = self.occurrences()[..] {
            let since = &self.history[first + 1..];
            let always_checked =
                |&seat: &Seat| 2 * since.iter().filter(|entry| entry.checker == Some(seat)).count() == since.len();
            return Some(match Seat::all(B::SEATS).filter(always_checked).collect::<Vec<_>>()[..] {
                [checker] => (Some(checker.rival()), Reason::PerpetualCheck),
                _ => (None, Reason::Repetition),
            });
        }
        (self.quiet_moves_left() == Some(0)).then_some((None, Reason::Quiet))
    }

    /// The legal actions, or a refusal once the game is over.
    fn actions(&self) -> Result<Vec<Action>, Refusal> {
        let actions = self.board.actions();
        if self.ending(!actions.is_empty()).is_some() { Err(Refusal::GameOver) } else { Ok(actions) }
    }

    fn legal_action(&self, attempt: &Move) -> Result<Action, Refusal> {
        let actions = self.actions()?;
        match Action::of(attempt).ok_or(Refusal::NoPassing)? {
            action if actions.contains(&action) => Ok(action),
            Action::Go(from, to) => {
                self.check_owner(from)?;
                Err(if from == to { Refusal::NoChange } else { self.board.refusal_for(from, Some(to)) })
            }
            Action::Place(on) if actions.iter().any(|legal| matches!(legal, Action::Place(_))) => {
                Err(self.board.placing_refusal(on))
            }
            Action::Place(_) => Err(Refusal::NoPlacing),
            Action::Turn(_) => Err(Refusal::NoTurning),
        }
    }

    fn check_owner(&self, from: Point) -> Result<(), Refusal> {
        let (face, _) = self.board.stack(from).ok_or(Refusal::NoPiece)?;
        // The refusal must tell no more than the mover can see.
        match self.board.shown(face, Viewer::Seat(self.to_move())).owner {
            None => Err(Refusal::FaceDown),
            Some(owner) if owner == self.to_move() => Ok(()),
            Some(_) => Err(Refusal::NotYours),
        }
    }

    fn top_of(&self, place: Place) -> Option<Piece> {
        self.pieces.iter().rev().find(|piece| piece.at == place).copied()
    }

    fn put(&mut self, piece: Piece, at: Place) {
        self.pieces.retain(|other| other.id != piece.id);
        let layer = self.top_of(at).map_or(0, |top| top.layer + 1);
        self.pieces.push(Piece { at, layer, ..piece });
    }

    /// Applies a legal action to the board, and updates the pieces and the history to match.
    fn perform(&mut self, action: Action) -> Vec<GameEvent> {
        let mover = self.to_move();
        let (source, target) = match action {
            Action::Go(from, to) => (Place::Point(from), to),
            Action::Place(on) => (Place::Tray(mover), on),
            Action::Turn(on) => (Place::Point(on), on),
        };
        let Some(moved) = self.top_of(source) else { return Vec::new() };
        let mut events = vec![match action {
            Action::Go(from, to) => {
                let (path, style) = self.board.route(from, to);
                GameEvent::Moved { piece: moved.id, path, style }
            }
            Action::Place(on) => GameEvent::Placed { piece: moved.id, on },
            Action::Turn(_) => GameEvent::Turned { piece: moved.id },
        }];
        let effect = self.board.apply(action);
        let victims = effect
            .captures
            .into_iter()
            .flatten()
            .filter_map(|capture| Some((self.top_of(Place::Point(capture.victim))?, capture.helper)));
        let mut losses: Vec<_> = victims.collect();
        if effect.mover_is_lost {
            losses.push((moved, None));
        }
        for (piece, helper) in &losses {
            self.put(*piece, Place::Tray(piece.face.owner.unwrap_or(mover)));
            events.push(GameEvent::Taken {
                piece: piece.id,
                from: piece.point().filter(|_| piece.id != moved.id).unwrap_or(target),
                by: helper.iter().flat_map(|&helper| [helper, target]).collect(),
            });
        }
        if !effect.mover_is_lost {
            self.put(moved, Place::Point(target));
        }
        for piece in &mut self.pieces {
            piece.face = piece.point().and_then(|point| self.board.stack(point)).map_or(piece.face, |(face, _)| face);
        }
        if !losses.is_empty() || !matches!(action, Action::Go(..)) {
            self.history.clear();
        }
        let checker = self.board.king_in_check().map(|_| mover);
        self.history.push(HistoryEntry { key: key(&self.board), checker });
        self.has_begun = true;
        if checker.is_some() {
            events.push(GameEvent::Checked);
        }
        events.extend(Some(self.board.winning_shape()).filter(|shape| !shape.is_empty()).map(GameEvent::Completed));
        events
    }

    /// Breadth-first search for the shortest chain from `from` to each reachable point, and every link that it visits.
    fn chains(&self, from: Point) -> (Vec<Vec<Point>>, Vec<(Point, Point)>) {
        let mut chains: Vec<Vec<Point>> = Vec::new();
        let mut links = Vec::new();
        let mut frontier = VecDeque::from([(self.board.clone(), from, vec![from])]);
        while let Some((board, at, path)) = frontier.pop_front() {
            for (_, to) in board.actions().into_iter().filter_map(Action::ends).filter(|&(start, _)| start == at) {
                links.push((at, to));
                if to != from && chains.iter().all(|chain| chain.last() != Some(&to)) {
                    let mut next = board.clone();
                    let longer = [path.as_slice(), &[to]].concat();
                    next.apply(Action::Go(at, to));
                    chains.push(longer.clone());
                    frontier.push_back((next, to, longer));
                }
            }
        }
        (chains, links)
    }

    fn standing(&self, seat: Seat) -> Standing {
        let (count, usual) = self.board.piece_counts(seat);
        // A solitaire counts down from its own start, which may be a small pattern.
        let total = if B::SEATS == 1 { self.pieces.len() } else { usual };
        let share = (count as f32 / total as f32).min(1.0);
        Standing { count, total, share, finished: false, resigned: false, partner: None }
    }

    fn warning(&self) -> Option<Warning> {
        let quiet = self.quiet_moves_left().filter(|&left| left <= WARNING_MOVES).map(Warning::Quiet);
        let repeated = (self.occurrences().len() == 2).then_some(Warning::Repetition);
        let at_start = if self.has_begun { None } else { self.board.start_warning() };
        self.board.king_in_check().map(Warning::Check).or(repeated).or(quiet).or(at_start)
    }
}

impl<B: Board> GameState for BoardState<B> {
    fn layout(&self) -> &'static Layout {
        self.board.layout()
    }

    fn seats(&self) -> usize {
        B::SEATS
    }

    fn to_move(&self) -> Seat {
        self.board.to_move()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.actions().unwrap_or_default().into_iter().map(Move::from).collect()
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        let Action::Go(from, to) = self.legal_action(attempt)? else { return Ok(attempt.clone()) };
        let (route, _) = self.board.route(from, to);
        let is_route = attempt.path().len() == 2 || attempt.path() == route;
        Move::along(&route).filter(|_| is_route).ok_or(Refusal::NoChains)
    }

    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal> {
        let action = Action::of(&self.check(attempt)?).ok_or(Refusal::NoPassing)?;
        Ok(self.perform(action))
    }

    fn check_pick(&self, from: Point) -> Result<(), Refusal> {
        if self.actions()?.into_iter().any(|action| Move::from(action).path().first() == Some(&from)) {
            return Ok(());
        }
        self.check_owner(from)?;
        Err(self.board.refusal_for(from, None))
    }

    fn outcome(&self) -> Option<GameResult> {
        let (winner, reason) = self.ending(!self.board.actions().is_empty())?;
        Some(GameResult { winners: winner.into_iter().collect(), reason, places: None })
    }

    fn ranking(&self) -> Vec<Vec<Seat>> {
        let mut seats: Vec<Seat> = Seat::all(B::SEATS).collect();
        // Shares are never negative, so their bit patterns sort in numeric order.
        seats.sort_by_cached_key(|&seat| Reverse(self.standing(seat).share.to_bits()));
        seats.into_iter().map(|seat| vec![seat]).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        let outcome = self.outcome();
        let viewer = if outcome.is_some() { Viewer::Omniscient } else { viewer };
        View {
            pieces: self
                .pieces
                .iter()
                .map(|&piece| Piece { face: self.board.shown(piece.face, viewer), ..piece })
                .collect(),
            to_move: self.to_move(),
            moves_for: self.to_move(),
            standings: Seat::all(B::SEATS).map(|seat| self.standing(seat)).collect(),
            zones: Vec::new(),
            warning: self.warning(),
            title: self.board.title().filter(|_| outcome.is_some()),
            outcome,
        }
    }

    fn forget_history(&mut self) {
        self.history = vec![HistoryEntry { key: key(&self.board), checker: None }];
    }

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn routed_moves(&self) -> Vec<Move> {
        let legal = self.actions().unwrap_or_default();
        if !B::LINKS_ARE_MOVES {
            let routed =
                |action: Action| action.ends().and_then(|(from, to)| Move::along(&self.board.route(from, to).0));
            return legal.into_iter().map(|action| routed(action).unwrap_or(action.into())).collect();
        }
        let mut starts: Vec<Point> = legal.into_iter().filter_map(Action::ends).map(|(from, _)| from).collect();
        starts.dedup();
        starts.into_iter().flat_map(|from| self.chains(from).0).filter_map(|chain| Move::along(&chain)).collect()
    }

    fn links(&self, from: Point) -> Vec<(Point, Point)> {
        if B::LINKS_ARE_MOVES { self.chains(from).1 } else { Vec::new() }
    }

    fn links_are_moves(&self) -> bool {
        B::LINKS_ARE_MOVES
    }

    fn reach(&self, from: Point) -> Option<Reach> {
        self.board.reach(from)
    }

    fn has_secrets(&self) -> bool {
        self.board.has_secrets()
    }

    fn is_hopeless(&self) -> bool {
        self.board.is_hopeless()
    }
}

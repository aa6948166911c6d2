//! State shared by the capture games: turns, piece identities, trays, and repetition and quiet-move draws.
//!
//! A game says how its pieces move by implementing [`Board`], and [`BoardState`] makes a [`GameState`] of it.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    Face, GameEvent, GameResult, GameState, Layout, Move, Piece, PieceId, Place, Point, Reach, Reason, Refusal, Seat,
    Standing, View, Viewer, Warning,
    board::{Action, Board, Effect},
    key::key,
    perft::board_perft,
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
    /// The moves in a row that have placed, turned and captured nothing.
    quiet_moves: usize,
    has_begun: bool,
}

impl<B: Board> BoardState<B> {
    pub fn new(board: B) -> Self {
        let stacks = board
            .layout()
            .points()
            .filter_map(|point| board.stack(point).map(|(face, count)| (Place::Point(point), face, count)));
        let hands =
            board.unplaced().into_iter().filter_map(|(face, count)| Some((Place::Hand(face.owner?), face, count)));
        let layers = |(at, face, count): (Place, Face, u8)| {
            (0..count).map(move |layer| Piece { id: PieceId { start: at, layer }, face, at, layer })
        };
        let pieces = stacks.chain(hands).flat_map(layers).collect();
        let mut board_state = Self { board, pieces, history: Vec::new(), quiet_moves: 0, has_begun: false };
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
        self.board.quiet_move_limit().map(|limit| limit.saturating_sub(self.quiet_moves))
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        if let Some(ending) = self.board.ending(can_move) {
            return Some(ending);
        }
        if self.board.owes_removal() {
            return None;
        }
        if let [first, _, _, ..] = self.occurrences()[..] {
            let since = &self.history[first + 1..];
            let always_checked =
                |&seat: &Seat| 2 * since.iter().filter(|entry| entry.checker == Some(seat)).count() == since.len();
            return Some(match Seat::all(B::SEATS).filter(always_checked).collect::<Vec<_>>()[..] {
                [checker] => (Some(checker.rival()), Reason::PerpetualCheck),
                _ => (self.board.leader(), Reason::Repetition),
            });
        }
        (self.quiet_moves_left() == Some(0)).then_some((self.board.leader(), Reason::Quiet))
    }

    /// The legal actions, or a refusal once the game is over.
    fn actions(&self) -> Result<Vec<Action>, Refusal> {
        let actions = self.board.actions();
        if self.ending(!actions.is_empty()).is_some() { Err(Refusal::GameOver) } else { Ok(actions) }
    }

    fn legal_action(&self, attempt: &Move) -> Result<Action, Refusal> {
        let actions = self.actions()?;
        let action = Action::of(attempt).ok_or(Refusal::NoPassing)?;
        let reversed = action.ends().filter(|_| self.board.places_pairs()).map(|(from, to)| Action::Go(to, from));
        if let Some(&legal) = actions.iter().find(|&&legal| legal == action || Some(legal) == reversed) {
            return Ok(legal);
        }
        if let Some(refusal) = self.board.overriding_refusal(action) {
            return Err(refusal);
        }
        Err(match action {
            Action::Go(from, to) => {
                self.check_owner(from)?;
                if from == to { Refusal::NoChange } else { self.board.refusal_for(from, Some(to)) }
            }
            Action::Place(_) if actions.iter().any(|legal| matches!(legal, Action::Place(_))) => Refusal::Occupied,
            Action::Place(_) => Refusal::NoPlacing,
            Action::Turn(_) => Refusal::NoTurning,
            Action::Remove(_) => Refusal::NoRemoving,
            Action::Pass => Refusal::NoPassing,
        })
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
        let effects = self.board.effects(action);
        let stores = self.board.heaps().map(|heaps| heaps.stores);
        let (mut events, moved) = self.begin(action);
        self.board.apply(action);
        events.extend(effects.into_iter().filter_map(|effect| self.carry_out(effect, moved)));
        for piece in &mut self.pieces {
            piece.face = piece.point().and_then(|point| self.board.stack(point)).map_or(piece.face, |(face, _)| face);
        }
        let is_irreversible = |event: &GameEvent| {
            use GameEvent::{Pinned, Placed, Taken, Turned};
            matches!(event, Placed { .. } | Turned { .. } | Taken { .. } | Pinned { .. })
        };
        // A piece that changes sides can change back, so the positions before it can occur again.
        let converts = events.iter().any(|event| matches!(event, GameEvent::Converted { .. }));
        if events.iter().any(is_irreversible) || self.board.heaps().map(|heaps| heaps.stores) != stores {
            self.history.clear();
        }
        self.quiet_moves = if self.history.is_empty() || converts { 0 } else { self.quiet_moves + 1 };
        let checker = self.board.king_in_check().map(|_| mover);
        self.history.push(HistoryEntry { key: key(&self.board), checker });
        self.has_begun = true;
        if checker.is_some() {
            events.push(GameEvent::Checked);
        }
        events
    }

    /// Moves or places the action's own piece. Gives its events, and the piece if it has arrived on a point.
    fn begin(&mut self, action: Action) -> (Vec<GameEvent>, Option<PieceId>) {
        match action {
            Action::Go(first, second) if self.board.places_pairs() => {
                ([first, second].into_iter().flat_map(|on| self.begin(Action::Place(on)).0).collect(), None)
            }
            Action::Go(from, to) => {
                let Some(piece) = self.top_of(Place::Point(from)) else { return (Vec::new(), None) };
                let (path, style) = self.board.route(from, to);
                self.put(piece, Place::Point(to));
                (vec![GameEvent::Moved { piece: piece.id, path, style }], Some(piece.id))
            }
            Action::Place(on) => {
                let Some(piece) = self.top_of(Place::Hand(self.to_move())) else { return (Vec::new(), None) };
                self.put(piece, Place::Point(on));
                if self.board.refills_hands() {
                    self.pieces.push(Piece { id: PieceId { layer: piece.id.layer + 1, ..piece.id }, ..piece });
                }
                (vec![GameEvent::Placed { piece: piece.id, on }], Some(piece.id))
            }
            Action::Turn(on) => {
                (self.top_of(Place::Point(on)).iter().map(|it| GameEvent::Turned { piece: it.id }).collect(), None)
            }
            Action::Remove(_) => (Vec::new(), None),
            Action::Pass => (vec![GameEvent::Passed], None),
        }
    }

    /// Makes the pieces follow one effect of a move, and gives its event.
    fn carry_out(&mut self, effect: Effect, moved: Option<PieceId>) -> Option<GameEvent> {
        // The piece that moved may have landed on top of its victim.
        let victim_on = |point: Point| {
            self.pieces.iter().rev().find(|piece| piece.point() == Some(point) && Some(piece.id) != moved).copied()
        };
        let (lost, by) = match effect {
            Effect::Event(event) => return Some(event),
            Effect::Completed(points) => return Some(GameEvent::Completed(points)),
            Effect::Pinned(on) => return Some(GameEvent::Pinned { piece: victim_on(on)?.id, on }),
            Effect::Converted { victim: on, by } => {
                return Some(GameEvent::Converted { piece: victim_on(on)?.id, on, by });
            }
            Effect::Taken { victim, by } => (victim_on(victim)?, by),
            Effect::MoverLost => (*self.pieces.iter().find(|piece| Some(piece.id) == moved)?, Vec::new()),
        };
        let face = Face { mark: lost.face.mark.filter(|&mark| mark != Face::PINNED), ..lost.face };
        self.put(Piece { face, ..lost }, Place::Tray(face.owner?));
        for above in self.pieces.iter_mut().filter(|piece| piece.at == lost.at && piece.layer > lost.layer) {
            above.layer -= 1;
        }
        Some(GameEvent::Taken { piece: lost.id, from: lost.point()?, by })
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
        self.board.king_in_check().map(Warning::Check).or(repeated).or(quiet).or(at_start).or(self.board.warning())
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
        let starts_here = |action: Action| {
            let path = Move::from(action).path();
            path.first() == Some(&from) || self.board.places_pairs() && path.contains(&from)
        };
        if self.actions()?.into_iter().any(starts_here) {
            return Ok(());
        }
        let attempt = if self.board.owes_removal() { Action::Remove(from) } else { Action::Go(from, from) };
        if let Some(refusal) = self.board.overriding_refusal(attempt) {
            return Err(refusal);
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
            fields: self.board.text_fields().join(" "),
            heaps: self.board.heaps(),
        }
    }

    fn forget_history(&mut self) {
        self.history = vec![HistoryEntry { key: key(&self.board), checker: None }];
        self.quiet_moves = 0;
    }

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn quick_perft(&self, depth: u32) -> Option<u64> {
        Some(board_perft(&self.board, depth))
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

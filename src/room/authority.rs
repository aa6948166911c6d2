//! The room itself: checks each command, and carries it out on the true match.

use std::time::Duration;

use super::{
    clock::Clock,
    command::{Command, CommandError, SeatAction},
    guesses,
    offer::{Offer, OfferKind},
    setup::SetupPhase,
    update::{Change, Recipient, Update},
};
use crate::{
    ai::Player,
    record::Record,
    rules::{
        Match, Move, Refusal, Seat, Termination, Viewer,
        notation::{self, NotationError},
    },
};

/// In bytes. Far longer than any move or army.
const LONGEST_TEXT: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct RoomConfig {
    /// Who controls each seat. A seat that is left out is a person's.
    pub players: Vec<Player>,
    /// A move may be taken back even after it has told something of an unknown piece.
    pub allows_take_backs: bool,
    /// Everyone sees every seat's hidden pieces, as on an analysis board.
    pub shows_secrets: bool,
    /// Each seat's wins in the games before this rematch.
    pub earlier_wins: Vec<u32>,
    /// How long an offer stays open. `None` is until it is answered or a move is made.
    pub offer_timeout: Option<Duration>,
    /// The record's `Clock` tag has no effect, as in a study or a game by links.
    pub ignores_clock: bool,
}

pub struct Room {
    pub(super) record: Record,
    pub(super) config: RoomConfig,
    pub(super) setup: Option<SetupPhase>,
    pub(super) offer: Option<Offer>,
    pub(super) clock: Option<Clock>,
    /// The time that the host last gave.
    pub(super) now: Duration,
    pub(super) version: u64,
    /// The version at which the position last changed.
    pub(super) position_version: u64,
    /// The recipients that updates are built for. `None` is all of them.
    pub(super) audience: Option<Vec<Recipient>>,
}

type Reply = Result<Vec<Update>, CommandError>;

impl Room {
    /// A room in which the game of `record` goes on.
    pub fn new(record: Record, mut config: RoomConfig) -> Self {
        config.players.resize(record.game.seats(), Player::Human);
        let clock = Clock::read(&record).filter(|_| !config.ignores_clock);
        Self {
            record,
            config,
            setup: None,
            offer: None,
            clock,
            now: Duration::ZERO,
            version: 0,
            position_version: 0,
            audience: None,
        }
    }

    /// A room for a freshly dealt game. It begins in the set-up phase, if the game has one and a person plays.
    pub fn with_setup(record: Record, config: RoomConfig) -> Self {
        let mut room = Self::new(record, config);
        if let Some(setup) = SetupPhase::new(room.game(), room.people())
            && let Ok(preview) = setup.preview()
        {
            room.record.game = preview;
            room.setup = Some(setup);
        }
        room
    }

    /// Carries out a seat's command, or refuses it to that seat alone. `now` is on any clock that the host likes.
    pub fn handle(&mut self, seat: Seat, command: Command, now: Duration) -> Vec<Update> {
        let mut updates = self.tick(now);
        match self.carry_out(seat, &command, now) {
            Ok(more) => updates.extend(more),
            Err(cause) => {
                let piece_on = match &command.action {
                    _ if cause == CommandError::TooLong => None,
                    SeatAction::Move(text) | SeatAction::CheckMove(text) => {
                        self.read_move(text).ok().and_then(|attempt| attempt.path().first().copied())
                    }
                    SeatAction::CheckPiece(name) => self.game().layout().find(name),
                    _ => None,
                };
                updates.push(Update { to: Recipient::Seat(seat), change: Change::Refused { piece_on, cause } });
            }
        }
        updates
    }

    /// For the host of a lesson or an analysis: makes `moves` the moves of the game, if they are legal.
    pub fn set_moves(&mut self, moves: &[Move]) -> Vec<Update> {
        let Ok(game) = self.game().with_moves(moves) else { return Vec::new() };
        let (old, new) = (self.game().moves(), game.moves());
        if old == new {
            return Vec::new();
        }
        let adds_one_move = new.starts_with(&old) && game.plies()[old.len() + 1..].iter().all(|ply| ply.continues);
        self.record.game = game;
        if adds_one_move {
            self.announce_plies_from(old.len())
        } else if old.starts_with(&new) {
            self.announce(Change::TakenBack(new.len()))
        } else {
            self.announce_snapshots()
        }
    }

    /// For the host of a solitaire: undoes moves until only `plies` remain.
    pub fn rewind_to(&mut self, plies: usize) -> Vec<Update> {
        while self.game().plies().len() > plies {
            self.record.game.undo();
        }
        self.announce(Change::TakenBack(self.game().plies().len()))
    }

    /// For a host with many rooms: frees the memory that only a look at earlier positions needs.
    pub fn forget_old_states(&mut self) {
        self.record.game.forget_old_states();
    }

    /// The true record, with every secret in it. It is for the host to store, and for no recipient.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Sets one of the record's tags, such as a seat's name. An empty value removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.record.set_or_remove_tag(name, value);
    }

    /// Gives the record an id made of `bits`, unless it has one.
    pub fn identify(&mut self, bits: u64) {
        self.record.identify(bits);
    }

    pub fn set_saved_at(&mut self, seconds: u64) {
        self.record.set_saved_at(seconds);
    }

    pub(super) fn game(&self) -> &Match {
        &self.record.game
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.config.players[seat.index()] == Player::Human
    }

    pub(super) fn people(&self) -> Vec<Seat> {
        Seat::all(self.game().seats()).filter(|&seat| self.is_person(seat)).collect()
    }

    /// Whether the sender of `action` saw all that its meaning depends on. An offer does not outdate a move.
    pub fn is_current(&self, version: u64, action: &SeatAction) -> bool {
        match action {
            SeatAction::Move(_) | SeatAction::CheckMove(_) | SeatAction::CheckPiece(_) => {
                (self.position_version..=self.version).contains(&version)
            }
            SeatAction::Offer(_) | SeatAction::Answer(_) => version == self.version,
            _ => true,
        }
    }

    fn carry_out(&mut self, seat: Seat, Command { version, action }: &Command, now: Duration) -> Reply {
        if seat.index() >= self.game().seats() {
            return Err(Refusal::NoSuchSeat.into());
        } else if action.text().len() > LONGEST_TEXT {
            return Err(CommandError::TooLong);
        } else if !self.is_current(*version, action) {
            return Err(CommandError::Outdated);
        }
        match action {
            SeatAction::Arrange(army) => self.arrange(seat, army),
            SeatAction::Ready => self.finish_arranging(seat),
            _ if self.setup.is_some() => Err(CommandError::NotNow),
            SeatAction::Move(text) => {
                self.check_turn(seat)?;
                self.play(&self.read_move(text)?)
            }
            SeatAction::CheckMove(text) => {
                self.check_turn(seat)?;
                let attempt = self.read_move(text)?;
                self.game().clone().play(&attempt)?;
                let change = Change::Legal(notation::write_move(self.game().layout(), &attempt));
                Ok(vec![Update { to: Recipient::Seat(seat), change }])
            }
            SeatAction::CheckPiece(name) => {
                self.check_turn(seat)?;
                self.game().state().check_pick(notation::read_point(self.game().layout(), name)?)?;
                Ok(Vec::new())
            }
            // Among more than two seats it is a move, after which the others play on.
            SeatAction::Resign if self.game().seats() > 2 => self.play(&Move::Resign(seat)),
            SeatAction::Resign => self.terminate(Termination::Resigned(seat)),
            SeatAction::Offer(kind) => self.make_offer(seat, *kind, now),
            SeatAction::Answer(accepts) => self.answer_offer(seat, *accepts),
            SeatAction::Guess { point, letter } => {
                guesses::set(&mut self.record, seat, point, *letter)?;
                Ok(vec![self.status_update(Recipient::Seat(seat))])
            }
            SeatAction::SetPlayer(player) => {
                self.config.players[seat.index()] = *player;
                self.restart_clock();
                Ok([self.records(), self.statuses()].concat())
            }
        }
    }

    /// This comes before any look at the move, since the reason for a refusal would tell of the mover's pieces.
    fn check_turn(&self, seat: Seat) -> Result<(), CommandError> {
        if self.game().outcome().is_some() {
            Err(Refusal::GameOver.into())
        } else if seat != self.game().to_move() {
            Err(CommandError::NotYourTurn)
        } else {
            Ok(())
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        match self.game().read_move(text)? {
            // Its text can name any seat, so only `SeatAction::Resign` resigns.
            Move::Resign(_) => Err(NotationError::NotAMove),
            attempt => Ok(attempt),
        }
    }

    pub(super) fn play(&mut self, attempt: &Move) -> Reply {
        let (before, mover) = (self.game().plies().len(), self.game().to_move());
        self.record.game.play(attempt)?;
        if let Some(clock) = &mut self.clock {
            match attempt {
                Move::Resign(seat) => clock.is_overdue &= *seat != mover,
                _ => clock.finish_move(mover, self.now),
            }
        }
        Ok(self.announce_plies_from(before))
    }

    pub(super) fn terminate(&mut self, termination: Termination) -> Reply {
        self.record.game.terminate(termination)?;
        Ok(self.announce(Change::Terminated))
    }

    fn arrange(&mut self, seat: Seat, army: &str) -> Reply {
        let setup = self.setup.as_mut().ok_or(CommandError::NotNow)?;
        setup.arrange(seat, army)?;
        self.record.game = setup.preview().map_err(|_| CommandError::NotNow)?;
        Ok(vec![self.snapshot_update(Recipient::Seat(seat))])
    }

    fn finish_arranging(&mut self, seat: Seat) -> Reply {
        let setup = self.setup.as_mut().filter(|setup| setup.waiting.contains(&seat)).ok_or(CommandError::NotNow)?;
        if setup.waiting.len() > 1 {
            setup.waiting.retain(|&waiting| waiting != seat);
            return Ok(self.statuses());
        }
        self.record.game = setup.start().map_err(|_| CommandError::NotNow)?;
        self.setup = None;
        Ok(self.announce_snapshots())
    }

    /// A new offer replaces any that is open.
    fn make_offer(&mut self, seat: Seat, kind: OfferKind, now: Duration) -> Reply {
        let (game, view) = (self.game(), self.game().view(Viewer::Spectator));
        let is_possible = match kind {
            OfferKind::Draw => view.outcome.is_none() && game.seats() > 1 && view.is_in_play(seat),
            OfferKind::TakeBack => self.can_take_back(seat),
            OfferKind::Redo => game.next_undone().is_some(),
        };
        if !is_possible {
            return Err(CommandError::NotNow);
        }
        self.version += 1;
        let deadline = self.config.offer_timeout.map(|timeout| now.saturating_add(timeout));
        self.settle(Offer::new(kind, seat, &view, deadline))
    }

    fn answer_offer(&mut self, seat: Seat, accepts: bool) -> Reply {
        let mut offer = self.offer.take_if(|offer| offer.waiting.contains(&seat)).ok_or(CommandError::NotNow)?;
        if !accepts {
            return Ok([self.for_everyone(|_| Change::Declined { seat, kind: offer.kind }), self.statuses()].concat());
        }
        offer.waiting.retain(|&waiting| waiting != seat);
        self.settle(offer)
    }

    /// Carries the offer out if nobody is left to answer it, and otherwise keeps it open.
    fn settle(&mut self, offer: Offer) -> Reply {
        if !offer.waiting.is_empty() {
            self.offer = Some(offer);
            return Ok(self.statuses());
        }
        match offer.kind {
            OfferKind::Draw => self.terminate(Termination::Agreed),
            OfferKind::TakeBack => {
                self.record.game.undo_to_turn_of(|seat| seat == offer.offered_by);
                if let Some(clock) = &mut self.clock {
                    clock.start_new_turn(self.now);
                }
                Ok(self.announce(Change::TakenBack(self.game().plies().len())))
            }
            OfferKind::Redo => {
                let before = self.game().plies().len();
                while self.record.game.redo() {
                    if self.game().next_undone().is_none_or(|next| self.is_person(next.seat) && next.is_choice()) {
                        break;
                    }
                }
                Ok(self.announce_plies_from(before))
            }
        }
    }

    fn announce_plies_from(&mut self, first: usize) -> Vec<Update> {
        let played = |index: usize| self.for_everyone(|to| Change::Played(Box::new(self.played_ply(to, index))));
        let updates = (first..self.game().plies().len()).flat_map(played).collect();
        self.finish_announcing(updates)
    }

    fn announce(&mut self, change: Change) -> Vec<Update> {
        self.finish_announcing(self.for_everyone(|_| change.clone()))
    }

    /// Adds what follows any change of position: a record that has ceased to be a secret or holds the final times, and
    /// the new status.
    fn finish_announcing(&mut self, mut updates: Vec<Update>) -> Vec<Update> {
        self.start_new_version();
        if self.game().outcome().is_some() && (self.game().has_unknown_pieces() || self.clock.is_some()) {
            updates.extend(self.records());
        }
        updates.extend(self.statuses());
        updates
    }

    fn announce_snapshots(&mut self) -> Vec<Update> {
        self.start_new_version();
        self.recipients().map(|to| self.snapshot_update(to)).collect()
    }

    /// An offer is about one position, and goes with it.
    fn start_new_version(&mut self) {
        self.version += 1;
        self.position_version = self.version;
        self.offer = None;
        self.restart_clock();
    }
}

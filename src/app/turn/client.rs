//! The client of a local room: it keeps a replica for each recipient, and turns updates into messages for the app.

use tracing::error;

use super::output::ClientOutput;
use crate::{
    ai::Player,
    app::{
        look::geometry::BoardGeometry,
        model::{local_state::LocalState, session::SessionPurpose, updates::MatchUpdate},
        settings::seat_config::SeatConfig,
    },
    i18n::Phrase,
    room::{Change, PlayedPly, Recipient, Replica, STAND_IN, Snapshot, Update},
    rules::{Move, Point, Seat, View},
};

pub(super) struct Client {
    /// All seats share this screen, so it has each one's replica, and shows one at a time.
    seat_replicas: Vec<Replica>,
    spectator: Replica,
    pub seats: Vec<SeatConfig>,
    pub purpose: SessionPurpose,
    pub local: LocalState,
    /// What the player is told about how the game was opened, until they move.
    pub remarks: Vec<Phrase>,
    /// The seat that has lifted the curtain.
    pub unveiled: Option<Seat>,
    /// The unknown piece that a guess is being chosen for.
    pub guessing: Option<Point>,
    /// The position editor's view, which is shown instead of the game's.
    pub draft: Option<View>,
    /// In a study, whether a person may try a move.
    pub accepts_move: bool,
    /// A person's move waits for the blunder check.
    pub is_move_held: bool,
    pub is_portrait: bool,
    pub output: ClientOutput,
}

impl Client {
    pub fn new(
        snapshot_for: impl Fn(Recipient) -> Snapshot,
        seats: Vec<SeatConfig>,
        purpose: SessionPurpose,
        local: LocalState,
    ) -> Option<Self> {
        let join = |to: Recipient| Replica::new(&snapshot_for(to)).inspect_err(|cause| error!("{cause}")).ok();
        let spectator = join(Recipient::Spectator)?;
        Some(Self {
            seat_replicas: Seat::all(seats.len()).map(Recipient::Seat).map(join).collect::<Option<_>>()?,
            // Whoever starts the set-up phase is already at the screen.
            unveiled: spectator.status.arranging.first().copied(),
            spectator,
            seats,
            purpose,
            local,
            remarks: Vec::new(),
            guessing: None,
            draft: None,
            accepts_move: false,
            is_move_held: false,
            is_portrait: false,
            output: ClientOutput::default(),
        })
    }

    pub fn replica(&self, to: Recipient) -> &Replica {
        match to {
            Recipient::Seat(seat) => self.seat_replicas.get(seat.index()).unwrap_or(&self.spectator),
            Recipient::Spectator => &self.spectator,
        }
    }

    /// What every seat knows.
    pub fn public(&self) -> &Replica {
        &self.spectator
    }

    pub fn movers_replica(&self) -> &Replica {
        self.replica(Recipient::Seat(self.to_move()))
    }

    pub fn to_move(&self) -> Seat {
        self.spectator.status.view.to_move
    }

    pub fn is_over(&self) -> bool {
        self.spectator.status.view.outcome.is_some()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.seats[seat.index()].is_person()
    }

    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.seats.len()).filter(|&seat| self.is_person(seat)).collect()
    }

    /// The person whose turn it is to arrange an army at this screen, in the set-up phase.
    pub fn arranging_seat(&self) -> Option<Seat> {
        self.spectator.status.arranging.first().copied()
    }

    pub fn is_saved_game(&self) -> bool {
        self.purpose == SessionPurpose::Play && self.arranging_seat().is_none()
    }

    /// Makes the game an unrated one.
    pub fn note_help(&mut self) {
        self.output.needs_save |= !self.local.is_helped;
        self.local.is_helped = true;
    }

    /// Who is to move, unless the game is over or waits for something else.
    pub fn mover(&self) -> Option<Player> {
        let is_waiting = self.is_curtained()
            || self.is_move_held
            || self.arranging_seat().is_some()
            || self.spectator.status.offer.is_some()
            || self.is_remote(self.to_move());
        match self.purpose {
            _ if is_waiting || self.is_over() => None,
            SessionPurpose::Play if self.is_overdue() => Some(Player::Computer(STAND_IN)),
            SessionPurpose::Play | SessionPurpose::Demo => Some(self.seats[self.to_move().index()].player),
            _ => self.accepts_move.then_some(Player::Human),
        }
    }

    /// Whether the person to move has used their time, and the computer is to move for them.
    pub fn is_overdue(&self) -> bool {
        self.spectator.status.clock.as_ref().is_some_and(|clock| clock.is_overdue)
    }

    /// Whether the turn waits for a person. A forced pass is played for them.
    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Player::Human) && self.movers_replica().legal_moves != [Move::Pass]
    }

    /// Applies all that one command brought about, and says whether the position changed.
    pub fn receive(&mut self, updates: &[Update]) -> bool {
        let was_arranging = self.arranging_seat().is_some();
        for Update { to, change } in updates {
            let replica = match to {
                Recipient::Seat(seat) => self.seat_replicas.get_mut(seat.index()),
                Recipient::Spectator => Some(&mut self.spectator),
            };
            if let Some(Err(cause)) = replica.map(|replica| replica.apply(change)) {
                error!("{cause}");
                return false;
            }
        }
        let is_new_position = updates.iter().any(|update| update.change.changes_position());
        if is_new_position {
            self.update_curtain(was_arranging);
            self.guessing = None;
            self.output.needs_save = true;
        }
        // The curtain is settled first, since it decides whose updates are shown.
        let viewer = self.viewer();
        for update in updates {
            if update.to == viewer || matches!(update.change, Change::Refused { .. }) {
                self.show(&update.change);
            }
        }
        if updates.iter().any(|update| matches!(update.change, Change::Played(_) | Change::Terminated)) {
            self.show_ending();
        }
        is_new_position
    }

    fn show(&mut self, change: &Change) {
        match change {
            Change::Snapshot(_) | Change::Terminated => self.reset_board(),
            Change::Played(played) => self.output.show_ply(played, &self.spectator.plies),
            Change::TakenBack(_) => {
                self.reset_board();
                self.output.updates.push(MatchUpdate::TakenBack);
            }
            Change::Status(_) | Change::Record(_) => self.output.view_changed = true,
            Change::Declined { seat, kind } => self.output.updates.push(MatchUpdate::Declined(*seat, *kind)),
            Change::Refused { piece_on, cause } => {
                self.output.updates.push(MatchUpdate::Refused { piece_on: *piece_on, cause: cause.clone() });
            }
            Change::Legal(_) => {}
        }
    }

    /// Has the pieces put where they are now, with no move shown.
    pub fn reset_board(&mut self) {
        self.output.view_changed = true;
        self.output.updates.push(MatchUpdate::BoardReset { geometry: self.geometry(), view: self.view() });
    }

    /// Shows `plies` again, from the position `before` them.
    pub fn replay(&mut self, before: View, plies: &[PlayedPly]) {
        self.output.updates = vec![MatchUpdate::BoardReset { geometry: self.geometry(), view: before }];
        for played in plies {
            self.output.show_ply(played, &self.spectator.plies);
        }
        self.show_ending();
        if self.spectator.status.termination.is_some() {
            self.reset_board();
        }
    }

    fn show_ending(&mut self) {
        let outcome = self.spectator.status.view.outcome.as_ref();
        let Some(outcome) = outcome.filter(|_| !self.purpose.is_study()) else { return };
        let has_only_computers = self.people().is_empty();
        let triumph = outcome.winners.iter().any(|&seat| has_only_computers || self.is_person(seat));
        self.output.updates.push(MatchUpdate::Ended { winners: outcome.winners.clone(), triumph });
    }

    /// Lays the board out again if the window's new shape needs it.
    pub fn set_portrait(&mut self, is_portrait: bool) {
        let before = self.geometry();
        self.is_portrait = is_portrait;
        if self.geometry() != before {
            self.reset_board();
        }
    }

    pub fn geometry(&self) -> BoardGeometry {
        BoardGeometry::new(self.spectator.game, self.spectator.layout(), self.is_portrait)
    }

    /// The position on the screen.
    pub fn view(&self) -> View {
        self.draft.as_ref().unwrap_or(&self.replica(self.viewer()).status.view).clone()
    }
}

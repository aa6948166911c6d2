//! A local game: a room's host joined to its client.

use std::time::Duration;

use bevy::prelude::*;

use super::{client::Client, hints::Hints, host::LocalHost};
use crate::{
    ai::{Character, Player},
    app::{
        model::{
            local_state::LocalState,
            requests::StudyInput,
            session::{Session, SessionPurpose},
        },
        platform::AiTask,
        settings::seat_config::SeatConfig,
    },
    room::{Change, Command, Recipient, SeatAction, Update},
    rules::{Move, Seat, notation},
};

/// The computer's work on the current position. Dropping it cancels it.
#[derive(Default)]
pub(super) struct PendingAiMove {
    pub task: Option<AiTask>,
    /// Seconds for which the board has been still.
    pub waited: f32,
    /// A computer's decision on a draw offer.
    pub draw_task: Option<AiTask>,
}

pub(super) struct LocalGame {
    pub host: LocalHost,
    pub client: Client,
    /// These two are dropped whenever the position changes, so that no stale answer is used.
    pub pending_move: PendingAiMove,
    pub hints: Hints,
    /// While the clocks run, the frame time up to which the host's time has been advanced.
    pub timed_until: Option<Duration>,
}

impl LocalGame {
    pub fn new(session: Session, is_portrait: bool) -> Option<Self> {
        let (seats, local, remarks) = (session.seats.clone(), session.local.clone(), session.remarks.clone());
        let (purpose, is_just_received) = (session.purpose, session.is_just_received);
        let mut game = Self::join(LocalHost::new(session), seats, purpose, local, is_portrait)?;
        game.client.remarks = remarks;
        if is_just_received {
            let (before, plies) = game.host.replay_for(game.client.viewer(), game.client.start_of_last_turn());
            game.client.replay(before, &plies);
        }
        Some(game)
    }

    /// The next game. A `challenger` takes the strongest character's seat, and the score starts again.
    pub fn rematch(&self, deal: u64, challenger: Option<Character>) -> Option<Self> {
        let client = &self.client;
        let (mut host, mut seats) = (self.host.rematch(deal), client.seats.clone());
        if self.host.rematch_swaps_seats() {
            seats.reverse();
            let with_side = |(seat, config): (Seat, SeatConfig)| config.with_side_of(client.public().game, seat);
            seats = Seat::all(2).zip(seats).map(with_side).collect();
        }
        let characters =
            Seat::all(seats.len()).filter_map(|seat| Some((seats[seat.index()].player.character()?, seat)));
        if let Some((challenger, (_, seat))) = challenger.zip(characters.max()) {
            seats[seat.index()].player = Player::of(challenger);
            seats[seat.index()].name.clear();
            host.replace_opponent(seat, Player::of(challenger));
        }
        let local = LocalState {
            earlier_wins: host.snapshot_for(Recipient::Spectator).status.score,
            allows_take_backs: client.local.allows_take_backs,
            forbids_help: client.local.forbids_help,
            ..default()
        };
        let mut game = Self::join(host, seats, client.purpose, local, client.is_portrait)?;
        // Otherwise a restart would bring back the last game's result.
        game.client.output.needs_save = true;
        Some(game)
    }

    fn join(
        mut host: LocalHost,
        seats: Vec<SeatConfig>,
        purpose: SessionPurpose,
        local: LocalState,
        is_portrait: bool,
    ) -> Option<Self> {
        if purpose == SessionPurpose::Play {
            host.prepare_to_save(&seats, &local);
        }
        let mut client = Client::new(|to| host.snapshot_for(to), seats, purpose, local)?;
        client.is_portrait = is_portrait;
        client.reset_board();
        Some(Self { host, client, pending_move: default(), hints: default(), timed_until: None })
    }

    /// Sends a command to the room in the name of `seat`, and takes in the reply.
    pub fn send(&mut self, seat: Seat, action: SeatAction) {
        let version = self.client.public().status.version;
        let updates = self.host.handle(seat, Command { version, action });
        self.receive(&updates);
    }

    pub fn play(&mut self, chosen: &Move) {
        let text = notation::write_move(self.client.public().layout(), chosen);
        self.send(self.client.to_move(), SeatAction::Move(text));
    }

    pub fn tick(&mut self) {
        let updates = self.host.tick();
        self.receive(&updates);
    }

    pub fn receive(&mut self, updates: &[Update]) {
        if self.client.receive(updates) {
            self.cancel_thinking();
        }
        for update in updates {
            match &update.change {
                Change::Legal(text) => self.take_checked_move(text),
                Change::Played(played) if self.client.is_person(played.ply.seat) => self.client.remarks.clear(),
                _ => {}
            }
        }
    }

    /// A legal move that has not been played goes to the study, or else to the blunder check.
    fn take_checked_move(&mut self, text: &str) {
        let Ok(attempt) = notation::read_move(self.client.public().layout(), text) else { return };
        if self.client.purpose.is_study() {
            self.client.output.study_inputs.push(StudyInput::Move(attempt));
            self.client.accepts_move = false;
        } else {
            self.hints.hold(attempt);
            self.client.is_move_held = true;
        }
        self.client.output.view_changed = true;
    }

    /// Ends the blunder check, and plays the held move if it is `wanted`.
    pub fn release_held_move(&mut self, wanted: bool) {
        self.client.is_move_held = false;
        self.client.output.view_changed = true;
        self.client.local.is_helped |= !wanted;
        if let Some(attempt) = self.hints.release().filter(|_| wanted) {
            self.play(&attempt);
        }
    }

    /// Hands a seat to a person or to the computer.
    pub fn set_player(&mut self, seat: Seat, player: Player) {
        let Some(config) = self.client.seats.get_mut(seat.index()) else { return };
        let was_person = config.is_person();
        // A result must not count against someone who played only part of the game.
        self.client.local.is_helped |= config.player != player;
        config.player = player;
        if config.is_person() != was_person {
            self.client.drop_curtain();
            self.client.local.is_imported |= self.client.seats.len() == 1;
        }
        self.host.set_seat_tags(&self.client.seats);
        self.send(seat, SeatAction::SetPlayer(player));
        self.client.output.needs_save = true;
        self.show_afresh();
    }

    /// Sets the board out again, and drops whatever was being chosen or worked out.
    pub fn show_afresh(&mut self) {
        self.cancel_thinking();
        self.client.guessing = None;
        self.client.reset_board();
    }

    pub fn cancel_thinking(&mut self) {
        self.pending_move = default();
        self.hints = default();
        self.client.is_move_held = false;
    }
}
